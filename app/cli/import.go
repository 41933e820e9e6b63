package cli

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"luzheng/backend/dataset"
	"luzheng/backend/progress"
	"luzheng/backend/service"
)

// mostProblemsShown is how many unreadable cells of a file are printed for people.
const mostProblemsShown = 20

func (in *invocation) importCommand(ctx context.Context) *cobra.Command {
	var request service.ImportRequest
	var roles map[string]string
	var undo string
	files := func(c *cobra.Command, args []string) error {
		if undo != "" {
			return cobra.NoArgs(c, args)
		}
		return cobra.MinimumNArgs(1)(c, args)
	}
	c := command(ctx, "import FILE...", "cli.import", files, in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		if undo != "" {
			if _, err := svc.UndoImport(ctx, service.DatasetRequest{Dataset: undo}); err != nil {
				return err
			}
			return in.print(succeeded, say(ctx, "cli.undone", undo))
		}
		request.Paths, request.Options.Roles = expand(args), rolesOf(roles)
		imported, err := svc.Import(progress.With(ctx, in.showProgress), request)
		in.showProgress(progress.Progress{})
		if err != nil {
			return err
		}
		return in.print(imported, describeImport(ctx, imported))
	}))
	c.Flags().StringToStringVar(&roles, "role", nil, say(ctx, "cli.flag_role"))
	c.Flags().StringVar(&request.Options.DateOrder, "date-order", "", say(ctx, "cli.flag_date_order"))
	c.Flags().StringVar(&undo, "undo", "", say(ctx, "cli.flag_undo"))
	return c
}

func rolesOf(flag map[string]string) map[string]dataset.Role {
	roles := map[string]dataset.Role{}
	for column, role := range flag {
		roles[column] = dataset.Role(role)
	}
	return roles
}

func describeImport(ctx context.Context, imported service.Imported) string {
	var lines []string
	for _, r := range imported.Files {
		columns := make([]string, len(r.Columns))
		for i, c := range r.Columns {
			columns[i] = say(ctx, "cli.column", c.Name, say(ctx, "cli.role_"+string(c.Role)))
		}
		lines = append(lines, say(ctx, "cli.imported", strings.TrimSpace(r.File+" "+r.Sheet), r.Dataset, r.Added, r.Updated, r.Unchanged, r.Rejected), say(ctx, "cli.columns", columns))
		lines = append(lines, r.Notes...)
		for _, p := range r.Problems[:min(len(r.Problems), mostProblemsShown)] {
			lines = append(lines, p.Text)
		}
		if r.ProblemCount > mostProblemsShown {
			lines = append(lines, say(ctx, "cli.more_problems", r.ProblemCount))
		}
	}
	return printable(lines)
}
