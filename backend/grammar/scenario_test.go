package grammar

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/testbed"
)

// scenario is a line of a testdata file: turns joined by >>, then ⇒ and how the last is read.
type scenario struct {
	turns []string
	want  string
}

func scenarios(t *testing.T, name string) (all []scenario) {
	text, err := os.ReadFile("testdata/" + name)
	testbed.Must(t, err)
	for line := range strings.Lines(string(text)) {
		if question, want, _ := strings.Cut(strings.TrimSpace(line), " ⇒ "); question != "" && question[0] != '#' {
			all = append(all, scenario{strings.Split(question, " >> "), want})
		}
	}
	return all
}

func (s scenario) read(g *Grammar) (steps []Step, doubt *Doubt) {
	var focus *query.Query
	for _, turn := range s.turns {
		if steps, doubt = g.Read(Question{Text: turn, Now: testbed.Now(), Focus: focus}); doubt == nil {
			focus = &steps[len(steps)-1].Query
		}
	}
	return steps, doubt
}

// reading writes steps as the chips that a user would see, or a doubt as its cause and the words at fault.
func reading(catalog *dataset.Catalog, steps []Step, doubt *Doubt) string {
	if doubt != nil {
		return strings.Join(append([]string{"?", strings.TrimPrefix(doubt.Why.ID, "grammar.")}, doubt.Unread...), " ")
	}
	var texts []string
	for _, step := range steps {
		var parts []string
		w := answer.Writer{Data: catalog.Dataset(step.Query.Dataset), Today: language.DayOf(testbed.Now()), Lang: message.Chinese}
		for _, chip := range w.Reading(step.Query) {
			if !strings.HasPrefix(chip.ID, "period") && (len(catalog.Datasets) > 1 || !strings.HasPrefix(chip.ID, "dataset")) {
				parts = append(parts, chip.Label+"="+chip.Value)
			}
		}
		for mark, set := range map[string]bool{"tally": step.Query.Tally, "of the leaders": step.Leaders > 0} {
			if set {
				parts = append(parts, mark)
			}
		}
		if step.Query.Lists() {
			parts = append(parts, strings.Join(append([]string{"list"}, step.Query.Columns...), " "))
		}
		texts = append(texts, strings.Join(parts, "; "))
	}
	return strings.Join(texts, " ‖ ")
}

func play(t *testing.T, name string, catalog *dataset.Catalog, synonyms ...Synonym) {
	g := New(catalog, synonyms)
	for _, s := range scenarios(t, name) {
		steps, doubt := s.read(g)
		if got := reading(catalog, steps, doubt); got != s.want {
			t.Errorf("\n%s ⇒ %s\n\twant %s", strings.Join(s.turns, " >> "), got, s.want)
		}
	}
}

func TestQuestionsOnTheSample(t *testing.T) {
	play(t, "sample.txt", testbed.New(t, testbed.Sample()).Catalog())
}

func TestQuestionsOnOtherTables(t *testing.T) {
	ledger := testbed.File(t, "执法台账.csv", `案号,立案时间,结案日期,承办机构,公路名称,案由,案件来源,办理状态,处罚金额（万元）
台1,2026-05-01 08:00,2026-06-02,一大队,G15沈海高速,占用公路,非现场执法,已结案,0.2
台2,2026-05-02 22:00,2026-06-12,十一大队,G1522常台高速,占用公路用地,现场执法,已结案,1
台3,2026-06-03 23:00,,二大队,G15沈海高速,超限运输,夜间巡查,已立案,0
`)
	var accidents strings.Builder
	accidents.WriteString("日期,方向,分局,死亡,翻覆事故註記,車輛1,車輛2\n")
	for day := 10; day < 28; day += 3 {
		fmt.Fprintf(&accidents, "2026-03-%d,北,1,0,,小客車,大貨車\n2026-03-%d,北向,2,2,1,大貨車,小客車\n2026-03-%d,南,1,1,,小客車,\n", day, day+1, day+2)
	}
	bed := testbed.New(t, ledger, testbed.File(t, "交通事故.csv", accidents.String()))
	play(t, "other.txt", bed.Catalog(), Synonym{Word: "电警", Meaning: "非现场执法"})
}

