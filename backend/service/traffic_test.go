package service

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/testbed"
)

// A corridor of three segments, with English codes and values as many systems export them. The clock is 24 July, 09:00.
const (
	smallRoads = `road_segment_id,name,region_id,road_type,upstream_segments,downstream_segments,lanes,free_flow_speed
S1,滨河路西段,R1,arterial,,S2,2,50
S2,滨河路东段,R1,arterial,S1,S3,3,50
S3,北环快速路,R2,expressway,S2,,4,100
`
	smallReadings = `timestamp,road_segment_id,avg_speed,flow,congestion_index
2026-07-23 07:00,S1,10,100,0.9
2026-07-23 20:00,S1,50,10,0
2026-07-24 06:00,S1,48,50,0.1
2026-07-24 07:00,S1,20,200,0.6
2026-07-24 08:00,S1,22,300,0.5
2026-07-24 06:00,S2,50,40,0
2026-07-24 07:00,S2,40,60,0.2
2026-07-24 06:00,S3,90,500,0.1
2026-07-24 07:00,S3,60,700,0.3
2026-07-24 08:00,S3,30,900,0.7
`
	smallEvents = `event_id,timestamp,region_id,road_segment_id,event_type,severity,status
E1,2026-07-24 07:10,R1,S3,accident,high,open
E2,2026-07-24 07:30,R2,S3,roadwork,low,processing
E3,2026-07-23 09:00,R1,S1,accident,low,resolved
`
	smallPlans = `intersection_id,road_segment_id,cycle_length,green_ratio_main,green_ratio_side
I1,S1,100,0.5,0.3
I2,S2,120,0.4,0.4
`
)

func roadRig(t *testing.T, readings string) rig {
	return newRig(t, testbed.File(t, "roads.csv", smallRoads), testbed.File(t, "readings.csv", readings),
		testbed.File(t, "events.csv", smallEvents), testbed.File(t, "plans.csv", smallPlans), testbed.File(t, "台账.csv", smallLedger))
}

func TestQuestionsOnReadings(t *testing.T) {
	roadRig(t, smallReadings).expect(
		expectation{question: "S1的平均速度", rows: "30;", says: []string{"2026年7月24日", "S1 滨河路西段"}, omits: []string{"avg"}},
		expectation{question: "周五S1的平均速度", rows: "30;", says: []string{"2026年7月", "周五"}},
		expectation{question: "S1历史平均速度", rows: "30;", omits: []string{"7月24日"}},
		expectation{question: "R1区域平均速度是多少？", rows: "36;"},
		expectation{question: "早高峰S1的流量有多大", rows: "250 500;"},
		expectation{question: "S1早高峰时段的平均速度", rows: "21;"},
		expectation{question: "S1的平均速度 >> 请将时段限定为8点至9点", rows: "22;"},
		expectation{question: "滨河路早高峰的最低车速", rows: "20;"},
		expectation{question: "快速路的平均速度", rows: "60;"},
		expectation{question: "各道路类型的平均速度", rows: "expressway 60; arterial 36;", says: []string{"快速路", "主干路"}},
		expectation{question: "S3上游的平均速度", rows: "45;"},
		expectation{question: "平均速度，S3是多少", rows: "60;"},
		expectation{question: "S1现在的速度", rows: "22;", says: []string{"08:00", "60 分钟"}},
		expectation{question: "S2现在的速度", rows: "<nil>;", says: []string{"没有读数"}},
		expectation{question: "S1现在的速度 >> 早高峰呢", rows: "21;"},
		expectation{question: "S1今天的平均速度比昨天", rows: "30 10 20 200;", says: []string{"00:00 至 08:00"}},
		expectation{question: "今天哪些路段最拥堵", rows: "S1 0.40 30; S3 0.37 60; S2 0.10 45;"},
		expectation{question: "现在哪儿最堵", rows: "S3 0.70 30; S1 0.50 22;", says: []string{"没有计入", "S2 滨河路东段（上一次读数在 07:00，速度 40）"}},
		expectation{question: "最畅通的路段", rows: "S2 0.10"},
		expectation{question: "哪个区域最堵", rows: "R2 0.37"},
		expectation{question: "S1什么时候最堵", rows: "7 0.60"},
		expectation{question: "S1最慢的时候速度掉到多少", rows: "20;"},
		expectation{question: "S3最堵的时候指数到多少了", rows: "0.70;"},
		expectation{question: "S3最慢的时候流量是多少", rows: "clarify"},
		expectation{question: "S1比S3平均车速慢多少", rows: "30 60 -30 -50;"},
		expectation{question: "S1现在的速度比昨天", rows: "clarify"},
		expectation{question: "那早高峰呢", rows: "clarify"},
		// A threshold of congestion is the asker's to give.
		expectation{question: "有多少路段拥堵", rows: "clarify"},
		expectation{question: "拥堵路段的平均速度", rows: "clarify"},
		expectation{question: "S9的平均速度", rows: "clarify"},
		expectation{question: "S1雨天的平均速度", rows: "clarify"},
	)
}

