package tool

import (
	"luzheng/backend/knowledge"
	"luzheng/backend/model"
	"luzheng/backend/workspace"
)

func registerAssessment(*Registry, *workspace.Workspace, *knowledge.Base, *model.Client) {}
