package agent

import (
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/grammar"
	"luzheng/backend/query"
	"luzheng/backend/skill"
)

// intent is what a step is for. Its name is part of the answer and, with hyphens, that of its slot.
type intent string

const (
	caseQuery           intent = "case_query"
	knowledgeQA         intent = "knowledge_qa"
	generalChat         intent = "general_chat"
	unsafeOperation     intent = "unsafe_operation"
	trafficMetrics      intent = "traffic_metrics_query"
	congestionRanking   intent = "congestion_ranking"
	roadSegmentInfo     intent = "road_segment_info"
	trafficEvents       intent = "traffic_event_query"
	trafficForecast     intent = "traffic_forecast_query"
	signalPlans         intent = "signal_plan_query"
	congestionDiagnosis intent = "congestion_diagnosis"
	signalOptimization  intent = "signal_optimization"
	actionRecord        intent = "action_record"
	incidentResponse    intent = "incident_response"
	imageCaseSearch     intent = "image_case_search"
	imageAssessment     intent = "image_assessment"
	enforcementReport   intent = "enforcement_report"
	dailyReport         intent = "traffic_daily_report"
)

func (i intent) slot() skill.Slot { return skill.Slot(strings.ReplaceAll(string(i), "_", "-")) }

var (
	intentOfKind = map[dataset.Kind]intent{
		dataset.TrafficMetrics: trafficMetrics, dataset.TurningCounts: trafficMetrics, dataset.RoadSegments: roadSegmentInfo, dataset.TrafficEvents: trafficEvents,
		dataset.TrafficForecasts: trafficForecast, dataset.SignalPlans: signalPlans, dataset.SignalPhases: signalPlans,
	}
	intentOfAnalysis = map[grammar.Analysis]intent{
		grammar.Diagnosis: congestionDiagnosis, grammar.Forecast: trafficForecast, grammar.Advice: signalOptimization, grammar.Action: actionRecord,
		grammar.Health:   trafficMetrics,
		grammar.Response: incidentResponse, grammar.EnforcementReport: enforcementReport, grammar.DailyReport: dailyReport,
		grammar.SimilarCases: imageCaseSearch, grammar.Assessment: imageAssessment,
	}
)

// intentOf returns the intent of an analysis or, if there is none, of a query on a dataset. Either may be unknown.
func intentOf(analysis grammar.Analysis, d *dataset.Dataset, q query.Query) intent {
	switch {
	case analysis != "":
		return intentOfAnalysis[analysis]
	case d == nil || !d.Kind.IsTraffic():
		return caseQuery
	case q.Check(d) == nil && q.RanksCongestion(d):
		return congestionRanking
	}
	return intentOfKind[d.Kind]
}
