package skill

import (
	"context"
	"reflect"
	"slices"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/incident"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/photo"
	"luzheng/backend/planner"
	"luzheng/backend/query"
	"luzheng/backend/tool"
	"luzheng/backend/traffic"
)

// Slot is a job that a skill can be chosen for. Its function owns the tools and their order, so a
// skill file can tune the job but not loosen it.
type Slot string

// The slots.
const (
	CaseQuery   Slot = "case-query"
	KnowledgeQA Slot = "knowledge-qa"
	GeneralChat Slot = "general-chat"

	TrafficMetrics      Slot = "traffic-metrics-query"
	CongestionRanking   Slot = "congestion-ranking"
	RoadSegmentInfo     Slot = "road-segment-info"
	TrafficEvents       Slot = "traffic-event-query"
	SignalPlans         Slot = "signal-plan-query"
	ActionRecord        Slot = "action-record"
	TrafficForecast     Slot = "traffic-forecast-query"
	CongestionDiagnosis Slot = "congestion-diagnosis"
	SignalOptimization  Slot = "signal-optimization"

	ImageCaseSearch   Slot = "image-case-search"
	ImageAssessment   Slot = "image-assessment"
	EnforcementReport Slot = "enforcement-report"
	DailyReport       Slot = "traffic-daily-report"

	// The incident pipeline, in its order.
	EventUnderstanding Slot = "event-understanding"
	KnowledgeRetrieval Slot = "knowledge-retrieval"
	RiskAssessment     Slot = "risk-assessment"
	PlanGeneration     Slot = "plan-generation"
	Dispatch           Slot = "dispatch"
)

var slots = map[Slot]slot{
	CaseQuery:   withSettings(caseQuery),
	KnowledgeQA: withSettings(knowledgeQA),
	GeneralChat: withSettings(generalChat),

	TrafficMetrics:      withSettings(trafficMetrics),
	CongestionRanking:   withSettings(congestionRanking),
	RoadSegmentInfo:     withSettings(caseQuery),
	TrafficEvents:       withSettings(trafficEvents),
	SignalPlans:         withSettings(signalPlans),
	ActionRecord:        withSettings(actionRecord),
	TrafficForecast:     withSettings(trafficForecast),
	CongestionDiagnosis: withSettings(congestionDiagnosis),
	SignalOptimization:  withSettings(signalOptimization),

	ImageCaseSearch:   withSettings(imageCaseSearch),
	ImageAssessment:   withSettings(imageAssessment),
	EnforcementReport: withSettings(enforcementReport),
	DailyReport:       withSettings(dailyReport),

	EventUnderstanding: withSettings(eventUnderstanding),
	KnowledgeRetrieval: withSettings(knowledgeRetrieval),
	RiskAssessment:     withSettings(riskAssessment),
	PlanGeneration:     withSettings(planGeneration),
	Dispatch:           withSettings(dispatch),
}

// Task is one step of a plan, with all that its slot may read.
type Task struct {
	Tools   *tool.Registry
	Catalog *dataset.Catalog
	Today   language.Day
	Now     time.Time
	// By is the person who asks.
	By string
	// Question is the step's part of what was asked.
	Question string
	Query    *query.Query
	// Inquiry is the subject of a traffic analysis.
	Inquiry traffic.Inquiry
	// Reported is what has been said of an incident, and Incident what the agents before this one made of it.
	Reported incident.Input
	Incident incident.Incident
	// Before is the incident's latest version in the register, if it has one.
	Before *incident.Incident
	// Photos are those that the step is about, and Words what the user said of them besides the request.
	Photos []photo.Photo
	Words  string
	// Peers are the other skills of the pipeline, without their guides.
	Peers []Peer
	// Summary asks for the result to be summed up in words.
	Summary bool
	// Reading is what a model made of the question, if one read it.
	Reading *planner.Reading
	// Models is nil unless a chat model is set. Guide is the chosen skill's prose, for that model.
	Models *model.Client
	Guide  string
	// Earlier is the outcome of the step that this one depends on, if it depends on one.
	Earlier *Outcome
	// Examples returns questions that the data can answer.
	Examples func() []string
}

func (t Task) writer(ctx context.Context, d *dataset.Dataset, named int) answer.Writer {
	return answer.Writer{Data: d, Network: t.Catalog.Network, Today: t.Today, Lang: message.LangOf(ctx), Named: max(named, 1)}
}

// Peer is what one agent may know of another's skill.
type Peer struct {
	Name, Description string
	Slot              Slot
	Inputs, Outputs   []string
}

// Outcome is a step's part of the answer.
type Outcome struct {
	Status answer.Status
	// Paragraphs are Markdown.
	Paragraphs []string
	Tables     []answer.Table
	// Citations are numbered from 1 in Paragraphs, as [1].
	Citations []answer.Citation
	Choices   []string
	// Incident is the task's, with this agent's part filled in.
	Incident *incident.Incident
	Photos   []photo.Study
	Report   *answer.Document
	Files    []answer.File
}

// Say returns an outcome that is one sentence.
func Say(ctx context.Context, status answer.Status, m message.Message) Outcome {
	return Outcome{Status: status, Paragraphs: []string{m.Markdown(message.LangOf(ctx))}}
}

// Note adds sentences that qualify the outcome.
func (o *Outcome) Note(ctx context.Context, notes ...message.Message) {
	for _, m := range notes {
		o.Paragraphs = append(o.Paragraphs, m.Markdown(message.LangOf(ctx)))
	}
}

// Unsuccessful returns the outcome of a step whose tool did not succeed.
func Unsuccessful[T any](ctx context.Context, r tool.Result[T]) Outcome {
	status := answer.Failed
	if r.Status == tool.Refused {
		status = answer.Refused
	}
	return Say(ctx, status, verbatim(r.Text))
}

// Run does the task with the chosen skill's settings.
func (c Choice) Run(ctx context.Context, task Task) (outcome Outcome) {
	task.Guide = c.Skill.Guide
	outcome = slots[c.Skill.Slot].run(ctx, c, task)
	hadModel := task.Models != nil
	if outcome.Photos != nil { // whose guide is for the vision model
		hadModel = slices.ContainsFunc(outcome.Photos, photo.Study.WasSeen)
	}
	for _, remark := range c.remarks(hadModel) {
		if outcome.Note(ctx, remark); outcome.Incident != nil { // an incident is shown without the answer's text
			outcome.Incident.Remarks = append(slices.Clip(outcome.Incident.Remarks), remark.Text(message.LangOf(ctx)))
		}
	}
	return outcome
}

type slot struct {
	settings reflect.Type
	run      func(context.Context, Choice, Task) Outcome
}

// withSettings makes a slot of a function that takes typed settings. If they have a Validate method, a file that fails it is not used.
func withSettings[Settings any](run func(context.Context, Settings, Task) Outcome) slot {
	return slot{
		settings: reflect.TypeFor[Settings](),
		run: func(ctx context.Context, c Choice, task Task) Outcome {
			settings, err := settingsOf[Settings](c)
			if err != nil {
				return Say(ctx, answer.Failed, message.Explain(err))
			}
			return run(ctx, settings, task)
		},
	}
}
