package skill

import (
	"slices"
	"strings"
	"testing"

	"luzheng/backend/incident/risk"
	"luzheng/backend/incident/scene"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/testbed"
)

// libraryWith returns the shipped skills and these files, given as a name and a text each.
func libraryWith(files ...string) Library {
	sources := shipped()
	for file := range slices.Chunk(files, 2) {
		sources = sources.With(Source{File: file[0], Text: file[1]})
	}
	return sources.Load()
}

// Two files as another program's users write them: no settings, and resources that are not ours.
const (
	foreignDefault = `---
name: risk-assessment-default
agent: risk-assessment
description: 常规研判：给出等级和理由，措施留给下一环节。
inputs: [event_text, incident_extract_draft, constraints_compact]
outputs: [risk_assessment_partial]
resources:
  - Hosted chat.completions
---

## Action Guide
1) 读 event_text 和 incident_extract_draft。
2) 给出 RiskAssessment，其中 suggested_actions 留空，即 []。
3) 只回 JSON；读不出来就修一次再试。
`
	foreignStrict = `---
name: risk-assessment-strict
agent: risk-assessment
description: 从严研判：把握不足时记为 UNKNOWN，并说明还缺什么。
inputs: [event_text, incident_extract_draft, constraints_compact]
outputs: [risk_assessment_partial]
resources:
  - Hosted chat.completions
---

## Action Guide
1) 置信度 < 0.6 时等级写 UNKNOWN，在 evidence 里逐条写明缺少的证据。
2) suggested_actions 留空。
`
)

func TestFilesInTheWild(t *testing.T) {
	const body = "agent: dispatch\n---\n正文"
	for _, c := range []struct {
		file, text        string
		name, description string
		inputs            []string
	}{
		{"risk_assessment.default.md", foreignDefault, "risk-assessment-default", "常规研判：给出等级和理由，措施留给下一环节。", []string{"event_text", "incident_extract_draft", "constraints_compact"}},
		{"dispatch.night.md", "---\n" + body, "dispatch.night", "", nil},
		{"夜间/SKILL.md", "---\nname:\nlicense: MIT\nsettings:\n" + body, "夜间", "", nil},
		{"licence.md", "<!--\nCopyright 2026\n---\n-->\n\n<!-- more -->\n---\nname: a\n" + body, "a", "", nil},
		{"notepad.md", "\ufeff---\r\nname: 'b'\r\nagent: dispatch\r\n--- \r\n正文\r\n", "b", "", nil},
		{"types.md", "---\ninputs: [file(bytes,mime) | text]\n" + body, "types", "", []string{"file(bytes,mime) | text"}},
		{"nested.md", "---\ninputs: [list[str], a: b]\nresources:\n  - @ocr: it's: local\n" + body, "nested", "", []string{"list[str]", "a: b"}},
		{"block.md", "---\ninputs:\n- text\n- file(a,b)\ndescription: >\n  两行\n  说明\n" + body, "block", "两行 说明", []string{"text", "file(a,b)"}},
		{"colon.md", "---\ndescription: Night: it's short\ninputs: [a,\n  b]\n" + body, "colon", "Night: it's short", []string{"a", "b"}},
		{"bracket.md", "---\ndescription: [草稿] 夜间用\ninputs: text\n" + body, "bracket", "[草稿] 夜间用", []string{"text"}},
	} {
		s := libraryWith(c.file, c.text).File(c.file, false)
		if s.Fault != nil || s.Name != c.name || s.Description != c.description || !slices.Equal(s.Peer().Inputs, c.inputs) || s.Slot == Dispatch && s.Guide != "正文" {
			t.Errorf("%s: %q %q %q %q %v", c.file, s.Name, s.Description, s.Inputs, s.Guide, s.Fault)
		}
	}
}

