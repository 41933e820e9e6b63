package skill

import (
	"fmt"
	"io/fs"
	"math"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/incident"
	"luzheng/backend/incident/plan"
	"luzheng/backend/message"
	"luzheng/backend/testbed"
	"luzheng/kb"
)

func actionIDs(it incident.Incident) (ids []string) {
	for _, a := range it.Actions {
		ids = append(ids, a.ID)
	}
	return ids
}

func TestActionsFitTheIncident(t *testing.T) {
	room := newDutyRoom(t, testbed.New(t), testbed.Now())
	for _, c := range []struct{ facts, first, ids, says string }{
		{unhurt + "type=追尾; stake=K12+300; lanes_blocked=1; lanes=第2车道", "police.attend",
			"signs.warn|clearance.tow|highway.protect|!medical|!fire|!toll|!divert|!environment", "前方事故 第2车道受阻 减速慢行|来车方向上游|!K11|!K13"},
		{"type=碰撞; deaths=1; injured=0; lanes_blocked=2", "medical.treat", "police.divert|toll.notify|!fire", "提请实施交通管制|1 人死亡"},
		{"type=侧翻; trapped=2; tunnel=是; fire=是", "fire.rescue", "medical.treat|close_tunnel|command.tunnel|signs.danger|highway.portal|!highway.protect|!signs.warn", "2 人被困"},
		{"type=坠车; missing=1", "fire.rescue", "medical.treat", "1 人失联"},
		{unhurt + "type=侧翻; hazmat=是; leak=是; cargo=液氨; road_closed=是", "fire.contain",
			"police.cordon|environment.monitor|clearance.wait|medical.standby|!clearance.tow|!highway.protect|!signs.stop", "液氨|不得拖动"},
		{"type=事故", "police.attend", "command.verify|medical.standby|signs.warn|highway.protect", "核实：受伤人数"},
		{"", "police.attend", "command.verify", "位置待核实"},
		{unhurt + "type=车辆故障; lanes_blocked=0; lanes=应急车道", "signs.warn", "clearance.tow|!police|!survey", "应急车道"},
		{unhurt + "type=抛洒物; lanes_blocked=1", "police.attend", "clearance.sweep|!clearance.tow", "前方有障碍物"},
		{unhurt + "type=追尾; weather=团雾", "police.attend", "limit_fog|!limit_weather|!deice", "第八十一条"},
		{"type=地质灾害; road_closed=是", "police.attend", "clearance.repair|signs.stop|!close_damaged", "道路中断"},
	} {
		t.Run(c.facts, func(t *testing.T) {
			it := room.respond(c.facts)
			if it.Actions[0].ID != c.first {
				t.Errorf("order: %v", actionIDs(it))
			}
			mentions(t, actionIDs(it), c.ids)
			mentions(t, it.Actions, c.says+`|!:""|!scene.|!response.`)
			for _, a := range it.Actions {
				if orders := regexp.MustCompile(`^提请.*(封闭|限速|管制)`).MatchString(a.Text); orders != (a.Request && a.DepartmentID == "police") {
					t.Errorf("%s: a closure or a limit is a request to the police, and nothing else is", a.ID)
				}
			}
		})
	}
}

func TestSupervisorEditsTheTable(t *testing.T) {
	room := newDutyRoom(t, testbed.New(t), testbed.Now()).with(PlanGeneration, `departments:
    police: {tasks: {attend: {minutes: 7}}}
    signs: {tasks: {warn: {when: never}}}
    bridge: {name: 桥梁所, channel: 对讲机, tasks: {look: {when: place has 大桥 and level is III IV, text: "检查{place}", priority: 3, minutes: 90}}}`)
	it := room.respond(unhurt + "type=追尾; place=青禾大桥")
	mentions(t, it.Actions, "2026-07-24 09:07|划定警戒区|检查青禾大桥|2026-07-24 10:30|技能文件的部门任务表|!signs.warn")
	mentions(t, actionIDs(room.respond(unhurt+"type=追尾")), "!bridge")
}

