//go:build linux

package tests

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "keep a workspace of today's format in "+formats)

// formats has a ZIP file of a workspace of each released format, and beside it the facts that it must give back.
const formats = "testdata/formats"

func TestEveryFormatOpensWhole(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	if *update {
		folder = formats
	}
	today := keepFormat(t, folder)
	released, err := filepath.Glob(filepath.Join(formats, "*.zip"))
	check(t, err)
	if !*update {
		released = append(released, today)
	}
	for _, path := range released {
		t.Run(filepath.Base(path), func(t *testing.T) {
			var facts []fact
			check(t, json.Unmarshal([]byte(read(t, strings.TrimSuffix(path, "zip")+"json")), &facts))
			workspace, err := zip.OpenReader(path)
			check(t, err)
			defer workspace.Close()

			o := newOffice(t)
			check(t, os.CopyFS(o.workspace, workspace))
			o.inspect(func(s *server) {
				readBack(s, facts)
				s.call("ask", object{"query": "2026年6月各执法单位的案件数", "conversation": "值班"})
				s.call("reviewPhoto", review("P001", "再次核实"))
				s.call("undoImport", object{"dataset": "cases"})
				s.totals()
			})

			o = newOffice(t) // the file is also a backup of that format
			o.run("restore", o.write("backup.zip", read(t, path)))
			o.inspect(func(s *server) { s.holds(facts) })
		})
	}
}

// keepFormat writes the day's workspace and its facts to a folder, and returns the path of the ZIP file.
func keepFormat(t *testing.T, folder string) string {
	o, facts := usedOffice(t)
	check(t, os.RemoveAll(o.file("cache")))
	for _, name := range databases {
		db := o.open(o.file(name + ".db"))
		if name == "knowledge" { // a document remembers where it came from
			db.exec("UPDATE documents SET path = substr(path, instr(path, '/desk/')) WHERE NOT shipped")
		}
		db.exec("VACUUM")
		check(t, db.Close())
	}
	check(t, fs.WalkDir(os.DirFS(o.workspace), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.Contains(read(t, o.file(name)), filepath.Join(os.TempDir(), "Test")) {
			t.Errorf("%s has a path of this machine", name)
		}
		return err
	}))

	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	check(t, errors.Join(writer.AddFS(os.DirFS(o.workspace)), writer.Close()))
	listed, err := json.MarshalIndent(facts, "", " ")
	check(t, err)
	if size := archive.Len() + len(listed); size >= 1e6 || t.Failed() {
		t.Fatalf("a workspace of %d bytes is not kept", size)
	}
	stem := filepath.Join(folder, o.format())
	check(t, os.MkdirAll(folder, 0o750))
	check(t, errors.Join(os.WriteFile(stem+".zip", archive.Bytes(), 0o600), os.WriteFile(stem+".json", append(listed, '\n'), 0o600)))
	t.Logf("%s.zip has %d bytes", stem, archive.Len())
	return stem + ".zip"
}
