package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"luzheng/app/desktop"
	"luzheng/app/http"
	"luzheng/backend/service"
)

const anyLoopbackPort = "127.0.0.1:0"

// open shows the window or, where there can be none, serves the same pages. It does so even if the workspace
// cannot be opened, since a program that was double-clicked has nowhere else to say why.
func (in *invocation) open(ctx context.Context, sample bool) (err error) {
	config, err := in.config(sample)
	if err != nil {
		return err
	}
	svc := service.Start(ctx, config)
	defer func() { err = errors.Join(err, svc.Close()) }()
	if desktop.Available() {
		return desktop.Run(ctx, svc)
	}
	return in.serve(ctx, svc, anyLoopbackPort)
}

func (in *invocation) serveCommand(ctx context.Context) *cobra.Command {
	var addr string
	var sample bool
	c := command(ctx, "serve", "cli.serve", cobra.NoArgs, func(ctx context.Context, _ []string) error {
		return in.with(ctx, sample, func(svc *service.Service) error { return in.serve(ctx, svc, addr) })
	})
	c.Flags().StringVar(&addr, "addr", anyLoopbackPort, say(ctx, "cli.flag_addr"))
	c.Flags().BoolVar(&sample, "sample", false, say(ctx, "cli.flag_sample"))
	return c
}

func (in *invocation) serve(ctx context.Context, svc *service.Service, addr string) error {
	return http.Serve(ctx, svc, addr, func(url, token string) {
		_ = in.print(struct { // the server is of use even if its output is closed
			status
			URL   string `json:"url"`
			Token string `json:"token"`
		}{succeeded, url, token}, say(ctx, "cli.serving", url+"/#token="+token))
	})
}
