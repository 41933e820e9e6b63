package skill

import (
	"fmt"
	"math"
	"path/filepath"
	"testing"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/journal"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/testbed"
	"luzheng/backend/traffic"
)

func TestDailyReportsOnTheSample(t *testing.T) {
	sample := newOffice(t, testbed.Traffic(t), testbed.TrafficNow())
	_, err := journal.Of(sample.bed.Workspace).Append(t.Context(), journal.Entry{Subject: "E038", Text: "已派 2 辆清障车", By: "值班员", At: "2026-07-24 17:05"})
	testbed.Must(t, err)
	mean := func(where string) string {
		rows := sample.sql("SELECT avg(平均速度) FROM traffic_metrics WHERE " + where)
		return "平均速度为" + message.Number(math.Round(10*rows[0][0].(float64))/10) + "km/h"
	}
	morning, tuesday := &language.Hours{From: 7 * 3600, To: 9 * 3600}, new(language.Date(2026, 7, 21))
	for _, c := range []struct {
		name       string
		inquiry    traffic.Inquiry
		prepare    func(*office)
		has, lacks []string
	}{
		{"today", traffic.Inquiry{}, nil, []string{
			"2026年7月24日全路网交通运行日报", "截至17:30，全路网有读数的20个路段" + mean("时间 LIKE '2026-07-24%'") + "，与平日同时段",
			"早高峰（07:00至09:00）" + mean("时间 >= '2026-07-24 07' AND 时间 < '2026-07-24 09'"), "晚高峰（17:00至19:00）只有17:00至17:30的读数",
			"与平日差别最大的是S003", "末端车道减少", "信号路口过饱和", "事故（E038，16:55记录）", "共记录交通事件5起，其中3起尚未处置完毕",
			"E038的处置记录：17:05，值班员记录“已派 2 辆清障车”", "S016望川高速白沙段的拥堵与事件或者通行受阻有关", "预计18:30速度为", "须经主管部门审核",
			"S020棠溪路北段在09:15至17:30没有读数", "S005青禾大街东段在13:00至17:30读数不变", "检修检测设备",
			"建议核实S016望川高速白沙段的现场", "S003青禾大街中段的事件已处置完毕",
		}, []string{"望川高速鹿泽段预计"}},
		{"a region's peak", traffic.Inquiry{Day: tuesday, Hours: morning, Region: "R2"}, nil, []string{
			"2026年7月21日早高峰R2区域", "7个路段" + mean("区域 = 'R2' AND 时间 >= '2026-07-21 07' AND 时间 < '2026-07-21 09'"), "不作短时预测", "常发性拥堵",
		}, []string{"S001", "#高峰情况", "预测区间"}},
		{"a quiet night", traffic.Inquiry{Day: tuesday, Hours: &language.Hours{From: 22 * 3600, To: 5 * 3600}}, nil,
			[]string{mean("时间 LIKE '2026-07-21%' AND (时间 >= '2026-07-21 22' OR 时间 < '2026-07-21 05')"), "均未出现持续拥堵"}, []string{"检测器异常"}},
		{"a day with no readings", traffic.Inquiry{Day: new(language.Date(2026, 5, 1))}, nil, []string{"没有检测读数", "没有读数不等于道路畅通", "未取得当日的事件数据"}, []string{"km/h"}},
		{"stale readings", traffic.Inquiry{Region: "R4"}, func(o *office) { o.task.Now = o.task.Now.Add(3 * time.Hour) }, []string{"最新读数停留在17:30"}, []string{"预测区间"}},
		{"the user's thresholds", traffic.Inquiry{Day: tuesday, Thresholds: traffic.Thresholds{Congested: 0.2, Moderate: 0.1, Severe: 0.05, FaultMinutes: 30}}, nil, []string{"自由流速度的20%"}, []string{"S009"}},
		{"the user's peaks", traffic.Inquiry{Day: tuesday}, func(o *office) { o.settings = "{diagnosed: 0, peaks: [{zh: 午高峰, from: '11:30', to: '13:00'}]}" },
			[]string{"午高峰（11:30至13:00）"}, []string{"早高峰", "原因是"}},
		{"English", traffic.Inquiry{Day: tuesday}, func(o *office) { o.lang = message.English }, []string{"Traffic daily report: the network, 21 Jul 2026", "In the morning peak"}, []string{"。", "，", "辆/小时"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			o := sample
			if o.tb, o.task.Inquiry = t, c.inquiry; c.prepare != nil {
				c.prepare(&o)
			}
			outcome := o.run(DailyReport)
			o.check(outcome, c.has, c.lacks)
			for _, row := range outcome.Tables[0].Rows {
				shown := func(i int) float64 { return math.Round(100*row[i].(float64)) / 100 }
				if len(row) == 4 && math.Abs(shown(1)-shown(2)-row[3].(float64)) > 1e-9 {
					t.Errorf("the difference is not that of the figures shown: %v", row)
				}
			}
		})
	}
}

func TestDailyReportsOnReadingsAlone(t *testing.T) {
	for _, c := range []struct {
		header       string
		free, jammed float64
		has, lacks   []string
	}{
		{"平均速度(km/h)", 80, 20, []string{"1个路段出现严重拥堵", "该路段是A，累计拥堵60分钟", "无法与平日比较", "按近期读数估算", "未取得当日的事件数据"}, nil},
		{"拥堵指数", 0.1, 0.8, []string{"平均拥堵指数最高的是A", "08:00至09:00出现拥堵"}, []string{"速度最低"}},
		{"流量", 400, 900, []string{"不能据此判断是否拥堵", "流量居前的路段"}, []string{"出现拥堵"}},
	} {
		t.Run(c.header, func(t *testing.T) {
			readings := "时间,路段编号," + c.header + "\n"
			for minute := 0; minute < 24*60; minute += 5 {
				at, jitter, value := traffic.At(language.Date(2026, 7, 23), 60*minute), 1+float64(minute%7)/100, c.free
				if minute/60 == 8 {
					value = c.jammed
				}
				readings += fmt.Sprintf("%s,A,%.4f\n%[1]s,B,%.4[3]f\n", at, value*jitter, c.free*jitter)
			}
			o := newOffice(t, testbed.New(t, testbed.File(t, "读数.csv", readings)), testbed.Now())
			o.check(o.run(DailyReport), c.has, append(c.lacks, "平日同时段", "没有新记录"))
		})
	}
	if outcome := newOffice(t, testbed.New(t), testbed.Now()).run(DailyReport); outcome.Status != answer.NoEvidence || outcome.Report != nil {
		t.Errorf("with no data: %+v", outcome)
	}
}

func TestDailyReportOnPublicTables(t *testing.T) {
	files, _ := filepath.Glob(filepath.Join(testbed.Public(t, "seed-traffic"), "*.csv"))
	o := newOffice(t, testbed.New(t, files...), testbed.Now())
	o.task.Inquiry.Hours = &language.Hours{From: 7 * 3600, To: 9 * 3600}
	o.check(o.run(DailyReport), []string{"有读数的30个路段平均速度为32.6", "平均拥堵指数最高的是", "共记录交通事件11起，其中8起尚未处置完毕", "没有注明速度的单位"}, nil)
}
