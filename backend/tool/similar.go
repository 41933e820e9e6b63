package tool

import (
	"luzheng/backend/dataset"
	"luzheng/backend/knowledge"
	"luzheng/backend/model"
	"luzheng/backend/workspace"
)

func registerSimilar(*Registry, *workspace.Workspace, *dataset.Store, *knowledge.Base, *model.Client) {
}
