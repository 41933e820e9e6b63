package skill

import (
	"cmp"
	"context"
	"reflect"
	"slices"

	"luzheng/backend/document"
	"luzheng/backend/knowledge"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/report/daily"
	"luzheng/backend/tool"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/diagnosis"
	"luzheng/backend/traffic/forecast"
	"luzheng/backend/traffic/overview"
	"luzheng/backend/traffic/signal"
)

// Direct is a tool as another program calls it. The caller says what it is about; the clock and the settings of
// the user's skills are filled in, so that it finds what a question would.
type Direct struct {
	Name    string
	In, Out reflect.Type
	// Call takes a pointer to an In. Its task has the tools, the catalogue and the clock.
	Call func(ctx context.Context, task Task, library Library, in any) (any, error)
}

// Directs are all of them. The other tools write, read a file or a picture, or take what only a pipeline's earlier step can give.
var Directs = []Direct{
	{Name: ListDatasets, In: reflect.TypeFor[struct{}](), Out: reflect.TypeFor[Holdings](), Call: holdings},
	direct(tool.SearchKnowledge, KnowledgeQA, searchInput),
	direct(tool.ReviewTraffic, DailyReport, reviewInput),
	direct(tool.DiagnoseCongestion, CongestionDiagnosis, diagnosisInput),
	direct(tool.ForecastSpeed, TrafficForecast, forecastInput),
	direct(tool.ImportedForecasts, TrafficForecast, importedInput),
	direct(tool.AnalyseSignal, SignalOptimization, signalInput),
	direct(tool.FreeFlowSpeeds, RoadSegmentInfo, segmentsInput),
	direct(tool.ReadEvent, TrafficEvents, eventInput),
	direct(tool.ListActions, ActionRecord, eventInput),
}

// direct offers a tool whose input is completed with the settings of a slot's skill.
func direct[Asked, Settings, In, Out any](t tool.Tool[In, Out], slot Slot, complete func(Asked, Settings, *completion) In) Direct {
	return Direct{
		Name: string(t), In: reflect.TypeFor[Asked](), Out: reflect.TypeFor[Out](),
		Call: func(ctx context.Context, task Task, library Library, asked any) (any, error) {
			choice, err := library.Choose(slot, nil)
			if err != nil {
				return nil, err
			}
			var settings Settings
			if _, none := any(settings).(struct{}); !none {
				settings, err = settingsOf[Settings](choice)
			}
			c := &completion{Task: task, thresholds: cmp.Or(library.Thresholds(nil), traffic.CommonThresholds)}
			in := complete(*asked.(*Asked), settings, c)
			if err := cmp.Or(err, c.err); err != nil {
				return nil, err
			}
			result := tool.Call(ctx, task.Tools, t, in)
			if result.Status != tool.OK {
				return nil, message.Fail("common.text", result.Text)
			}
			dropDisplay(&result.Data)
			return result.Data, nil
		},
	}
}

// dropDisplay empties what only a chart or a highlight needs. The curves would fill a model's context, and a matched
// stretch may be a part of a name, which would not be masked.
func dropDisplay(data any) {
	switch data := data.(type) {
	case *knowledge.Evidence:
		for i := range data.Sources {
			data.Sources[i].Citation.Matched = nil
		}
	case *forecast.Forecast:
		for i := range data.Outlooks {
			o := &data.Outlooks[i]
			o.Recent, o.Path = o.Recent[max(len(o.Recent)-1, 0):], nil
		}
	case *overview.Review:
		for _, stretch := range append([]*overview.Stretch{data.Whole}, data.Peaks...) {
			stretch = cmp.Or(stretch, &overview.Stretch{})
			for _, gauge := range []*overview.Gauge{stretch.Speed, stretch.Congestion, stretch.Flow} {
				if gauge != nil {
					gauge.Course = nil
				}
			}
		}
	}
}

