package service

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/agent"
	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/testbed"
)

func TestAnswersFollowTheMeaningOfTheWords(t *testing.T) {
	smallRig(t).expect([]expectation{
		{question: "哪个大队案件最多", rows: "一大队 2; 二大队 2; 三大队 1;", says: []string{"**一大队、二大队**", "并列"}},
		{question: "案件最多的1个大队", rows: "一大队 2; 二大队 2;"},
		{question: "7月哪个大队案件最少", rows: "一大队 0; 三大队 1;"},
		{question: "哪些大队没有摆摊案件", rows: "一大队 0; 三大队 0;"},
		{question: "一大队哪种类型最少", rows: "*堆放* 0; 摆摊设点 0; 超限运输 2;"},
		{question: "有几个大队案件不少于2起", rows: "2;"},
		{question: "最近5天每天的案件数", rows: "2026-07-20 1; 2026-07-21 0; 2026-07-22 1; 2026-07-23 0; 2026-07-24 1;", says: []string{"还没有结束"}},
		{question: "平均罚款", rows: "425;", says: []string{"为空的行不参与平均"}},
		{question: "2023年的案件数和罚款总额", rows: "0 0;", says: []string{"2026年6月1日至2026年7月24日"}},
		{question: "2023年的平均罚款", rows: "<nil>;", says: []string{"无数据"}},
		{question: "周末有多少案件", rows: "1;", says: []string{"节假日"}},
		{question: "按星期统计案件数", rows: "周一 2; 周二 0;"},
		{question: "6月同比", rows: "2 0 2 <nil>;", says: []string{"无数据", "不予计算"}, omits: []string{"%"}},
		{question: "本月环比", rows: "3 2 1 50;", says: []string{"2026年6月1日至2026年6月24日", "增幅 **50%**"}},
		{question: "罚款最高的违法类型", rows: "*堆放* 1000;", says: []string{`**\*堆放\***`}},
		{question: "罚款最高的大队的违法类型分布", rows: "*堆放* 1; 摆摊设点 1;", says: []string{"执法单位为二大队"}},
		{question: "2023年案件最多的大队的违法类型分布", rows: ";", says: []string{"没有可统计的对象"}},
		{question: "6月有多少案件 >> 雨天呢 >> 那7月呢", rows: "3;"},
		{question: "How many cases in June?", rows: "2;", says: []string{"**2** cases"}},
		{question: "雨天有多少案件", rows: "clarify", says: []string{"“雨天”"}},
		{question: "你能做什么", rows: "answered", says: []string{"路证"}},
	}...)
}

func TestMissingDataIsNoChange(t *testing.T) {
	var csv strings.Builder
	csv.WriteString("发现时间,执法单位,方向\n")
	for day := language.Date(2026, 4, 1); day <= language.Date(2026, 6, 30); day++ {
		for n := range 3 {
			fmt.Fprintf(&csv, "%s 0%d:00,一大队,%s\n", day, n, []string{"北", "北向", "南"}[n])
			if day.Month() != 202605 {
				fmt.Fprintf(&csv, "%s 0%d:30,二大队,南\n", day, n)
			}
		}
	}
	csv.WriteString("2026-06-30 00:00,一大队,北\n")
	r := newRig(t, testbed.File(t, "案件.csv", csv.String()))
	r.expect([]expectation{
		{question: "5月环比", rows: "93 180 -87 <nil>;", says: []string{"二大队", "2026年5月"}, omits: []string{"降幅"}},
		{question: "各大队5月环比", rows: "一大队 93 90 3 3.33; 二大队 0 90 -90 <nil>;"},
		{question: "一大队5月环比", rows: "93 90 3 3.33;", omits: []string{"缺"}},
		{question: "6月有多少案件", rows: "181;", says: []string{"不计重复行时", "**180**"}},
		{question: "4月有多少案件", rows: "180;", omits: []string{"重复"}},
		{question: "4月北向有多少案件", rows: "30;", says: []string{"“北”"}},
	}...)
	name := r.ask("有多少案件").Tables[0].Query.Dataset
	_, err := r.SetAsideRepeats(t.Context(), RepeatsRequest{Dataset: name, Aside: true})
	testbed.Must(t, err)
	_, err = r.SettleVariants(t.Context(), VariantsRequest{Dataset: name, Column: "方向", Labels: []string{"北", "北向"}, Into: "北"})
	testbed.Must(t, err)
	r.expect([]expectation{
		{question: "6月有多少案件", rows: "180;", omits: []string{"重复"}},
		{question: "4月北向有多少案件", rows: "60;", omits: []string{"相近"}},
	}...)
}