func TestShippedSourcesExist(t *testing.T) {
	choice, err := readShipped().Load().Choose(PlanGeneration, nil)
	testbed.Must(t, err)
	settings, err := settingsOf[plan.Settings](choice)
	testbed.Must(t, err)
	check := func(t *testing.T, folder fs.FS, articles bool, pattern string) {
		names, err := fs.Glob(folder, "*.md")
		testbed.Must(t, err)
		for _, d := range settings.Departments {
			for _, task := range d.Value.Tasks {
				title, place, _ := strings.Cut(strings.TrimPrefix(task.Value.Source, "《"), "》")
				has := func(name string) bool {
					text, _ := fs.ReadFile(folder, name)
					return regexp.MustCompile(fmt.Sprintf(pattern, title, place)).Match(text)
				}
				if title != "" && strings.HasPrefix(place, "第") == articles && !slices.ContainsFunc(names, has) {
					t.Errorf("%s.%s: nothing has %s", d.Name, task.Name, task.Value.Source)
				}
			}
		}
	}
	t.Run("guides", func(t *testing.T) { check(t, kb.Files, false, `(?s)\A---\ntitle: %s\n.*\n## %s\n`) })
	t.Run("articles", func(t *testing.T) { check(t, os.DirFS(testbed.Public(t, "laws")), true, `(?s)\A# %s\n.*\n%s `) })
}

func TestQueueEstimate(t *testing.T) {
	room := newDutyRoom(t, testbed.New(t), testbed.Now())
	const crash = unhurt + "type=追尾; "
	for _, c := range []struct{ facts, says string }{
		{crash + "lanes_blocked=1", "单向车道数、来车流量|!cases"},
		{crash + "lanes_total=3; demand=4000", "请补充：占用车道数。"},
		{"type=地质灾害; road_closed=是; lanes_total=2; demand=1000", "请补充：预计清障用时。"},
		{"type=车辆故障; lanes=应急车道", "没有占用行车道"},
		{crash + "lanes=应急车道; lanes_total=3; demand=5000", "83%"},
		{crash + "lanes_blocked=1; lanes_total=3; demand=2000", "不会形成持续排队"},
		{crash + "lanes_blocked=1; lanes_total=2; demand=4000", "难以消散|!cases"},
		{crash + "lanes_blocked=1; lanes_total=3; demand=4000", "49%|接报后 40 分钟，按本方案 30 分钟|减少 5%|发生时间不明"},
		{crash + "lanes_blocked=1; lanes_total=3; demand=4000; time=2026-07-24 08:15; queue_km=2", `已发生 45 分钟|"clear_minutes":85|以现场为准`},
		{crash + "lanes_blocked=1; lanes_total=3; demand=4000; time=2026-07-01 08:15", `"clear_minutes":40`},
		{"hazmat=是; leak=是; road_closed=是; lanes_total=2; demand=3000", "只表示量级"},
	} {
		t.Run(c.facts, func(t *testing.T) {
			it := room.respond(c.facts)
			it.Actions = nil
			mentions(t, it.Response, c.says)
		})
	}

	// 1,800 an hour held for half an hour is 900 vehicles, which the spare 1,800 an hour drain in as long again.
	it, outcome := room.run(room.understood(crash+"road_closed=是; lanes_total=2; demand=1800; clear_minutes=30"), RiskAssessment, PlanGeneration)
	nothing, planned := it.Queue.Cases[0], it.Queue.Cases[1]
	if math.Abs(nothing.DelayHours-450) > 1 || math.Abs(nothing.RecoveryMinutes-60) > 0.2 || planned.LongestKM >= nothing.LongestKM || planned.ClearMinutes != 30 {
		t.Errorf("%+v and %+v", nothing.QueueFigures, planned.QueueFigures)
	}
	mentions(t, outcome.Choices, `["用 SUMO 校核排队估算"]`)
	_, outcome = room.run(room.understood(crash+"road_closed=是; lanes_total=2; demand=1800; clear_minutes=600"), RiskAssessment, PlanGeneration)
	mentions(t, outcome.Choices, "!SUMO")
}

func TestQueueCheck(t *testing.T) {
	room := newDutyRoom(t, testbed.New(t), testbed.Now())
	room.task.Reported.Simulate = true
	const facts = unhurt + "type=追尾; road_closed=是; lanes_total=2; demand=1500; clear_minutes=8"
	if it := room.respond(facts); it.Queue.Cases[0].Simulated != nil { // where SUMO is installed
		mentions(t, it.Queue.Check, "大致相符|仿真比估算：不采取措施，排队长度")
	}
	t.Setenv("PATH", t.TempDir())
	t.Setenv("SUMO_HOME", "")
	mentions(t, room.respond(facts).Queue, "未经仿真校核|没有找到 Eclipse SUMO|longest_km|!simulated")
}

