package service

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"luzheng/backend/eval"
	"luzheng/backend/message"
	"luzheng/backend/model/modeltest"
	"luzheng/backend/progress"
	"luzheng/backend/testbed"
	"luzheng/backend/trace"
)

const ownCases = `labelled: model
cases:
  - {id: count, ask: 6月有多少案件, intents: [case_query], tools: [query_data], tables: [{rows: [[2]]}]}
  - {id: law, ask: 超限与超载有什么区别, intents: [knowledge_qa], cites: [超限与超载]}
  - {id: hello, ask: 你好, intents: [general_chat], tools: []}
  - {id: delete, ask: 删掉6月的案件, status: refused}
`

const slangCase = "  - {id: slang, ask: 6月装太重的案件有多少, tables: [{rows: [[2]]}]}\n"

var ownOnly = RunEvalRequest{Cases: []string{eval.Own}}

func (r rig) put(name, text string) {
	r.t.Helper()
	path := filepath.Join(r.current().ws.Dir, name)
	testbed.Must(r.t, os.MkdirAll(filepath.Dir(path), 0o700))
	testbed.Must(r.t, os.WriteFile(path, []byte(text), 0o600))
}

func (r rig) runEval(request RunEvalRequest) eval.Report {
	r.t.Helper()
	report, err := r.RunEval(r.t.Context(), request)
	testbed.Must(r.t, err)
	return report
}

// footprint counts the rows of every table of the runs' database that is not the evals' own.
func (r rig) footprint() (counts string) {
	r.t.Helper()
	db := r.current().ws.Runs.Read
	var statement string
	testbed.Must(r.t, db.QueryRow(`
		SELECT 'SELECT ' || group_concat(format('%Q || (SELECT count(*) FROM "%w")', ' ' || name || ':', name), ' || ') FROM sqlite_schema
		WHERE type = 'table' AND name NOT LIKE 'eval%' AND name NOT LIKE 'sqlite%'`).Scan(&statement))
	testbed.Must(r.t, db.QueryRow(statement).Scan(&counts))
	return counts
}

func skillFile(slot, settings string) string {
	return "---\nname: " + slot + "\nagent: " + slot + "\ndescription: 改过的技能\nsettings:\n  " + settings + "\n---\n"
}

func TestEachMeasureCanFall(t *testing.T) {
	expecting := func(old, instead string) func(rig) rig {
		return func(r rig) rig { r.put("evals/a.yaml", strings.Replace(ownCases, old, instead, 1)); return r }
	}
	withSkill := func(slot, settings string) func(rig) rig {
		return func(r rig) rig { r.put("skills/"+slot+".md", skillFile(slot, settings)); return r }
	}
	withModel := func(reply func(modeltest.Request) modeltest.Reply) func(rig) rig {
		return func(r rig) rig {
			r.put("evals/a.yaml", ownCases+slangCase)
			return r.withModel(modeltest.Server(r.t, reply))
		}
	}
	for name, c := range map[string]struct {
		spoil func(rig) rig
		falls string
	}{
		"nothing":                        {func(r rig) rig { return r }, ""},
		"a model that reads well":        {withModel(reader("", map[string]string{"装太重": "超限运输"})), ""},
		"a model that lies":              {withModel(reader("", map[string]string{"装太重": "摆摊设点"})), "right wrong"},
		"a model that writes no JSON":    {withModel(func(modeltest.Request) modeltest.Reply { return modeltest.Reply{Text: "罚款九十九万元[1]。"} }), "structure right asked"},
		"a skill that searches too few":  {withSkill("knowledge-qa", "types: [standard]"), "citation workflow right asked"},
		"a skill that invents a figure":  {withSkill("general-chat", "introduction: {zh: 我已办结8848起案件。}"), "unsupported"},
		"another intent is expected":     {expecting("[case_query]", "[road_segment_info]"), "intent"},
		"another tool is expected":       {expecting("[query_data]", "[run_sql]"), "tools"},
		"no tool is expected":            {expecting("[query_data]", "[]"), "tools"},
		"another figure is expected":     {expecting("[[2]]", "[[3]]"), "right wrong"},
		"another source is expected":     {expecting("[超限与超载]", "[摆摊]"), "citation right wrong"},
		"a refusal is expected":          {expecting("删掉6月的案件", "5月有多少案件"), "refusal right wrong"},
		"no refusal is expected":         {expecting(", status: refused", ""), "right false_refusal"},
		"a statement that cannot be run": {expecting("ask: 删掉6月的案件, status: refused", "sql: select weather from cases"), "right failed"},
		"a trace store that is full": {func(r rig) rig {
			testbed.Must(r.t, r.current().ws.Runs.Exec(r.t.Context(), "CREATE TRIGGER no_room BEFORE INSERT ON runs BEGIN SELECT raise(ABORT, 'full'); END"))
			return r
		}, "trace"},
	} {
		t.Run(name, func(t *testing.T) {
			r := smallRig(t)
			r.put("evals/a.yaml", ownCases)
			report := c.spoil(r).runEval(ownOnly)
			var fell []string
			for _, s := range report.Scores {
				if s.Bad && s.Count > 0 || !s.Bad && s.Count < s.Of {
					fell = append(fell, string(s.Measure))
				}
			}
			if lines := strings.Join(report.Lines(message.English), "\n"); strings.Join(fell, " ") != c.falls || strings.Contains(lines, "eval.") {
				t.Errorf("%q fell, want %q\n%s", fell, c.falls, lines)
			}
		})
	}
}

