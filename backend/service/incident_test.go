package service

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/incident"
	"luzheng/backend/incident/register"
	"luzheng/backend/message"
	"luzheng/backend/progress"
	"luzheng/backend/testbed"
)

const minorCrash = "G15沈海高速K123+400两车追尾，占用第2车道，无人员伤亡。"

func (r rig) report(request IncidentRequest) *incident.Incident {
	r.t.Helper()
	a, err := r.ReportIncident(r.t.Context(), request)
	testbed.Must(r.t, err)
	if a.Status != answer.Answered || a.Incident == nil || !slices.Equal(a.Intents, []string{"incident_response"}) {
		r.t.Fatalf("%s %q: %s", a.Status, a.Intents, a.Text)
	}
	return a.Incident
}

func refusedWith(t *testing.T, err error, id string) {
	t.Helper()
	if err == nil || message.Explain(err).ID != id {
		t.Errorf("got %v, want %s", err, id)
	}
}

func TestAnIncidentGrowsByReportsAndCorrections(t *testing.T) {
	r := newRig(t)
	first := r.report(IncidentRequest{Text: minorCrash})
	if first.ID != "20260724-01" || first.Version != 1 || first.Level != incident.LevelIV {
		t.Fatalf("%s v%d is level %s", first.ID, first.Version, first.Level)
	}
	second := r.report(IncidentRequest{ID: first.ID, Text: "续报：经医院确认3人死亡。"})
	if second.Version != 2 || *second.Facts.Stake != "K123+400" || second.Level == incident.LevelIV ||
		!slices.ContainsFunc(second.Changes, func(c incident.Change) bool { return c.Fact == "deaths" && c.Before == "0 人" && c.After == "3 人" }) {
		t.Errorf("v%d, level %s, changes %+v", second.Version, second.Level, second.Changes)
	}
	third := r.report(IncidentRequest{ID: first.ID, Corrections: []FactCorrection{{"deaths", "十"}}, By: "值班员甲"})
	if *third.Facts.Deaths != 10 || third.Level != incident.LevelII ||
		!slices.ContainsFunc(third.Sources, func(s incident.Source) bool { return s.Origin == incident.ByPerson && s.Words == "值班员甲" }) {
		t.Errorf("level %s from %+v", third.Level, third.Sources)
	}
	if again := r.report(IncidentRequest{ID: first.ID}); again.Version != 3 {
		t.Errorf("no news made version %d", again.Version)
	}
	if other := r.report(IncidentRequest{Text: minorCrash}); other.ID != "20260724-02" {
		t.Errorf("the next is %s", other.ID)
	}
	found, err := r.Incidents(t.Context(), IncidentsRequest{Search: "医院"})
	if err != nil || len(found) != 1 || found[0].Version != 3 || !strings.Contains(found[0].Title, "K123+400") {
		t.Errorf("%+v, %v", found, err)
	}
}

func TestAFollowUpSaysWhatChangedAndBuysNoTime(t *testing.T) {
	now := testbed.Now()
	r := newRigAt(t, func() time.Time { return now })
	first := r.report(IncidentRequest{Text: "G15沈海高速K123+400两车追尾，伤亡不明。"})
	now = now.Add(time.Hour)
	second := r.report(IncidentRequest{ID: first.ID, Text: "续报：十余人受伤，均为轻伤，无人死亡。"})
	wantAll(t, second.Drafts[1].Text, "死亡人数由“未知”变为“0 人”", "至少 10 人")
	if first.Drafts[0].Due != second.Drafts[0].Due {
		t.Errorf("the first report was due at %s, and then at %s", first.Drafts[0].Due, second.Drafts[0].Due)
	}
	for _, a := range second.Actions {
		want := now.Add(time.Duration(a.Minutes) * time.Minute).Format(incident.TimeLayout)
		if at := slices.IndexFunc(first.Actions, func(b incident.Action) bool { return a.ID == b.ID }); at >= 0 {
			want = first.Actions[at].Deadline
		}
		if a.Deadline != want {
			t.Errorf("%s is due at %s, not %s", a.ID, a.Deadline, want)
		}
	}
	wantAll(t, r.report(IncidentRequest{ID: first.ID}).Drafts[1].Text, "变为“0 人”")
}

