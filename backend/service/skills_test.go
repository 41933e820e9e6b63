package service

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/testbed"
)

// putSkill writes a file as an editor outside the program would. No text deletes it.
func (r rig) putSkill(file, text string) {
	r.t.Helper()
	path := filepath.Join(r.current().ws.SkillsDir(), file)
	testbed.Must(r.t, os.MkdirAll(filepath.Dir(path), 0o700))
	if text == "" {
		testbed.Must(r.t, os.Remove(path))
	} else {
		testbed.Must(r.t, os.WriteFile(path, []byte(text), 0o600))
	}
}

func TestSkillsFollowTheirFilesAndEveryRunReplays(t *testing.T) {
	const (
		head  = "---\nagent: case-query\n"
		brief = head + "settings:\n  named_groups: 1\n---\n"
		typo  = head + "settings:\n  named_group: 1\n---\n"
		// How the answer opens when one of the two leaders is named, and when both are.
		one, both = "一大队等 2 个", "二大队"
	)
	r := smallRig(t)
	var answers []answer.Answer
	for _, c := range []struct {
		name, file, text, use string
		named                 []string
		lead                  string
		// note is in the answer, or else there is none about skills.
		note string
	}{
		{name: "a new file is only offered", file: "brief.md", text: brief, lead: both},
		{name: "it is named", named: []string{"brief"}, lead: one},
		{name: "it is picked", use: "brief", lead: one},
		{name: "a name overrides the pick", named: []string{"case-query"}, lead: both},
		{name: "it breaks", file: "brief.md", text: typo, lead: one, note: "第 4 行"},
		{name: "it breaks otherwise", file: "brief.md", text: "---\nname: other\nagent: nowhere\n---\n", lead: one, note: "沿用它上一个可用的版本"},
		{name: "it is mended, in prose", file: "brief.md", text: head + "---\n只说一个。", lead: both, note: "没有配置模型"},
		{name: "it is deleted", file: "brief.md", lead: both, note: "已不存在"},
		{name: "a namesake does not bring the old text back", file: "brief.md", text: typo, lead: both, note: "使用默认技能 case-query"},
		{name: "the default is picked again", use: "case-query", lead: both},
		{name: "a file that never was good leaves the shipped one", file: "case-query/SKILL.md", text: typo, lead: both, note: "使用内置的 case-query"},
		{name: "it takes the default's place", file: "case-query/SKILL.md", text: brief, lead: one},
		{name: "and breaks under another name", file: "case-query/SKILL.md", text: strings.Replace(typo, "agent", "name: x\nagent", 1), lead: one, note: "第 5 行"},
		{name: "the shipped one comes back", file: "case-query/SKILL.md", lead: both},
	} {
		if c.file != "" {
			r.putSkill(c.file, c.text)
		}
		if c.use != "" {
			_, err := r.UseSkill(t.Context(), SkillName{c.use})
			testbed.Must(t, err)
		}
		command, err := Open(t.Context(), r.config) // which knows only what the workspace keeps
		testbed.Must(t, err)
		a, err := command.Ask(t.Context(), AskRequest{Query: "哪个大队案件最多", Skills: c.named})
		testbed.Must(t, err)
		testbed.Must(t, command.Close())
		lead, notes, _ := strings.Cut(a.Text, "\n\n")
		if !strings.Contains(lead, c.lead) || !strings.Contains(notes, c.note) || c.note == "" && strings.Contains(notes, "技能") {
			t.Errorf("%s: %s", c.name, a.Text)
		}
		answers = append(answers, a)
	}
	for _, a := range answers {
		if again, diverged, err := r.current().replay(t.Context(), a.TraceID); err != nil || diverged != nil || again.Text != a.Text {
			t.Errorf("%q replays as %q, %v", a.Text, again.Text, err)
		}
	}
}

