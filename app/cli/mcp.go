package cli

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"luzheng/app/mcp"
	"luzheng/backend/service"
)

func (in *invocation) mcpCommand(ctx context.Context) *cobra.Command {
	var sample bool
	c := command(ctx, "mcp", "cli.mcp", cobra.NoArgs, func(ctx context.Context, _ []string) error {
		in.json = false // standard output is the protocol's, so a failure goes to standard error
		return in.with(ctx, sample, func(svc *service.Service) error { return mcp.Serve(ctx, svc, os.Stdin, in.stdout) })
	})
	c.Flags().BoolVar(&sample, "sample", false, say(ctx, "cli.flag_sample"))
	return c
}
