// Luzheng (路证) is a desktop workbench for road agencies. With no arguments it opens its window.
package main

import (
	"context"
	"io"
	"os"
	"os/signal"
	"syscall"

	"luzheng/app/cli"
)

var stderr io.Writer = os.Stderr

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	status := cli.Run(ctx, os.Args[1:], os.Getenv, os.Stdout, stderr)
	stop()
	os.Exit(status)
}
