//go:build linux

package tests

import (
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// Thirty clients ask through the API and two run commands, while the ledger is imported, taken back and backed up,
// by the server and by commands in turn. go run ./build race runs it with the race detector.
func TestManyAskDuringAnImportAndABackup(t *testing.T) {
	t.Parallel()
	o, _ := usedOffice(t)
	more := cases(500, 3000, 700)
	file, states := o.write("三月.csv", more.csv()), []string{dayLedger.totals(), dayLedger.then(more).totals()}
	s := o.serve()
	viaAPI := func(client int) reply {
		switch client % 6 {
		case 0:
			// On a crowded machine, under the race detector, a statement can meet its time limit.
			if rows := s.try("sql", object{"statement": totalsSQL}); !strings.Contains(rows.text("text"), "语句运行超过") {
				return rows
			}
		case 1:
			if found := s.try("ask", object{"query": "法规是否禁止悬挂" + mark(0), "conversation": "值班"}); !found.ok() {
				return found
			}
		}
		return s.try("ask", object{"query": totalsQuestion})
	}

	for _, move := range []struct {
		from, to       int
		change, backup func() reply
	}{
		{0, 1, func() reply { return s.try("import", paths(file)) }, func() reply { return o.try("backup", o.desk("0.zip")) }},
		{1, 0, func() reply { return o.try("import", "--undo", "cases") }, func() reply { return s.try("backup", object{"path": o.desk("1.zip")}) }},
	} {
		var clients, started, writers sync.WaitGroup
		var acknowledged, over atomic.Bool
		var answers [2]atomic.Int64
		for client := range 32 {
			started.Add(1)
			clients.Go(func() {
				begin := sync.OnceFunc(started.Done)
				defer begin()
				for sawNew, last := false, false; !last; time.Sleep(100 * time.Millisecond) {
					last = over.Load()
					mustBeNew := sawNew || acknowledged.Load()
					var totals string
					if client < 2 {
						totals = totalsOf(o.try("ask", totalsQuestion))
					} else {
						totals = totalsOf(viaAPI(client))
					}
					if sawNew = totals == states[move.to]; !sawNew && (mustBeNew || totals != states[move.from]) {
						t.Errorf("client %d, with the change known: %v, got %s", client, mustBeNew, totals)
						return
					}
					answers[slices.Index(states, totals)].Add(1)
					begin()
				}
			})
		}
		started.Wait()
		var changed, backedUp reply
		writers.Go(func() { changed = move.change(); acknowledged.Store(changed.ok()) })
		writers.Go(func() { backedUp = move.backup() })
		writers.Wait()
		over.Store(true)
		clients.Wait()
		changed.must(t, "the change")
		t.Logf("%d answers from before the change, %d from after", answers[move.from].Load(), answers[move.to].Load())

		elsewhere := newOffice(t)
		elsewhere.run("restore", backedUp.must(t, "the backup").text("path"))
		elsewhere.inspect(func(s *server) {
			if totals := s.totals(); !slices.Contains(states, totals) {
				t.Errorf("the backup has %s", totals)
			}
			s.call("undoImport", object{"dataset": "cases"}) // it reads the originals again
		})
	}
	s.sound()
}
