package cli

import (
	"context"

	"github.com/spf13/cobra"
)

func (in *invocation) mcpCommands(context.Context) []*cobra.Command { return nil }
