package grammar

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/testbed"
)

// Conditions that the sample ledger cannot test. Many are made of characters that the grammar knows.
var unknownConditions = strings.Fields(`
	雨天 女性 重大 已结案 未结案 已缴款 逾期 外地车 大货车 夜班 浦东 海淀区 G999 S777 桥梁上 隧道内 山区 匝道上 早高峰 春节期间 节假日 首次 再犯 复议 撤销的 已处罚 不予处罚
	在办理 处理中 已处理 未处理 有证 无证 无人机 个人 本地 上级 下班后 上行 中度 高风险 低龄 新 大额 小型 多次 过期 人为 对外 在外 超载 超速 酒驾 死亡 张三丰 十一支队 三大队
	_rainy_ _female_ _closed_ _unpaid_ _serious_ _foreign_ _on_bridges_ _by_trucks_ _near_schools_`)

// Rule 1: wherever an unknown condition is put into a question that is answered, it is answered no more.
func TestAnUnknownConditionStopsAnyQuestion(t *testing.T) {
	g := New(testbed.New(t, testbed.Sample()).Catalog(), nil)
	rng := rand.New(rand.NewPCG(1, 1))
	tried := 0
	for _, s := range scenarios(t, "sample.txt") {
		if _, doubt := s.read(g); doubt != nil || strings.Contains(s.want, "含有") || strings.Contains(s.want, "案件编号=") {
			continue // a word put into a text to look for, or a case number, makes another text
		}
		last := len(s.turns) - 1
		question := []rune(s.turns[last])
		var focus *query.Query
		if steps, _ := (scenario{turns: s.turns[:last]}).read(g); len(steps) > 0 {
			focus = &steps[len(steps)-1].Query
		}
		for at := range len(question) + 1 {
			for range 12 {
				word := strings.ReplaceAll(unknownConditions[rng.IntN(len(unknownConditions))], "_", " ") + []string{"", "的"}[rng.IntN(2)]
				text := string(slices.Concat(question[:at], []rune(word), question[at:]))
				if r, doubt := g.read(Question{Text: text, Now: testbed.Now(), Focus: focus}); doubt == nil {
					t.Errorf("%s ⇒ %s", text, reading(g.catalog, r.steps, nil))
				}
				tried++
			}
		}
	}
	if tried < 20_000 {
		t.Errorf("only %d questions were tried", tried)
	}
}

// Any jumble of known words is either asked back, or gives queries that run and can be worded.
func TestJumblesAreAskedBackOrRun(t *testing.T) {
	bed := testbed.New(t, testbed.Sample())
	catalog, today := bed.Catalog(), language.DayOf(testbed.Now())
	g, d := New(catalog, nil), catalog.Datasets[0]
	var pieces []string
	for _, s := range scenarios(t, "sample.txt") {
		text := language.FoldRunes(s.turns[len(s.turns)-1])
		for _, token := range (scanner{vocabulary: g.vocabularies[0](), text: text, now: testbed.Now()}).scan(0, len(text)) {
			pieces = append(pieces, string(text[token.start:token.end]))
		}
	}
	rng, answered := rand.New(rand.NewPCG(2, 2)), 0
	var focus *query.Query
	for range 20_000 {
		parts := make([]string, 1+rng.IntN(7))
		for i := range parts {
			parts[i] = pieces[rng.IntN(len(pieces))]
		}
		text := strings.Join(parts, []string{"", " "}[rng.IntN(2)])
		func() {
			defer func() {
				if fault := recover(); fault != nil {
					t.Errorf("%s (after %+v): %v", text, focus, fault)
				}
			}()
			steps, _ := g.Read(Question{Text: text, Now: testbed.Now(), Focus: focus})
			for _, step := range steps {
				if answered++; answered%8 == 0 {
					result, err := query.Run(t.Context(), bed.Data.Read, d, today, step.Query)
					testbed.Must(t, err)
					paragraphs, _ := answer.Writer{Data: d, Today: today, Lang: message.English, Named: 3}.Write(answer.Finding{Query: step.Query, Result: result})
					if all := strings.Join(paragraphs, " "); strings.Contains(all, "answer.") || strings.Contains(all, "note.") || strings.ContainsAny(all, "{}") {
						t.Errorf("%s: %s", text, all)
					}
				}
				focus = &step.Query
			}
		}()
	}
	if answered < 1000 {
		t.Errorf("only %d jumbles were answered", answered)
	}
}

func TestEachWordHasOneMeaning(t *testing.T) {
	seen := map[string]string{}
	for name, list := range words().Words {
		for _, word := range list {
			if folded := language.Fold(word); seen[folded] != "" && (seen[folded] != name || !strings.Contains(word, " ")) {
				t.Errorf("%s is in %s and %s", word, seen[folded], name)
			} else {
				seen[folded] = name
			}
		}
	}
	for word := range words().Phrases {
		if name := seen[word]; name != "" {
			t.Errorf("%s is a phrase and in %s", word, name)
		}
	}
}
