//go:build linux

package tests

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

// dayLedger is the ledger after a day's two imports.
var firstImport, secondImport = cases(0, 400, 500), cases(350, 600, 2000)
var dayLedger = firstImport.then(secondImport)

// fact is something that a workspace must give back: a part of a method's reply.
type fact struct {
	Method string `json:"method"`
	Input  object `json:"input,omitempty"`
	Path   string `json:"path"`
	Want   any    `json:"want"`
}

func review(photo, reason string) object {
	return object{"id": photo, "by": "王敏", "reason": reason, "ticks": object{"suspected": "occupation", "findings": object{"occupation.occupying": "seen"}}}
}

// workDay does a day's work with no model, and returns what must be read back. That is what the user put in and
// what was stored for her, and never a sentence that a later version would word afresh.
func workDay(s *server) (facts []fact) {
	o := s.o
	o.Helper()
	keep := func(method string, input object, paths ...string) {
		o.Helper()
		got := s.call(method, input)
		for _, path := range paths {
			if text := got.text(path); text == "[]" || strings.Contains(text, "null") {
				o.Fatalf("%s has no %s: %v", method, path, got)
			}
			facts = append(facts, fact{method, input, path, got.at(path).value})
		}
	}

	s.call("import", paths(o.write("案件台账.csv", firstImport.csv()), o.write("路段.csv", segments), o.write("检测数据.csv", readings())))
	s.call("import", paths(o.write("补充台账.csv", secondImport.csv())))
	s.call("addWord", object{"word": "治超", "meaning": "超限运输"})
	s.call("addDocuments", paths(o.write("条例.md", law(0, 5))))
	for _, question := range []string{"2026年5月各执法单位的案件数", "只看治超", "S002为什么拥堵", "预测S001未来30分钟", lawTitle(0) + "第五条"} {
		s.call("ask", object{"query": question, "conversation": "值班"})
	}
	s.call("overview", nil)

	s.call("addPhotos", paths(o.write("现场.png", picture(0))))
	s.call("linkPhoto", object{"id": "P001", "case": "A0000007"})
	s.call("assessPhotos", nil)
	s.call("reviewPhoto", review("P001", "现场已核实"))

	report := object{"id": s.call("keepReport", object{"trace_id": s.ask("生成2026年5月的执法报告").text("trace_id")}).text("id")}
	wording := s.call("report", report).at("wording").value.(object)
	wording["title"] = "五月执法情况"
	s.call("saveReport", object{"id": report["id"], "version": 1, "by": "李强", "wording": wording})
	s.call("signReport", object{"id": report["id"], "version": 2, "by": "王敏"})

	s.call("reportIncident", object{"text": "G5京昆高速K1830+200两车追尾，2人受伤", "by": "李强"})
	incident := object{"id": s.call("incidents", nil).text("0.id")}
	s.call("reportIncident", object{"id": incident["id"], "paths": []string{o.write("续报.txt", "现场确认3人受伤，无人死亡。")}, "by": "李强"})
	s.call("markIncident", object{"id": incident["id"], "kind": "approved", "by": "王敏"})

	skill := s.call("copySkill", object{"from": object{"file": "risk-assessment-strict.md", "shipped": true}, "name": "risk-assessment-ours"})
	s.call("saveSkill", skill.value)
	s.call("useSkill", object{"name": "risk-assessment-ours"})

	keep("datasets", nil, "*.name", "*.rows")
	keep("imports", object{"dataset": "cases"}, "*.report.file", "*.report.added", "*.report.updated")
	keep("sql", object{"statement": "SELECT 案件编号, 立案时间, 罚款金额, 联系电话 FROM cases WHERE 案件编号 = 'A0000360'"}, "tables.0.rows")
	keep("ask", object{"query": "2026年各执法单位的治超案件数"}, "tables.0.rows")
	keep("ask", object{"query": "2026年7月24日各路段的最低速度"}, "tables.0.rows")
	keep("searchKnowledge", object{"query": mark(0)}, "hits.0.document", "hits.0.locator", "hits.0.quote")
	keep("conversation", object{"name": "值班"}, "*.question", "*.text", "1.tables.0.rows")
	keep("trace", object{"id": s.call("conversation", object{"name": "值班"}).text("0.trace_id")}, "subject")
	keep("photo", object{"id": "P001"}, "study.photo.sha256", "study.photo.case", "reviews.*.by", "reviews.*.reason", "reviews.*.assessment.conclusion.verdict")
	keep("report", report, "versions.*.number", "shown.signed.by", "wording.title", "wording.sections.0.blocks.0.text")
	keep("incident", incident, "versions.*.answer.text", "versions.1.answer.incident.facts.injured", "marks.*.by")
	keep("skillText", object{"file": skill.text("file")}, "text")
	return facts
}

func (s *server) holds(facts []fact) {
	s.o.Helper()
	for _, f := range facts {
		if got, want := s.call(f.Method, f.Input).text(f.Path), (reply{f.Want}).text(""); got != want {
			s.o.Errorf("%s %v: %s is %s, want %s", f.Method, f.Input, f.Path, got, want)
		}
	}
}

// readBack checks a day's facts, and that each kind of file can still be written from the workspace.
func readBack(s *server, facts []fact) {
	s.o.Helper()
	s.holds(facts)
	ours := func(skill reply) bool {
		return skill.text("name") == "risk-assessment-ours" && skill.text("serves") == "true"
	}
	if !slices.ContainsFunc(s.call("skills", nil).at("skills").items(), ours) {
		s.o.Error("the user's skill no longer serves")
	}
	s.call("evidencePack", object{"id": "P001"})
	s.call("exportReport", object{"id": s.call("reports", nil).text("0.id")})
	s.call("exportIncident", object{"id": s.call("incidents", nil).text("0.id")})
}

// day is the workspace at the end of one day's work, which the tests copy.
var day struct {
	sync.Mutex
	facts []fact
}

// usedOffice has done a day's work.
func usedOffice(t *testing.T) (*office, []fact) {
	t.Helper()
	day.Lock()
	defer day.Unlock()
	kept := filepath.Join(scratch, "day")
	if day.facts == nil {
		first := newOffice(t)
		s := first.serve()
		facts := workDay(s)
		s.stop()
		check(t, os.CopyFS(kept, os.DirFS(first.workspace)))
		day.facts = facts
	}
	o := newOffice(t)
	check(t, os.CopyFS(o.workspace, os.DirFS(kept)))
	return o, day.facts
}

// sound has the doctor read every page and every original.
func (s *server) sound() {
	s.o.Helper()
	if health := s.call("checkUp", nil); health.text("sound") != "true" {
		s.o.Errorf("the doctor says %v", health)
	}
}

// litter is what unfinished work has left in the workspace, on the desk or in the temporary folder.
func (o *office) litter() (found []string) {
	for _, pattern := range []string{o.file("partial-*"), o.file("*/partial-*"), o.file("*/*/partial-*"), o.file("restoring"), o.desk("partial-*"), o.home + "/tmp/*"} {
		names, _ := filepath.Glob(pattern) // it is well formed
		found = append(found, names...)
	}
	return found
}

func (o *office) tidy() {
	o.Helper()
	if litter := o.litter(); litter != nil {
		o.Errorf("litter: %q", litter)
	}
}

// matching lists the workspace's files that match a pattern.
func (o *office) matching(pattern string) []string {
	names, _ := filepath.Glob(o.file(pattern)) // the patterns are well formed
	return names
}