func TestOrdersNeedTheLatestVersionApprovedByName(t *testing.T) {
	r := newRig(t)
	it := r.report(IncidentRequest{Text: minorCrash})
	mark := func(m MarkRequest) error {
		m.ID = it.ID
		_, err := r.MarkIncident(t.Context(), m)
		return err
	}
	orders := func() (Orders, error) { return r.IncidentOrders(t.Context(), OrdersRequest{ID: it.ID}) }

	_, err := orders()
	refusedWith(t, err, "register.not_approved")
	refusedWith(t, mark(MarkRequest{Kind: register.Approved, By: " "}), "register.no_name")
	refusedWith(t, mark(MarkRequest{Kind: register.Done, Task: "none", By: "乙"}), "register.no_task")
	testbed.Must(t, mark(MarkRequest{Kind: register.Approved, Version: 1, By: "班长乙"}))
	testbed.Must(t, mark(MarkRequest{Kind: register.Passed, Task: it.Actions[0].ID, By: "值班员甲"}))

	approved, err := orders()
	testbed.Must(t, err)
	var file struct {
		By       string `json:"approved_by"`
		Dispatch []incident.Payload
	}
	testbed.Must(t, json.Unmarshal(approved.File.Data, &file))
	if file.By != "班长乙" || len(file.Dispatch) != len(it.Dispatch) || !strings.Contains(approved.Text, "K123+400") {
		t.Errorf("%s\n%s", approved.File.Data, approved.Text)
	}

	r.report(IncidentRequest{ID: it.ID, Text: "续报：1人受伤。"})
	_, err = orders()
	refusedWith(t, err, "register.not_approved")
	refusedWith(t, mark(MarkRequest{Kind: register.Approved, Version: 1, By: "班长乙"}), "register.outdated")
}

func TestTheChatBoxReachesThePipeline(t *testing.T) {
	r := roadRig(t, smallReadings)
	for turns, want := range map[string]string{
		minorCrash:                   "incident_response v1 IV",
		minorCrash + " >> 续报：12人死亡":  "incident_response v2 II",
		minorCrash + " >> 这起事故算几级":   "incident_response v1 IV",
		"E1应该怎么处置 >> E1 怎么处理":        "incident_response v1",
		"E2的详情 >> 这起事件怎么处置":          "incident_response v1",
		"列出未处理的事故，并就E1提出处置建议":        "traffic_event_query incident_response v1",
		minorCrash + " >> 今天有几起事故":   "traffic_event_query",
		minorCrash + " >> 发生事故后怎么处理": "knowledge_qa",
		"高速上追尾致一人死亡怎么判":              "knowledge_qa",
	} {
		a := r.ask(strings.Split(turns, " >> ")...)
		got := strings.Join(a.Intents, " ")
		if a.Incident != nil {
			got += " v" + message.Number(float64(a.Incident.Version)) + " " + string(a.Incident.Level)
		}
		if got != want && !strings.HasPrefix(got, want+" ") || a.Status == answer.Failed {
			t.Errorf("%s: %s %s, want %s\n%s", turns, a.Status, got, want, a.Text)
		}
	}
	which := r.ask("某路段发生事故后应该如何处置？")
	if len(which.Citations) == 0 || !slices.Equal(which.Choices, []string{"E2 应该怎么处置？", "E1 应该怎么处置？"}) || which.Incident != nil {
		t.Errorf("%q\n%s", which.Choices, which.Text)
	}
	if a := r.ask("E9应该怎么处置"); a.Status != answer.Clarify || a.Incident != nil {
		t.Errorf("an unknown event is %s: %s", a.Status, a.Text)
	}
}

func TestThePipelineReportsItsStagesAndReplays(t *testing.T) {
	r := newRig(t)
	var stages []string
	ctx := progress.With(t.Context(), func(p progress.Progress) {
		if p.Finished != nil {
			stages = append(stages, p.Finished.Slot)
		}
	})
	a, err := r.ReportIncident(ctx, IncidentRequest{Text: minorCrash + "司机电话19900000007，车牌京A12345。"})
	testbed.Must(t, err)
	if want := "event-understanding knowledge-retrieval risk-assessment plan-generation dispatch"; strings.Join(stages, " ") != want {
		t.Errorf("stages %q", stages)
	}
	if encoded, _ := json.Marshal(a); strings.Contains(string(encoded), "19900000007") || strings.Contains(string(encoded), "A12345") {
		t.Error("personal values are in the answer")
	}
	r.report(IncidentRequest{ID: a.Incident.ID, Text: "续报：2人死亡。"})
	replayed, _, err := r.current().replay(t.Context(), a.TraceID)
	if err != nil || replayed.Text != a.Text {
		t.Errorf("%v\n%s\nwant\n%s", err, replayed.Text, a.Text)
	}
	if all, _ := r.Incidents(t.Context(), IncidentsRequest{}); len(all) != 1 || all[0].Version != 2 {
		t.Errorf("a replay changed the register: %+v", all)
	}
}

