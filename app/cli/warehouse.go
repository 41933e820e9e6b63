package cli

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"luzheng/backend/dataset"
	"luzheng/backend/progress"
	"luzheng/backend/service"
	"luzheng/backend/warehouse"
)

func (in *invocation) warehouseCommand(ctx context.Context) *cobra.Command {
	list := command(ctx, "list", "cli.warehouse_list", cobra.NoArgs, in.using(func(ctx context.Context, svc *service.Service, _ []string) error {
		all, err := svc.Warehouses(ctx, service.None{})
		if err != nil {
			return err
		}
		var lines []string
		for _, d := range all {
			lines = append(lines, describeRemote(ctx, d))
		}
		if lines == nil {
			lines = []string{say(ctx, "warehouse.none")}
		}
		return in.print(struct {
			status
			Datasets []*dataset.Dataset `json:"datasets"`
		}{succeeded, all}, printable(lines))
	}))
	detach := command(ctx, "detach DATASET", "cli.warehouse_detach", cobra.ExactArgs(1), in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		if _, err := svc.DetachWarehouse(ctx, service.DatasetRequest{Dataset: args[0]}); err != nil {
			return err
		}
		return in.print(succeeded, say(ctx, "warehouse.detached", args[0]))
	}))
	return family(ctx, "warehouse", "cli.warehouse", in.attachCommand(ctx), list, in.refreshCommand(ctx), detach)
}

func (in *invocation) attachCommand(ctx context.Context) *cobra.Command {
	var request warehouse.Attachment
	var roles map[string]string
	var fromStdin, preview bool
	c := command(ctx, "attach ADDRESS TABLE", "cli.warehouse_attach", cobra.ExactArgs(2), in.using(func(ctx context.Context, svc *service.Service, args []string) (err error) {
		if request.Server, err = warehouse.ParseAddress(args[0]); err != nil {
			return err
		}
		if request.Table, request.Roles = args[1], rolesOf(roles); fromStdin {
			line, err := bufio.NewReader(os.Stdin).ReadString('\n')
			if err != nil && !errors.Is(err, io.EOF) {
				return err
			}
			request.Password = strings.TrimRight(line, "\r\n")
		}
		if !preview {
			attached, err := svc.AttachWarehouse(progress.With(ctx, in.showProgress), request)
			return in.printAttached(ctx, attached, err)
		}
		d, err := svc.PreviewWarehouse(ctx, request)
		return in.printAttached(ctx, dataset.Attached{Dataset: d, Notes: []string{}}, err)
	}))
	c.Flags().BoolVar(&fromStdin, "password-stdin", false, say(ctx, "cli.flag_password_stdin"))
	c.Flags().BoolVar(&preview, "preview", false, say(ctx, "cli.flag_preview"))
	c.Flags().StringVar(&request.Zone, "zone", "", say(ctx, "cli.flag_zone"))
	c.Flags().StringToStringVar(&roles, "role", nil, say(ctx, "cli.flag_role"))
	return c
}

func (in *invocation) refreshCommand(ctx context.Context) *cobra.Command {
	var roles map[string]string
	c := command(ctx, "refresh DATASET", "cli.warehouse_refresh", cobra.ExactArgs(1), in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		attached, err := svc.RefreshWarehouse(progress.With(ctx, in.showProgress), service.RefreshRequest{Dataset: args[0], Roles: rolesOf(roles)})
		return in.printAttached(ctx, attached, err)
	}))
	c.Flags().StringToStringVar(&roles, "role", nil, say(ctx, "cli.flag_role"))
	return c
}

func (in *invocation) printAttached(ctx context.Context, attached dataset.Attached, err error) error {
	if in.showProgress(progress.Progress{}); err != nil {
		return err
	}
	var lines, columns []string
	if attached.Dataset.Name != "" {
		lines = append(lines, describeRemote(ctx, attached.Dataset))
	}
	for _, c := range attached.Dataset.Columns {
		role := say(ctx, "cli.role_"+string(c.Role))
		if c.Withheld {
			role = say(ctx, "warehouse.role_withheld")
		}
		columns = append(columns, say(ctx, "cli.column", c.Name, role))
	}
	return in.print(struct {
		status
		dataset.Attached
	}{succeeded, attached}, printable(append(append(lines, say(ctx, "cli.columns", columns)), attached.Notes...)))
}

func describeRemote(ctx context.Context, d *dataset.Dataset) string {
	r := d.Remote
	return say(ctx, "warehouse.attached", d.Name, d.Title, warehouse.Address(r.Server), r.Schema+"."+r.Table, d.Rows, r.SurveyedAt)
}