type passagesAsked struct {
	Question string          `json:"question" jsonschema:"a question or some words in Chinese, or an article such as 公路法第四十四条"`
	Types    []document.Type `json:"types,omitempty" jsonschema:"standard is laws, regulations and standards; all types if none is given"`
	Most     int             `json:"most,omitempty" jsonschema:"the most passages, up to 20"`
}

const mostPassages = 20

func searchInput(in passagesAsked, settings knowledgeQASettings, c *completion) knowledge.Inquiry {
	if len(in.Types) == 0 {
		in.Types = settings.Types
	}
	return knowledge.Inquiry{Question: c.question(in.Question), Types: in.Types, Most: cmp.Or(c.upTo("most", in.Most, mostPassages), settings.Citations)}
}

// When is a day, or some of it.
type When struct {
	Day  *language.Day `json:"day,omitempty" jsonschema:"as 2026-07-24; the latest day with data if none is given"`
	From string        `json:"from,omitempty" jsonschema:"a time of day, as 07:00; give both from and to, or neither"`
	To   string        `json:"to,omitempty" jsonschema:"a time of day, as 09:00, which is not included"`
}

type shiftAsked struct {
	Region string `json:"region,omitempty" jsonschema:"the whole network if none is given"`
	When
}

func reviewInput(in shiftAsked, settings daily.Settings, c *completion) overview.Shift {
	return settings.Shift(c.region(in.Region), in.Day, c.hours(in.When), c.thresholds)
}

type diagnosisAsked struct {
	Segment string `json:"segment" jsonschema:"a segment's id or its exact name"`
	When
	Latest bool `json:"latest,omitempty" jsonschema:"ask about the latest reading alone"`
}

func diagnosisInput(in diagnosisAsked, settings diagnosisSettings, c *completion) diagnosis.Request {
	return diagnosis.Request{Segment: c.segment(in.Segment), Day: in.Day, Hours: c.hours(in.When), Latest: in.Latest, Settings: settings.Settings}
}

type forecastAsked struct {
	Segment string `json:"segment,omitempty" jsonschema:"a segment's id or its exact name; with none, the segments expected to be worst"`
	Minutes int    `json:"minutes,omitempty" jsonschema:"how far ahead of now; every horizon if none is given"`
}

func (in forecastAsked) segment(c *completion) string {
	if in.Segment == "" {
		return ""
	}
	return c.segment(in.Segment)
}

func forecastInput(in forecastAsked, settings forecastSettings, c *completion) forecast.Request {
	return forecast.Request{
		Segment: in.segment(c), Now: traffic.MomentOf(c.Now), Minutes: c.upTo("minutes", in.Minutes, forecast.LongestMinutes),
		StaleMinutes: settings.StaleMinutes, Thresholds: c.thresholds, Shortlist: settings.Shortlist,
	}
}

func importedInput(in forecastAsked, _ struct{}, c *completion) forecast.Selection {
	const day = 24 * 60
	return forecast.Selection{Segment: in.segment(c), Now: traffic.MomentOf(c.Now), Minutes: c.upTo("minutes", in.Minutes, day), Most: mostImportedRows}
}

type signalAsked struct {
	Junction string `json:"junction" jsonschema:"a junction's id or its exact name"`
	When
}

func signalInput(in signalAsked, settings signalSettings, c *completion) signal.Request {
	return signal.Request{Inquiry: traffic.Inquiry{Junction: c.junction(in.Junction), Day: in.Day, Hours: c.hours(in.When)}, Limits: settings.Limits}
}

func segmentsInput(in tool.SegmentsInput, _ struct{}, c *completion) tool.SegmentsInput {
	ids := slices.Clone(in.Segments)
	for i, name := range ids {
		ids[i] = c.segment(name)
	}
	return tool.SegmentsInput{Segments: ids}
}

func eventInput(in tool.EventInput, _ struct{}, _ *completion) tool.EventInput { return in }
