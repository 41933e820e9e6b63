package skill

import (
	"fmt"
	"strings"
	"testing"

	"luzheng/backend/incident"
	"luzheng/backend/model"
	"luzheng/backend/model/modeltest"
	"luzheng/backend/privacy"
	"luzheng/backend/testbed"
)

const unhurt = "deaths=0; injured=0; "

// fitToSign checks the grounds, which an order prints over an officer's name.
func fitToSign(t *testing.T, a incident.Assessment) {
	t.Helper()
	for _, r := range a.Reasons {
		mentions(t, r.Text, "!程序|!技能")
	}
}

func TestLevels(t *testing.T) {
	room := newDutyRoom(t, testbed.New(t), testbed.Now())
	// A level that ends in ? is provisional.
	for _, c := range []struct{ facts, level, grade, says string }{
		{"deaths=1; injured=0", "III", "ordinary", "不按日常事件"},
		{"deaths=2; injured=0", "III", "ordinary", "!\"floor\""},
		{"deaths=3; injured=0", "III", "larger", "较大事故的标准"},
		{"deaths=9; injured=0", "III", "larger", ""},
		{"deaths=10; injured=0", "II", "major", ""},
		{"deaths=29; injured=0", "II", "major", ""},
		{"deaths=30", "I", "especially_major", "!至少"},
		{"seriously_injured=9; injured=9", "III", "ordinary", "!\"floor\""},
		{"seriously_injured=10; injured=10", "III", "larger", ""},
		{"seriously_injured=49", "III", "larger", ""},
		{"seriously_injured=50", "II", "major", ""},
		{"seriously_injured=99", "II", "major", ""},
		{"seriously_injured=100", "I", "especially_major", ""},
		{"deaths=2; seriously_injured=9; injured=9", "III", "ordinary", ""},
		{"deaths=12; injured=20", "II", "major", "至少为重大事故|伤者中重伤几人"},

		{"injured=2", "IV?", "", "伤者中重伤几人"},
		{"injured=1; text=1人受伤，昏迷不醒", "III?", "", "危重"},
		{"injured=1; text=1人受伤，无生命危险", "IV?", "", ""},
		{"injured=1; slightly_injured=1; text=一度昏迷，诊断为轻伤", "IV", "", ""},
		{"injured=3", "III?", "", "不能排除重伤"},
		{"injured=1; seriously_injured=1", "III", "ordinary", "1 人重伤"},
		{"injured=50", "II?", "", "核实前按重伤 50 人以上"},
		{"injured=100; deaths=3", "I?", "larger", ""},
		{"injured=60; slightly_injured=55", "III?", "", "5 名伤者"},
		{"injured=60; seriously_injured=0", "III", "", "60 人受伤"},
		{"injured=2; slightly_injured=2", "IV", "", ""},
		{"injured=多人", "III?", "", "人数不明"},
		{"deaths=至少 10 人", "II", "major", "至少 10 人死亡，达到|至少为重大事故|死亡人数确切是多少"},
		{"deaths=至少 10 人; grave=核减1人", "II?", "major", "核减1人"},
		{"injured=至少 50 人", "II?", "", "核实前按重伤 50 人以上"},
		{"deaths=有", "III?", "ordinary", "人数待核实|!1 人死亡"},
		{unhurt + "trapped=1", "III?", "", "1 人被困"},
		{"deaths=4; missing=6", "II?", "larger", "合计 10 人"},

		{unhurt + "hazmat=是; leak=是", "II", "", "不是法定等级"},
		{"hazmat=是; fire=是", "II", "", "!UNKNOWN"},
		{"hazmat=是; tank_damaged=是; leak=否", "II", "", ""},
		{unhurt + "hazmat=是; leak=否", "III", "", "品名"},
		{unhurt + "leak=是; text=罐车漏油", "II?", "", "核实前按危险货物"},
		{unhurt + "leak=是; text=小客车机油泄漏", "IV", "", ""},
		{unhurt + "leak=是; hazmat=否; cargo=牛奶", "IV", "", ""},

		{unhurt + "type=追尾; lanes_blocked=1", "IV", "", ""},
		{unhurt + "type=追尾; lanes_blocked=1; grave=车上装的东西有怪味", "UNKNOWN", "", "有怪味"},
		{unhurt + "lanes_blocked=3; grave=司机没动静", "III?", "", "没动静"},
		{unhurt + "lanes_blocked=3; lanes=第2车道、第3车道、应急车道", "IV", "", ""},
		{"type=追尾; vehicles=4; injured=2; slightly_injured=2; lanes_blocked=2; queue_km=6", "IV", "", ""},
		{unhurt + "lanes_blocked=2; lanes_total=2", "III", "", "中断"},
		{unhurt + "queue_km=10", "III", "", "排队"},
		{unhurt + "fire=是", "III", "", "起火"},
		{unhurt + "fire=是; out; vehicles=1", "IV", "", ""},
		{unhurt + "fire=是; out; vehicles=2", "III", "", "起火"},
		{"injured=1; slightly_injured=1; fire=是; out", "III", "", "起火"},
		{unhurt + "fire=是; out; tunnel=是", "II", "", "隧道"},
		{unhurt + "fire=是; out; hazmat=是", "II", "", ""},
		{unhurt + "type=刮擦; tunnel=是; lanes_blocked=1", "IV", "", ""},
		{unhurt + "type=刮擦; tunnel=是; lanes_blocked=2", "III", "", "隧道"},
		{"injured=1; tunnel=是", "III?", "", "隧道"},
		{unhurt + "lanes_blocked=1; lanes_total=1", "III", "", "中断"},
		{unhurt + "tunnel=是; fire=是", "II", "", "隧道"},
		{unhurt + "type=追尾; weather=大雾; vehicles=3", "III", "", "大雾"},
		{unhurt + "type=追尾; weather=大雾; lanes_blocked=2", "III", "", "大雾"},
		{unhurt + "type=刮擦; weather=雪; vehicles=2; lanes_blocked=1", "IV", "", ""},
		{unhurt + "type=追尾; weather=小雨", "IV", "", ""},
		{"type=事故", "UNKNOWN", "", "有没有人受伤"},
		{"type=事故; deaths=0; lanes_blocked=1", "UNKNOWN", "", ""},
		{"type=事故; road_closed=是", "III?", "", ""},
		{"type=抛洒物; lanes_blocked=1", "IV?", "", "未提到伤亡|!危险货物"},
		{"type=车辆故障; lanes_blocked=1; grave=伤亡不明", "UNKNOWN", "", ""},
		{"", "UNKNOWN", "", ""},
	} {
		t.Run(c.facts, func(t *testing.T) {
			a := room.assess(c.facts)
			if level, provisional := strings.CutSuffix(c.level, "?"); string(a.Level) != level || a.Provisional != provisional || string(a.Grade) != c.grade {
				t.Errorf("want %s and grade %q, got %+v", c.level, c.grade, a)
			}
			mentions(t, a, c.says+"|!risk.|!scene.")
			fitToSign(t, a)
		})
	}
}