func TestChoicesAndSuggestionsAreUnderstood(t *testing.T) {
	g := New(testbed.New(t, testbed.Sample()).Catalog(), nil)
	_, doubt := g.Read(Question{Text: "密雲區和杯柔区5月有多少案件", Now: testbed.Now()})
	if doubt == nil || !slices.Contains(doubt.Choices, "密雲區和怀柔区5月有多少案件") {
		t.Fatalf("a mistyped district gives %+v", doubt)
	}
	suggestions := slices.Concat(g.Suggest(testbed.Now(), message.Chinese), g.Suggest(testbed.Now(), message.English))
	if len(suggestions) != 2*mostSuggestions {
		t.Errorf("suggestions: %q", suggestions)
	}
	for _, text := range slices.Concat(doubt.Choices, suggestions) {
		if _, doubt := g.Read(Question{Text: text, Now: testbed.Now()}); doubt != nil {
			t.Errorf("%s: %s", text, doubt.Why.Text(message.English))
		}
	}
}

func TestChoicesAreWholeQuestions(t *testing.T) {
	g := New(testbed.New(t, testbed.Sample()).Catalog(), nil)
	for text, want := range map[string][]string{
		"今年外地车有多少件":              {"今年有多少件"},
		"今年各区案件数，重点看整改情况":        {"今年各区案件数"},
		"今年超载多少":                 {"今年超限多少"},
		"今年超限50%以上的多少起":          {"今年超限多少起"},
		"今年未处理的超限案件有多少":          nil,
		"昨天哪些区有案子，哪些没有":          nil,
		"今年办案效率最高的执法队":           nil,
		"今年罚款中位数是多少":             nil,
		"今年的案件靠谱吗":               nil,
		"超限案件什么时候能清零":            nil,
		"6月超限是摆摊的几倍":             nil,
		strings.Repeat("前", 500): nil,
	} {
		if _, doubt := g.Read(Question{Text: text, Now: testbed.Now()}); doubt == nil || !slices.Equal(doubt.Choices, want) {
			t.Errorf("%s: %+v, want %q", text, doubt, want)
		}
	}
}

func TestQuestionsOnTheNetwork(t *testing.T) {
	play(t, "network.txt", testbed.Traffic(t).Catalog())
}

func TestQuestionsOnNumberedUnits(t *testing.T) {
	ledger := testbed.File(t, "台账.csv", `案号,查获时间,办案单位,路线名称,违法行为,发现途径,处理状态,罚没金额
川1,2026-05-01 08:00,第一执法大队,G108京昆线,超限超载,交警移送,已办结,2000
川2,2026-05-02 22:00,第二执法大队,G247景昭线,损坏护栏,群众投诉,办理中,1000
川3,2026-06-03 23:00,三台中队,S205绵盐路,超限超载,群众投诉,待立案,0
`)
	play(t, "numbered.txt", testbed.New(t, ledger).Catalog())
}

func TestACaseCanEndUnfinished(t *testing.T) {
	ledger := testbed.File(t, "台账.csv", `案号,立案时间,承办机构,案由,案件来源,办理状态
湘1,2026-05-01,一大队,超限运输,交警移送,已结案
湘2,2026-05-02,二大队,损坏路产,日常巡查,已移送
湘3,2026-06-03,二大队,超限运输,日常巡查,调查中
`)
	catalog := testbed.New(t, ledger).Catalog()
	g := New(catalog, nil)
	if _, doubt := g.Read(Question{Text: "还有几件没办完", Now: testbed.Now()}); doubt == nil || !slices.Equal(doubt.Choices, []string{"还有几件没结案"}) {
		t.Errorf("a case that was handed over is neither finished nor unfinished, but the doubt is %+v", doubt)
	}
	steps, doubt := g.Read(Question{Text: "交警那边移送过来的多少件", Now: testbed.Now()})
	if got := reading(catalog, steps, doubt); got != "案件来源=交警移送; 指标=案件数" {
		t.Errorf("the 移送 of a source is taken for a status: %s", got)
	}
}

func TestSmallTalk(t *testing.T) {
	for text, want := range map[string]bool{
		"你好，你能做什么？": true, "谢谢！": true, "这个软件怎么用": true, "Hello there": true, "what can you do?": true,
		"你好，上个月有多少案件": false, "请问": false, "介绍一下超限运输": false, "": false,
	} {
		if got := IsSmallTalk(text); got != want {
			t.Errorf("%q: %t", text, got)
		}
	}
}
