package skill

import (
	"context"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/evidence"
	"luzheng/backend/message"
	"luzheng/backend/tool"
)

type caseQuerySettings struct {
	NamedGroups int  `yaml:"named_groups"`
	Charts      bool `yaml:"charts"`
}

// caseQuery runs the typed query, runs it again without repeated rows if there are any, and words the result.
func caseQuery(ctx context.Context, settings caseQuerySettings, task Task) Outcome {
	q := *task.Query
	d := task.Catalog.Dataset(q.Dataset)
	if err := q.Check(d); err != nil {
		return Say(ctx, answer.Failed, message.Explain(err))
	}
	w := task.writer(ctx, d, settings.NamedGroups)
	if task.Reading != nil && task.Reading.NeedsSQL {
		return modelSQL(ctx, task, w)
	}
	if task.Earlier != nil {
		var found bool
		if q, found = w.AboutLeaders(q, task.Earlier.Tables[len(task.Earlier.Tables)-1]); !found {
			return Say(ctx, answer.Answered, message.New("skill.no_leader"))
		}
	}
	in := tool.QueryInput{Query: q.WithColumns(d), Today: task.Today}
	result := tool.Call(ctx, task.Tools, tool.QueryData, in)
	if result.Status != tool.OK {
		return Unsuccessful(ctx, result)
	}
	finding := answer.Finding{Query: q, Result: result.Data, Evidence: result.Evidence}
	if d.Repeats > 0 && !d.RepeatsSetAside && !q.WithoutRepeats {
		in.Query.WithoutRepeats = true
		without := tool.Call(ctx, task.Tools, tool.QueryData, in)
		if without.Status != tool.OK {
			return Unsuccessful(ctx, without)
		}
		finding.WithoutRepeats = &without.Data
	}
	if all, needed := w.Unthresholded(q); needed {
		busy := tool.Call(ctx, task.Tools, tool.QueryData, tool.QueryInput{Query: all, Today: task.Today})
		if busy.Status != tool.OK {
			return Unsuccessful(ctx, busy)
		}
		if !busy.Data.Truncated {
			finding.Unthresholded = &busy.Data
		}
	}
	paragraphs, tables := w.Write(finding)
	for i := 0; !settings.Charts && i < len(tables); i++ {
		tables[i].Chart = nil
	}
	if task.Summary {
		paragraphs = slices.Insert(paragraphs, 1, summary(ctx, task, w, tables[len(tables)-1])...)
	}
	return Outcome{Status: answer.Answered, Paragraphs: paragraphs, Tables: tables}
}

const mostFiguresWorded = 24

// summary has a model pick from a table's figures and join them.
func summary(ctx context.Context, task Task, w answer.Writer, table answer.Table) []string {
	if task.Models == nil {
		return []string{message.New("planner.summary_needs_model").Markdown(w.Lang)}
	}
	sheet := evidence.Sheet{Question: task.Question, Figures: w.Figures(table, mostFiguresWorded)}
	for _, c := range w.Data.Columns {
		for _, v := range c.Values {
			sheet.Values = append(sheet.Values, v.Label)
		}
	}
	return word(ctx, task, sheet)
}