func TestPersonalValuesAreTokensEverywhere(t *testing.T) {
	r := smallRig(t)
	r.expect([]expectation{
		{question: "欧阳琨有多少案件", rows: "2;", omits: []string{"欧阳琨"}},
		{question: "电话19900000003的案件有多少", rows: "2;"},
		{question: "电话19900000009的案件有多少", rows: "0;"},
		{question: "描述里提到欧阳琨的案件有多少", rows: "1;"},
		{question: "涉及多少个当事人", rows: "3;"},
		{question: "周一有多少案件", rows: "2;"}, // the weekday, though someone is called that
		{question: "当事人周一有多少案件", rows: "1;"},
		{question: "列出所有案件", rows: "A5"},
	}...)
	a, err := r.SQL(t.Context(), SQLRequest{"select count(*) from cases where 当事人 = '司马翀' and 联系电话 = 19900000003"})
	if err != nil || rowsOf(a) != "2;" {
		t.Errorf("SQL on a name: %s %s %v", rowsOf(a), a.Text, err)
	}
	files, _ := filepath.Glob(filepath.Join(r.current().ws.Dir, "runs.db*"))
	for _, file := range files {
		content, err := os.ReadFile(file)
		testbed.Must(t, err)
		for _, secret := range []string{"欧阳琨", "司马翀", "1990000000"} {
			if strings.Contains(string(content), secret) {
				t.Errorf("%s is in %s", secret, file)
			}
		}
	}
}

func TestSynonymsAndSkillsChangeAnswers(t *testing.T) {
	r := smallRig(t)
	if _, err := r.AddWord(t.Context(), Word{"治超", "没有这种说法"}); message.Explain(err).ID != "agent.word_meaning" {
		t.Errorf("a meaningless synonym: %v", err)
	}
	_, err := r.AddWord(t.Context(), Word{"治超", "超限运输"})
	testbed.Must(t, err)
	r.expect(expectation{question: "治超案件有多少", rows: "3;"})
	_, err = r.RemoveWord(t.Context(), Word{Word: "治超"})
	testbed.Must(t, err)
	r.expect(expectation{question: "治超案件有多少", rows: "clarify"})

	dir := r.current().ws.SkillsDir()
	testbed.Must(t, os.Mkdir(dir, 0o700))
	for name, text := range map[string]string{
		"brief.md":    "\ufeff---\r\nagent: case-query\r\nsettings:\r\n  named_groups: 1\r\n---\r\n少说几句。",
		"unclosed.md": "---\nagent: case-query\n",
		"typed.md":    "---\nagent: case-query\nsettings: {named_groups: 很多}\n---\n",
	} {
		testbed.Must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	for skill, want := range map[string]string{"brief": "一大队等 2 个", "unclosed": "---", "typed": "settings", "absent": "没有名为"} {
		a, err := r.Ask(t.Context(), AskRequest{Query: "哪个大队案件最多", Skills: []string{skill}})
		if err != nil || !strings.Contains(a.Text, want) || skill == "brief" && a.Tables[0].Chart == nil {
			t.Errorf("%s: %s %v", skill, a.Text, err)
		}
	}
}

func TestConversationsPersistAndTheSampleIsApart(t *testing.T) {
	r := smallRig(t)
	r.ask("6月有多少案件", "那7月呢")
	if _, err := r.Ask(t.Context(), AskRequest{Query: strings.Repeat("案", agent.MaxQuestion+1)}); message.Explain(err).ID != "agent.too_long" {
		t.Errorf("a long question: %v", err)
	}

	info, err := r.SwitchWorkspace(t.Context(), SwitchRequest{Sample: true})
	testbed.Must(t, err)
	tie := r.ask("2026 年 7 月 23 日哪个支队案件最多？请列出各支队数量。")
	if !info.Sample || info.Today.String() != "2026-07-24" || len(tie.Tables) != 1 || tie.Tables[0].Chart.Leaders != 2 || !slices.Equal(tie.Intents, []string{"case_query"}) {
		t.Errorf("%+v: %+v", info, tie)
	}

	again, err := Open(t.Context(), r.config) // as a command would, beside the window
	testbed.Must(t, err)
	defer again.Close()
	list, err := again.Conversations(t.Context(), None{})
	if err != nil || len(list) != 1 || list[0].Title != "6月有多少案件" {
		t.Fatalf("%+v %v", list, err)
	}
	turns, err := again.Conversation(t.Context(), agent.Turns{Name: list[0].Name})
	if err != nil || len(turns) != 2 || turns[1].Status != answer.Answered || rowsOf(turns[1]) != "3;" {
		t.Fatalf("%+v %v", turns, err)
	}
	for some, want := range map[agent.Turns]string{{Last: 1}: turns[1].TraceID, {Last: 5, Before: turns[1].TraceID}: turns[0].TraceID} {
		some.Name = list[0].Name
		if got, err := again.Conversation(t.Context(), some); err != nil || len(got) != 1 || got[0].TraceID != want {
			t.Errorf("%+v: %+v %v", some, got, err)
		}
	}
}