func TestNoSeriousInjuryInAnEarlierReportSettlesNothing(t *testing.T) {
	room := newDutyRoom(t, testbed.New(t), testbed.Now())
	it := room.understood("seriously_injured=0; injured=60")
	it.Sources = []incident.Source{{Fact: incident.FactSeriouslyInjured}, {Fact: incident.FactInjured, Report: 1}}
	if it, _ = room.run(it, RiskAssessment); it.Level != incident.LevelII {
		t.Errorf("level %s", it.Level)
	}
}

func TestStrictSkill(t *testing.T) {
	usual := newDutyRoom(t, testbed.New(t), testbed.Now())
	strict := usual
	strict.skills = []string{"risk-assessment-strict"}
	for _, c := range []struct {
		facts, usual, strict string
		confidence           float64
	}{
		{unhurt + "type=追尾; road=G15; stake=K1+000; lanes_blocked=1", "IV", "IV", 12.0 / 17},
		{unhurt + "type=追尾", "IV", "UNKNOWN", 7.0 / 17},
		{"type=追尾; stake=K1+000; lanes_blocked=3", "III", "UNKNOWN", 5.0 / 17},
		{"deaths=10", "II", "II", 3.0 / 17},
		{"deaths=3; injured=50", "II", "II", 6.0 / 19},
		{"hazmat=是; leak=是", "II", "II", 4.0 / 21},
	} {
		a, b := usual.assess(c.facts), strict.assess(c.facts)
		if string(a.Level) != c.usual || string(b.Level) != c.strict || b.Confidence != c.confidence || len(b.Gaps) == 0 {
			t.Errorf("%s: %s by default, and strictly %+v", c.facts, a.Level, b)
		}
		fitToSign(t, b)
	}
	exact := usual.with(RiskAssessment, "{min_confidence: 0.6, weights: {injured: 13}}") // 18 of 27, then 15 of 27
	if a, b := exact.assess(unhurt+"lanes_blocked=1"), exact.assess("injured=0; lanes_blocked=1"); a.Level != incident.LevelIV || b.Level != incident.Unknown {
		t.Errorf("by other weights: %s and %s", a.Level, b.Level)
	}
}

