package tool

import (
	"luzheng/backend/dataset"
	"luzheng/backend/journal"
	"luzheng/backend/knowledge"
	"luzheng/backend/model"
	"luzheng/backend/traffic"
	"luzheng/backend/workspace"
)

// SearchKnowledge finds the passages that answer a question, in the versions and the jurisdiction that apply.
const SearchKnowledge Tool[knowledge.Inquiry, knowledge.Evidence] = "search_knowledge"

// NewRegistry returns the tools of a workspace.
func NewRegistry(ws *workspace.Workspace, datasets *dataset.Store, base *knowledge.Base, models *model.Client) *Registry {
	r := &Registry{}
	register(r, SearchKnowledge, base.Find)
	roads := traffic.NewStore(ws, datasets)
	registerTraffic(r, roads, journal.Of(ws))
	registerReports(r, ws, roads, models)
	registerResponse(r, ws, roads)
	registerAnalyses(r, roads)
	registerSimilar(r, ws, datasets, base, models)
	registerAssessment(r, ws, base, models)
	registerData(r, ws, datasets)
	return r
}
