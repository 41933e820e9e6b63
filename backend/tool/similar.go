package tool

import (
	"luzheng/backend/dataset"
	"luzheng/backend/knowledge"
	"luzheng/backend/model"
	"luzheng/backend/photo/similar"
	"luzheng/backend/workspace"
)

// The tools that find the cases like a photo.
const (
	DescribePhoto Tool[similar.Subject, similar.Description] = "describe_photo"
	SimilarCases  Tool[similar.Inquiry, similar.Found]       = "similar_cases"
)

func registerSimilar(r *Registry, ws *workspace.Workspace, datasets *dataset.Store, base *knowledge.Base, models *model.Client) {
	finder := similar.Finder{Workspace: ws, Datasets: datasets, Knowledge: base, Models: models}
	register(r, DescribePhoto, finder.Describe)
	register(r, SimilarCases, finder.Find)
}
