package skill

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/incident"
	"luzheng/backend/knowledge"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/privacy"
	"luzheng/backend/testbed"
	"luzheng/backend/tool"
	"luzheng/backend/trace"
)

// dutyRoom runs the agents that follow event understanding, on facts that a test states.
type dutyRoom struct {
	tb      testing.TB
	task    Task
	library Library
	skills  []string
	lang    message.Lang
}

func newDutyRoom(tb testing.TB, bed *testbed.Bed, now time.Time) dutyRoom {
	tb.Helper()
	none := model.NewClient(model.NewSettings(bed.Dir, func(string) string { return "" }), privacy.NewVault(bed.Data))
	base := knowledge.NewBase(bed.Workspace, none, func() time.Time { return now })
	task := Task{Tools: tool.NewRegistry(bed.Workspace, bed.Store, base, none), Catalog: bed.Catalog(), Now: now}
	return dutyRoom{tb: tb, task: task, library: readShipped().Load()}
}

func ourSkill(slot Slot, settings string) Library {
	return append(readShipped(), Source{File: "ours.md", Text: "---\nagent: " + string(slot) + "\nsettings:\n  " + settings + "\n---\n"}).Load()
}

// with returns the room with these settings over a slot's shipped ones.
func (r dutyRoom) with(slot Slot, settings string) dutyRoom {
	r.library, r.skills = ourSkill(slot, settings), []string{"ours"}
	return r
}

// understood reads facts such as "type=追尾; deaths=2". It also takes the report's text, that the fire is out, and a grave clause that was not read.
func (r dutyRoom) understood(facts string) (it incident.Incident) {
	r.tb.Helper()
	it.Reports = []incident.Report{{At: r.task.Now.Format(incident.TimeLayout)}}
	for pair := range strings.SplitSeq(facts, "; ") {
		switch name, value, _ := strings.Cut(pair, "="); name {
		case "":
		case "text":
			it.Reports[0].Text = value
		case "out":
			it.Facts.FireOut = true
		case "grave":
			it.Unread = append(it.Unread, incident.Unread{Words: value, Grave: true})
		case "file":
			it.Unread = append(it.Unread, incident.Unread{Words: value, Grave: true, File: true})
		default:
			testbed.Must(r.tb, it.Facts.Set(incident.Fact(name), value))
		}
	}
	return it
}

// run returns the incident after the slots, and the last one's outcome.
func (r dutyRoom) run(it incident.Incident, slots ...Slot) (_ incident.Incident, last Outcome) {
	r.tb.Helper()
	ctx := new(trace.Run).Start(message.WithLang(r.tb.Context(), r.lang))
	for _, slot := range slots {
		choice, err := r.library.Choose(slot, r.skills)
		testbed.Must(r.tb, err)
		r.task.Incident = it
		if last = choice.Run(ctx, r.task); last.Status != answer.Answered {
			r.tb.Fatalf("%s: %s %v", slot, last.Status, last.Paragraphs)
		}
		it = *last.Incident
	}
	return it, last
}

func (r dutyRoom) assess(facts string) incident.Assessment {
	r.tb.Helper()
	it, _ := r.run(r.understood(facts), RiskAssessment)
	return it.Assessment
}

func (r dutyRoom) respond(facts string) incident.Incident {
	r.tb.Helper()
	it, _ := r.run(r.understood(facts), KnowledgeRetrieval, RiskAssessment, PlanGeneration, Dispatch)
	return it
}

// mentions checks a value's JSON for words, which "|" separates. One that starts with "!" must be absent.
func mentions(tb testing.TB, value any, words string) {
	tb.Helper()
	encoded, err := json.Marshal(value)
	testbed.Must(tb, err)
	for word := range strings.SplitSeq(words, "|") {
		if word, absent := strings.CutPrefix(word, "!"); strings.Contains(string(encoded), word) == absent {
			tb.Errorf("%q present: %t, in %s", word, absent, encoded)
		}
	}
}

func explained(err error) string { return message.Explain(err).Text(message.Chinese) }
