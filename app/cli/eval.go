package cli

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"luzheng/backend/eval"
	"luzheng/backend/message"
	"luzheng/backend/progress"
	"luzheng/backend/service"
)

func (in *invocation) evalCommand(ctx context.Context) *cobra.Command {
	var request service.RunEvalRequest
	parent := command(ctx, "eval", "eval.help", cobra.NoArgs, in.using(func(ctx context.Context, svc *service.Service, _ []string) error {
		report, err := svc.RunEval(progress.With(ctx, in.showProgress), request)
		if in.showProgress(progress.Progress{}); err != nil {
			return err
		}
		return in.printEval(ctx, report)
	}))
	parent.Flags().StringArrayVar(&request.Cases, "case", nil, say(ctx, "eval.flag_case"))
	setupFlags(ctx, parent, &request.Skills, &request.Model, &request.NoModel)
	parent.AddCommand(
		command(ctx, "list", "eval.help_list", cobra.NoArgs, in.using(in.evalList)),
		command(ctx, "cases", "eval.help_cases", cobra.NoArgs, in.using(in.evalCases)),
		command(ctx, "show [RUN]", "eval.help_show", cobra.MaximumNArgs(1), in.onRuns(in.evalShow)),
		command(ctx, "compare RUN RUN", "eval.help_compare", cobra.ExactArgs(2), in.onRuns(in.evalCompare)),
		command(ctx, "delete RUN", "eval.help_delete", cobra.ExactArgs(1), in.onRuns(in.evalDelete)),
		command(ctx, "add TRACE", "eval.help_add", cobra.ExactArgs(1), in.using(in.evalAdd)),
	)
	return parent
}

// onRuns makes a command's function of one whose arguments are runs' numbers. One that is not given is 0.
func (in *invocation) onRuns(run func(context.Context, *service.Service, [2]int64) error) func(context.Context, []string) error {
	return in.using(func(ctx context.Context, svc *service.Service, args []string) (err error) {
		var ids [2]int64
		for i, arg := range args {
			if ids[i], err = strconv.ParseInt(arg, 10, 64); err != nil || ids[i] < 1 {
				return message.Fail("eval.bad_id", arg)
			}
		}
		return run(ctx, svc, ids)
	})
}

func (in *invocation) printEval(ctx context.Context, report eval.Report) error {
	return in.print(struct {
		status
		eval.Report
	}{succeeded, report}, printable(report.Lines(message.LangOf(ctx))))
}

func (in *invocation) evalList(ctx context.Context, svc *service.Service, _ []string) error {
	summary, err := svc.EvalSummary(ctx, service.None{})
	if err != nil {
		return err
	}
	var lines []string
	for _, run := range summary.Runs {
		lines = append(lines, fmt.Sprintf("%3d  %s  %s  %s", run.ID, run.Started, say(ctx, "eval.passed", run.Passed, run.Cases), run.Setup))
	}
	if lines == nil {
		lines = append(lines, say(ctx, "eval.no_runs"))
	}
	return in.print(struct {
		status
		Runs []eval.Run `json:"runs"`
	}{succeeded, summary.Runs}, printable(lines))
}

func (in *invocation) evalCases(ctx context.Context, svc *service.Service, _ []string) error {
	summary, err := svc.EvalSummary(ctx, service.None{})
	if err != nil {
		return err
	}
	var lines []string
	for _, g := range summary.Groups {
		lines = append(lines, fmt.Sprintf("%-24s%4d  %s", g.Name, g.Cases, g.Label))
	}
	for _, c := range summary.Own {
		lines = append(lines, "  "+c.ID+"  "+c.Question)
	}
	return in.print(struct {
		status
		Groups []service.EvalGroup `json:"groups"`
		Own    []service.OwnCase   `json:"own"`
		Faults []string            `json:"faults,omitempty"`
	}{succeeded, summary.Groups, summary.Own, summary.Faults}, printable(append(lines, summary.Faults...)))
}

func (in *invocation) evalShow(ctx context.Context, svc *service.Service, ids [2]int64) error {
	report, err := svc.EvalReport(ctx, service.EvalRequest{ID: ids[0]})
	if err != nil {
		return err
	}
	return in.printEval(ctx, report)
}

func (in *invocation) evalCompare(ctx context.Context, svc *service.Service, ids [2]int64) error {
	c, err := svc.CompareEvals(ctx, service.CompareEvalsRequest{Before: ids[0], After: ids[1]})
	if err != nil {
		return err
	}
	return in.print(struct {
		status
		eval.Comparison
	}{succeeded, c}, printable(c.Lines(message.LangOf(ctx))))
}

func (in *invocation) evalDelete(ctx context.Context, svc *service.Service, ids [2]int64) error {
	if _, err := svc.DeleteEval(ctx, service.EvalRequest{ID: ids[0]}); err != nil {
		return err
	}
	return in.print(succeeded, say(ctx, "eval.deleted", ids[0]))
}

func (in *invocation) evalAdd(ctx context.Context, svc *service.Service, args []string) error {
	kept, err := svc.CaseFromTrace(ctx, service.TraceRequest{ID: args[0]})
	if err != nil {
		return err
	}
	id := "eval.kept"
	if kept.Existed {
		id = "eval.kept_before"
	}
	return in.print(struct {
		status
		service.KeptCase
	}{succeeded, kept}, say(ctx, id, kept.ID, kept.Path))
}
