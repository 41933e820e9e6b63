//go:build linux

package tests

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"
)

// scratch holds what the tests share.
var scratch string

func TestMain(m *testing.M) {
	var err error
	if scratch, err = os.MkdirTemp("", "luzheng-faults-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

// program is LUZHENG_BINARY, or else is built once.
var program = sync.OnceValues(func() (string, error) {
	// go test keeps a result until a file or folder that the test looked at changes.
	if path := os.Getenv("LUZHENG_BINARY"); path != "" {
		_, err := os.Stat(path)
		return path, err
	}
	for _, source := range []string{"app", "backend", "kb", "skills", "main.go", "go.mod"} {
		_ = filepath.WalkDir(filepath.Join("..", source), func(string, fs.DirEntry, error) error { return nil }) // looking is all
	}
	path := filepath.Join(scratch, "luzheng")
	if printed, err := exec.Command("go", "build", "-ldflags=-s", "-o", path, "..").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, printed)
	}
	return path, nil
})

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// office is one user's computer.
type office struct {
	*testing.T
	// home has the workspace, the desk with her files, and the temporary folder.
	home, workspace string
	// launch is the program, after whatever it is run through.
	launch []string
	env    []string
	user   *syscall.Credential
}

func newOffice(t *testing.T) *office {
	t.Helper()
	binary, err := program()
	check(t, err)
	home := t.TempDir()
	for _, folder := range []string{"desk", "tmp"} {
		check(t, os.Mkdir(filepath.Join(home, folder), 0o700))
	}
	return &office{T: t, home: home, workspace: filepath.Join(home, "workspace"), launch: []string{binary}}
}

// through returns the office with its program run by another, such as a tracer.
func (o office) through(command ...string) *office {
	o.launch = slices.Concat(command, o.launch)
	return &o
}

// limited returns the office with a limit of the shell's ulimit on its program.
func (o *office) limited(option string, value int) *office {
	return o.through("sh", "-c", fmt.Sprintf(`ulimit %s %d && exec "$@"`, option, value), "sh")
}

func (o *office) desk(name string) string { return filepath.Join(o.home, "desk", name) }
func (o *office) file(name string) string { return filepath.Join(o.workspace, name) }

// write puts a file on the desk and returns its path.
func (o *office) write(name, content string) string {
	o.Helper()
	path := o.desk(name)
	check(o, os.MkdirAll(filepath.Dir(path), 0o700))
	check(o, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func read(t testing.TB, path string) string {
	t.Helper()
	content, err := os.ReadFile(path)
	check(t, err)
	return string(content)
}

// patience is how long a process may last before it is taken to hang.
const patience = 8 * time.Minute

// process is one run of the program.
type process struct {
	*exec.Cmd
	o              *office
	stdout, stderr bytes.Buffer
}

func (o *office) command(args ...string) *process {
	line := slices.Concat(o.launch, []string{"--json"}, args)
	ctx, cancel := context.WithTimeout(context.WithoutCancel(o.Context()), patience)
	o.Cleanup(cancel)
	p := &process{o: o, Cmd: exec.CommandContext(ctx, line[0], line[1:]...)}
	p.Cancel = func() error { p.signal(syscall.SIGQUIT); return nil } // it prints where it hangs
	p.Env = append([]string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + o.home, "TMPDIR=" + filepath.Join(o.home, "tmp"), "GORACE=atexit_sleep_ms=0",
		"DBUS_SESSION_BUS_ADDRESS=unix:path=" + filepath.Join(o.home, "no-keyring"),
		"LUZHENG_WORKSPACE=" + o.workspace, "LUZHENG_NOW=2026-07-24T09:00",
	}, o.env...)
	p.Dir, p.Stdout, p.Stderr = o.home, &p.stdout, &p.stderr
	p.SysProcAttr = &syscall.SysProcAttr{Credential: o.user, Setpgid: true}
	return p
}

// finish waits for the program, and returns what it printed. A crash or a data race fails the test.
func (p *process) finish() reply {
	p.o.Helper()
	_ = p.Wait() // the reply has the status
	if said := p.stderr.String(); strings.Contains(said, "goroutine ") || strings.Contains(said, "DATA RACE") {
		p.o.Errorf("%.200q:\n%.3000s", p.Args, said)
	}
	return parse(cmp.Or(p.stdout.String(), p.stderr.String(), p.ProcessState.String()))
}

// signal reaches the program and whatever it was run through.
func (p *process) signal(signal syscall.Signal) { _ = syscall.Kill(-p.Process.Pid, signal) } // it may have ended

// try runs a command, which may fail.
func (o *office) try(args ...string) reply {
	o.Helper()
	p := o.command(args...)
	if err := p.Start(); err != nil {
		return parse(err.Error())
	}
	return p.finish()
}

// run runs a command that must succeed.
func (o *office) run(args ...string) reply {
	o.Helper()
	return o.try(args...).must(o, args)
}
