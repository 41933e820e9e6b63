package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"
)

const linterVersion = "v2.16.0"

type check struct {
	name     string
	commands []command
}

// testAll runs every check, even after one has failed, and ends with a line for each.
func testAll(ctx context.Context) error {
	needs := []need{webKit, chineseFont, browser, virtualScreen, postgres}
	if onDebian() { // elsewhere the simulations run if SUMO has been installed by hand
		needs = append(needs, simulator)
	}
	if err := provide(ctx, needs...); err != nil {
		return err
	}
	if err := buildFrontend(ctx); err != nil {
		return err
	}
	linter, err := installLinter(ctx)
	if err != nil {
		return err
	}
	var summary strings.Builder
	var failed []string
	for _, c := range checks(linter) {
		start, verdict := time.Now(), "passed"
		if err := c.run(ctx); err != nil {
			fmt.Fprintln(os.Stderr, err)
			verdict, failed = "FAILED", append(failed, c.name)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		fmt.Fprintf(&summary, "%-16s %s in %s\n", c.name, verdict, time.Since(start).Round(time.Second))
	}
	fmt.Print("\n", summary.String())
	if len(failed) > 0 {
		return fmt.Errorf("failed: %s", strings.Join(failed, ", "))
	}
	return nil
}

func checks(linter string) []check {
	desktop := program("luzheng")
	goTests := goTest("./...")
	if onDebian() {
		goTests = goTests.with("LUZHENG_NEEDS_SUMO=1") // a simulation then fails rather than skips
	}
	if runtime.GOOS == "linux" {
		goTests = goTests.with(needsPostgres)
	}
	all := []check{
		{"golangci-lint", []command{cmd(linter, "run", "--allow-parallel-runners")}},
		{"svelte-check", []command{npm("run", "check")}},
		{"ESLint", []command{npm("run", "lint")}},
		{"Go tests", []command{goTests}},
		{"frontend tests", []command{npm("test")}},
		{"window build", []command{compileDesktop(desktop)}},
		{"browser tests", []command{npm("run", "test:browser").with("LUZHENG_BINARY="+desktop, "LUZHENG_CHROMIUM="+chromium())}},
	}
	if runtime.GOOS != "linux" { // the window test drives X11
		return all
	}
	return append(all, check{"window test", []command{
		goTest("-tags", "window", "-count=1", "-run", "Window", "./app/desktop").with("LUZHENG_BINARY=" + desktop),
	}})
}

// goTest leaves vet to the linter.
func goTest(args ...string) command {
	return cmd(append([]string{"go", "test", "-vet=off"}, args...)...)
}

func (c check) run(ctx context.Context) error {
	for _, step := range c.commands {
		if err := step.run(ctx); err != nil {
			return err
		}
	}
	return nil
}

// installLinter compiles golangci-lint once into the user's cache folder, and returns its path.
// The linter reads only source that its own Go can, so each version of Go gets its own.
func installLinter(ctx context.Context) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir := filepath.Join(cache, "luzheng", "golangci-lint-"+linterVersion+"-"+runtime.Version())
	linter := filepath.Join(dir, executable("golangci-lint"))
	if lookPath(linter) != "" {
		return linter, nil
	}
	install := cmd("go", "install", "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@"+linterVersion)
	return linter, install.with("GOBIN=" + dir).run(ctx)
}

// bench takes one package at a time, so that none is timed while another is running.
func bench(ctx context.Context) error {
	return cmd("go", "test", "-p", "1", "-run", "^$", "-bench", ".", "-timeout", "0", "./...").run(ctx)
}