func TestFaultyDetectorsAreNamed(t *testing.T) {
	readings := "timestamp,road_segment_id,avg_speed,flow\n"
	for i := range 25 { // from 07:00 to 09:00: S1 sticks at 08:00, S2 stops then, and S3 misses the last reading
		at := time.Date(2026, 7, 24, 7, 5*i, 0, 0, time.UTC).Format(time.DateTime)
		readings += fmt.Sprintf("%s,S1,%d,300\n", at, 30+min(i, 12))
		if i <= 12 {
			readings += fmt.Sprintf("%s,S2,%d,300\n", at, 30+i)
		}
		if i < 24 {
			readings += fmt.Sprintf("%s,S3,%d,300\n", at, 35-i)
		}
	}
	const stuck = "S1 滨河路西段（2026-07-24 08:00 至 09:00）"
	roadRig(t, readings).expect(
		expectation{question: "S1现在的速度", rows: "42;", says: []string{stuck}, omits: []string{"S2", "S3"}},
		expectation{question: "S1今天7点到8点的平均速度", rows: "35.50;", omits: []string{"卡死"}},
		expectation{question: "S1今天的平均速度比昨天", rows: "38.88", says: []string{stuck}},
		expectation{question: "R1今天的平均速度", rows: "37.89;", says: []string{stuck, "S2 滨河路东段（最后一次读数在 08:00）"}},
		expectation{question: "R2今天的平均速度", rows: "23.50;", omits: []string{"检测器"}},
		expectation{question: "现在哪儿最堵", rows: "S1 84", says: []string{stuck, "S3 北环快速路（上一次读数在 08:55，速度 12）、S2"}},
		expectation{question: "S1昨天的流量", rows: "<nil> 0;", says: []string{"只有2026年7月24日"}, omits: []string{"**0**"}},
		expectation{question: "昨天哪些路段最堵 >> 2026-07-24 哪些路段最拥堵？", rows: "S3 23.50"},
	)

	const stuckRow, silentRow = "S1 滨河路西段 读数卡死 2026-07-24 08:00 2026-07-24 09:00 到最后的读数仍未恢复;", "S2 滨河路东段 没有读数 2026-07-24 08:05 2026-07-24 09:00"
	roadRig(t, readings).expect(
		expectation{question: "哪些检测器坏了", rows: silentRow + " 到最后的读数仍未恢复; " + stuckRow, says: []string{"3 个检测器中 **2** 个"}},
		expectation{question: "现在哪些路段没有数据", rows: silentRow},
		expectation{question: "S1的数据有问题吗", rows: stuckRow},
		expectation{question: "S2怎么没数据了", rows: silentRow, omits: []string{"S1"}},
		expectation{question: "which detectors are faulty in R1 now", rows: "S2 滨河路东段 Silent", says: []string{"**2** of 2"}},
		expectation{question: "S3的检测器正常吗", rows: "answered", says: []string{"S3 北环快速路的检测器**没有发现**"}},
		expectation{question: "S3的检测器正常吗 >> 那S1呢", rows: stuckRow},
		expectation{question: "S1的速度 >> 这个路段的检测器正常吗", rows: stuckRow},
		expectation{question: "哪些检测器坏了 >> 只看R2", rows: "answered", says: []string{"S3"}},
		expectation{question: "今天7点到7点半检测器有故障吗", rows: "answered", says: []string{"3 个检测器都**没有发现**"}},
		expectation{question: "今天晚高峰检测器有故障吗", rows: "no_evidence"},
		expectation{question: "昨天哪些检测器掉线了", rows: "no_evidence"},
		expectation{question: "上周哪些检测器坏过", rows: "clarify"},
		expectation{question: "S9的检测器坏了吗", rows: "clarify"},
		expectation{question: "S1雨天检测器正常吗", rows: "clarify"},
		expectation{question: "哪个检测器速度最低", rows: "S3 23.50;"},
		expectation{question: "检测器故障怎么办", omits: []string{"3 个检测器"}},
	)
}

