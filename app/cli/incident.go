package cli

import (
	"context"
	"errors"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"luzheng/backend/answer"
	"luzheng/backend/incident"
	"luzheng/backend/incident/register"
	"luzheng/backend/service"
)

func (in *invocation) incidentCommand(ctx context.Context) *cobra.Command {
	var request service.IncidentRequest
	var corrections []string
	var out string
	c := command(ctx, "incident TEXT", "cli.incident", cobra.ArbitraryArgs, in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		request.Text = strings.Join(args, " ")
		for _, c := range corrections {
			fact, value, _ := strings.Cut(c, "=")
			request.Corrections = append(request.Corrections, service.FactCorrection{Fact: incident.Fact(fact), Value: value})
		}
		a, err := svc.ReportIncident(ctx, request)
		if err == nil && out != "" && a.Status == answer.Answered {
			err = save(ctx, svc, a, out)
		}
		return in.printAnswer(a, err)
	}))
	c.Flags().StringArrayVar(&request.Paths, "file", nil, say(ctx, "cli.flag_incident_file"))
	c.Flags().StringArrayVar(&request.Skills, "skill", nil, say(ctx, "cli.flag_skill"))
	c.Flags().StringVar(&request.ID, "id", "", say(ctx, "cli.flag_incident_id"))
	c.Flags().StringVar(&request.Event, "event", "", say(ctx, "cli.flag_event"))
	c.Flags().StringArrayVar(&corrections, "correct", nil, say(ctx, "cli.flag_correct"))
	c.Flags().BoolVar(&request.Simulate, "simulate", false, say(ctx, "cli.flag_simulate"))
	c.Flags().StringVar(&request.By, "by", "", say(ctx, "cli.flag_by"))
	c.Flags().StringVar(&out, "out", "", say(ctx, "cli.flag_out"))
	return c
}

// incidentsCommand works on the register. It is apart from incident, whose argument is any text.
func (in *invocation) incidentsCommand(ctx context.Context) *cobra.Command {
	list := command(ctx, "list [TEXT]", "cli.incidents_list", cobra.ArbitraryArgs, in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		all, err := svc.Incidents(ctx, service.IncidentsRequest{Search: strings.Join(args, " ")})
		if err != nil {
			return err
		}
		lines := make([]string, len(all))
		for i, it := range all {
			lines[i] = strings.Join([]string{it.ID, "v" + strconv.Itoa(it.Version), it.Updated, it.LevelLabel, it.Title}, "  ")
		}
		return in.print(struct {
			status
			Incidents []register.Summary `json:"incidents"`
		}{succeeded, all}, printable(lines))
	}))
	show := command(ctx, "show ID", "cli.incidents_show", cobra.ExactArgs(1), in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		file, err := svc.Incident(ctx, service.IncidentName{ID: args[0]})
		if err != nil {
			return err
		}
		if !in.json {
			return in.printAnswer(file.Versions[len(file.Versions)-1].Answer, nil)
		}
		return in.print(struct {
			status
			service.IncidentFile
		}{succeeded, file}, "")
	}))
	return family(ctx, "incidents", "cli.incidents", list, show, in.markCommand(ctx), in.orderCommand(ctx), in.ordersCommand(ctx))
}

func (in *invocation) markCommand(ctx context.Context) *cobra.Command {
	var request service.MarkRequest
	c := command(ctx, "mark ID approved|passed|done|reopened [TASK]", "cli.incidents_mark", cobra.RangeArgs(2, 3), in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		request.ID, request.Kind, request.Task = args[0], register.MarkKind(args[1]), strings.Join(args[2:], "")
		if _, err := svc.MarkIncident(ctx, request); err != nil {
			return err
		}
		return in.print(succeeded, say(ctx, "cli.marked"))
	}))
	c.Flags().StringVar(&request.By, "by", "", say(ctx, "cli.flag_marked_by"))
	c.Flags().IntVar(&request.Version, "version", 0, say(ctx, "cli.flag_version"))
	return c
}

func (in *invocation) ordersCommand(ctx context.Context) *cobra.Command {
	var out string
	c := command(ctx, "orders ID [DEPARTMENT]", "cli.incidents_orders", cobra.RangeArgs(1, 2), in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		orders, err := svc.IncidentOrders(ctx, service.OrdersRequest{ID: args[0], Department: strings.Join(args[1:], "")})
		if err != nil {
			return err
		}
		if out != "" {
			if err := write(out, orders.File); err != nil {
				return err
			}
		}
		return in.print(struct {
			status
			Text string `json:"text"`
		}{succeeded, orders.Text}, printable(strings.Split(orders.Text, "\n")))
	}))
	c.Flags().StringVar(&out, "out", "", say(ctx, "cli.flag_orders_out"))
	return c
}

// orderCommand writes the document that is signed. ordersCommand gives each department's part of it, to pass on.
func (in *invocation) orderCommand(ctx context.Context) *cobra.Command {
	var request service.ExportIncidentRequest
	var out string
	args := cobra.MatchAll(cobra.ExactArgs(1), func(*cobra.Command, []string) error {
		if out == "" {
			return errors.New(say(ctx, "cli.order_needs_out"))
		}
		return nil
	})
	c := command(ctx, "order ID --out FILE", "cli.incidents_order", args, in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		request.ID, request.Name = args[0], filepath.Base(out)
		file, err := svc.ExportIncident(ctx, request)
		if err != nil {
			return err
		}
		if err := write(out, file); err != nil {
			return err
		}
		return in.print(struct {
			status
			File string `json:"file"`
		}{succeeded, out}, say(ctx, "cli.order_written", out))
	}))
	c.Flags().StringVar(&out, "out", "", say(ctx, "cli.flag_order_out"))
	c.Flags().BoolVar(&request.Unmasked, "unmasked", false, say(ctx, "cli.flag_unmasked"))
	c.Flags().StringVar(&request.By, "by", "", say(ctx, "cli.flag_order_by"))
	return c
}
