package answer

import (
	"strings"
	"testing"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/testbed"
)

func TestOpeningSentences(t *testing.T) {
	bed := testbed.New(t, testbed.File(t, "台账.csv", `案号,立案时间,承办机构,罚款金额
1,2026-05-01,甲队,300
2,2026-05-02,甲队,600
3,2026-05-03,乙队,500
4,2026-05-04,丙队,500
5,2026-06-05,丁队,100
`))
	d, today := bed.Catalog().Datasets[0], language.DayOf(testbed.Now())
	w := Writer{Data: d, Today: today, Lang: message.Chinese, Named: 5}
	count, fines := query.Measure{Function: query.Count}, query.Measure{Function: query.Sum, Column: "罚款金额"}
	during := func(day language.Day, unit language.Unit) []query.Filter {
		return []query.Filter{{Column: "立案时间", Period: []language.Span{day.Whole(unit)}}}
	}
	ranking := func(s *query.Standing, filters []query.Filter, measures ...query.Measure) query.Query {
		return query.Query{Measures: measures, Filters: filters, Groups: []query.Group{{Column: "承办机构"}}, Order: &query.Order{Descending: true}, Standing: s}
	}
	unit := func(name string) *query.Filter { return &query.Filter{Column: "承办机构", Values: []string{name}} }
	for want, q := range map[string]query.Query{
		"第 1 名是 **甲队**，为 900 元":          ranking(&query.Standing{Place: 1}, nil, fines),
		"**丙队、乙队** 并列第 2 名，均为 500 元":     ranking(&query.Standing{Place: 3}, nil, fines),
		"有数据的不足 5 个":                     ranking(&query.Standing{Place: 5}, nil, fines),
		"甲队排**第 1 名**（2 起），丁队没有数据":       ranking(&query.Standing{Of: []string{"甲队", "丁队"}}, during(d.Column(d.Time).Covers.From, language.UnitMonth), count),
		"**甲队**，为 2 起，罚款金额合计为 **900 元**": ranking(nil, nil, count, fines),
		// The year is not over, but both units are compared on the same days of it.
		"即多 **80%**": {Measures: []query.Measure{fines}, Filters: during(today, language.UnitYear), Compare: &query.Comparison{Baseline: query.Named, Current: unit("甲队"), Base: unit("乙队")}},
	} {
		q.Dataset = d.Name
		result, err := query.Run(t.Context(), bed.Data.Read, d, today, q)
		testbed.Must(t, err)
		if paragraphs, _ := w.Write(Finding{Query: q, Result: result}); !strings.Contains(paragraphs[0], want) {
			t.Errorf("%s\nlacks %s", paragraphs[0], want)
		}
	}
}
