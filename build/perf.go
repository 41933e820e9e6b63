package main

import (
	"context"
	"errors"
	"runtime"
)

var perfTasks = []task{
	{"perf", "time every feature through the window, the command line and HTTP, into docs/performance.md", perf("features")},
	{"perf-ledger", "time the import of ten million cases, into the same table", perf("ledger")},
	{"perf-city", "time ten million readings, into the same table", perf("city")},
}

// perf builds the program and times one suite. The timer is a small program of its own, since Linux
// counts the memory of a parent into the peak of each command that it starts.
func perf(suite string) func(context.Context) error {
	return func(ctx context.Context) error {
		if runtime.GOOS != "linux" {
			return errors.New("the timings are taken on Linux")
		}
		if err := provide(ctx, chineseFont, virtualScreen); err != nil {
			return err
		}
		if err := buildDesktop(ctx); err != nil {
			return err
		}
		if err := cmd("go", "build", "-o", program("perf"), "./build/perf").run(ctx); err != nil {
			return err
		}
		return cmd(program("perf"), "-program", program("luzheng"), suite).run(ctx)
	}
}
