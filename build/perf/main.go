//go:build linux

// Command perf times the built program from outside, on inputs that it generates, and rewrites its rows of the table
// in docs/performance.md. It runs in the repository's root.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	sampledata "luzheng/sample-data"
)

var suites = map[string]func(*bench, context.Context) error{
	"features": (*bench).features,
	"small":    func(b *bench, ctx context.Context) error { return b.workspace(ctx, small) },
	"large":    func(b *bench, ctx context.Context) error { return b.workspace(ctx, large) },
	"ledger":   (*bench).tenfoldLedger,
	"city":     (*bench).tenfoldCity,
}

// bench is one run.
type bench struct {
	program string
	// dir holds the inputs and the workspaces.
	dir  string
	seed uint64
	rows table
	// failures are of single cells, which do not stop the run.
	failures []error
}

func main() {
	log.SetFlags(log.Ltime)
	var b bench
	flag.StringVar(&b.program, "program", "build/bin/luzheng", "a build with the window")
	flag.StringVar(&b.dir, "keep", "", "a new folder in which to leave the inputs and workspaces")
	flag.Uint64Var(&b.seed, "seed", rand.Uint64N(1e6), "the inputs' random seed")
	page := flag.String("page", "docs/performance.md", "the page to rewrite")
	if flag.Parse(); suites[flag.Arg(0)] == nil {
		log.Fatal("usage: perf [flags] features, small, large, ledger or city")
	}
	if err := b.run(flag.Arg(0), *page); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) run(suite, page string) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if b.dir == "" {
		if b.dir, err = os.MkdirTemp("", "luzheng-perf-"); err != nil {
			return err
		}
		defer os.RemoveAll(b.dir)
	}
	if err := os.MkdirAll(b.dir, 0o700); err != nil {
		return err
	}
	started, usage := time.Now(), watchMachine()
	err = suites[suite](b, ctx)
	if ctx.Err() != nil || len(b.rows) == 0 {
		return errors.Join(err, ctx.Err())
	}
	note := fmt.Sprintf("%s, seed %d, %.0f s. %s", started.Format(time.DateOnly), b.seed, time.Since(started).Seconds(), usage())
	fmt.Print(b.rows)
	return errors.Join(err, errors.Join(b.failures...), rewrite(page, b.rows, suite, note))
}

func (b *bench) path(names ...string) string {
	return filepath.Join(append([]string{b.dir}, names...)...)
}

// environment gives the program a workspace, the sample's clock, and none of the user's settings, keys or models.
func (b *bench) environment(workspace string) (env []string) {
	for _, setting := range os.Environ() {
		if !strings.HasPrefix(setting, "LUZHENG_") {
			env = append(env, setting)
		}
	}
	home := b.path("home")
	return append(env, "LUZHENG_WORKSPACE="+workspace, "LUZHENG_NOW="+sampledata.Today, "DBUS_SESSION_BUS_ADDRESS=unix:path="+b.path("no-bus"),
		"XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home, "XDG_CACHE_HOME="+home, "LC_ALL=C.UTF-8")
}