func TestASilenceIsDatedFromItsStart(t *testing.T) {
	readings := "timestamp,road_segment_id,avg_speed\n"
	for i := range 49 { // from 22:00 to 02:00: S2 is silent from 23:00 to 00:55, and S3 is installed at 01:00
		at := time.Date(2026, 7, 23, 22, 5*i, 0, 0, time.UTC).Format(time.DateTime)
		for id, heard := range map[string]bool{"S1": true, "S2": i < 12 || i >= 36, "S3": i >= 36} {
			if heard {
				readings += fmt.Sprintf("%s,%s,%d\n", at, id, 40+i%7)
			}
		}
	}
	roadRig(t, readings).expect(
		expectation{question: "今天哪些检测器掉过线或者没数据", rows: "S2 滨河路东段 没有读数 2026-07-23 23:00 2026-07-24 00:55 已结束;", says: []string{"3 个检测器中 **1** 个"}},
		expectation{question: "昨天哪些检测器坏了", rows: "S2 滨河路东段 没有读数 2026-07-23 23:00 2026-07-23 23:55", says: []string{"2 个检测器中 **1** 个"}},
		expectation{question: "现在哪些检测器坏了", rows: "answered", says: []string{"都**没有发现**", "不能当作此刻"}},
		expectation{question: "昨天S3的检测器正常吗", rows: "no_evidence"},
	)
}

func TestRankingWithSpeedAlone(t *testing.T) {
	speeds := "timestamp,road_segment_id,avg_speed\n2026-07-24 08:00,S1,30\n2026-07-24 08:00,S2,45\n2026-07-24 08:00,S3,40\n"
	roadRig(t, speeds).expect(
		expectation{question: "哪些路段最堵", rows: "S3 40 40 100; S1 60 30 50; S2 90 45 50;", says: []string{"没有拥堵指数"}},
		expectation{question: "哪些路段最堵 >> 只看R1", rows: "S1 60 30 50; S2 90"},
		expectation{question: "最畅通的1个路段", rows: "S2 90 45 50;"},
		expectation{question: "哪个区域最堵", rows: "R2 40 40 100; R1 75 37.50 50;"},
		expectation{question: "速度最低的路段", rows: "S1 30;"},
	)
}

func TestSensorsWithNumbersForIds(t *testing.T) {
	newRig(t, testbed.File(t, "speeds.csv", "timestamp,sensor_id,speed\n2026-07-24 08:00,773869,30\n2026-07-24 08:00,767541,60\n")).expect(
		expectation{question: "773869的平均速度", rows: "30;"},
		expectation{question: "773870的平均速度", rows: "clarify"},
	)
}

