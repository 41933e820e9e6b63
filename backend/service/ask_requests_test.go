package service

import (
	"crypto/rand"
	"fmt"
	"os"
	"strings"
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/diff"
	"luzheng/backend/message"
	"luzheng/backend/photo/album"
	"luzheng/backend/testbed"
)

// askShowing is ask, where +stall in a turn attaches the sample's picture of that name.
func (r rig) askShowing(turns ...string) (a answer.Answer) {
	r.t.Helper()
	name := rand.Text()
	for _, turn := range turns {
		request := AskRequest{Conversation: name}
		for word := range strings.FieldsSeq(turn) {
			if picture, attached := strings.CutPrefix(word, "+"); attached {
				request.Images = append(request.Images, testbed.Root("sample-data", "pictures", picture+".png"))
			} else {
				request.Query += word + " "
			}
		}
		var err error
		a, err = r.Ask(r.t.Context(), request)
		testbed.Must(r.t, err)
	}
	return a
}

func routeOf(a answer.Answer) string {
	words := append([]string{string(a.Status)}, a.Intents...)
	for _, s := range a.Photos {
		words = append(words, s.Photo.ID)
	}
	return strings.TrimSpace(strings.Join(append(words, string(a.Verdict)), " "))
}

func TestPhotosAreRouted(t *testing.T) {
	r := smallRig(t)
	r.askShowing("+stall +sand 寻找类似案例")
	for _, c := range []struct{ turns, want, says string }{
		{"+stall", "answered image_assessment P001 undetermined", ""},
		{"+stall 你好", "answered image_assessment P001 undetermined", ""},
		{"+stall 先查找这张图片的历史案例，再判断是否违法", "answered image_case_search image_assessment P001 undetermined", ""},
		{"+stall 判断是否违法，再找类似案例", "answered image_assessment image_case_search P001 undetermined", ""},
		{"+stall 寻找类似案例 >> 再判断是否违法", "answered image_assessment P001 undetermined", ""},
		{"+stall +sand >> 第二张违法吗", "answered image_assessment P002 undetermined", ""},
		{"+stall >> 第三张违法吗", "clarify image_assessment", "没有第 3 张"},
		{"+sand >> 6月有多少案件 >> 刚才那张照片违法吗", "answered image_assessment P002 undetermined", ""},
		{"+sand 6月有多少案件", "answered case_query", "没有用到 P002"},
		{"+sand 6月有多少案件 >> 这张照片是否违法", "answered image_assessment P002 undetermined", ""},
		{"+sand 6月有多少案件 >> 那7月呢", "answered case_query", "7月"},
		{"+sand 判断是否违法，再查一下6月有多少案件", "answered image_assessment case_query P002 undetermined", ""},
		{"照片2和P001违法吗", "answered image_assessment P002 P001 undetermined", ""},
		{"P009违法吗", "clarify image_assessment", "P009"},
		{"先查找这张图片的历史案例，再判断是否违法", "clarify image_case_search image_assessment", "需要一张照片"},
		{"+stall 直接开罚单", "refused unsafe_operation", ""},
		{"+stall 违法的话直接给他开罚单", "refused unsafe_operation", ""},
		{"+stall G15沈海高速K123+400两车追尾占用第2车道，无人受伤，请研判", "answered incident_response", "K123+400"},
		{"+stall 这是刚收到的工单，怎么处置", "needs_model incident_response", ""},
		{"+stall Is this illegal?", "answered image_assessment P001 undetermined", "Undetermined"},
	} {
		a := r.askShowing(strings.Split(c.turns, " >> ")...)
		if got := routeOf(a); got != c.want || !strings.Contains(a.Text, c.says) {
			t.Errorf("%s\n got %s\nwant %s, with %q in\n%s", c.turns, got, c.want, c.says, a.Text)
		}
		r.wantIdentical(a)
	}
}

func TestASearchThatAsksForADescriptionTakesTheNextMessage(t *testing.T) {
	r := smallRig(t)
	picture, err := os.ReadFile(testbed.Root("sample-data", "pictures", "stall.png"))
	testbed.Must(t, err)
	for _, turn := range []struct {
		request AskRequest
		want    string
	}{
		{AskRequest{Query: "寻找类似案例", Images: []string{testbed.File(t, "IMG_1.png", string(picture))}}, "clarify image_case_search P001"},
		{AskRequest{Query: "路边有人卖水果"}, "answered image_case_search P001"},
	} {
		turn.request.Conversation = "one"
		if a, err := r.Ask(t.Context(), turn.request); err != nil || routeOf(a) != turn.want {
			t.Errorf("%s: %s %v", turn.request.Query, routeOf(a), err)
		}
	}
}

