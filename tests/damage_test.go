//go:build linux

package tests

import (
	"os"
	"strings"
	"testing"
)

func TestDamagedIndexesAreRebuilt(t *testing.T) {
	t.Parallel()
	o, facts := usedOffice(t)
	o.scramble("data.db", "rows_1_by_day", "daily_1")
	o.scramble("knowledge.db", "passage_index_data", "documents_by_hash")
	o.scramble("runs.db", "runs_history", "sqlite_autoindex_runs_1", "sqlite_autoindex_reports_1")
	o.try("ask", "2026年5月3日有多少案件").refused(t, ".db 已损坏")
	o.try("kb", "search", mark(0)).refused(t, "knowledge.db 已损坏")
	o.try("doctor").want(t, "checks.*.repairable", "[null,true,true,true,null,null,null,null,null]")

	o.run("doctor", "--repair")
	o.inspect(func(s *server) {
		readBack(s, facts)
		if totals := s.totals(); totals != dayLedger.totals() {
			t.Error(totals)
		}
	})
}

// spoilers damage a file beyond repair.
var spoilers = map[string]func(path string) error{
	"overwritten": func(path string) error { return os.WriteFile(path, []byte(strings.Repeat("坏", 5000)), 0o600) },
	"cut short":   func(path string) error { return os.Truncate(path, 3*4096) },
	"emptied":     func(path string) error { return os.Truncate(path, 0) },
	"deleted":     os.Remove,
}

// contentOf is "" for a file that is absent.
func contentOf(path string) string {
	content, _ := os.ReadFile(path)
	return string(content)
}

func TestADamagedDatabaseIsNamedAndNeverOverwritten(t *testing.T) {
	t.Parallel()
	o, facts := usedOffice(t)
	backup, more := o.run("backup", o.desk("")).text("path"), o.write("三月.csv", cases(600, 650, 100).csv())
	for _, name := range databases {
		path := o.file(name + ".db")
		whole := read(t, path)
		for how, spoil := range spoilers {
			check(t, spoil(path))
			damaged := contentOf(path)
			o.try("import", more).refused(t, path)
			o.try("doctor", "--repair").refused(t, path, "restore")
			if contentOf(path) != damaged {
				t.Errorf("%s, %s, was written to", name, how)
			}
			check(t, os.WriteFile(path, []byte(whole), 0o600))
		}
	}

	o.scramble("data.db", "rows_1")
	check(t, spoilers["cut short"](o.file("runs.db")))
	damaged := read(t, o.file("runs.db"))
	o.run("restore", backup)
	if kept := o.matching("backups/damaged-*/runs.db"); len(kept) != 1 || read(t, kept[0]) != damaged {
		t.Errorf("the damaged file was not kept as it was: %q", kept)
	}
	o.inspect(func(s *server) { readBack(s, facts) })
}

func TestDamagedRowsAreNotRepairedAway(t *testing.T) {
	t.Parallel()
	o, _ := usedOffice(t)
	o.scramble("runs.db", "photo_reviews")
	damaged := read(t, o.file("runs.db"))
	o.try("photo", "show", "P001").refused(t, "runs.db")
	o.try("doctor", "--repair").refused(t, o.file("runs.db"), "无法修复")
	if read(t, o.file("runs.db")) != damaged {
		t.Error("the file was written to")
	}
}

// Readers map a file into memory, where touching a page that has been cut off is fatal.
func TestDamageUnderARunningServer(t *testing.T) {
	t.Parallel()
	for how, spoil := range spoilers {
		t.Run(how, func(t *testing.T) {
			t.Parallel()
			o, facts := usedOffice(t)
			s := o.serve()
			backup, more := s.call("backup", nil).text("path"), paths(o.write("三月.csv", cases(600, 650, 100).csv()))
			s.totals()
			check(t, spoil(o.file("data.db")))
			damaged := contentOf(o.file("data.db"))

			s.try("ask", object{"query": "列出2026年5月的案件"}).refused(t, "data.db")
			s.try("import", more).refused(t, "data.db")
			s.try("checkUp", object{"repair": true}).want(t, "sound", "false")
			if contentOf(o.file("data.db")) != damaged {
				t.Error("the file was written to")
			}

			s.call("restore", object{"path": backup})
			s.holds(facts)
			s.call("import", more)
			s.stop()
			o.inspect(func(s *server) {
				if totals := s.totals(); totals != dayLedger.then(cases(600, 650, 100)).totals() {
					t.Errorf("after the restore and an import: %s", totals)
				}
			})
		})
	}
}
