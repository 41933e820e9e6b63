package skill

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/testbed"
	"luzheng/backend/tool"
	"luzheng/backend/trace"
	"luzheng/backend/traffic"
)

// forecastOn runs the slot, with these settings over the shipped ones.
func forecastOn(t *testing.T, bed *testbed.Bed, now time.Time, lang message.Lang, asked traffic.Inquiry, settings string) Outcome {
	t.Helper()
	sources, err := ReadSources(t.TempDir())
	testbed.Must(t, err)
	sources = append(sources, Source{File: "ours.md", Text: "---\nagent: traffic-forecast-query\nsettings: {" + settings + "}\n---\n"})
	choice, err := sources.Load().Choose(TrafficForecast, []string{"ours"})
	testbed.Must(t, err)
	return choice.Run(new(trace.Run).Start(message.WithLang(t.Context(), lang)), Task{
		Tools: tool.NewRegistry(bed.Workspace, bed.Store, nil, nil), Catalog: bed.Catalog(), Today: language.DayOf(now), Now: now, Inquiry: asked,
	})
}

func TestForecastAnswers(t *testing.T) {
	bed, now := testbed.Traffic(t), testbed.TrafficNow()
	today, strict := language.DayOf(now), traffic.CommonThresholds
	strict.Congested = 0.95
	for _, c := range []struct {
		name, settings string
		asked          traffic.Inquiry
		lang           message.Lang
		later          time.Duration
		status         answer.Status
		// lead must be in the first paragraph, and rest in any.
		lead, rest []string
		never      string
	}{
		{name: "a recurring jam", asked: traffic.Inquiry{Segment: "S001", Minutes: 30}, status: answer.Answered,
			lead: []string{"S001 青禾大街西段在 18:00", "90% 预测区间", "拥堵风险高"}, rest: []string{"沿用最新读数", "另列一表"}, never: "远低于往常"},
		{name: "a clear road, in English", asked: traffic.Inquiry{Segment: "S011", Minutes: 15}, lang: message.English, status: answer.Answered,
			lead: []string{"17:45", "free flow", "is low"}},
		{name: "the same road by stricter thresholds", asked: traffic.Inquiry{Segment: "S011", Minutes: 15, Thresholds: strict},
			status: answer.Answered, lead: []string{"为轻度拥堵", "拥堵风险高"}},
		{name: "an open accident", asked: traffic.Inquiry{Segment: "S016", Minutes: 15}, status: answer.Answered, rest: []string{"未结束的事件", "事故", "远低于往常"}},
		{name: "behind that accident", asked: traffic.Inquiry{Segment: "S013", Minutes: 15}, status: answer.Answered,
			lead: []string{"没有考虑"}, rest: []string{"下游有未结束的事件：E038 事故（S016"}},
		{name: "when a daily jam clears", asked: traffic.Inquiry{Segment: "S009", Recovery: true}, status: answer.Answered, lead: []string{"到 18:30 还不会恢复"}},
		{name: "when an accident's queue clears", asked: traffic.Inquiry{Segment: "S014", Recovery: true}, status: answer.Answered, lead: []string{"无法可靠预测"}, never: "前后恢复"},
		{name: "when a clear road clears", asked: traffic.Inquiry{Segment: "S011", Recovery: true}, status: answer.Answered, lead: []string{"没有拥堵"}},
		{name: "late in a daily jam", asked: traffic.Inquiry{Segment: "S009", Recovery: true}, later: -22*time.Hour - 50*time.Minute, status: answer.Answered, lead: []string{"前后恢复", "区间的下限"}},
		{name: "a silent detector", asked: traffic.Inquiry{Segment: "S020"}, status: answer.NoEvidence, lead: []string{"无法预测", "09:10", "30 分钟以内"}},
		{name: "a stuck detector", asked: traffic.Inquiry{Segment: "S005"}, status: answer.Answered, lead: []string{"导入的预测"}, rest: []string{"无法预测", "起完全不变"}, never: "拥堵风险"},
		{name: "hours later", asked: traffic.Inquiry{Segment: "S001"}, later: 3 * time.Hour, status: answer.Answered,
			rest: []string{"无法预测", "已过去 3 小时"}, lead: []string{"距今 3 小时", "已经过去"}},
		{name: "a named model", asked: traffic.Inquiry{Segment: "S001", Minutes: 30, Models: []string{"外部示例模型B"}}, status: answer.Answered,
			lead: []string{"导入的预测", "外部示例模型B"}, never: "外部示例模型A"},
		{name: "two hours ahead", asked: traffic.Inquiry{Segment: "S001", Minutes: 120}, status: answer.Clarify, lead: []string{"未来 60 分钟"}},
		{name: "tomorrow", asked: traffic.Inquiry{Segment: "S001", Day: new(today + 1)}, status: answer.Clarify, lead: []string{"未来 60 分钟"}, never: "导入"},
		{name: "the network", settings: "shortlist: 3", asked: traffic.Inquiry{Minutes: 30}, status: answer.Answered,
			lead: []string{"最慢的是 S015"}, rest: []string{"筛出的 3 个", "有 1 个路段最近"}},
	} {
		o := forecastOn(t, bed, now.Add(c.later), c.lang, c.asked, c.settings)
		text := strings.ReplaceAll(strings.Join(o.Paragraphs, "\n"), "**", "")
		lead, _, _ := strings.Cut(text, "\n")
		lacks := func(text string, parts []string) bool {
			return slices.ContainsFunc(parts, func(part string) bool { return !strings.Contains(text, part) })
		}
		if o.Status != c.status || lacks(lead, c.lead) || lacks(text, c.rest) || c.never != "" && strings.Contains(text, c.never) || strings.Contains(text, "forecast.") {
			t.Errorf("%s: %s\n%s", c.name, o.Status, text)
		}
		for i, table := range o.Tables {
			if table.Evidence == "" || (i == 0) != (len(table.Reading) > 0) || len(table.Rows[0]) != len(table.Columns) {
				t.Errorf("%s: %+v", c.name, table)
			}
		}
	}

	line := forecastOn(t, bed, now, message.Chinese, traffic.Inquiry{Segment: "S001", Minutes: 30}, "").Tables[1]
	joint, end := line.Rows[len(line.Rows)-7], line.Rows[len(line.Rows)-1]
	if joint[0] != "2026-07-24 17:30" || joint[1] != joint[2] || end[0] != "2026-07-24 18:00" || end[1] != nil ||
		!slices.Equal(line.Chart.Dashed, []int{2}) || end[line.Chart.Band[0]].(float64) >= end[line.Chart.Band[1]].(float64) {
		t.Errorf("%+v\n%v\n%v", line.Chart, joint, end)
	}
}