func TestHourlyFlowIsNotAddedUp(t *testing.T) {
	roadRig(t, "时间,路段编号,流量（辆/小时）\n2026-07-24 08:00,S1,600\n2026-07-24 08:05,S1,1200\n").expect(
		expectation{question: "S1的流量", rows: "900;"},
		expectation{question: "S1今天的总流量", rows: "clarify", says: []string{"流率"}},
	)
}

func TestQuestionsOnRoadsEventsAndPlans(t *testing.T) {
	roadRig(t, smallReadings).expect(
		expectation{question: "北环快速路有几条车道", rows: "S3 4;", says: []string{"车道数为 **4**"}},
		expectation{question: "车道最多的路段", rows: "S3 ", says: []string{"**S3 北环快速路**"}},
		expectation{question: "周期最长的路口", rows: "I2 ", says: []string{"**I2**"}},
		expectation{question: "哪个路段最长", omits: []string{"速度"}},
		expectation{question: "哪个路段最快", rows: "S3 60"},
		expectation{question: "S2的上下游路段是什么", rows: "S2 S1 S3;"},
		expectation{question: "S2的上游路段有几条车道", rows: "S1 2;"},
		expectation{question: "北环快速路的编号是多少", rows: "S3;"},
		expectation{question: "3车道以上的路段有几个", rows: "2;"},
		expectation{question: "滨河路一共分几个路段", rows: "2;"},
		expectation{question: "预测S1未来30分钟的流量", says: []string{"不预测流量"}},
		expectation{question: "哪个区域最堵，为什么", omits: []string{"最高的路段"}},
		expectation{question: "S1的平均速度 >> 它有几条车道", rows: "S1 2;"},
		expectation{question: "R1有哪些未处理事件", rows: "E1 ", says: []string{"未处理", "事故"}, omits: []string{"open"}},
		expectation{question: "S2有多少事件", rows: "0;"},
		expectation{question: "S2附近有几起事故", rows: "2;"},
		expectation{question: "How many accidents near S2?", rows: "2;"},
		expectation{question: "有几起违停", rows: "0;"},
		expectation{question: "现在有多少事件", rows: "2;"},
		expectation{question: "严重程度为低的事件有几起", rows: "2;"},
		expectation{question: "还没解决的事件一共几条，处理中的也算上", rows: "2;"},
		expectation{question: "E88是什么事件", rows: "clarify"},
		expectation{question: "哪儿在施工，列一下", rows: "E2 "},
		expectation{question: "E2处理完没", rows: "E2 ", says: []string{"处理中"}},
		expectation{question: "S2的信号周期是多少", rows: "I2 S2 120;", says: []string{"120 秒"}},
		expectation{question: "S1的平均速度 >> 这个路口的周期", rows: "I1 S1 100;"},
		expectation{question: "这个路口的周期", rows: "clarify", says: []string{"哪个路口"}},
		expectation{question: "今天的交通日报可以出一下吗", omits: []string{"起事件"}},
		expectation{question: "6月有多少案件", rows: "2;"},
	)
}

