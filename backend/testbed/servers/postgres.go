package servers

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"luzheng/backend/dataset"
	"luzheng/backend/testbed"
)

// The settings are as awkward as an agency's may be: another zone, day-first dates, and backslashes that escape.
const postgresSettings = `
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
port = %d
fsync = off
timezone = 'America/New_York'
datestyle = 'SQL, DMY'
standard_conforming_strings = off
extra_float_digits = 0
lc_messages = 'C'
`

// Postgres starts a PostgreSQL of version 15 or later, whose text sorts by pinyin. If there is none the test
// is skipped, or with LUZHENG_NEEDS_POSTGRES it fails.
func Postgres(t testing.TB) *Server {
	t.Helper()
	dir, err := os.MkdirTemp("", "luzheng-postgres") // not the test's own, which only its user can enter
	testbed.Must(t, err)
	t.Cleanup(func() { testbed.Must(t, os.RemoveAll(dir)) })
	run, data, log, port := postgresTools(t, dir), filepath.Join(dir, "data"), filepath.Join(dir, "log"), freePort(t)
	run("initdb", "-D", data, "-U", "owner", "-E", "UTF8", "--no-sync", "--locale=C", "--locale-provider=icu", "--icu-locale=zh-CN", "-A", "trust")
	testbed.Must(t, os.WriteFile(filepath.Join(data, "postgresql.auto.conf"), fmt.Appendf(nil, postgresSettings, port), 0o600))
	testbed.Must(t, os.WriteFile(filepath.Join(data, "pg_hba.conf"), []byte("host all owner 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 scram-sha-256\n"), 0o600))
	run("pg_ctl", "start", "-w", "-D", data, "-l", log)

	s := &Server{
		Login:    dataset.WarehouseServer{Engine: dataset.PostgreSQL, Host: "127.0.0.1", Port: port, Database: "postgres", User: "reader", TLS: dataset.TLSOff},
		Password: "p@ss " + rand.Text(),
		Stop:     sync.OnceFunc(func() { run("pg_ctl", "stop", "-w", "-m", "immediate", "-D", data) }),
	}
	t.Cleanup(s.Stop)
	owner, err := pgconn.Connect(t.Context(), fmt.Sprintf(
		"host=127.0.0.1 port=%d user=owner dbname=postgres sslmode=disable timezone=Asia/Shanghai datestyle=ISO standard_conforming_strings=on", port))
	testbed.Must(t, err)
	t.Cleanup(func() { _ = owner.Close(context.Background()) }) // the server may have been stopped
	s.Exec = func(statement string) (cells []string) {
		t.Helper()
		results, err := owner.Exec(t.Context(), statement).ReadAll()
		testbed.Must(t, err)
		for _, result := range results {
			for _, row := range result.Rows {
				cells = append(cells, string(row[0]))
			}
		}
		return cells
	}
	s.Load = func(table, columns, csv string) {
		t.Helper()
		s.Exec(fmt.Sprintf(`CREATE TABLE "%s" (%s)`, table, columns))
		_, err := owner.CopyFrom(t.Context(), strings.NewReader(csv), `COPY "`+table+`" FROM STDIN (FORMAT csv, HEADER)`)
		testbed.Must(t, err)
	}
	s.Log = func() string {
		text, err := os.ReadFile(log)
		testbed.Must(t, err)
		return string(text)
	}
	s.Running = func() int {
		return counted(t, s.Exec("SELECT count(*) FROM pg_stat_activity WHERE usename = 'reader' AND state = 'active'"))
	}
	s.Exec("CREATE USER reader PASSWORD '" + s.Password + "'; ALTER USER reader SET log_statement = 'all'; ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO reader")
	return s
}

// postgresTools returns what runs one of the server's programs. They refuse to run as root, who has nobody run them.
func postgresTools(t testing.TB, dir string) func(name string, args ...string) {
	found, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb") // where Debian keeps them
	if onPath, err := exec.LookPath("initdb"); err == nil {
		found = append(found, onPath)
	}
	if len(found) == 0 && os.Getenv("LUZHENG_NEEDS_POSTGRES") != "" {
		t.Fatal("PostgreSQL is not installed")
	} else if len(found) == 0 {
		t.Skip("PostgreSQL is not installed")
	}
	var as []string
	if os.Geteuid() == 0 {
		as = []string{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"}
		testbed.Must(t, os.Chown(dir, 65534, 65534))
	}
	return func(name string, args ...string) {
		line := append(append(as[:len(as):len(as)], filepath.Join(filepath.Dir(found[len(found)-1]), name)), args...)
		command := exec.Command(line[0], line[1:]...)
		command.Dir = dir
		if printed, err := command.CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", name, err, printed)
		}
	}
}
