package tool

import (
	"context"

	"luzheng/backend/knowledge"
	"luzheng/backend/model"
	"luzheng/backend/photo"
	"luzheng/backend/photo/album"
	"luzheng/backend/workspace"
)

// The tools behind a photo's assessment.
const (
	FindStandards Tool[[]StandardInquiry, [][]photo.Standard] = "find_standards"
	LatestReview  Tool[ReviewInquiry, StandingReview]         = "latest_review"
	InspectPhoto  Tool[Inspection, Sightings]                 = "inspect_photo"
)

// ReviewInquiry names a photo.
type ReviewInquiry struct {
	Photo string `json:"photo"`
}

// StandingReview is a photo's latest review, if it has one.
type StandingReview struct {
	Decision *photo.Decision `json:"decision,omitempty"`
}

func registerAssessment(r *Registry, ws *workspace.Workspace, base *knowledge.Base, models *model.Client) {
	photos := album.Of(ws)
	register(r, FindStandards, standardFinder{base}.find)
	register(r, InspectPhoto, inspector{photos, models}.inspect)
	register(r, LatestReview, func(ctx context.Context, in ReviewInquiry) (StandingReview, error) {
		review, err := photos.LatestReview(ctx, in.Photo)
		if review == nil {
			return StandingReview{}, err
		}
		return StandingReview{new(review.Decision())}, err
	})
}
