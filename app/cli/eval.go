package cli

import (
	"context"

	"github.com/spf13/cobra"
)

func (in *invocation) evalCommands(context.Context) []*cobra.Command { return nil }
