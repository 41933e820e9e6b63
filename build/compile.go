package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"luzheng/app/desktop/display"
	"luzheng/backend/service"
	"luzheng/build/typescript"
)

const typesFile = "frontend/src/api/types.ts"

func writeTypes(context.Context) error {
	earlier, _ := os.ReadFile(typesFile) // without it the names are chosen afresh
	source, err := typescript.Generate(service.Methods, string(earlier))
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

// variant is one way to compile the program.
type variant struct {
	tags string
	env  []string
}

// With nodynamic the HEIC decoder loads no library from the system.
const serverTags, desktopTags = "nodynamic", "nodynamic,desktop,production,webkit2_41"

// serverOn has every command but the window, and needs Go alone.
func serverOn(system string) variant {
	return variant{serverTags, []string{"GOOS=" + system, "CGO_ENABLED=0"}}
}

func desktopOn(system string) variant {
	switch system {
	case "windows":
		return variant{desktopTags, serverOn(system).env}
	case "darwin":
		return variant{desktopTags, []string{"CGO_ENABLED=1", "CGO_LDFLAGS=-framework UniformTypeIdentifiers", "MACOSX_DEPLOYMENT_TARGET=" + oldestMacOS}}
	}
	return variant{desktopTags, []string{"CGO_ENABLED=1"}}
}

func (v variant) compile(path string, flags ...string) command {
	return cmd(slices.Concat([]string{"go", "build", "-tags", v.tags, "-o", path}, flags, []string{"."})...).with(v.env...)
}

func compileServer(path string) command { return serverOn(runtime.GOOS).compile(path) }

func compileDesktop(path string) command { return desktopOn(runtime.GOOS).compile(path) }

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
