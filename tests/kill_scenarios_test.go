//go:build linux

package tests

import (
	"archive/zip"
	"fmt"
	"os"
	"slices"
	"testing"
)

// killImports goes to and fro between a ledger and the same with an import that adds and updates rows.
func killImports(t *testing.T, k *killer) func() {
	o, first, second := newOffice(t), cases(0, 3000, 500), cases(2000, 10_000, 900)
	o.run("import", o.write("一月.csv", first.csv()))
	states := []string{first.totals(), first.then(second).totals()}
	moves := [][]string{{"import", o.write("二月.csv", second.csv())}, {"import", "--undo", "cases"}}
	at := 0
	return func() {
		done := k.run(o, []string{"import", "undo"}[at], moves[at]...)
		o.inspect(func(s *server) {
			totals := s.totals()
			now := slices.Index(states, totals)
			if now < 0 || done && now == at {
				t.Fatalf("after %v, acknowledged %v: %s", moves[at], done, totals)
			}
			at = now
			s.call("imports", object{"dataset": "cases"}).want(t, "*.report.file", []string{`["一月.csv"]`, `["二月.csv","一月.csv"]`}[at])
			if originals := o.matching("originals/data/*.csv"); len(originals) < at+1 || done && len(originals) > at+1 {
				t.Errorf("%d imports have the originals %q", at+1, originals)
			}
		})
	}
}

// killIndexing adds a new folder of laws each time, and their vectors. A law is there whole and can be found, or is absent.
func killIndexing(t *testing.T, k *killer) func() {
	const folderSize, articles = 4, 60
	o := newOffice(t)
	o.run("kb", "list")
	embedding := *o
	embedding.env = modelEnv(t, "")
	var stored []bool // by the law's number
	return func() {
		from := len(stored)
		for n := from; n < from+folderSize; n++ {
			o.write(fmt.Sprintf("%d/%d.md", from, n), law(n, articles))
		}
		done := k.run(&embedding, "add", "kb", "add", o.desk(fmt.Sprint(from)))
		stored = append(stored, slices.Repeat([]bool{done}, folderSize)...)
		o.inspect(func(s *server) {
			passages := map[string]string{}
			for _, document := range s.call("documents", nil).items() {
				passages[document.text("title")] += document.text("passages")
			}
			for n := range stored {
				count, listed := passages[lawTitle(n)]
				hits := s.call("searchKnowledge", object{"query": mark(n), "top": 1})
				found := hits.text("hits.0.document") == lawTitle(n)
				if stored[n] && !listed || listed != found || listed && count != fmt.Sprint(articles) {
					t.Errorf("law %d: acknowledged %v, passages %q, found %v", n, stored[n], count, hits)
				}
				stored[n] = listed
			}
		})
		if done { // it also embeds what the runs before it left
			s := embedding.serve()
			defer s.stop()
			state := s.call("knowledgeState", nil)
			state.want(t, "embedded", state.text("passages"))
		}
	}
}

// killReviews kills a server while a reviewer adds, assesses and reviews one photo after another.
func killReviews(t *testing.T, k *killer) func() {
	o, taken := newOffice(t), 0
	o.run("kb", "list")
	stages := []string{"", "waiting", "assessed", "reviewed"}
	reached := map[string]int{} // by the photo's id
	work := func(s *server) (last reply) {
		for range 4 {
			taken++
			if last = s.try("addPhotos", paths(o.write(fmt.Sprintf("%d.png", taken), picture(taken)))); !last.ok() {
				return last
			}
			id := last.text("photos.0.id")
			reached[id] = 1
			if last = s.try("assessPhotos", object{"ids": []string{id}}); !last.ok() {
				return last
			}
			reached[id] = 2
			if last = s.try("reviewPhoto", review(id, "已核实"+id)); !last.ok() {
				return last
			}
			reached[id] = 3
		}
		return last
	}
	return func() {
		s := o.serve()
		var last reply
		k.during("review", s.process, func() bool { last = work(s); return last.ok() })
		if s.stop(); !s.killed() {
			last.must(t, "reviewing")
		}
		o.inspect(func(s *server) {
			for id, stage := range reached {
				file := s.call("photo", object{"id": id})
				s.call("photoImage", object{"id": id})
				if reviews := file.text("reviews.*.reason"); reviews != `["已核实`+id+`"]` && (stage == 3 || reviews != "[]") || stage >= 2 && file.at("study.assessment").value == nil {
					t.Errorf("%s was %s, and is %v", id, stages[stage], file)
				}
			}
			s.call("assessPhotos", nil).want(t, "failed", "[]")
			tally := s.call("photos", nil).at("tally")
			tally.want(t, "arriving", "0")
			tally.want(t, "waiting", "0")
			if originals, total := len(o.matching("originals/photos/*.png")), s.call("photos", nil).text("total"); fmt.Sprint(originals) != total {
				t.Errorf("%s photos have %d originals", total, originals)
			}
		})
	}
}

