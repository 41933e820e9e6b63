//go:build linux

package tests

import (
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite"
)

var databases = []string{"data", "knowledge", "runs"}

// database is one of a workspace's files, opened behind the program's back.
type database struct {
	*sql.DB
	o *office
}

func (o *office) open(path string) database {
	db, err := sql.Open("sqlite", path)
	check(o, err)
	db.SetMaxOpenConns(1)
	return database{db, o}
}

func (d database) exec(statement string, args ...any) {
	d.o.Helper()
	_, err := d.ExecContext(d.o.Context(), statement, args...)
	check(d.o, err)
}

func (d database) scan(query string, into ...any) {
	d.o.Helper()
	check(d.o, d.QueryRowContext(d.o.Context(), query).Scan(into...))
}

// age gives databases the format that their first scripts make, with the rows that such a format can hold.
// The runs are multiplied, so that their upgrade lasts long enough to be hit.
func age(o *office, scripts map[string]int) {
	for name, count := range scripts {
		path, old := o.file(name+".db"), o.open(o.file("old.db"))
		all, err := filepath.Glob("../backend/workspace/migrations/" + name + "/*.sql")
		check(o, err)
		for _, script := range all[:count] {
			old.exec(read(o, script))
		}
		old.exec(fmt.Sprintf("PRAGMA user_version = %d; ATTACH ? AS new", count), path)
		var copying string
		old.scan(`SELECT group_concat(format('DELETE FROM main.%s; INSERT INTO main.%s SELECT %s FROM new.%s', name, name,
				(SELECT group_concat(c.name) FROM pragma_table_info(t.name, 'main') AS c), name), ';')
			FROM pragma_table_list AS t WHERE schema = 'main' AND type IN ('table', 'shadow') AND name NOT GLOB 'sqlite*'`, &copying)
		old.exec(copying + "; DETACH new")
		if name == "runs" {
			old.exec(`WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 300)
				INSERT INTO runs SELECT -n, 'copy-' || n, started, subject, status, request, calls, answer FROM copies, runs WHERE number = 1`)
		}
		old.exec("PRAGMA journal_mode = WAL")
		check(o, old.Close())
		check(o, os.Rename(o.file("old.db"), path))
	}
}

// scramble overwrites the first page of each of these tables and indexes.
func (o *office) scramble(name string, trees ...string) {
	o.Helper()
	db, content := o.open(o.file(name)), []byte(read(o, o.file(name)))
	for _, tree := range trees {
		var page, size int
		db.scan("SELECT rootpage, page_size FROM sqlite_schema, pragma_page_size WHERE name = '"+tree+"'", &page, &size)
		copy(content[(page-1)*size:], bytes.Repeat([]byte{0xa5}, size))
	}
	check(o, db.Close())
	check(o, os.WriteFile(o.file(name), content, 0o600))
}

// format names the format of the workspace by the number of scripts that each database has had.
func (o *office) format() string {
	var parts []string
	for _, name := range databases {
		var version int
		db := o.open(o.file(name + ".db"))
		db.scan("PRAGMA user_version", &version)
		check(o, db.Close())
		parts = append(parts, fmt.Sprint(name, version))
	}
	return strings.Join(parts, "-")
}
