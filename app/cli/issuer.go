package cli

import (
	"context"

	"github.com/spf13/cobra"

	"luzheng/backend/service"
)

func (in *invocation) issuerCommand(ctx context.Context) *cobra.Command {
	var none bool
	name := func(c *cobra.Command, args []string) error {
		if none {
			return cobra.NoArgs(c, args)
		}
		return cobra.MaximumNArgs(1)(c, args)
	}
	c := command(ctx, "issuer [NAME]", "cli.issuer", name, in.using(func(ctx context.Context, svc *service.Service, args []string) (err error) {
		var issuer service.Issuer
		switch {
		case none:
			issuer, err = svc.SetIssuer(ctx, service.Issuer{})
		case len(args) == 1:
			issuer, err = svc.SetIssuer(ctx, service.Issuer{Name: args[0]})
		default:
			issuer, err = svc.Issuer(ctx, service.None{})
		}
		if err != nil {
			return err
		}
		text := say(ctx, "cli.issuer_is", issuer.Name)
		if issuer.Name == "" {
			text = say(ctx, "cli.no_issuer")
		}
		return in.print(struct {
			status
			Issuer string `json:"issuer"`
		}{succeeded, issuer.Name}, printable([]string{text}))
	}))
	c.Flags().BoolVar(&none, "clear", false, say(ctx, "cli.flag_clear_issuer"))
	return c
}
