package cli

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"luzheng/backend/answer"
	"luzheng/backend/diff"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/report"
	"luzheng/backend/service"
	"luzheng/backend/timeline"
	"luzheng/backend/trace"
)

func (in *invocation) traceCommand(ctx context.Context) *cobra.Command {
	return family(ctx, "trace", "trace.help", in.traceList(ctx), in.traceShow(ctx), in.traceRerun(ctx), in.traceExport(ctx), in.traceDelete(ctx),
		command(ctx, "replay ID", "trace.help_replay", cobra.ExactArgs(1), in.using(in.replay)), command(ctx, "diff ID ID", "trace.help_diff", cobra.ExactArgs(2), in.using(in.diff)))
}

func dayFlag(ctx context.Context, c *cobra.Command, name string, into **language.Day) {
	c.Flags().Func(name, say(ctx, "trace.flag_"+name), func(text string) error {
		if *into = new(language.Day); (*into).UnmarshalText([]byte(text)) != nil {
			return errors.New(say(ctx, "trace.bad_day"))
		}
		return nil
	})
}

func (in *invocation) traceList(ctx context.Context) *cobra.Command {
	var request service.TracesRequest
	c := command(ctx, "list [WORD]...", "trace.help_list", cobra.ArbitraryArgs, in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		request.Text = strings.Join(args, " ")
		traces, err := svc.Traces(ctx, request)
		if err != nil {
			return err
		}
		var lines []string
		for _, t := range traces {
			lines = append(lines, strings.Join([]string{t.ID, t.Started, timeline.StatusLabel(t.Status).Text(message.LangOf(ctx)), t.Subject}, "  "))
		}
		switch len(traces) {
		case 0:
			lines = append(lines, say(ctx, "trace.no_runs"))
		case cmp.Or(request.Limit, service.DefaultTraces):
			lines = append(lines, say(ctx, "trace.next_page", strconv.FormatInt(traces[len(traces)-1].Number, 10)))
		}
		return in.print(struct {
			status
			Traces []trace.Summary `json:"traces"`
		}{succeeded, traces}, printable(lines))
	}))
	c.Flags().StringVar(&request.Status, "status", "", say(ctx, "trace.flag_status", timeline.Statuses))
	c.Flags().StringVar(&request.Intent, "intent", "", say(ctx, "trace.flag_intent"))
	dayFlag(ctx, c, "from", &request.From)
	dayFlag(ctx, c, "to", &request.To)
	c.Flags().IntVar(&request.Limit, "limit", 0, say(ctx, "cli.flag_limit"))
	c.Flags().Int64Var(&request.After, "after", 0, say(ctx, "trace.flag_after"))
	return c
}

func (in *invocation) traceShow(ctx context.Context) *cobra.Command {
	var full bool
	c := command(ctx, "show ID", "trace.help_show", cobra.ExactArgs(1), in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		record, err := svc.Trace(ctx, service.TraceRequest{ID: args[0]})
		if err != nil {
			return err
		}
		run, err := svc.Timeline(ctx, service.TraceRequest{ID: args[0]})
		if err != nil {
			return err
		}
		return in.print(struct {
			status
			Trace    trace.Record      `json:"trace"`
			Timeline timeline.Timeline `json:"timeline"`
		}{succeeded, record, run}, printable(run.Lines(full, message.LangOf(ctx)))+"\n\n"+strings.TrimRight(report.Plain(run.Answer, run.Answer.Lang), "\n"))
	}))
	c.Flags().BoolVar(&full, "full", false, say(ctx, "trace.flag_full"))
	return c
}

func (in *invocation) replay(ctx context.Context, svc *service.Service, args []string) error {
	replayed, err := svc.CheckReplay(ctx, service.TraceRequest{ID: args[0]})
	if err != nil {
		return err
	}
	check := replayed.Replay
	var lines []string
	if check.Divergence != nil {
		lines = slices.Concat([]string{check.Divergence.Text}, timeline.PanelLines(check.Divergence.Panels))
	}
	if check.Diff != nil {
		lines = append(lines, check.Diff.Lines(message.LangOf(ctx))...)
	}
	text := cmp.Or(printable(lines), check.Verdict)
	if check.Divergence == nil || replayed.Status != answer.Failed {
		text = report.Plain(replayed.Answer, replayed.Lang) + "\n" + text
	}
	return in.printWith(replayed.Answer, replayed, text)
}

func (in *invocation) traceRerun(ctx context.Context) *cobra.Command {
	var request service.RerunRequest
	c := command(ctx, "rerun ID", "trace.help_rerun", cobra.ExactArgs(1), in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		request.ID = args[0]
		reran, err := svc.Rerun(ctx, request)
		if err != nil {
			return err
		}
		return in.printWith(reran.Answer, reran, say(ctx, "trace.rerun_as", reran.TraceID)+"\n"+printable(reran.Diff.Lines(message.LangOf(ctx))))
	}))
	setupFlags(ctx, c, &request.Skills, &request.Model, &request.NoModel)
	return c
}

// setupFlags choose the skills and the model of a rerun or an eval.
func setupFlags(ctx context.Context, c *cobra.Command, skills *[]string, model *string, noModel *bool) {
	c.Flags().StringArrayVar(skills, "skill", nil, say(ctx, "trace.flag_skill"))
	c.Flags().StringVar(model, "model", "", say(ctx, "trace.flag_model"))
	c.Flags().BoolVar(noModel, "no-model", false, say(ctx, "trace.flag_no_model"))
	c.MarkFlagsMutuallyExclusive("model", "no-model")
}

func (in *invocation) diff(ctx context.Context, svc *service.Service, args []string) error {
	differences, err := svc.DiffTraces(ctx, service.DiffRequest{Before: args[0], After: args[1]})
	if err != nil {
		return err
	}
	return in.print(struct {
		status
		Diff diff.Diff `json:"diff"`
	}{succeeded, differences}, printable(differences.Lines(message.LangOf(ctx))))
}

func (in *invocation) traceExport(ctx context.Context) *cobra.Command {
	var out string
	c := command(ctx, "export ID", "trace.help_export", cobra.ExactArgs(1), in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		file, err := svc.ExportTrace(ctx, service.TraceRequest{ID: args[0]})
		if err != nil {
			return err
		}
		path := cmp.Or(out, file.Name)
		if err := write(path, file); err != nil {
			return err
		}
		return in.print(struct {
			status
			File string `json:"file"`
		}{succeeded, path}, say(ctx, "trace.exported", path))
	}))
	c.Flags().StringVar(&out, "out", "", say(ctx, "trace.flag_out"))
	return c
}

func (in *invocation) traceDelete(ctx context.Context) *cobra.Command {
	var request service.DeleteTracesRequest
	c := command(ctx, "delete [ID]...", "trace.help_delete", cobra.ArbitraryArgs, in.using(func(ctx context.Context, svc *service.Service, args []string) error {
		request.IDs = args
		n, err := svc.DeleteTraces(ctx, request)
		if err != nil {
			return err
		}
		text := say(ctx, "trace.deleted", n)
		if request.DryRun {
			text = say(ctx, "trace.would_delete", n)
		}
		return in.print(struct {
			status
			Count int64 `json:"count"`
		}{succeeded, n}, text)
	}))
	dayFlag(ctx, c, "before", &request.Before)
	c.Flags().BoolVar(&request.DryRun, "dry-run", false, say(ctx, "trace.flag_dry_run"))
	return c
}
