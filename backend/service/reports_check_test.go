package service

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/report/shelf"
	"luzheng/backend/testbed"
)

// The edits are made by rule, to every figure and every sentence of real reports.
func TestEveryEditOfARealReport(t *testing.T) {
	roads, err := Open(t.Context(), Config{Dir: testbed.TrafficDir(t), Now: testbed.TrafficNow})
	testbed.Must(t, err)
	defer roads.Close()
	for question, r := range map[string]rig{
		"生成2026年6月的执法报告": newRig(t, testbed.Sample()),
		"生成昨天的交通日报":      {roads, t},
	} {
		file := r.keptReport(question)
		if outdated, err := r.ReportOutdated(t.Context(), ReportName{file.ID}); outdated || err != nil || len(file.Probes) == 0 {
			t.Errorf("%s has %d probes, and outdated is %v, %v", question, len(file.Probes), outdated, err)
		}
		tally := map[string]int{}
		for s, section := range file.Original.Sections {
			for b, block := range section.Blocks {
				place := fmt.Sprintf("%s/%d/text", section.Key, b)
				mentions := slices.DeleteFunc(slices.Clone(file.Mentions), func(m shelf.Mention) bool { return m.Place != place })
				if len(mentions) < len(block.Figures) {
					t.Errorf("%d of %d figures were found in %s", len(mentions), len(block.Figures), block.Text)
				}
				for _, e := range editsOf(block.Text, mentions) {
					tally[e.kind]++
					w := cloneWording(t, file.Wording)
					w.Sections[s].Blocks[b].Text = e.text
					w.Sections = append(w.Sections, answer.Section{Key: "end", Blocks: []answer.Block{{Text: e.moved}}})
					if flagged := shelf.Flagged(shelf.Check(file.Original, w)); len(flagged) < e.flags || len(flagged) > 0 && e.flags == 0 {
						t.Errorf("%s: %s%s\nflagged %+v", e.kind, e.text, e.moved, flagged)
					}
				}
			}
		}
		t.Log(question, tally)
	}
}

// reportEdit is a paragraph's new text, what was moved from it to the end of the report, and the fewest flags that are due.
type reportEdit struct {
	kind, text, moved string
	flags             int
}

var digits = regexp.MustCompile(`\d[\d,.]*`)

func editsOf(text string, mentions []shelf.Mention) (edits []reportEdit) {
	put := func(in string, m shelf.Mention, number string) string {
		runes := []rune(in)
		return string(runes[:m.Start]) + strings.Replace(m.Text, digits.FindString(m.Text), number, 1) + string(runes[m.End:])
	}
	for i, m := range mentions {
		own := digits.FindString(m.Text)
		edits = append(edits, reportEdit{"changed", put(text, m, "1"+own), "", 1})
		for _, later := range mentions[i+1 : min(i+3, len(mentions))] {
			if other := digits.FindString(later.Text); other != own {
				edits = append(edits, reportEdit{"swapped", put(put(text, later, own), m, other), "", 2})
			}
		}
	}
	turn := strings.NewReplacer("上升", "下降", "下降", "上升", "增加", "减少", "减少", "增加", "高", "低", "低", "高", "降至", "升至")
	for _, at := range regexp.MustCompile(`上升|下降|增加|减少|降至|[高低]\d|偏[高低]`).FindAllStringIndex(text, -1) {
		edits = append(edits, reportEdit{"turned", text[:at[0]] + turn.Replace(text[at[0]:at[1]]) + text[at[1]:], "", 1})
	}
	for _, sentence := range strings.SplitAfter(text, "。") {
		if digits.MatchString(sentence) {
			edits = append(edits, reportEdit{"moved", strings.Replace(text, sentence, "", 1), sentence, 0})
		}
	}
	return edits
}

func cloneWording(t *testing.T, w shelf.Wording) (clone shelf.Wording) {
	encoded, err := json.Marshal(w)
	testbed.Must(t, err)
	testbed.Must(t, json.Unmarshal(encoded, &clone))
	return clone
}

func BenchmarkCheckReport(b *testing.B) {
	s, err := Open(b.Context(), Config{SampleDir: b.TempDir(), Dir: b.TempDir(), Sample: true})
	testbed.Must(b, err)
	defer s.Close()
	a, err := s.Ask(b.Context(), AskRequest{Query: "生成2026年6月的执法报告"})
	testbed.Must(b, err)
	for b.Loop() {
		shelf.Check(*a.Report, shelf.WordingOf(*a.Report))
	}
}
