// Package evals holds the shipped cases. A model wrote and labelled them; docs/methods/evals.md gives their format.
package evals

import "embed"

// Files has a file of cases for each intent, and one for each kind of request that cuts across intents.
//
//go:embed *.yaml
var Files embed.FS