func TestSkillCannotLowerAFloorOrAddAnAction(t *testing.T) {
	room := newDutyRoom(t, testbed.New(t), testbed.Now())
	var off []string
	shipped, err := room.library.Choose(RiskAssessment, nil)
	testbed.Must(t, err)
	for key, value := range pairs(&shipped.Skill.Settings) {
		for name := range pairs(value) {
			if key.Value == "raises" {
				off = append(off, name.Value+": {when: never}")
			}
		}
	}
	for _, settings := range []string{
		"raises: {" + strings.Join(off, ", ") + "}",
		"raises: {立即封闭道路: {when: always, level: III}}",
		"raises: {a: {when: type has 追尾 立即封闭道路, level: III}}",
		"min_confidence: 1",
		"weights: {deaths: 0, injured: 0, hazmat: 0, time: 100}",
	} {
		for facts, level := range map[string]incident.Level{
			"deaths=30": "I", "seriously_injured=100": "I", "deaths=10": "II", "seriously_injured=50": "II", "injured=50": "II",
			"deaths=3": "III", "seriously_injured=10": "III", "hazmat=是; leak=是": "II",
		} {
			it, outcome := room.with(RiskAssessment, settings).run(room.understood(facts+"; type=追尾"), RiskAssessment)
			if it.Level != level || it.Floor != level || it.Actions != nil {
				t.Errorf("%s under %s: %+v", facts, settings, it.Assessment)
			}
			mentions(t, outcome, "!封闭道路")
			fitToSign(t, it.Assessment)
		}
	}
}

