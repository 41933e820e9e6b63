// Package cli is the command line.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"luzheng/app/release"
	"luzheng/backend/message"
	"luzheng/backend/service"
)

// The exit statuses.
const (
	exitOK = iota
	exitFailed
	exitUsage
)

// invocation is one run of the program.
type invocation struct {
	getenv         func(string) string
	stdout, stderr io.Writer

	json    bool
	english bool
	// begun is set once the command line has been accepted; an error before then is one of usage.
	begun  bool
	status int
}

// Run does what the arguments say and returns the exit status.
func Run(ctx context.Context, args []string, getenv func(string) string, stdout, stderr io.Writer) int {
	// The two flags are looked for here too, because they decide how a faulty command line is reported.
	in := &invocation{getenv: getenv, stdout: stdout, stderr: stderr, json: slices.Contains(args, "--json"), english: slices.Contains(args, "--english")}
	if in.english {
		ctx = message.WithLang(ctx, message.English)
	}
	root := in.commands(ctx)
	root.SetArgs(append([]string{}, args...))
	root.SetOut(stdout)
	root.SetErr(stderr)
	err := root.ExecuteContext(ctx)
	if err == nil {
		return in.status
	}
	status := exitFailed
	if !in.begun {
		status, err = exitUsage, message.Fail("cli.usage", err.Error())
	}
	if failure := service.Explain(ctx, err); in.json {
		_ = in.print(failure, "") // there is nowhere left to report a failure to print
	} else {
		_, _ = fmt.Fprintln(stderr, failure.Text)
	}
	return status
}

func (in *invocation) commands(ctx context.Context) *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click in Explorer opens the window
	var version bool
	root := command(ctx, "luzheng", "cli.root", cobra.NoArgs, func(ctx context.Context, _ []string) error {
		if version {
			return in.printVersion()
		}
		return in.open(ctx, false)
	})
	root.Flags().BoolVar(&version, "version", false, say(ctx, "cli.flag_program_version"))
	root.SilenceErrors, root.SilenceUsage, root.CompletionOptions.DisableDefaultCmd = true, true, true
	root.PersistentPreRun = func(*cobra.Command, []string) { in.begun = true }
	root.PersistentFlags().BoolVar(&in.json, "json", in.json, say(ctx, "cli.flag_json"))
	root.PersistentFlags().BoolVar(&in.english, "english", in.english, say(ctx, "cli.flag_english"))
	root.AddCommand(
		in.importCommand(ctx), in.askCommand(ctx), in.sqlCommand(ctx), in.kbCommand(ctx), in.incidentCommand(ctx), in.incidentsCommand(ctx),
		in.photoCommand(ctx), in.forecastCommand(ctx), in.traceCommand(ctx), in.skillCommand(ctx), in.serveCommand(ctx),
		in.backupCommand(ctx), in.restoreCommand(ctx), in.doctorCommand(ctx), in.warehouseCommand(ctx), in.evalCommand(ctx), in.mcpCommand(ctx),
		in.issuerCommand(ctx),
		command(ctx, "demo", "cli.demo", cobra.NoArgs, func(ctx context.Context, _ []string) error { return in.open(ctx, true) }),
	)
	return root
}

func (in *invocation) printVersion() error {
	build := release.Current()
	return in.print(struct {
		status
		release.Build
	}{succeeded, build}, build.String())
}

// command takes the id of the message that describes it.
func command(ctx context.Context, use, help string, args cobra.PositionalArgs, run func(context.Context, []string) error) *cobra.Command {
	return &cobra.Command{Use: use, Short: say(ctx, help), Args: args, RunE: func(c *cobra.Command, args []string) error { return run(c.Context(), args) }}
}

// family is a command that only holds others.
func family(ctx context.Context, name, help string, members ...*cobra.Command) *cobra.Command {
	parent := command(ctx, name, help, func(*cobra.Command, []string) error {
		return errors.New(say(ctx, "cli.needs_subcommand", name))
	}, nil)
	parent.AddCommand(members...)
	return parent
}