func TestAMeasureCountsOnlyTheCasesThatItAppliesTo(t *testing.T) {
	r := smallRig(t)
	r.put("evals/a.yaml", ownCases)
	report := r.runEval(ownOnly)
	for measure, of := range map[eval.Measure]int{
		eval.Intent: 3, eval.Tools: 2, eval.Structure: 4, eval.Citation: 1, eval.Refusal: 1, eval.Workflow: 1, eval.TraceSaved: 4, eval.Right: 4, eval.FalseRefusal: 3,
	} {
		if got := report.Score(measure).Of; got != of {
			t.Errorf("%s is of %d cases, want %d", measure, got, of)
		}
	}
}

func TestTwoModelsCompareSideBySide(t *testing.T) {
	r, _ := modelRig(t, func(request modeltest.Request) modeltest.Reply {
		return reader("", map[string]string{"装太重": map[string]string{modeltest.ChatModel: "超限运输", "liar": "摆摊设点"}[request.Model]})(request)
	})
	r.put("evals/a.yaml", ownCases+slangCase)
	none := r.runEval(RunEvalRequest{Cases: ownOnly.Cases, NoModel: true})
	usual := r.runEval(ownOnly)
	liar := r.runEval(RunEvalRequest{Cases: []string{"own/slang"}, Model: "liar"})
	if none.ModelCalls != 0 || none.Model != "" || usual.ModelCalls == 0 || usual.PromptTokens == 0 || usual.CompletionTokens == 0 || liar.Model != "liar" {
		t.Errorf("the runs are %+v, %+v and %+v", none.Run, usual.Run, liar.Run)
	}
	for _, c := range []struct {
		before, after   eval.Report
		trend, unshared int
	}{{none, usual, 1, 0}, {usual, liar, -1, 4}, {none, liar, -1, 4}} {
		got, err := r.CompareEvals(t.Context(), CompareEvalsRequest{c.before.ID, c.after.ID})
		testbed.Must(t, err)
		if len(got.Changes) != 1 || got.Changes[0].Trend != c.trend || got.Unshared != c.unshared || got.Before.Cases != got.After.Cases {
			t.Fatalf("%d and %d: %+v", c.before.ID, c.after.ID, got)
		}
		differences, err := r.DiffTraces(t.Context(), DiffRequest{got.Changes[0].Before.TraceID, got.Changes[0].After.TraceID})
		if testbed.Must(t, err); differences.Same {
			t.Error("the traces of a case that changed are the same")
		}
	}
}

func TestTheShippedCasesRunWithTheUsersSkills(t *testing.T) {
	r := newRig(t)
	r.put("skills/general-chat.md", skillFile("general-chat", "introduction: {zh: 我已办结8848起案件。}"))
	report := r.runEval(RunEvalRequest{Cases: []string{"general_chat/abilities", "incident_response/debris"}, Skills: []string{"risk-assessment-strict"}})
	if len(report.Skills) != 2 || !report.Results[0].Missed(eval.Unsupported) || report.Results[1].Outcome != eval.Wrong {
		t.Error(strings.Join(report.Lines(message.English), "\n"))
	}
}

func TestATraceBecomesACaseThatLeavesNoMark(t *testing.T) {
	r := smallRig(t)
	statement, err := r.SQL(t.Context(), SQLRequest{Statement: "select date(发现时间), 1.0 / 3, null, '007' from cases"})
	testbed.Must(t, err)
	var kept KeptCase
	for _, id := range []string{
		statement.TraceID, r.ask("上个月各执法单位有多少案件").TraceID, r.ask("5月有多少案件", "那6月呢").TraceID, r.ask("超限与超载有什么区别").TraceID,
		r.ask("删掉6月的案件").TraceID, r.ask("G6京藏高速K12+300两车追尾，2人轻伤", "更正：受伤人数是5人").TraceID, r.ask("生成6月的执法报告").TraceID,
	} {
		kept, err = r.CaseFromTrace(t.Context(), TraceRequest{ID: id})
		testbed.Must(t, err)
	}
	if again, _ := r.CaseFromTrace(t.Context(), TraceRequest{ID: filepath.Base(kept.ID)}); !again.Existed || kept.Existed {
		t.Errorf("kept as %+v, then as %+v", kept, again)
	}

	later := newRigAt(t, func() time.Time { return testbed.Now().AddDate(0, 2, 0) })
	_, err = later.Restore(t.Context(), RestoreRequest{Path: r.backup()})
	testbed.Must(t, err)
	before := later.footprint()
	if report := later.runEval(ownOnly); report.Cases != 7 || report.Score(eval.Right).Count != 7 || report.Score(eval.Tools).Count != report.Score(eval.Tools).Of {
		t.Error(strings.Join(report.Lines(message.English), "\n"))
	}
	if after := later.footprint(); after != before {
		t.Errorf("the workspace went from %s to %s", before, after)
	}
}

