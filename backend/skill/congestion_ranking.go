package skill

import (
	"cmp"
	"context"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/tool"
)

type rankingSettings struct {
	caseQuerySettings `yaml:",inline"`
	StaleMinutes      int `yaml:"stale_minutes"`
}

// congestionRanking ranks by the mean congestion index, or by speed against free flow where there is no index.
func congestionRanking(ctx context.Context, settings rankingSettings, task Task) (outcome Outcome) {
	d := task.Catalog.Dataset(task.Query.Dataset)
	if task.Query.AgainstFreeFlow {
		outcome = againstFreeFlow(ctx, settings, task, d)
	} else {
		outcome = caseQuery(ctx, settings.caseQuerySettings, task)
	}
	outcome.Note(ctx, slices.Concat(detectorDoubts(ctx, task, outcome), ageOfReadings(task, settings.StaleMinutes))...)
	worstFirst := task.Query.Order.Descending != task.Query.AgainstFreeFlow
	if outcome.Status == answer.Answered && task.Query.RanksSegments(d) && worstFirst && len(outcome.Tables) > 0 && len(outcome.Tables[0].Rows) > 0 {
		outcome.Choices = []string{message.New("roads.ask_why", outcome.Tables[0].Rows[0][0]).Text(message.LangOf(ctx))}
	}
	if c := d.Column(d.Time); c != nil && c.Covers != nil && len(outcome.Tables) > 0 && len(outcome.Tables[0].Rows) == 0 {
		outcome.Choices = []string{message.New("roads.ask_worst_on", c.Covers.To.String()).Text(message.LangOf(ctx))}
	}
	return outcome
}

// againstFreeFlow takes each segment's mean speed as a percentage of its free-flow speed. A region's is the mean of its segments'.
func againstFreeFlow(ctx context.Context, settings rankingSettings, task Task, d *dataset.Dataset) Outcome {
	q := *task.Query
	speeds := query.Query{Dataset: q.Dataset, Filters: q.Filters, Groups: q.Groups, Measures: []query.Measure{q.Measures[q.Order.Figure]}}
	if !q.RanksSegments(d) {
		speeds.Groups = append(slices.Clone(q.Groups), query.Group{Column: d.Field(dataset.FieldSegment).Name})
	}
	result := tool.Call(ctx, task.Tools, tool.QueryData, tool.QueryInput{Query: speeds, Today: task.Today})
	if result.Status != tool.OK {
		return Unsuccessful(ctx, result)
	}
	rows, segment := result.Data.Rows, len(speeds.Groups)-1
	ids := make([]string, len(rows))
	for i, row := range rows {
		ids[i], _ = row[segment].(string)
	}
	free := tool.Call(ctx, task.Tools, tool.FreeFlowSpeeds, tool.SegmentsInput{Segments: ids})
	if free.Status != tool.OK {
		return Unsuccessful(ctx, free)
	}
	var places []answer.Flowing
	for i, row := range rows {
		speed, measured := row[segment+1].(float64)
		if !measured || free.Data[i] == 0 {
			continue
		}
		at := slices.IndexFunc(places, func(p answer.Flowing) bool { return p.Place == row[0] })
		if at < 0 {
			at, places = len(places), append(places, answer.Flowing{Place: row[0]})
		}
		places[at].Add(speed, free.Data[i])
	}
	slices.SortStableFunc(places, func(a, b answer.Flowing) int { return cmp.Compare(a.Share, b.Share) })
	if q.Order.Descending {
		slices.Reverse(places)
	}
	paragraphs, table := task.writer(ctx, d, settings.NamedGroups).AgainstFreeFlow(q, speeds, places)
	table.Evidence = result.Evidence
	return Outcome{Status: answer.Answered, Paragraphs: paragraphs, Tables: []answer.Table{table}}
}
