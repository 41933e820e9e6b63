package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
)

// command is a program to run, with the task runner's own input and output.
type command struct {
	args []string
	dir  string
	env  []string
}

func cmd(args ...string) command { return command{args: args} }

func npm(args ...string) command {
	return command{args: append([]string{"npm"}, args...), dir: "frontend"}
}

// with adds NAME=value settings to the command's environment.
func (c command) with(env ...string) command {
	c.env = append(c.env, env...)
	return c
}

func (c command) String() string { return strings.Join(c.args, " ") }

func (c command) run(ctx context.Context) error {
	fmt.Fprintln(os.Stderr, "$", c)
	process := exec.CommandContext(ctx, c.args[0], c.args[1:]...)
	process.Dir = c.dir
	process.Env = append(process.Environ(), c.env...)
	process.Stdin, process.Stdout, process.Stderr = os.Stdin, os.Stdout, os.Stderr
	// An interrupt lets the program finish what it is writing.
	process.Cancel = func() error { return process.Process.Signal(os.Interrupt) }
	process.WaitDelay = 10 * time.Second
	if err := process.Run(); err != nil {
		return fmt.Errorf("%s: %w", c, err)
	}
	return nil
}

// output runs a program quietly and returns what it prints.
func output(ctx context.Context, name string, args ...string) (string, error) {
	printed, err := exec.CommandContext(ctx, name, args...).Output()
	return strings.TrimSpace(string(printed)), err
}

// lookPath returns the first of these programs that is installed, or "".
func lookPath(names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}
