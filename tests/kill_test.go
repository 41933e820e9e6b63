//go:build linux

package tests

import (
	"flag"
	"math/rand/v2"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

var (
	kills = flag.Int("kills", 10, "how many times the program is killed, in all")
	seed  = flag.Uint64("seed", 1, "the seed of the moments of the kills")
)

// killer ends processes at random moments of their work.
type killer struct {
	random *rand.Rand
	// took is how long each kind of work last took when it was not cut short.
	took map[string]time.Duration
	// landed counts the kills that came before the work was acknowledged.
	landed int
}

// during does work, which reports whether it was acknowledged. The first work of each kind is only timed.
func (k *killer) during(kind string, p *process, work func() bool) bool {
	start := time.Now()
	if took, timed := k.took[kind]; timed {
		defer time.AfterFunc(time.Duration(1.1*k.random.Float64()*float64(took)), func() { _ = p.Process.Kill() }).Stop() // it may have ended
	}
	if work() {
		k.took[kind] = time.Since(start)
		return true
	}
	k.landed++
	return false
}

// run runs a command, and reports whether it was acknowledged. Only a kill may keep it from that.
func (k *killer) run(o *office, kind string, args ...string) bool {
	o.Helper()
	p := o.command(args...)
	check(o, p.Start())
	return k.during(kind, p, func() bool {
		said := p.finish()
		if !p.killed() {
			said.must(o, args)
		}
		return said.ok()
	})
}

func (p *process) killed() bool {
	return p.ProcessState.Sys().(syscall.WaitStatus).Signal() == syscall.SIGKILL
}

// Each scenario prepares an office, and returns one round: some work under the killer, then a look at what is left.
func TestKills(t *testing.T) {
	t.Parallel()
	scenarios := []struct {
		name    string
		prepare func(*testing.T, *killer) (round func())
	}{{"import", killImports}, {"indexing", killIndexing}, {"review", killReviews}, {"migration", killMigrations}, {"restore", killRestores}}
	for i, scenario := range scenarios {
		t.Run(scenario.name, func(t *testing.T) {
			t.Parallel()
			k := &killer{random: rand.New(rand.NewPCG(*seed, uint64(i))), took: map[string]time.Duration{}}
			round, rounds := scenario.prepare(t, k), 0
			for ; k.landed*len(scenarios) < *kills && !t.Failed(); rounds++ {
				round()
			}
			t.Logf("%d kills in %d rounds; uncut, the work takes %v", k.landed, rounds, k.took)
		})
	}
}

// inspect opens the workspace afresh, as the user does after a crash.
func (o *office) inspect(look func(*server)) {
	o.Helper()
	s := o.serve()
	defer s.stop()
	look(s)
	s.sound()
	// A draft stays until the next is written in its place, so a folder never has two.
	folders := map[string]bool{}
	for _, path := range o.litter() {
		if folder := filepath.Dir(path); folders[folder] || folder == o.workspace || filepath.Base(folder) == "tmp" {
			o.Errorf("litter: %q", o.litter())
		} else {
			folders[folder] = true
		}
	}
}