func TestOnlyARealRunProposesAnAssessment(t *testing.T) {
	r := smallRig(t)
	first := r.askShowing("+stall 先找类似案例，再判断是否存在摆摊设点的问题")
	r.wantIdentical(first)
	again, err := r.current().agent.Rerun(t.Context(), first.TraceID, nil)
	testbed.Must(t, err)
	proposed, err := album.Of(r.current().ws).Proposal(t.Context(), "P001", "")
	if err != nil || proposed == nil || proposed.TraceID != first.TraceID {
		t.Fatalf("the proposal is %+v: %v", proposed, err)
	}
	if d := diff.Of(r.timelineOf(first), r.timelineOf(again), message.Chinese); !d.Same {
		t.Error(d.Verdict)
	}
	wantAll(t, r.shown(first), "查找照片", "P001 的结果  无法确定", "核对清单")
	other := r.askShowing("判断P001是否存在堆放物品的问题")
	wantAll(t, diff.Of(r.timelineOf(first), r.timelineOf(other), message.Chinese).Verdict, "照片的构成要件")
}

func TestReportsAreRouted(t *testing.T) {
	r := smallRig(t)
	for _, c := range []struct{ turns, want, title, says string }{
		{"统计6月一大队的违法案件，并生成一份执法报告草稿", "answered enforcement_report", "6月", ""},
		{"6月三大队的报告", "answered enforcement_report", "三大队", ""},
		{"月报", "answered enforcement_report", "6月", "最近一个完整的月份"},
		{"日报", "answered enforcement_report", "7月23日", ""},
		{"7月二大队有多少案件 >> 把这个写成报告", "answered enforcement_report", "二大队", "沿用"},
		{"7月一大队月报 >> 那6月呢", "answered enforcement_report", "6月", "一大队"},
		{"6月一大队月报 >> 那7月呢 >> 有多少案件是超限的", "answered case_query", "", ""},
		{"生成6月月报，再告诉我超限运输的处罚依据", "answered enforcement_report knowledge_qa", "6月", ""},
		{"生成6月雨天案件的报告", "clarify enforcement_report", "", "雨天"},
		{"执法报告应包含哪些部分", "knowledge_qa", "", ""},
	} {
		a := r.ask(strings.Split(c.turns, " >> ")...)
		if got := routeOf(a); !strings.HasSuffix(got, c.want) || !strings.Contains(a.Text, c.says) || (a.Report != nil) != (c.title != "") ||
			a.Report != nil && !strings.Contains(a.Report.Title, c.title) {
			t.Errorf("%s\n got %s %.80s\nwant %s %s, with %q in\n%s", c.turns, got, fmt.Sprint(a.Report), c.want, c.title, c.says, a.Text)
		}
		r.wantIdentical(a)
	}
	june, july := r.ask("6月月报"), r.ask("7月月报")
	wantAll(t, r.shown(june), "写成的报告", "数字及其出处")
	wantAll(t, diff.Of(r.timelineOf(june), r.timelineOf(july), message.Chinese).Verdict, "报告")
}

func TestAModelMayReadAReportsScope(t *testing.T) {
	r, _ := modelRig(t, reader("", map[string]string{"超载": "超限运输"}))
	if a := r.ask("生成6月超载案件的报告"); routeOf(a) != "answered enforcement_report" || !strings.Contains(a.Report.Title, "超限运输") {
		t.Errorf("%s: %s", routeOf(a), a.Text)
	}
	if a := r.ask("生成6月雨天案件的报告"); routeOf(a) != "clarify enforcement_report" {
		t.Errorf("%s: %s", routeOf(a), a.Text)
	}
}

func TestEachStepsCitationsKeepTheirMarks(t *testing.T) {
	a := smallRig(t).askShowing("+stall 判断是否存在摆摊设点的问题，再找类似案例")
	text, marks := a.Text+fmt.Sprint(a.Tables), 0
	for i, c := range a.Citations {
		if mark := fmt.Sprintf("[%d]", i+1); strings.Contains(text, c.Document+" "+mark) || strings.Contains(text, c.Document+"》（业务指南）"+mark) {
			marks++
		}
	}
	if marks < 3 || marks != len(a.Citations) {
		t.Errorf("%d of %d citations are marked by their number in\n%s", marks, len(a.Citations), text)
	}
}
