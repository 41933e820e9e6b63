package skill

import (
	"maps"
	"slices"
	"strings"

	"luzheng/backend/message"
	"luzheng/backend/tool"
)

// Description is what a slot's function does, whichever skill fills it. Its words are in the catalogue's slot.yaml.
type Description struct {
	Slot Slot
	// Pipeline is true for the five incident agents, and false for a chat intent.
	Pipeline bool
	// Tools are those that it may call, in their order.
	Tools []string
	// GuideRunes is how much of the skill's prose it gives to a model. It is 0 if it calls none.
	GuideRunes int
}

// Descriptions has every slot: the incident agents in their order, then the chat intents.
var Descriptions = []Description{
	{Slot: EventUnderstanding, Pipeline: true, GuideRunes: guideRunes, Tools: []string{string(tool.ReadEvent), string(tool.ReadReports)}},
	{Slot: KnowledgeRetrieval, Pipeline: true, Tools: []string{string(tool.RoadConditions), string(tool.SearchKnowledge), string(tool.SimilarIncidents)}},
	{Slot: RiskAssessment, Pipeline: true, GuideRunes: riskGuideRunes},
	{Slot: PlanGeneration, Pipeline: true, Tools: []string{string(tool.SimulateBlockage)}},
	{Slot: Dispatch, Pipeline: true},

	{Slot: CaseQuery, GuideRunes: guideRunes, Tools: []string{string(tool.QueryData), string(tool.RunSQL)}},
	{Slot: KnowledgeQA, GuideRunes: guideRunes, Tools: []string{string(tool.SearchKnowledge)}},
	{Slot: TrafficMetrics, GuideRunes: guideRunes, Tools: []string{string(tool.QueryData), string(tool.RunSQL), string(tool.CheckDetectors), string(tool.SurveyDetectors)}},
	{Slot: CongestionRanking, GuideRunes: guideRunes, Tools: []string{string(tool.QueryData), string(tool.FreeFlowSpeeds), string(tool.CheckDetectors)}},
	{Slot: RoadSegmentInfo, GuideRunes: guideRunes, Tools: []string{string(tool.QueryData), string(tool.RunSQL)}},
	{Slot: TrafficEvents, GuideRunes: guideRunes, Tools: []string{string(tool.QueryData), string(tool.RunSQL), string(tool.ListActions)}},
	{Slot: SignalPlans, GuideRunes: guideRunes, Tools: []string{string(tool.QueryData), string(tool.RunSQL)}},
	{Slot: CongestionDiagnosis, Tools: []string{string(tool.DiagnoseCongestion), string(tool.SearchKnowledge)}},
	{Slot: TrafficForecast, Tools: []string{string(tool.ForecastSpeed), string(tool.ImportedForecasts)}},
	{Slot: SignalOptimization, Tools: []string{string(tool.AnalyseSignal), string(tool.SimulateSignal)}},
	{Slot: ActionRecord, Tools: []string{string(tool.QueryData), string(tool.RecordAction), string(tool.ListActions)}},
	{Slot: ImageCaseSearch, GuideRunes: guideRunes, Tools: []string{string(tool.DescribePhoto), string(tool.SimilarCases)}},
	{Slot: ImageAssessment, GuideRunes: inspectionGuideRunes, Tools: []string{
		string(tool.FindStandards), string(tool.LatestReview), string(tool.DescribePhoto), string(tool.SimilarCases), string(tool.InspectPhoto),
	}},
	{Slot: EnforcementReport, GuideRunes: guideRunes, Tools: []string{string(tool.QueryData), string(tool.SearchKnowledge)}},
	{Slot: DailyReport, Tools: []string{string(tool.ReviewTraffic), string(tool.DiagnoseCongestion), string(tool.ListActions), string(tool.ForecastSpeed)}},
	{Slot: GeneralChat},
}

// Describe returns the slot's description, which is empty if there is no such slot.
func (s Slot) Describe() Description {
	if at := slices.IndexFunc(Descriptions, func(d Description) bool { return d.Slot == s }); at >= 0 {
		return Descriptions[at]
	}
	return Description{}
}

// Label is the slot's name for people.
func (s Slot) Label() message.Message { return message.New("slot." + string(s)) }

// Forbids says what no skill can make the slot do.
func (s Slot) Forbids() message.Message { return message.New("slot." + string(s) + "_forbids") }

// Example is a question or a note that reaches the slot.
func (s Slot) Example() message.Message {
	if s.Describe().Pipeline {
		return message.New("slot.note_example")
	}
	return message.New("slot." + string(s) + "_example")
}

// ToolLabel is a tool's name for people.
func ToolLabel(name string) message.Message { return message.New("slot.tool_" + name) }

func slotNames() (names []string) {
	for _, slot := range slices.Sorted(maps.Keys(slots)) {
		names = append(names, string(slot))
	}
	return names
}

// slotOf returns the slot of a shipped skill, whose name starts with it.
func slotOf(name string) Slot {
	for _, d := range Descriptions {
		if strings.HasPrefix(name+"-", string(d.Slot)+"-") {
			return d.Slot
		}
	}
	return ""
}