// killMigrations starts from an old workspace each time, and kills its upgrade up to twice.
func killMigrations(t *testing.T, k *killer) func() {
	o, facts := usedOffice(t)
	facts = slices.DeleteFunc(slices.Clone(facts), func(f fact) bool { return f.Method == "photo" || f.Method == "report" })
	old := o.desk("old")
	age(o, map[string]int{"knowledge": 2, "runs": 3})
	check(t, os.Rename(o.workspace, old))
	return func() {
		check(t, os.RemoveAll(o.workspace))
		check(t, os.CopyFS(o.workspace, os.DirFS(old)))
		tries := 1
		if !k.run(o, "upgrade", "incidents", "list") {
			tries++
			k.run(o, "again", "incidents", "list")
		}
		o.inspect(func(s *server) { s.holds(facts) })
		o.tidy()
		if backups := o.matching("backups/*"); len(backups) < 1 || len(backups) > tries {
			t.Errorf("the backups are %q", backups)
		}
	}
}

// killRestores goes to and fro between two backups that differ in every database and in their skills.
// It also kills the making of backups, and the start that finishes a restore.
func killRestores(t *testing.T, k *killer) func() {
	o, facts := usedOffice(t)
	look := func(s *server) string {
		return fmt.Sprint(s.totals(), s.call("words", nil), s.call("photos", nil).text("total"), len(o.matching("skills/*")))
	}
	s := o.serve()
	states, backups := []string{look(s), ""}, []string{o.desk("before.zip"), o.desk("after.zip")}
	s.call("backup", object{"path": backups[0]})
	s.call("import", paths(o.write("三月.csv", cases(600, 3000, 700).csv())))
	s.call("addWord", object{"word": "路损", "meaning": "损坏路面"})
	s.call("addPhotos", paths(o.write("又一张.png", picture(1))))
	s.call("saveSkill", s.call("copySkill", object{"from": object{"file": "case-query.md", "shipped": true}, "name": "case-query-ours"}).value)
	s.call("backup", object{"path": backups[1]})
	states[1] = look(s)
	s.stop()
	at := 1
	return func() {
		spare := o.desk("spare.zip")
		check(t, os.RemoveAll(spare))
		made := k.run(o, "backup", "backup", spare)
		if archive, err := zip.OpenReader(spare); err == nil {
			check(t, archive.Close())
		} else if made || !os.IsNotExist(err) {
			t.Errorf("the backup, acknowledged %v: %v", made, err)
		}
		if !made {
			k.landed-- // the count is of restores
		}

		done := k.run(o, "restore", "restore", backups[1-at])
		if !done && len(o.matching("restoring")) > 0 {
			k.run(o, "finish", "incidents", "list")
		}
		o.inspect(func(s *server) {
			state := look(s)
			now := slices.Index(states, state)
			if now < 0 || done && now == at {
				t.Fatalf("acknowledged %v: %s is not one of %q", done, state, states)
			}
			if at = now; at == 0 {
				readBack(s, facts)
			} else {
				s.call("evidencePack", object{"id": "P002"})
			}
			if originals := o.matching("originals/data/*.csv"); len(originals) < 4+at {
				t.Errorf("the originals are %q", originals)
			}
		})
	}
}
