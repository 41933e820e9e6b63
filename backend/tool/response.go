package tool

import (
	"context"

	"luzheng/backend/incident"
	"luzheng/backend/incident/background"
	incidents "luzheng/backend/incident/register"
	"luzheng/backend/traffic"
	"luzheng/backend/traffic/sumo"
	"luzheng/backend/workspace"
)

// The tools behind an incident's background and plan.
const (
	RoadConditions   Tool[background.RoadInquiry, incident.Road]     = "road_conditions"
	SimilarIncidents Tool[background.Likeness, []incident.Precedent] = "similar_incidents"
	SimulateBlockage Tool[sumo.Blockage, []sumo.Jam]                 = "simulate_blockage"
)

// mostCompared is how many of the register's latest incidents are looked through.
const mostCompared = 100

func registerResponse(r *Registry, ws *workspace.Workspace, roads *traffic.Store) {
	register(r, RoadConditions, onRoads(roads, background.Road))
	register(r, SimilarIncidents, func(ctx context.Context, in background.Likeness) ([]incident.Precedent, error) {
		earlier, err := incidents.Of(ws).Recent(ctx, mostCompared)
		if err != nil {
			return nil, err
		}
		return traffic.Read(ctx, roads, func(s traffic.Source) ([]incident.Precedent, error) { return background.Similar(ctx, s, earlier, in) })
	})
	register(r, SimulateBlockage, sumo.Block)
}