func TestASimulationAgreesOnlyWithinAQuarter(t *testing.T) {
	figures := func(km, minutes, hours float64) incident.QueueFigures {
		return incident.QueueFigures{LongestKM: km, RecoveryMinutes: minutes, DelayHours: hours}
	}
	for _, c := range []struct {
		estimated, simulated incident.QueueFigures
		says                 string
		agrees               bool
	}{
		{figures(2.4, 40, 167), figures(1.4, 40, 71), "排队长度少 42%、恢复用时相同、总延误少 57%", false},
		{figures(2, 40, 100), figures(2, 40, 130), "总延误多 30%", false},
		{figures(2, 40, 100), figures(2.5, 36, 80), "排队长度多 25%", true},
		{figures(0, 0, 0), figures(0, 0, 3), "都没有排队", true},
		{figures(0, 0, 0), figures(0.4, 20, 9), "只有一方", false},
	} {
		gaps, agrees := plan.Compare([]incident.QueueCase{{QueueFigures: c.estimated, Simulated: &c.simulated}})
		if mentions(t, gaps.Text(message.Chinese), c.says); agrees != c.agrees {
			t.Errorf("%s: agrees is %t", c.says, agrees)
		}
	}
}

func TestAnUnreadAttachmentIsAskedAboutAndNotPassedOn(t *testing.T) {
	it := newDutyRoom(t, testbed.New(t), testbed.Now()).respond(unhurt + "type=追尾; file=image.png")
	mentions(t, it.Assessment, "UNKNOWN|附件“image.png”未能读出|!报告里的")
	mentions(t, []any{it.Actions, it.Orders}, "!image.png")
}

func TestOrders(t *testing.T) {
	room := newDutyRoom(t, testbed.New(t), testbed.Now())
	for _, c := range []struct{ facts, says string }{
		{"type=事故; stake=K1+000", "伤亡情况待核实|是否涉及危险货物待核实|占道情况待核实|发生时间待核实|!无人|!0 人"},
		{"type=碰撞; deaths=12; injured=20; time=2026-07-24 08:15", "2026年7月24日08时15分|12 人死亡，20 人受伤（伤情待核实）|属地政府|2026-07-24 09:30|拟通知医疗急救|!已通知"},
		{"injured=1; slightly_injured=1; hazmat=是", "死亡人数待核实，1 人轻伤。|品名待核实|是否泄漏待核实"},
		{"deaths=有; seriously_injured=2", "有人死亡（人数待核实），2 人重伤|!2 人受伤"},
		{unhurt + "type=追尾; hazmat=否; lanes_blocked=1", "无人员伤亡|不涉及危险货物|2026-07-24 11:00|处置结束后 48 小时内"},
		{"deaths=至少 10 人", "至少 10 人死亡"},
		{"type=地质灾害; injured=多人", "有人受伤（人数待核实）。占道|!危险货物"},
		{unhurt + "grave=听说车里还有人", "报告另称“听说车里还有人”，待核实"},
	} {
		it := room.respond(c.facts)
		mentions(t, it.Drafts, c.says+"|（初报）|（续报）|（终报）|!orders.")
		tasks := 0
		for _, p := range it.Dispatch {
			for _, a := range p.Actions {
				if tasks++; a.DepartmentID != p.DepartmentID || !strings.Contains(p.Text, a.Text) || !strings.Contains(p.Text, a.Sign) {
					t.Errorf("%s is not in %s", a.ID, p.Text)
				}
			}
		}
		if tasks != len(it.Actions) || it.Dispatch[0].DepartmentID != it.Actions[0].DepartmentID || !strings.Contains(it.Notice, "具名批准") {
			t.Errorf("%s: %+v", c.facts, it.Orders)
		}
	}
	late := room.respond("type=追尾; time=2026-07-24 01:00; lanes_blocked=2; lanes_total=3; demand=3000; queue_km=3")
	mentions(t, late.Queue, "不代表此刻的路况|!同一时刻")
	old := room.understood("type=追尾; time=2026-06-29 07:40")
	old.Event = "E1"
	old, planned := room.run(old, RiskAssessment, PlanGeneration)
	old, _ = room.run(old, Dispatch)
	mentions(t, []any{planned.Paragraphs, old.Drafts}, "距今已超过一天|我单位于【接报时间】接报")
	ours := room.with(Dispatch, "reporting: {隧道: {when: tunnel, recipient: 省厅, first: 15, follow_up: 45, final: 600}}")
	mentions(t, ours.respond("tunnel=是; deaths=10").Drafts, "省厅|09:15|09:45|10 小时")
}

func TestResponseInEnglish(t *testing.T) {
	room := newDutyRoom(t, testbed.New(t), testbed.Now())
	room.lang = message.English
	it, outcome := room.run(room.understood("deaths=3; lanes_blocked=2; lanes_total=3; demand=3000"), RiskAssessment, PlanGeneration)
	mentions(t, it.Assessment, "Level III|3 dead|Is anyone hurt|!级")
	mentions(t, outcome, "Check the queue in SUMO|Immediate|Queue estimate")
}
