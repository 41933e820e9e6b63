package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"luzheng/app/desktop/display"
	"luzheng/backend/service"
	"luzheng/build/typescript"
)

const typesFile = "frontend/src/api/types.ts"

func writeTypes(context.Context) error {
	source, err := typescript.Generate(service.Methods)
	if err != nil {
		return err
	}
	return os.WriteFile(typesFile, []byte(source), 0o666)
}

func runDemo(ctx context.Context) error {
	compile := compileServer
	if display.Present() {
		if err := provide(ctx, webKit, chineseFont); err != nil {
			fmt.Fprintf(os.Stderr, "%v\nBuilding without the window: open the printed address in a browser.\n", err)
		} else {
			compile = compileDesktop
		}
	}
	if err := buildFrontend(ctx); err != nil {
		return err
	}
	if err := compile(program("luzheng")).run(ctx); err != nil {
		return err
	}
	err := cmd(program("luzheng"), "demo").run(ctx)
	if errors.Is(ctx.Err(), context.Canceled) {
		return nil // Ctrl+C is how a server is stopped
	}
	return err
}

func buildDesktop(ctx context.Context) error {
	if err := provide(ctx, webKit); err != nil {
		return err
	}
	if err := buildFrontend(ctx); err != nil {
		return err
	}
	return compileDesktop(program("luzheng")).run(ctx)
}

// program returns the absolute path of a program in build/bin.
func program(name string) string {
	path, _ := filepath.Abs(filepath.Join("build", "bin", executable(name))) // atRoot has set the working folder
	return path
}

func executable(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}

// compileServer builds every command but the window, with Go alone.
func compileServer(path string) command {
	return cmd("go", "build", "-o", path, ".").with("CGO_ENABLED=0")
}

func compileDesktop(path string) command {
	compile := cmd("go", "build", "-tags", "desktop,production,webkit2_41", "-o", path, ".")
	switch runtime.GOOS {
	case "windows":
		return compile
	case "darwin":
		return compile.with("CGO_ENABLED=1", "CGO_LDFLAGS=-framework UniformTypeIdentifiers")
	}
	return compile.with("CGO_ENABLED=1")
}

func buildFrontend(ctx context.Context) error {
	if lookPath("npm") == "" {
		return errors.New("npm was not found: install Node.js 20.19 or later")
	}
	wanted, err := os.Stat("frontend/package-lock.json")
	if err != nil {
		return err
	}
	// npm writes this file at the end of an installation.
	installed, err := os.Stat("frontend/node_modules/.package-lock.json")
	if err != nil || installed.ModTime().Before(wanted.ModTime()) {
		if err := npm("ci", "--include=dev", "--no-audit", "--no-fund").run(ctx); err != nil {
			return err
		}
	}
	return npm("run", "build").run(ctx)
}