func TestBadNewsOfAnIncidentIsRefused(t *testing.T) {
	r := newRig(t)
	for id, request := range map[string]IncidentRequest{
		"register.nothing_reported": {Text: " "},
		"register.unreadable":       {Paths: []string{"absent.pdf"}},
		"agent.too_long":            {Text: strings.Repeat("追尾", 100_000)},
	} {
		_, err := r.ReportIncident(t.Context(), request)
		refusedWith(t, err, id)
	}
	if a, err := r.ReportIncident(t.Context(), IncidentRequest{ID: "19990101-01", Text: "续报"}); err != nil || a.Status != answer.Failed {
		t.Errorf("%s, %v", a.Status, err)
	}
}

func BenchmarkIncidentPipeline(b *testing.B) {
	s, err := Open(b.Context(), Config{Dir: testbed.TrafficDir(b), Now: testbed.TrafficNow})
	testbed.Must(b, err)
	defer s.Close()
	request := IncidentRequest{Text: "望川高速白沙段K52+300，大雾，一辆载有20吨液化天然气的槽罐车侧翻并泄漏，占用两条车道，1人死亡，2人被困，后方排队约3公里。"}
	for b.Loop() {
		if a, err := s.ReportIncident(b.Context(), request); err != nil || a.Incident == nil {
			b.Fatal(a.Text, err)
		}
	}
}

func TestAFollowUpKeepsTheSkills(t *testing.T) {
	const strict, usual = "risk-assessment-strict", "risk-assessment-default"
	r, ctx := newRig(t), t.Context()
	id := r.report(IncidentRequest{Text: "两车追尾，无人受伤。"}).ID
	for _, c := range []struct {
		named, kept []string
		level       incident.Level
	}{
		{[]string{strict}, []string{strict}, incident.Unknown},
		{nil, []string{strict}, incident.Unknown},
		{[]string{"dispatch-default"}, []string{strict, "dispatch-default"}, incident.Unknown},
		{[]string{usual}, []string{"dispatch-default", usual}, incident.LevelIV},
	} {
		a, err := r.ReportIncident(ctx, IncidentRequest{ID: id, Text: "续报：交警已到场。", Skills: c.named})
		testbed.Must(t, err)
		file, err := r.Incident(ctx, IncidentName{id})
		if testbed.Must(t, err); a.Incident.Level != c.level || !slices.Equal(file.Skills, c.kept) {
			t.Errorf("with %q: level %s, skills %q", c.named, a.Incident.Level, file.Skills)
		}
		replayed, parted, err := r.current().replay(ctx, a.TraceID)
		if testbed.Must(t, err); parted != nil || replayed.Text != a.Text {
			t.Errorf("with %q the replay parts at %+v", c.named, parted)
		}
		again, err := r.current().agent.Rerun(ctx, a.TraceID, nil)
		if testbed.Must(t, err); again.Incident.Level != c.level {
			t.Errorf("with %q the rerun is level %s", c.named, again.Incident.Level)
		}
	}
}

func TestAnAnswerHidesACallerAndCreditsACorrection(t *testing.T) {
	r := newRig(t)
	first := r.report(IncidentRequest{Text: minorCrash + "单向三车道。报警人：张伟。"})
	it := r.report(IncidentRequest{ID: first.ID, Corrections: []FactCorrection{{incident.FactDemand, "4000"}, {incident.FactClearMinutes, "30"}}})
	wantAll(t, it.Reports[0].Text, "报警人：当事人#1")
	wantAll(t, strings.Join(it.Queue.Assumptions, ""), "辆/小时（人工更正）", "清障完毕（人工更正）", "3 条车道（报告给出）")
}

func TestAFollowUpSaysThatASkillIsGone(t *testing.T) {
	r := newRig(t)
	path := filepath.Join(r.current().ws.Dir, "skills", "ours.md")
	testbed.Must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	testbed.Must(t, os.WriteFile(path, []byte("---\nagent: risk-assessment\n---\n"), 0o600))
	id := r.report(IncidentRequest{Text: minorCrash, Skills: []string{"ours"}}).ID
	testbed.Must(t, os.Remove(path))
	a, err := r.ReportIncident(t.Context(), IncidentRequest{ID: id, Text: "续报：3人死亡。"})
	testbed.Must(t, err)
	wantAll(t, a.Text, "技能 ours 已无法使用", "响应等级")
}