func TestThresholdsAreThoseOfTheDiagnosis(t *testing.T) {
	if got := shipped().Load().Thresholds(nil); got != traffic.CommonThresholds {
		t.Errorf("the shipped skill has %+v", got)
	}
	library := slices.Concat(shipped(), Sources{
		{File: "strict.md", Text: "---\nagent: congestion-diagnosis\nsettings: {congested: 0.8}\n---\n"},
		{File: "long.md", Text: "---\nagent: traffic-forecast-query\nsettings: {shortlist: 99}\n---\n"},
	}).Load()
	if got := library.Thresholds([]string{"strict"}); got.Grade(0.75) != traffic.Mild || got.Grade(0.49) != traffic.Moderate {
		t.Errorf("%+v", got)
	}
	if _, err := library.Usable("long"); err == nil || !strings.Contains(message.Explain(err).Text(message.Chinese), "shortlist 应当在 1 到 50 之间") {
		t.Error(err)
	}
}

func TestImportedForecastsStandInForOurs(t *testing.T) {
	folder := testbed.Public(t, "seed-traffic")
	bed := testbed.New(t, filepath.Join(folder, "traffic_metrics.csv"))
	now, asked := time.Date(2026, 6, 16, 14, 0, 0, 0, time.Local), traffic.Inquiry{Segment: "S001", Minutes: 30}
	if o := forecastOn(t, bed, now, message.Chinese, asked, ""); o.Status != answer.NoEvidence || len(o.Tables) > 0 {
		t.Errorf("%+v", o)
	}
	bed.Import(filepath.Join(folder, "traffic_forecasts.csv"))
	o := forecastOn(t, bed, now, message.Chinese, asked, "")
	if o.Status != answer.Answered || fmt.Sprint(o.Tables[0].Rows) != "[[S001 30 GraphWaveNetFull 41.4 0.395]]" || !strings.Contains(o.Paragraphs[0], "距今 4 小时 45 分钟") {
		t.Errorf("%+v", o)
	}
}

func TestTheTimeThatAForecastIsAbout(t *testing.T) {
	day := language.Date(2026, 7, 24)
	at := func(hour float64) traffic.Moment { return traffic.At(day, int(hour*3600)) }
	hours := func(from, to float64) *language.Hours {
		return &language.Hours{From: int(from * 3600), To: int(to * 3600)}
	}
	for name, c := range map[string]struct {
		asked traffic.Inquiry
		now   float64
		want  forecastSpan
	}{
		"today":                 {traffic.Inquiry{Day: &day, Minutes: 15}, 9, forecastSpan{from: at(9), minutes: 15}},
		"a time to come":        {traffic.Inquiry{Hours: hours(9.5, 9.5)}, 9, forecastSpan{from: at(9), minutes: 30}},
		"a minute to come":      {traffic.Inquiry{Hours: &language.Hours{From: 34200, To: 34260}}, 9, forecastSpan{from: at(9), minutes: 30}},
		"just past midnight":    {traffic.Inquiry{Hours: hours(0.25, 0.25)}, 23.75, forecastSpan{from: at(23.75), minutes: 30}},
		"a peak that has begun": {traffic.Inquiry{Hours: hours(17, 19)}, 17.5, forecastSpan{from: at(17.5), minutes: 60, cut: true}},
		"a peak that is over":   {traffic.Inquiry{Hours: hours(7, 9)}, 17.5, forecastSpan{from: at(17.5), minutes: 60, cut: true, beyond: true}},
		"as of yesterday":       {traffic.Inquiry{Day: new(day - 1), Hours: hours(8, 8), Minutes: 30}, 9, forecastSpan{from: at(-16), minutes: 30, past: true}},
	} {
		if got := forecastSpanOf(c.asked, at(c.now)); got != c.want {
			t.Errorf("%s: %+v", name, got)
		}
	}
}