func TestFaultsInResponseSkills(t *testing.T) {
	for _, c := range []struct {
		slot           Slot
		settings, says string
	}{
		{RiskAssessment, "raises: {a: {when: deaths >= 30, level: IV}}", "只能上调"},
		{RiskAssessment, "floors: {deaths: 100}", "floors"},
		{RiskAssessment, "suggested_actions: [封路]", "suggested_actions"},
		{RiskAssessment, "raises: {起火: {reason: 立即封路}}", "reason"},
		{RiskAssessment, "raises: {a: {when: level is II, level: I}}", "还没有响应等级"},
		{RiskAssessment, "raises: {a: {level: I}}", "缺少 when"},
		{RiskAssessment, "raises:\n    隧道:\n      level: II\n      when: tunel and fire", "第 7 行|tunel"},
		{RiskAssessment, "raises: {a: {when: fire >= 2, level: I}}", "fire"},
		{RiskAssessment, "raises: {a: {when: deaths and, level: I}}", "deaths and"},
		{RiskAssessment, "weights: {death: 1}", "death"},
		{RiskAssessment, "weights: {deaths: -1}", "0 到 100"},
		{RiskAssessment, "min_confidence: 60", "0 到 1"},
		{KnowledgeRetrieval, "fresh_minutes: 1440", "1 到 60"},
		{PlanGeneration, "departments:\n    police:\n      tasks:\n        attend:\n          text: 到{plaec}", "第 8 行|{plaec}"},
		{PlanGeneration, "departments: {police: {tasks: {attend: {when: level is V}}}}", "level is V"},
		{PlanGeneration, "departments: {police: {tasks: {attend: {minutes: 5分钟}}}}", "attend|不带单位"},
		{PlanGeneration, "departments: {bridge: {name: 桥梁所}}", "缺少 channel"},
		{PlanGeneration, "queue: {jam_density: 0}", "jam_density"},
		{Dispatch, "first: {text: '{casualty}'}", "{casualty}"},
	} {
		if _, err := ourSkill(c.slot, c.settings).Choose(c.slot, []string{"ours"}); err == nil {
			t.Errorf("%s was accepted", c.settings)
		} else {
			mentions(t, explained(err), c.says)
		}
	}
}

func TestModelMayOnlyRaise(t *testing.T) {
	const report = "; text=校车追尾，未见12人落水，车头悬在桥外，无人受伤。"
	opinion := func(level, quote, missing string) modeltest.Reply {
		return modeltest.Reply{Text: fmt.Sprintf(`{"concerns":[{"quote":%q,"kind":"people"}],"level":%q,"missing":[%s]}`, quote, level, missing)}
	}
	bed := testbed.New(t)
	for _, c := range []struct {
		name, facts string
		reply       modeltest.Reply
		level, says string
	}{
		{"raises on the report's words", unhurt, opinion("II", "悬在桥外", `"trapped","injured"`), "II", "“车头悬在桥外”|按规则研判为Ⅳ级|有几人被困|!有没有人受伤"},
		{"cannot lower a floor", "deaths=10; ", opinion("IV", "无人受伤", ""), "II", "!模型意见"},
		{"cannot settle the unknown", "", opinion("IV", "校车追尾", ""), "UNKNOWN", ""},
		{"invents words", unhurt, opinion("I", "请立即封闭道路", ""), "IV", "没有采用|!封闭道路"},
		{"cuts a number", unhurt, opinion("I", "2人落水", ""), "IV", "没有采用"},
		{"adds actions", unhurt, modeltest.Reply{Text: `{"concerns":[],"level":"I","missing":[],"suggested_actions":["封闭道路"]}`}, "IV", "没有完成|!封闭道路"},
		{"fails", "deaths=3; ", modeltest.Reply{Status: 401}, "III", "没有完成"},
	} {
		t.Run(c.name, func(t *testing.T) {
			server := modeltest.Server(t, func(modeltest.Request) modeltest.Reply { return c.reply })
			room := newDutyRoom(t, bed, testbed.Now())
			room.task.Models = model.NewClient(model.NewSettings(bed.Dir, server.Env()), privacy.NewVault(bed.Data))
			room.task.Peers = []Peer{{Name: "dispatch-default", Slot: Dispatch, Description: "起草指令"}}
			it, outcome := room.run(room.understood(c.facts+"type=追尾"+report), RiskAssessment)
			if string(it.Level) != c.level {
				t.Errorf("level %s", it.Level)
			}
			mentions(t, outcome, c.says)
			mentions(t, server.Requests()[0].System, "满载的客车|起草指令")
			if later := server.Requests()[1:]; len(later) > 0 && later[0].Repair == "" {
				t.Error("a second call that is no repair")
			}
		})
	}
}
