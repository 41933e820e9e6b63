package servers

import (
	"database/sql"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	_ "github.com/trinodb/trino-go-client/trino" // the driver

	"luzheng/backend/dataset"
	"luzheng/backend/testbed"
)

const trinoSettings = `node.environment=test
node.id=node%d
node.bind-ip=127.0.0.1
node.internal-address=127.0.0.1
node.external-address=127.0.0.1
http-server.http.port=%d
http-server.log.enabled=false
discovery.uri=http://127.0.0.1:%d
plugin.dir=%s
`

const (
	coordinatorSettings = "coordinator=true\nnode-scheduler.include-coordinator=false\nquery.max-history=20000\nquery.min-expire-age=2h\n"
	workerSettings      = "coordinator=false\n"
	workers             = 2
)

// startTrino starts a coordinator and two workers from a conda prefix. Tables are loaded into a PostgreSQL and
// copied from there into the workers' memory, so that it is Trino that computes.
func startTrino(t *testing.T, prefix string) *Server {
	t.Setenv("LUZHENG_WAREHOUSE_TIMEOUT", "120") // three JVMs may be sharing two cores
	staging, home, plugins := Postgres(t), filepath.Join(prefix, "opt", "trino-server"), t.TempDir()
	for _, name := range []string{"memory", "postgresql"} { // to load them all takes minutes
		testbed.Must(t, os.Symlink(filepath.Join(home, "plugin", name), filepath.Join(plugins, name)))
	}
	var nodes []*exec.Cmd
	s := &Server{Login: dataset.WarehouseServer{Engine: dataset.Trino, Host: "127.0.0.1", Port: freePort(t), Database: "memory", User: "reader", TLS: dataset.TLSOff}}
	s.Stop = sync.OnceFunc(func() {
		for _, node := range nodes {
			_, _ = node.Process.Kill(), node.Wait() // it ends by being killed
		}
	})
	for i := range 1 + workers {
		dir, port, settings, heap := t.TempDir(), freePort(t), workerSettings, "-Xmx1g"
		if i == 0 {
			port, settings, heap = s.Login.Port, coordinatorSettings, "-Xmx2g"
		}
		testbed.Must(t, os.MkdirAll(filepath.Join(dir, "etc", "catalog"), 0o700))
		for name, text := range map[string]string{
			"config":          fmt.Sprintf(trinoSettings, i, port, s.Login.Port, plugins) + settings,
			"catalog/memory":  "connector.name=memory\n",
			"catalog/staging": fmt.Sprintf("connector.name=postgresql\nconnection-user=owner\nconnection-url=jdbc:postgresql://127.0.0.1:%d/postgres\n", staging.Login.Port),
		} {
			testbed.Must(t, os.WriteFile(filepath.Join(dir, "etc", name+".properties"), []byte(text), 0o600))
		}
		node := exec.Command(filepath.Join(prefix, "bin", "java"), heap, "-XX:+UseG1GC", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8",
			"-Djdk.attach.allowAttachSelf=true", "-Dconfig=etc/config.properties", "-cp", filepath.Join(home, "lib", "*"), "io.trino.server.TrinoServer")
		log, err := os.Create(filepath.Join(dir, "server.log"))
		testbed.Must(t, err)
		defer log.Close()
		node.Dir, node.Stdout, node.Stderr = dir, log, log
		t.Cleanup(s.Stop)
		testbed.Must(t, node.Start())
		nodes = append(nodes, node)
	}
	owner, err := sql.Open("trino", fmt.Sprintf("http://owner@127.0.0.1:%d?catalog=memory&schema=public", s.Login.Port))
	testbed.Must(t, err)
	t.Cleanup(func() { testbed.Must(t, owner.Close()) })
	awaitWorkers(t, owner, filepath.Join(nodes[0].Dir, "server.log"))

	s.Exec = func(statement string) []string {
		t.Helper()
		cells, err := firstCells(t, owner, statement)
		testbed.Must(t, err)
		return cells
	}
	s.Load = func(table, columns, csv string) {
		t.Helper()
		staging.Load(table, columns, csv)
		s.Exec(fmt.Sprintf(`CREATE TABLE "%s" AS SELECT * FROM staging.public."%[1]s"`, table))
	}
	s.Log = func() string {
		return strings.Join(s.Exec(`SELECT query FROM system.runtime.queries WHERE "user" = 'reader'`), "\n")
	}
	s.Running = func() int {
		return counted(t, s.Exec(`SELECT count(*) FROM system.runtime.queries WHERE "user" = 'reader' AND state NOT IN ('FINISHED', 'FAILED')`))
	}
	s.Exec("CREATE SCHEMA public")
	return s
}

func awaitWorkers(t *testing.T, owner *sql.DB, log string) {
	for deadline := time.Now().Add(10 * time.Minute); ; time.Sleep(2 * time.Second) {
		active, err := firstCells(t, owner, "SELECT node_id FROM system.runtime.nodes WHERE NOT coordinator AND state = 'active'")
		if len(active) == workers {
			return
		}
		if text, _ := os.ReadFile(log); time.Now().After(deadline) || strings.Contains(string(text), "ERROR\tmain") {
			t.Fatalf("Trino did not start: %v\n%s", err, text[max(len(text)-3000, 0):])
		}
	}
}

func firstCells(t *testing.T, db *sql.DB, statement string) (cells []string, err error) {
	rows, err := db.QueryContext(t.Context(), statement)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var cell any
		if err := rows.Scan(&cell); err != nil {
			return nil, err
		}
		cells = append(cells, fmt.Sprint(cell))
	}
	return cells, rows.Err()
}
