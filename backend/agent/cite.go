package agent

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"luzheng/backend/answer"
	"luzheng/backend/skill"
)

// cite joins the steps' citations, those that answer a question on the rules first. Each step numbers its own
// from 1, so its marks are renumbered. An incident keeps its own list.
func cite(steps plan, outcomes []skill.Outcome) []answer.Citation {
	all := []answer.Citation{}
	for _, first := range []bool{true, false} {
		for i, s := range steps {
			if s.Aside || (s.slot() == skill.KnowledgeQA) != first {
				continue
			}
			if len(all) > 0 && len(outcomes[i].Citations) > 0 && s.reported == nil {
				renumber(&outcomes[i], len(all))
			}
			all = append(all, outcomes[i].Citations...)
		}
	}
	return all
}

var citationMark = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\[\d+\]`) })

// renumber moves an outcome's marks on. Rows are copied, since its document may share them.
func renumber(o *skill.Outcome, by int) {
	moved := func(text string) string {
		return citationMark().ReplaceAllStringFunc(text, func(mark string) string {
			if n, _ := strconv.Atoi(strings.Trim(mark, "[]")); n >= 1 && n <= len(o.Citations) {
				return "[" + strconv.Itoa(n+by) + "]"
			}
			return mark // such as the year in a document's number
		})
	}
	for i, paragraph := range o.Paragraphs {
		o.Paragraphs[i] = moved(paragraph)
	}
	o.Tables = slices.Clone(o.Tables)
	for i, t := range o.Tables {
		o.Tables[i].Rows = slices.Clone(t.Rows)
		for r, row := range t.Rows {
			row = slices.Clone(row)
			for c, cell := range row {
				if text, ok := cell.(string); ok {
					row[c] = moved(text)
				}
			}
			o.Tables[i].Rows[r] = row
		}
	}
}
