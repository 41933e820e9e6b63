// Command build is the project's task runner: go run ./build TASK.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
)

type task struct {
	name, summary string
	run           func(context.Context) error
}

var tasks = slices.Concat([]task{
	{"run", "build, then open the sample workspace: in a window or, with no display, on a local address", runDemo},
	{"test", "run every linter and test", testAll},
	{"build", "build the program, with its window, into build/bin", buildDesktop},
	{"package", "make the installers and archives, with their checksums, in " + distDir, makePackages},
	{"types", "write " + typesFile + " from the service's methods", writeTypes},
	{"bench", "run the Go benchmarks", bench},
	{"models", "serve a small open chat model and an embedding model on this machine, with llama.cpp", serveModels},
}, perfTasks, warehouseTasks, raceTasks)

func main() {
	for _, task := range tasks {
		if len(os.Args) == 2 && os.Args[1] == task.name {
			if err := atRoot(task.run); err != nil {
				fmt.Fprintln(os.Stderr, "build:", err)
				os.Exit(1)
			}
			return
		}
	}
	fmt.Fprint(os.Stderr, "Usage: go run ./build TASK\n\nEach task installs what it needs.\n\n")
	for _, task := range tasks {
		fmt.Fprintf(os.Stderr, "  %-12s %s\n", task.name, task.summary)
	}
	os.Exit(2)
}

// atRoot runs a task in the repository's root, until it ends or is interrupted.
func atRoot(task func(context.Context) error) error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	goMod, err := output(ctx, "go", "env", "GOMOD")
	if err != nil {
		return err
	}
	if err := os.Chdir(filepath.Dir(goMod)); err != nil {
		return err
	}
	return task(ctx)
}