func TestFaultsHaveALineAndACause(t *testing.T) {
	const query, assess = "---\nagent: case-query\nsettings:\n", "---\nagent: risk-assessment\nsettings:\n"
	for _, c := range []struct {
		text string
		line int
		says string
	}{
		{"", 1, "不知道它用于哪个环节"},
		{"# 只有正文\n", 1, "不知道它用于哪个环节"},
		{"<!-- a\nb -->\n---\nagent: dispatch\n正文", 3, "没有配对"},
		{"---\n---\n", 1, "没有写 agent"},
		{"---\nname: a\n---\n", 2, "没有写 agent"},
		{"<!-- a -->\r\n---\r\nname: a\r\nagent: risk_assessment\r\n---\r\n", 4, "是不是 risk-assessment？"},
		{"---\nagent: 研判\n---\n", 2, "plan-generation"},
		{"---\nagent：dispatch\n---\n", 2, "中文冒号"},
		{"---\nname：a\nagent: dispatch\n---\n", 2, "中文冒号"},
		{"---\nname: a\nagent:dispatch\ndescription: b\n---\n", 3, "加一个空格"},
		{"---\nagent: dispatch\nagent: case-query\n---\n", 3, "第 2 行已经写过"},
		{"---\nname: case-query\nagent: dispatch\n---\n", 3, "内置技能的名称"},
		{"---\nagent: case-query\nsetting:\n  charts: false\n---\n", 3, "是不是 settings？"},
		{query + "charts: false\n---\n", 4, "行首空两格"},
		{query + "\tcharts: false\n---\n", 4, "制表符"},
		{query + "\u3000charts: false\n---\n", 4, "全角空格"},
		{query + "  charts:false\n---\n", 4, "加一个空格"},
		{query + "  charts：false\n  # 注释\n  named_groups: 2\n---\n", 4, "中文冒号"},
		{query + "  charts: false\n  # 注释\n named_groups: 2\n---\n", 6, "缩进"},
		{query + "  charts: false\n    named_groups: 2\n---\n", 5, "缩进"},
		{query + "  charts: [a\n  named_groups: 2\n---\n", 4, "括号"},
		{query + "  charts: \"a\n  named_groups: 2\n---\n", 4, "引号"},
		{query + "  charts: true\n  named_group: 2\n---\n", 5, "是不是 named_groups？"},
		{query + "  colour: red\n---\n", 4, "charts、named_groups"},
		{query + "  named_groups: 很多\n---\n", 4, "整数"},
		{query + "  named_groups: 2.5\n---\n", 4, "整数"},
		{query + "  named_groups:\n---\n", 4, "没有填值"},
		{query + "  charts: 否\n---\n", 4, "false"},
		{query + "  charts: true\n  charts: false\n---\n", 5, "已经写过"},
		{assess + "  min_confidence: 60%\n---\n", 4, "百分号"},
		{assess + "  min_confidence: .nan\n---\n", 4, "数字"},
		{assess + "  raises:\n    起火: {when: fire, grade: II}\n---\n", 5, "grade"},
		{assess + "  weights: {road: 2}\n  min_confidence: 6\n---\n", 5, "min_confidence"},
		{assess + "  raises:\n    起火: {level: II}\n    大桥:\n      level: II\n      when: bridge\n---\n", 8, "bridge"},
		{assess + "  raises:\n    甲: {when: fire, level: II}\n    乙: {when: bridge, level: II}\n    丙: {when: ferry, level: II}\n---\n", 6, "bridge"},
		{strings.Repeat("长", MaxBytes), 0, "128 KB"},
	} {
		fault := libraryWith("a.md", c.text).File("a.md", false).Fault
		if fault == nil {
			t.Errorf("%.80q has no fault", c.text)
		} else if text := fault.Message().Text(message.Chinese); fault.Line != c.line || !strings.Contains(text, c.says) {
			t.Errorf("%.80q: %s", c.text, text)
		}
	}
}

