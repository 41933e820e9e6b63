package grammar

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/query"
	"luzheng/backend/testbed"
)

func grammarOfBoth(t testing.TB) *Grammar {
	bed := testbed.Traffic(t)
	bed.Import(testbed.Sample())
	return New(bed.Catalog(), []Synonym{{Word: "早高峰", Meaning: "7:00到9:00"}, {Word: "晚高峰", Meaning: "17:00到19:00"}})
}

var sortsOfReport = map[Analysis]string{EnforcementReport: "cases", DailyReport: "daily"}

// scopes writes steps as testdata/reports.txt does.
func scopes(steps []Step, doubt *Doubt) string {
	if doubt != nil && doubt.Analysis.IsReport() {
		return strings.Join(append([]string{"?", sortsOfReport[doubt.Analysis]}, doubt.Unread...), " ")
	} else if !slices.ContainsFunc(steps, func(s Step) bool { return s.Analysis.IsReport() }) {
		return "-"
	}
	var all []string
	for _, s := range steps {
		words := []string{sortsOfReport[s.Analysis]}
		switch in := s.Inquiry; {
		case s.Aside:
			words = []string{"aside"}
		case s.Analysis == "":
			words = []string{"query"}
		case s.Analysis == EnforcementReport:
			for _, f := range s.Query.Filters {
				words = append(words, filterWords(f)...)
			}
		case s.Analysis == DailyReport:
			words = append(words, strings.Fields(strings.ReplaceAll(fmt.Sprint(in.Day, in.Hours, " ", in.Region), "<nil>", ""))...)
		default:
			words = []string{string(s.Analysis), in.Action}
		}
		for _, note := range s.Notes {
			words = append(words, "("+strings.TrimPrefix(note.ID, "request.")+")")
		}
		all = append(all, strings.TrimSpace(strings.Join(words, " ")))
	}
	return strings.Join(all, " ‖ ")
}

func filterWords(f query.Filter) (words []string) {
	if f.Not {
		words = append(words, "not")
	}
	for _, span := range f.Period {
		words = append(words, span.From.String()+".."+span.To.String())
	}
	if f.Range != nil {
		words = append(words, "range")
	}
	return append(words, f.Values...)
}

func TestRequestsForReports(t *testing.T) {
	g := grammarOfBoth(t)
	for _, s := range scenarios(t, "reports.txt") {
		q, got := Question{Now: testbed.Now()}, ""
		for _, q.Text = range s.turns {
			steps, doubt := g.Read(q)
			if got = scopes(steps, doubt); doubt == nil {
				last := steps[len(steps)-1]
				q.Focus, q.About, q.Analysis = last.Focus(), last.Inquiry, last.Analysis
			}
		}
		if got != s.want {
			t.Errorf("\n%s ⇒ %s\n\twant %s", strings.Join(s.turns, " >> "), got, s.want)
		}
	}
}

func TestReportsOnALedgerAlone(t *testing.T) {
	ledger := testbed.File(t, "台账.csv", "案件编号,发现时间,执法单位,违法类型,线索来源\nA1,2026-06-01,一大队,超限运输,群众报告\nA2,2026-06-02,二大队,堆放物品,巡查\n")
	g := New(testbed.New(t, ledger).Catalog(), nil)
	for text, want := range map[string]string{
		"日报": "cases 2026-07-23..2026-07-23 (last_day)", "今天的日报": "cases 2026-07-24..2026-07-24", "交通运行日报": "? daily",
		"线索来源为群众报告": "-", "群众报告的案件有多少": "-", "6月群众报告的案件写个报告": "cases 2026-06-01..2026-06-30 群众报告",
	} {
		if got := scopes(g.Read(Question{Text: text, Now: testbed.Now()})); got != want {
			t.Errorf("%s ⇒ %s, want %s", text, got, want)
		}
	}
}

// Rule 1, for a scope. Many of these are made of characters that a request passes over.
func TestAnUnknownConditionStopsAnyReport(t *testing.T) {
	g := grammarOfBoth(t)
	conditions := strings.Fields("雨天 大货车 节假日 隧道内 北向 上行 出城 出口 夜班 浦东 重大 先行区 报警 高架 整改 在办 已处罚 已结案 附近 新城 拟处罚 一般程序 重点")
	for _, request := range strings.Fields("统计5月密云执法队的违法案件，并生成一份执法报告草稿 帮我写个6月的月报 生成R1今天早高峰的交通运行日报 日报来一份") {
		runes := []rune(request)
		for at := range len(runes) + 1 {
			for _, word := range conditions {
				text := string(slices.Concat(runes[:at], []rune(word), runes[at:]))
				if g.Reads(Question{Text: text, Now: testbed.Now()}) {
					t.Errorf("%s is answered", text)
				}
			}
		}
	}
}

func TestRequestsAboutPhotos(t *testing.T) {
	g := grammarOfBoth(t)
	for _, s := range scenarios(t, "photos.txt") {
		at, text, _ := strings.Cut(s.turns[0], " ")
		got := "-"
		if r := g.ReadPhotos(Question{Text: text, Now: testbed.Now()}, AtHand(slices.Index([]string{"none", "earlier", "discussed", "attached"}, at))); r != nil {
			words := r.Named
			for _, n := range r.Picked {
				words = append(words, fmt.Sprint("#", n))
			}
			for _, what := range r.Asked {
				words = append(words, string(what))
			}
			if r.Words != "" && r.Asked[0] != Response {
				words = append(words, `"`+r.Words+`"`)
			}
			if other := r.Before + r.After; other != "" {
				words = append(words, "["+other+"]")
			}
			got = strings.Join(words, " ")
		}
		if got != s.want {
			t.Errorf("\n%s ⇒ %s\n\twant %s", s.turns[0], got, s.want)
		}
	}
}

// BenchmarkOrdinaryQuestion sets what the looks for a paper and a picture cost beside the reading of a ledger question.
func BenchmarkOrdinaryQuestion(b *testing.B) {
	g, q := New(testbed.New(b, testbed.Sample()).Catalog(), nil), Question{Text: "2026年5月密云执法队各类型的案件有多少", Now: testbed.Now()}
	b.Run("looks", func(b *testing.B) {
		for b.Loop() {
			g.readReport(q)
			g.ReadPhotos(q, NoPhotos)
		}
	})
	b.Run("reading", func(b *testing.B) {
		for b.Loop() {
			g.readData(q)
		}
	})
}
