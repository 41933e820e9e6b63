package sumo

import (
	"bytes"
	"context"
	"encoding/xml"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"luzheng/backend/message"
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
