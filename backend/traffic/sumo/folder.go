package sumo

import (
	"bytes"
	"context"
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"luzheng/backend/message"
	"luzheng/backend/progress"
	"luzheng/backend/workspace"
)

// Files are the contents of files, by name.
type Files map[string][]byte

// Folder is a temporary folder in which SUMO's programs run. Several may run in it at once.
type Folder struct {
	install Install
	scratch workspace.Scratch
}

// Open returns a new folder that holds the files. The caller closes it.
func (i Install) Open(files Files) (*Folder, error) {
	scratch, err := workspace.NewScratch()
	if err != nil {
		return nil, err
	}
	f := &Folder{install: i, scratch: scratch}
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(scratch.Dir, name), content, 0o600); err != nil {
			f.Close()
			return nil, err
		}
	}
	return f, nil
}

// Close removes the folder.
func (f *Folder) Close() { f.scratch.Remove() }

// Read returns a file of the folder.
func (f *Folder) Read(name string) ([]byte, error) {
	return os.ReadFile(filepath.Join(f.scratch.Dir, name))
}

// Decode reads an XML file of the folder into a struct.
func (f *Folder) Decode(name string, into any) error {
	content, err := f.Read(name)
	if err != nil {
		return err
	}
	return xml.Unmarshal(content, into)
}

// Netconvert builds a network.
func (f *Folder) Netconvert(ctx context.Context, args ...string) error {
	return f.run(ctx, f.install.netconvert, args)
}

// Sumo runs a simulation to its end.
func (f *Folder) Sumo(ctx context.Context, args ...string) error {
	quiet := []string{"--no-step-log", "--xml-validation.net", "never", "--xml-validation.routes", "never"}
	return f.run(ctx, f.install.sumo, slices.Concat(quiet, args))
}

// run ends the program when the context ends. Validation is off because it would fetch schemas from the internet.
func (f *Folder) run(ctx context.Context, program string, args []string) error {
	var complaints bytes.Buffer
	process := exec.CommandContext(ctx, program, slices.Concat([]string{"--xml-validation", "never", "--no-warnings"}, args)...)
	process.Dir, process.Stderr, process.SysProcAttr = f.scratch.Dir, &complaints, withoutWindow()
	err := process.Run()
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	}
	why, _, _ := strings.Cut(strings.TrimSpace(complaints.String()+"\n"+err.Error()), "\n")
	return message.Wrap(err, "sumo.failed", filepath.Base(program), strings.TrimSpace(why))
}

// Each does n runs, as many at once as there are processors, and reports progress. The first error stops the rest.
func Each(ctx context.Context, n int, run func(ctx context.Context, i int) error) error {
	var mu sync.Mutex
	done := 0
	advance := func(by int) {
		mu.Lock()
		defer mu.Unlock()
		done += by
		stage := message.New("sumo.running", done, n).Text(message.LangOf(ctx))
		progress.Of(ctx)(progress.Progress{Stage: stage, Done: float64(done) / float64(max(n, 1))})
	}
	advance(0)
	group, running := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		group.Go(func() error {
			err := run(running, i)
			if err == nil {
				advance(1)
			}
			return err
		})
	}
	return group.Wait()
}