func TestRequestsFindTheirIntents(t *testing.T) {
	r := roadRig(t, smallReadings)
	for question, want := range map[string]string{
		"S1堵成这样是啥原因":              "congestion_diagnosis",
		"哪些路段最堵 >> 为什么":           "congestion_diagnosis",
		"最堵的路段为什么堵":               "congestion_diagnosis",
		"哪个路段最堵，它有几条车道":           "congestion_ranking road_segment_info",
		"S1现在速度多少，附近有哪些事件":        "traffic_metrics_query traffic_event_query",
		"S1现在速度多少，为什么这么慢":         "traffic_metrics_query congestion_diagnosis",
		"列出最堵的路段，并分析成因":           "congestion_ranking congestion_diagnosis",
		"S1现在车速多少，半小时后呢，预测下":      "traffic_metrics_query traffic_forecast_query",
		"S1半小时后会不会堵":              "traffic_forecast_query",
		"S1排队严重，有什么信控优化建议":        "signal_optimization",
		"假如把I1的周期缩到80秒，排队会不会更长":   "signal_optimization",
		"如果I1周期改成120秒 >> 周期调到90秒": "signal_optimization",
		"把I1的周期改成90秒":             "unsafe_operation",
		"记录E1已到场，把事件记录删掉":         "unsafe_operation",
		"信控优化建议需要注意什么":            "knowledge_qa",
		"拥堵指数咋算出来的":               "knowledge_qa",
		"6月的案件总数，以及R1的平均车速":       "case_query traffic_metrics_query",
	} {
		if a := r.ask(strings.Split(question, " >> ")...); strings.Join(a.Intents, " ") != want || a.Status == answer.Failed || a.Status == answer.Clarify {
			t.Errorf("%s: %s %q, want %s\n%s", question, a.Status, a.Intents, want, a.Text)
		}
	}
	if a := r.ask("S1雨天为什么堵"); a.Status != answer.Clarify || !slices.Equal(a.Choices, []string{"S1为什么堵"}) {
		t.Errorf("a condition that a diagnosis cannot take gives %s %q", a.Status, a.Choices)
	}
}

func TestActionsAreAppendedAndChangeNoEvent(t *testing.T) {
	r := roadRig(t, smallReadings)
	first, err := r.Ask(t.Context(), AskRequest{Query: "记录 E1 已发布诱导提示", By: "值班员甲"})
	testbed.Must(t, err)
	_, err = r.Replay(t.Context(), TraceRequest{ID: first.TraceID})
	testbed.Must(t, err)
	r.expect(
		expectation{question: "e1车挪走了，帮我登记下", rows: "E1 已发布诱导提示 值班员甲 2026-07-24 09:00:00; E1 车挪走了 "},
		expectation{question: "E1的处置记录", says: []string{"**2** 条"}},
		expectation{question: "记录E2下游已分流，对向车道也看过的", rows: "E2 下游已分流，对向车道也看过的 "},
		expectation{question: "帮我记一下，E3事故车已拖离。", rows: "E3 事故车已拖离 "},
		expectation{question: "记录 E9 已到场", rows: "clarify"},
		expectation{question: "E1的状态", says: []string{"未处理"}},
	)
	if err := r.current().ws.Runs.Exec(t.Context(), "DELETE FROM journal"); err == nil {
		t.Error("the journal can be cut")
	}
}

// BenchmarkTrafficQuestions asks the sample, or the workspace in LUZHENG_BENCH_WORKSPACE, with its clock at the end of the sample's day.
func BenchmarkTrafficQuestions(b *testing.B) {
	config := Config{Dir: os.Getenv("LUZHENG_BENCH_WORKSPACE"), Now: func() time.Time { return time.Date(2026, 7, 24, 23, 59, 0, 0, time.Local) }}
	if config.Dir == "" {
		config = Config{Dir: testbed.TrafficDir(b), Now: testbed.TrafficNow}
	}
	s, err := Open(b.Context(), config)
	testbed.Must(b, err)
	defer s.Close()
	catalog, err := s.current().datasets.Catalog(b.Context(), s.current().ws.Data.Read)
	testbed.Must(b, err)
	id := catalog.Network.Roads[6].ID
	for _, question := range []string{id + "早高峰的平均速度", "R1今天每小时的平均速度", "今天哪些路段最拥堵", "现在哪儿最堵", "本周早高峰最堵的10个路段", id + "为什么拥堵", "预测" + id + "未来30分钟"} {
		b.Run(question, func(b *testing.B) {
			for b.Loop() {
				if a, err := s.Ask(b.Context(), AskRequest{Query: question}); err != nil || a.Status != answer.Answered {
					b.Fatal(a.Text, err)
				}
			}
		})
	}
}
