package grammar

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/testbed"
)

// smallBed has a few rows of each kind, since every fuzzing process imports them.
func smallBed(t testing.TB) *testbed.Bed {
	sample, err := os.ReadFile(testbed.Sample())
	testbed.Must(t, err)
	return testbed.New(t,
		testbed.File(t, "台账.csv", strings.Join(strings.SplitN(string(sample), "\n", 151)[:150], "\n")),
		testbed.File(t, "路段.csv", "路段编号,道路名称,区域,车道数,下游路段\nS001,青禾大街,R1,3,S002\nS002,青禾大街,R1,2,\n"),
		testbed.File(t, "读数.csv", "时间,路段编号,平均速度,流量\n2026-07-23 18:00,S001,20,900\n2026-07-24 08:55,S002,40,1200\n"),
		testbed.File(t, "事件.csv", "事件编号,发生时间,路段编号,事件类型,状态\nE010,2026-07-24 07:10,S001,交通事故,未处理\n"),
		testbed.File(t, "配时.csv", "路口编号,路段编号,周期,相位,绿灯时长\nI001,S001,120,东西直行,50\nI001,S001,120,南北直行,60\n"))
}

func FuzzRead(f *testing.F) {
	for _, question := range []string{
		"上个月各支队案件数，比去年同期多多少", "罚款超过1万元的超限案件前5名", "G101 K10到K20晚上的案件占比", "How many cases in May 2026?", "只看通州",
		"S001现在速度多少，附近有哪些事件", "昨天晚高峰最堵的路段为什么堵", "预测S001未来30分钟", "I001东西直行绿灯加5秒会怎样", "记录E010已发布诱导提示",
		"生成2026年5月十支队的执法报告", "写一份昨天R1的交通日报", "P001和第二张照片是否违法，再找类似案例", "\xff《公路法》第44条",
	} {
		f.Add("", question)
		f.Add("5月各支队超限运输案件数", question)
	}
	for _, piece := range []string{"S001，", "5月和", "不是", "的", "通州或", "照片再", "生成报告，"} {
		f.Add("", strings.Repeat(piece, 8))
	}
	f.Fuzz(readingChecker(f))
}

var splices = flag.Int("splices", 300, "how many spliced questions TestSplicedQuestions reads")

// Random bytes seldom make a question, so the same checks also run on the start of one joined to the end of another.
func TestSplicedQuestions(t *testing.T) {
	var questions [][]rune
	for _, name := range []string{"sample.txt", "reports.txt", "photos.txt"} {
		for _, s := range scenarios(t, name) {
			questions = append(questions, []rune(s.turns[len(s.turns)-1]))
		}
	}
	check, random := readingChecker(t), rand.New(rand.NewPCG(3, 3))
	pick := func() []rune { return questions[random.IntN(len(questions))] }
	for range *splices {
		start, end := pick(), pick()
		before, text := string(pick()), string(start[:random.IntN(len(start)+1)])+string(end[random.IntN(len(end)):])
		if check(t, before, text); t.Failed() {
			t.Fatalf("%s >> %s", before, text)
		}
	}
}

// readingChecker reads a question, after another that it may follow up, as a query, an analysis, a report and a request about photos.
func readingChecker(tb testing.TB) func(t *testing.T, before, text string) {
	const longest = 500 // the agent refuses more
	bed := smallBed(tb)
	catalog, today := bed.Catalog(), language.DayOf(testbed.Now())
	g := New(catalog, nil)
	return func(t *testing.T, before, text string) {
		if utf8.RuneCountInString(before) > longest || utf8.RuneCountInString(text) > longest {
			return
		}
		q := Question{Text: text, Now: testbed.Now()}
		if steps, _ := g.Read(Question{Text: before, Now: q.Now}); len(steps) > 0 {
			last := steps[len(steps)-1]
			q.Focus, q.About, q.Analysis = last.Focus(), last.Inquiry, last.Analysis
		}
		focus, _ := json.Marshal(q.Focus)
		steps, doubt := g.Read(q)
		if again, _ := g.Read(q); (len(steps) == 0) == (doubt == nil) || !reflect.DeepEqual(steps, again) {
			t.Fatalf("read as %+v with the doubt %+v, and then as %+v", steps, doubt, again)
		}
		if after, _ := json.Marshal(q.Focus); string(after) != string(focus) {
			t.Errorf("the question before was changed from %s to %s", focus, after)
		}
		if doubt != nil && doubt.Why.Text(message.Chinese) == doubt.Why.ID {
			t.Errorf("the doubt %s has no words", doubt.Why.ID)
		}
		for i, step := range steps {
			if _, err := json.Marshal(step); err != nil || step.Leaders > i {
				t.Errorf("step %d is %+v: %v", i+1, step, err)
			}
			if step.Analysis == "" { // a query may be refused in words, but never breaks
				_, err := query.Run(t.Context(), bed.Data.Read, catalog.Dataset(step.Query.Dataset), today, step.Query)
				if err != nil && message.Explain(err).ID == "common.unexpected" {
					t.Errorf("%+v: %v", step.Query, err)
				}
			}
		}
		for at := range AttachedPhotos + 1 {
			if r := g.ReadPhotos(q, at); r != nil && len(r.Asked) == 0 {
				t.Errorf("%+v asks nothing", r)
			}
		}
		g.AboutRules(q)
		g.Counts(q)
		Clauses(text)
	}
}