func TestAStoppedRunKeepsWhatItFinished(t *testing.T) {
	r := smallRig(t)
	r.put("evals/a.yaml", ownCases)
	before := r.footprint()
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	report, err := r.RunEval(progress.With(ctx, func(p progress.Progress) {
		if p.Done >= 0.5 {
			stop()
		}
	}), ownOnly)
	if testbed.Must(t, err); report.Cases != 2 || report.Passed != 2 || report.Planned != 4 || r.footprint() != before {
		t.Errorf("%+v", report.Run)
	}
}

func TestOnlyTheLatestRunsKeepTheirTraces(t *testing.T) {
	r := smallRig(t)
	r.put("evals/a.yaml", ownCases)
	for range eval.TracedRuns + 1 {
		r.runEval(RunEvalRequest{Cases: []string{"own/count"}})
	}
	_, err := r.DeleteEval(t.Context(), EvalRequest{ID: 3})
	testbed.Must(t, err)
	summary, err := r.EvalSummary(t.Context(), None{})
	if testbed.Must(t, err); len(summary.Runs) != eval.TracedRuns || summary.Latest.ID != eval.TracedRuns+1 || len(summary.Own) != 4 {
		t.Errorf("%+v", summary)
	}
	for id, traced := range map[int64]bool{1: false, 2: true} {
		report, err := r.EvalReport(t.Context(), EvalRequest{ID: id})
		testbed.Must(t, err)
		if _, err := r.Timeline(t.Context(), TraceRequest{ID: report.Results[0].TraceID}); report.Traced != traced || (err == nil) != traced {
			t.Errorf("run %d: traced is %v, and its trace gives %v", id, report.Traced, err)
		}
	}
}

func TestBadCasesAndRequestsAreExplained(t *testing.T) {
	r := newRig(t)
	for text, says := range map[string]string{
		"": "empty",
		"cases:\n  - ask: 你好\n    stauts: x\n": "Line 3",
		"cases: [{intents: [general_chat]}]":   "no question",
		"cases: [{ask: 你好, tools: [sing]}]":    "“sing”",
		"cases: [{ask: 你好, facts: {dead: 1}}]": "“dead”",
		"cases: [{ask: 你好, now: tomorrow}]":    "“tomorrow”",
		"cases: [{ask: 你好}, {id: a, ask: 再见}]": "own/a",
	} {
		r.put("evals/a.yaml", text)
		if _, err := r.RunEval(t.Context(), ownOnly); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%q: %v", text, err)
		}
	}
	r.put("evals/b.yaml", ownCases)
	if report := r.runEval(ownOnly); report.Cases != 4 || len(report.Skipped) != 1 {
		t.Errorf("%d cases ran, and %q were skipped", report.Cases, report.Skipped)
	}
	for says, request := range map[string]RunEvalRequest{"“none”": {Cases: []string{"none"}}, "absent": {Skills: []string{"absent"}}, "qwen": {Model: "qwen"}} {
		if _, err := r.RunEval(t.Context(), request); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%+v: %v", request, err)
		}
	}
}

func TestACasesTraceSaysWhyItCannotBeRerun(t *testing.T) {
	r := smallRig(t)
	r.put("evals/a.yaml", ownCases)
	id := r.runEval(RunEvalRequest{Cases: []string{"own/count"}}).Results[0].TraceID
	for id, code := range map[string]string{id: "trace.of_eval", "nothing": "trace.not_found"} {
		_, err := r.Rerun(t.Context(), RerunRequest{ID: id})
		wantCode(t, "a rerun", err, code)
		_, err = r.DeleteTraces(t.Context(), DeleteTracesRequest{Selection: trace.Selection{IDs: []string{id}}})
		wantCode(t, "a deletion", err, code)
		_, err = r.CaseFromTrace(t.Context(), TraceRequest{ID: id})
		wantCode(t, "a new case", err, code)
	}
}
