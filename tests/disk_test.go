//go:build linux

package tests

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
)

// Each change is tried with ever more room until it fits, so the disk fills at many points of it.
func TestAFullDisk(t *testing.T) {
	t.Parallel()
	inside, done := isolate(t)
	if done {
		return
	}
	o, facts := usedOffice(t)
	// cramped returns the office with room for about so many more bytes, and how to free the disk again.
	cramped := func(room int) (*office, func()) { return o.limited("-f", room/512), func() {} }
	if inside {
		cramped = smallDisk(o)
	}
	more, backup := cases(600, 3000, 700), o.run("backup", o.desk("")).text("path")
	look := func(s *server) string {
		return fmt.Sprint(s.totals(), len(s.call("documents", nil).items()), s.call("photo", object{"id": "P001"}).text("reviews.*.reason"))
	}
	s := o.serve()
	before := look(s)
	s.stop()
	for _, change := range [][]string{
		{"import", o.write("三月.csv", more.csv())},
		{"import", "--undo", "cases"},
		{"kb", "add", o.write("新条例.md", law(1, 400))},
		{"photo", "review", "P001", "--by", "李强", "--reason", "再次核实"},
		{"backup"},
		{"restore", backup},
	} {
		for room, refusals := 1024, 0; ; room, refusals = 4*room+60_000, refusals+1 {
			full, free := cramped(room)
			said := full.try(change...)
			free()
			if !said.ok() {
				said.refused(t, "磁盘")
			}
			// A restore that has begun says so, and the next start finishes it.
			changed := said.ok() && change[0] != "backup" || said.text("code") == "workspace.restore_unfinished"
			o.inspect(func(s *server) {
				now := look(s)
				if changed == (now == before) {
					t.Fatalf("%v with room for %d: %v, but it went from %s to %s", change, room, said, before, now)
				}
				before = now
			})
			if o.tidy(); changed || said.ok() || t.Failed() {
				if t.Logf("%.8s was refused %d times", change, refusals); refusals == 0 {
					t.Errorf("%v found room on a full disk", change)
				}
				break
			}
		}
	}
	o.inspect(func(s *server) { readBack(s, facts) })

	if inside { // the window stays open while the disk fills and is freed
		s, again := o.serve(), paths(o.desk("三月.csv"))
		s.totals()
		_, free := cramped(0)
		s.try("import", again).refused(t, "磁盘已满")
		if asked := s.try("ask", object{"query": totalsQuestion}); totalsOf(asked) != dayLedger.totals() {
			asked.refused(t, "磁盘已满")
		}
		free()
		s.call("import", again)
		if totals := s.totals(); totals != dayLedger.then(more).totals() {
			t.Error(totals)
		}
		s.sound()
	}
}

// smallDisk moves the workspace to a file system of its own, which a ballast file fills.
func smallDisk(o *office) func(room int) (*office, func()) {
	disk := o.TempDir()
	if err := syscall.Mount("tmpfs", disk, "tmpfs", 0, "size=32m"); err != nil {
		o.Skip(err)
	}
	o.Cleanup(func() { check(o, syscall.Unmount(disk, 0)) })
	check(o, os.CopyFS(filepath.Join(disk, "workspace"), os.DirFS(o.workspace)))
	o.workspace = filepath.Join(disk, "workspace")
	return func(room int) (*office, func()) {
		var space syscall.Statfs_t
		check(o, syscall.Statfs(disk, &space))
		ballast, err := os.Create(filepath.Join(disk, "ballast"))
		check(o, err)
		check(o, errors.Join(syscall.Fallocate(int(ballast.Fd()), 0, 0, int64(space.Bavail)*space.Bsize-int64(room)), ballast.Close()))
		return o, func() { check(o, os.Remove(ballast.Name())) }
	}
}

func TestAReadOnlyFolder(t *testing.T) {
	t.Parallel()
	o, facts := usedOffice(t)
	more, rule, photo := o.write("三月.csv", cases(600, 650, 100).csv()), o.write("新条例.md", law(1, 3)), o.write("新.png", picture(1))
	backup := o.run("backup", o.desk("")).text("path")
	o.dropPrivileges()
	t.Cleanup(func() { o.permit(o.home, 0o700) })

	o.permit(o.workspace, 0o500)
	for _, change := range [][]string{{"import", more}, {"kb", "add", rule}, {"ask", totalsQuestion}, {"restore", backup}, {"doctor"}} {
		o.try(change...).refused(t, o.workspace, "可以写入")
	}
	elsewhere := *o
	elsewhere.workspace = o.file("new")
	elsewhere.try("import", more).refused(t, elsewhere.workspace, "可以写入")
	o.permit(o.workspace, 0o700)

	o.permit(o.file("originals"), 0o500)
	for _, change := range [][]string{{"import", more}, {"kb", "add", rule}, {"photo", "add", photo}} {
		o.try(change...).refused(t, "可以写入")
	}
	o.permit(o.file("originals"), 0o700)

	o.permit(o.desk(""), 0o500)
	o.try("backup", o.desk("new.zip")).refused(t, o.desk(""), "可以写入")
	o.try("ask", "--out", o.desk("new.xlsx"), totalsQuestion).refused(t, "new.xlsx")

	o.inspect(func(s *server) {
		readBack(s, facts)
		s.call("import", paths(more))
	})
	o.tidy()
}

// permit sets the owner's rights to all that is under a folder.
func (o *office) permit(folder string, mode fs.FileMode) {
	check(o, filepath.WalkDir(folder, func(path string, _ fs.DirEntry, err error) error { return errors.Join(err, os.Chmod(path, mode)) }))
}

// dropPrivileges hands the office to an ordinary user, since root may write anywhere.
func (o *office) dropPrivileges() {
	if os.Getuid() != 0 {
		return
	}
	const nobody = 65534
	own := filepath.Join(o.home, "luzheng")
	// Another process copies it: a file that this one had open while it started a child could not be run.
	check(o, exec.CommandContext(o.Context(), "cp", o.launch[0], own).Run())
	check(o, os.Chmod(filepath.Dir(o.home), 0o711))
	check(o, filepath.WalkDir(o.home, func(path string, _ fs.DirEntry, err error) error {
		return errors.Join(err, os.Chown(path, nobody, nobody))
	}))
	o.launch, o.user = []string{own}, &syscall.Credential{Uid: nobody, Gid: nobody}
}