func TestASkillIsCopiedTriedSavedAndDeleted(t *testing.T) {
	r, ctx := newRig(t), t.Context()
	strict := SkillFile{File: "risk-assessment-strict.md", Shipped: true}
	draft, err := r.CopySkill(ctx, CopySkillRequest{From: strict, Name: "夜班"})
	testbed.Must(t, err)
	for name, code := range map[string]string{"夜班": "name_in_use", "case-query": "name_in_use", "../夜班": "bad_name", "": "bad_name"} {
		if _, err := r.CopySkill(ctx, CopySkillRequest{From: strict, Name: name}); err == nil || message.Explain(err).ID != "skill."+code {
			t.Errorf("a copy called %q: %v", name, err)
		}
	}

	draft.Text = strings.Replace(draft.Text, "min_confidence: 0.6", "raises: {夜班从严: {when: always, level: II}}", 1)
	trial, err := r.TrySkill(ctx, TrySkillRequest{File: draft.File, Text: draft.Text, Query: "G5京昆高速K1830往成都方向两车追尾，占用第2车道，无人员伤亡。"})
	testbed.Must(t, err)
	registered, err := r.Incidents(ctx, IncidentsRequest{})
	testbed.Must(t, err)
	if !trial.Reached || trial.Answer.Incident == nil || trial.Answer.Incident.Level != "II" || len(registered) > 0 {
		t.Errorf("%s\n%v", trial.Answer.Text, registered)
	}
	if again, diverged, err := r.current().replay(ctx, trial.Answer.TraceID); err != nil || diverged != nil || again.Text != trial.Answer.Text {
		t.Errorf("the trial replays as %q, %v", again.Text, err)
	}
	if onDisk, _ := r.SkillText(ctx, SkillFile{File: draft.File}); onDisk.Version != draft.Version {
		t.Error("the trial saved the draft")
	}
	if aside, err := r.TrySkill(ctx, TrySkillRequest{File: "a.md", Text: "---\nagent: case-query\n---\n", Query: "你好"}); err != nil || aside.Reached {
		t.Errorf("a greeting reached case-query: %v", err)
	}

	draft, err = r.SaveSkill(ctx, draft)
	testbed.Must(t, err)
	_, err = r.UseSkill(ctx, SkillName{"夜班"})
	testbed.Must(t, err)
	inUse := func() SlotInfo {
		shelf, err := r.Skills(ctx, None{})
		testbed.Must(t, err)
		return shelf.Slots[slices.IndexFunc(shelf.Slots, func(s SlotInfo) bool { return s.Slot == "risk-assessment" })]
	}
	if slot := inUse(); slot.InUse != "夜班" {
		t.Errorf("%+v", slot)
	}
	_, err = r.DeleteSkill(ctx, SkillVersion{File: draft.File, Version: draft.Version})
	testbed.Must(t, err)
	if slot := inUse(); slot.InUse != slot.Default || slot.Notes != nil {
		t.Errorf("%+v", slot)
	}
}

func TestEachSlotsExampleReachesItInTheSample(t *testing.T) {
	r := newRig(t)
	_, err := r.SwitchWorkspace(t.Context(), SwitchRequest{Sample: true})
	testbed.Must(t, err)
	for _, lang := range []message.Lang{message.Chinese, message.English} {
		ctx := message.WithLang(t.Context(), lang)
		shelf, err := r.Skills(ctx, None{})
		testbed.Must(t, err)
		for _, slot := range shelf.Slots {
			text := "---\nagent: " + slot.Slot + "\n---\n"
			if slot.Slot == "signal-optimization" {
				text = strings.Replace(text, "agent", "settings: {simulate: false}\nagent", 1)
			}
			trial, err := r.TrySkill(ctx, TrySkillRequest{File: "a.md", Text: text, Query: slot.Example})
			if err != nil || !trial.Reached || trial.Answer.Status != answer.Answered {
				t.Errorf("%s: %s\n%v %s %v", slot.Slot, slot.Example, trial.Answer.Intents, trial.Answer.Text, err)
			}
		}
	}
}