func TestSettingsAreInherited(t *testing.T) {
	const head = "---\nagent: risk-assessment\n"
	mine := head + "name: risk-assessment-default\nsettings: {min_confidence: 0.2, raises: {起火: {level: II}}}\n---\n"
	for _, c := range []struct {
		name       string
		files      []string
		named      []string
		confidence float64
		fire       string
		own        bool
	}{
		{"the default", nil, nil, 0, "III", false},
		{"another program's default takes its place", []string{"risk_assessment.default.md", foreignDefault}, nil, 0, "III", true},
		{"a strict one in prose is still strict", []string{"risk_assessment.strict.md", foreignStrict}, []string{"risk-assessment-strict"}, 0.6, "III", true},
		{"another name inherits the default", []string{"a.md", head + "---\n"}, []string{"a"}, 0, "III", true},
		{"one field of one row", []string{"mine.md", mine}, nil, 0.2, "II", true},
		{"the user's default is inherited", []string{"mine.md", mine, "a.md", head + "---\n"}, []string{"a"}, 0.2, "II", true},
		{"by the shipped strict one too", []string{"mine.md", mine}, []string{"case-query", "risk-assessment-strict"}, 0.6, "II", false},
		{"a copy does not take the name", []string{"mine - 副本.md", strings.Replace(mine, "0.2", "0.3", 1), "mine.md", mine}, nil, 0.2, "II", true},
	} {
		choice, err := libraryWith(c.files...).Choose(RiskAssessment, c.named)
		testbed.Must(t, err)
		settings, err := settingsOf[risk.Settings](choice)
		testbed.Must(t, err)
		fire := settings.Raises[slices.IndexFunc(settings.Raises, func(row scene.Row[risk.Raise]) bool { return row.Name == "起火" })].Value
		if !fire.When.Given() || settings.MinConfidence != c.confidence || string(fire.Level) != c.fire || choice.Skill.Source.Shipped == c.own || settings.Validate() != nil {
			t.Errorf("%s: %s has %v and %+v", c.name, choice.Skill.Source.File, settings.MinConfidence, fire)
		}
	}
}

// Loading takes the shipped skills on trust, and finds them by the names of their files.
func TestShippedSkillsAndSlotsAreWhole(t *testing.T) {
	library := libraryWith()
	for _, s := range library.All() {
		if s.Fault != nil || s.Name != s.Source.stem() || slotOf(s.Name) != s.Slot || s.Description == "" {
			t.Fatalf("%s: %q for %q, %v", s.Source.File, s.Name, s.Slot, s.Fault)
		}
		copied, err := libraryWith("a.md", s.Renamed("副本: 1")).Choose(s.Slot, []string{"副本: 1"})
		if err != nil || copied.ownGuide {
			t.Errorf("a copy of %s: %v", s.Name, err)
		}
	}
	for slot := range slots {
		d := slot.Describe()
		if _, err := library.Choose(slot, nil); err != nil || d.Slot != slot {
			t.Errorf("%s: %+v, %v", slot, d, err)
		}
		words := []message.Message{slot.Label(), slot.Forbids(), slot.Example()}
		for _, name := range d.Tools {
			words = append(words, ToolLabel(name))
		}
		for _, m := range words {
			if m.Text(message.Chinese) == m.ID {
				t.Errorf("the catalogue lacks %s", m.ID)
			}
		}
	}
}

func FuzzAnyTextIsASkillOrAFault(f *testing.F) {
	f.Add(foreignStrict)
	f.Add("---\nagent: risk-assessment\nsettings:\n  raises: &a {x: *a, <<: *a}\n---\n")
	f.Add("---\nagent: case-query\nx: &a {charts: true}\nsettings: {<<: *a}\n---\n")
	f.Fuzz(func(t *testing.T, text string) {
		s := libraryWith("a.md", text).File("a.md", false)
		if s.Renamed("b"); s.Fault == nil && s.Slot.Describe().Slot == "" {
			t.Errorf("%q fills no slot and has no fault", text)
		}
	})
}

func TestAnAnswerSaysWhenItsGuideWasNotApplied(t *testing.T) {
	for _, c := range []struct {
		slot   Slot
		guide  string
		models *model.Client
		says   string
	}{
		{RiskAssessment, "", nil, ""},
		{RiskAssessment, "从严。", nil, "skill.guide_no_model"},
		{RiskAssessment, "从严。", new(model.Client), ""},
		{RiskAssessment, strings.Repeat("严", riskGuideRunes+1), new(model.Client), "skill.guide_cut"},
		{Dispatch, "从简。", new(model.Client), "skill.guide_unread"},
	} {
		choice, err := libraryWith("a.md", "---\nagent: "+string(c.slot)+"\n---\n"+c.guide).Choose(c.slot, []string{"a"})
		testbed.Must(t, err)
		if notes := append(choice.remarks(c.models != nil), message.Message{}); notes[0].ID != c.says {
			t.Errorf("%s %.5s: %v", c.slot, c.guide, notes)
		}
	}
}
