package skill

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/testbed"
	"luzheng/backend/tool"
)

// on returns the office with a scope: days of the ledger's own time, if from is given, and filters such as 路线=G101.
func (o office) on(from, to string, filters ...string) office {
	d := o.task.Catalog.Datasets[0]
	q := &query.Query{Dataset: d.Name}
	if from != "" {
		var span language.Span
		testbed.Must(o.tb, span.From.UnmarshalText([]byte(from)))
		testbed.Must(o.tb, span.To.UnmarshalText([]byte(to)))
		q.Filters = append(q.Filters, query.Filter{Column: d.Time, Period: []language.Span{span}})
	}
	for _, f := range filters {
		column, value, _ := strings.Cut(f, "=")
		q.Filters = append(q.Filters, query.Filter{Column: column, Values: []string{value}})
	}
	o.task.Query = q
	return o
}

func (o office) inMay(filters ...string) office { return o.on("2026-05-01", "2026-05-31", filters...) }

func TestEnforcementReportsOnTheSample(t *testing.T) {
	sample := newOffice(t, testbed.New(t, testbed.Sample()), testbed.Now())
	const miyun = "执法单位=十支队密云执法队"
	count := func(where string) string {
		return message.Number(sample.sql("SELECT count(*) FROM cases WHERE " + where)[0][0].(float64))
	}
	const may = "发现时间 LIKE '2026-05%' AND 执法单位 = '十支队密云执法队'"
	english := sample.on("2026-06-01", "2026-06-30")
	english.lang = message.English
	for _, c := range []struct {
		name       string
		office     office
		has, lacks []string
	}{
		{"a unit's month", sample.inMay(miyun), []string{
			"十支队密云执法队2026年5月路政执法情况报告\n#摘要\n" + fmt.Sprintf("2026年5月，十支队密云执法队共登记案件（线索）%s起，其中确认违法%s起、未确认违法%s起、待审核%s起。",
				count(may), count(may+" AND 审核状态 = '确认违法'"), count(may+" AND 审核状态 = '未确认违法'"), count(may+" AND 审核状态 = '待审核'")),
			"确认违法案件的罚款合计" + message.Number(sample.sql("SELECT sum(罚款金额) FROM cases WHERE 审核状态 = '确认违法' AND " + may)[0][0].(float64)) + "元",
			"上年同期（2025年5月）为" + count(strings.Replace(may, "2026", "2025", 1)) + "起，同比", "上期（2026年4月）为" + count(strings.Replace(may, "-05", "-04", 1)) + "起，环比",
			"#统计概览", "#事实与证据", "#分析与建议", "#不确定性说明", "#参考资料", "##典型案件", "《违法超限运输认定指南》", "（业务指南，不是法律法规）", "未查到相应的法规原文",
		}, []string{"单位分布", "《中华人民共和国公路法》"}},
		{"every unit", sample.on("2026-06-01", "2026-06-30"), []string{
			"##单位分布", "摆摊设点案件环比明显增加", "G104京岚线K29（" + count("发现时间 LIKE '2026-06%' AND 路线 = 'G104京岚线' AND 桩号 LIKE 'K29+%'") + "起）", "当事人#", "车牌#",
			"已超过30天的有" + count("发现时间 >= '2026-06' AND 发现时间 < '2026-06-24' AND 审核状态 = '待审核'") + "起",
			"仍有" + count("发现时间 < '2026-06' AND 审核状态 = '待审核'") + "起待审核",
		}, nil},
		{"a road and a type", sample.on("2026-04-01", "2026-06-30", "路线=G101京沈线", "违法类型=超限运输"),
			[]string{"G101京沈线2026年第2季度超限运输类", "共登记超限运输案件（线索）", "上期（2026年第1季度）", "每月案件"}, []string{"##案件类型", "各路线"}},
		{"an unfinished month", sample.on("2026-07-01", "2026-07-31"),
			[]string{"本期尚未结束，数据截至2026年7月24日", "上期（2026年6月1日至2026年6月24日）为" + count("发现时间 >= '2026-06' AND 发现时间 < '2026-06-25'") + "起"}, nil},
		{"a base outside the data", sample.on("2025-01-01", "2025-01-31"), []string{"上年同期没有数据，不作同比；上期没有数据，不作环比"}, []string{"上升", "下降"}},
		{"a year", sample.on("2026-01-01", "2026-12-31"), []string{"同比"}, []string{"环比"}},
		{"no period", sample.on("", "", miyun), []string{"2025年1月1日至2026年7月24日，十支队密云执法队共登记", "不作同比和环比"}, nil},
		{"one status", sample.inMay("审核状态=确认违法"), []string{"在“审核状态为确认违法”的范围内共登记"}, []string{"确认率", "未办结"}},
		{"a handful", sample.on("2026-05-11", "2026-05-11", miyun), []string{"数量较少"}, []string{"%", "明显增加"}},
		{"before the data", sample.on("2024-05-01", "2024-05-31", miyun), []string{"没有可查的案件（线索）记录", "2025年1月1日至2026年7月24日"}, []string{"0起", "其他单位"}},
		{"English", english, []string{"Road enforcement report: June 2026", "#Statistics", "year on year", "Clear the backlog."}, []string{"。"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			c.office.tb = t
			c.office.check(c.office.run(EnforcementReport), c.has, c.lacks)
		})
	}
}

// ledgerOf has two cases a day for each of two units from January to May 2026, which the edit may change or drop, and then the extra lines.
func ledgerOf(tb testing.TB, edit func(day, line string) string, extra ...string) office {
	lines := []string{"案号,立案日期,承办机构,线路,桩号,案由,办理状态,处罚金额,当事人"}
	for day := language.Date(2026, 1, 1); day < language.Date(2026, 6, 1); day++ {
		for i, unit := range []string{"一大队", "一大队", "二大队", "二大队"} {
			n := len(lines)
			lines = append(lines, edit(day.String(), fmt.Sprintf("A%04d,%s,%s,G10%d,K%d+100,%s,%s,张%c", n, day, unit, 1+i/2, n%61,
				[]string{"堆放物品", "摆摊设点"}[i%2], []string{"已处罚,200", "已处罚,200", "已撤案,"}[n%3], '丁'+rune(n))))
		}
	}
	return newOffice(tb, testbed.New(tb, testbed.File(tb, "台账.csv", strings.Join(append(lines, extra...), "\n"))), testbed.Now())
}

func TestEnforcementFindings(t *testing.T) {
	same := func(_, line string) string { return line }
	many := func(n int, format string) (lines []string) {
		for i := range n {
			lines = append(lines, strings.NewReplacer("#", fmt.Sprint(i), "@", fmt.Sprintf("%02d", 1+i%28)).Replace(format))
		}
		return lines
	}
	dropping := func(month string) func(day, line string) string {
		return func(day, line string) string {
			if strings.HasPrefix(day, month) && strings.Contains(line, "二大队") {
				return ""
			}
			return line
		}
	}
	for _, c := range []struct {
		name       string
		edit       func(day, line string) string
		extra      []string
		filters    []string
		has, lacks []string
	}{
		{"nothing", same, nil, nil, []string{"共登记案件（线索）124起，其中已处罚83起、已撤案41起", "环比增加4起，上升3.3%", "罚款合计16,600元", "未见超出正常波动", "保持现有的巡查安排"}, []string{"需要关注"}},
		{"a rise", same, many(60, "B#,2026-05-@,一大队,G101,K#+0,超限运输,已处罚,500,"), nil,
			[]string{"总量环比明显增加", "超限运输案件环比明显增加", "本期登记60起，比上期（2026年4月）的0起增加60起。", "原因待核实", "查明增长原因"}, nil},
		{"a rise of a few", same, many(4, "B#,2026-05-@,一大队,G101,K#+0,超限运输,已处罚,500,"), nil, nil, []string{"明显增加", "超限运输增加"}},
		{"a hot spot", same, many(12, "B#,2026-05-@,一大队,G101,K70+#,超限运输,已处罚,500,"), nil, []string{"G101 K70（12起）", "以超限运输为主，有12起", "整治集中点位"}, nil},
		{"a party", same, many(4, "B#,2026-05-@,一大队,G101,K#+0,堆放物品,已撤案,,李四海"), nil, []string{"当事人有1个，即当事人#", "（4次，其中确认违法0次）"}, []string{"李四海"}},
		{"a backlog", same, []string{"B1,2026-05-02,一大队,G101,K1+0,堆放物品,调查中,,", "B2,2026-02-02,一大队,G101,K1+0,堆放物品,调查中,,"}, nil,
			[]string{"调查中1起", "已超过30天的有1起，最长的已有83天", "仍有1起调查中", "清理积压案件"}, nil},
		{"a fine on an unconfirmed row", same, []string{"B1,2026-05-02,一大队,G101,K1+0,堆放物品,已撤案,900,"}, nil, []string{"罚款合计16,600元；其他状态的记录另登记有900元，未计入"}, nil},
		{"empty cells", same, many(3, "B#,2026-05-@,一大队,,,堆放物品,,,"), nil, []string{"未填写状态的3起", "缺少“线路”的3起"}, nil},
		{"a base entered twice", func(day, line string) string {
			_, keyless, _ := strings.Cut(line, ",")
			return strings.Repeat(","+keyless+"\n", 1+strings.Count(day, "2026-04"))
		}, nil, nil, []string{"环比减少116起，下降48.3%（不计重复行时增加4起，上升3.3%）"}, []string{"明显减少", "变化较大"}},
		{"a gap in the base", dropping("2026-04"), nil, nil, []string{"因数据不全，不计算环比", "基期中，二大队在2026年4月没有任何记录", "补齐台账数据"}, []string{"上升", "明显增加"}},
		{"a gap in the period", dropping("2026-05"), nil, nil, []string{"二大队在2026年5月没有任何记录，与平时不符"}, []string{"下降", "明显减少"}},
		{"no rows", dropping("2026-05"), nil, []string{"承办机构=二大队"},
			[]string{"二大队没有可查的案件（线索）记录", "数据可能缺失", "其他单位共登记案件（线索）62起。该数字仅作有限参考"}, []string{"下降", "二大队共登记"}},
		{"statuses that confirm nothing", func(_, line string) string { return strings.Replace(line, "已处罚", "已结案", 1) }, nil, nil,
			[]string{"已结案83起", "均未标明确认违法", "均不认定为违法"}, []string{"确认违法案件", "典型案件"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			o := ledgerOf(t, c.edit, c.extra...).inMay(c.filters...)
			o.check(o.run(EnforcementReport), c.has, c.lacks)
		})
	}
}

func TestEnforcementReportsOnOtherLedgers(t *testing.T) {
	t.Run("bare, with repeats", func(t *testing.T) {
		bed := testbed.New(t, testbed.File(t, "台账.csv", "日期,违法类型,执法单位\n2026-05-01,堆放物品,甲队\n2026-05-01,堆放物品,甲队\n2026-05-30,摆摊设点,乙队\n"))
		o := newOffice(t, bed, testbed.Now()).inMay()
		o.check(o.run(EnforcementReport), []string{"共登记案件（线索）3起，台账未记载审核状态", "有1行与其他行完全相同，均已计入；不计重复行时，总数为2起", "没有可供统计的路线、桩号、罚款金额"}, []string{"确认违法"})
	})
	t.Run("no dates", func(t *testing.T) {
		o := newOffice(t, testbed.New(t, testbed.File(t, "台账.csv", "案号,案由,状态\nA1,堆放物品,确认违法\nA2,摆摊设点,待审核\n")), testbed.Now()).on("", "")
		o.check(o.run(EnforcementReport), []string{"其中确认违法1起、待审核1起", "没有可用的日期"}, nil)
	})
	t.Run("accidents", func(t *testing.T) {
		o := newOffice(t, testbed.New(t, testbed.Public(t, "ledgers/112年1-10月交通事故簡訊通報資料.xlsx")), testbed.Now()).on("2023-09-01", "2023-09-30")
		o.check(o.run(EnforcementReport), []string{"台账未记载审核状态", "分局2在2023年8月没有任何记录", "不计算环比", "不计重复行时"}, []string{"确认违法"})
	})
	t.Run("traffic stops", func(t *testing.T) {
		o := newOffice(t, testbed.New(t, testbed.Public(t, "ledgers/montgomery_violations.csv")), testbed.Now()).on("", "")
		o.lang = message.English
		o.check(o.run(EnforcementReport), []string{"records 4,991 cases (leads); it has no review status", "without them the total is 4,989"}, nil)
	})
}

func TestEnforcementReportCitesTheLaw(t *testing.T) {
	o := ledgerOf(t, func(_, line string) string { return strings.Replace(line, "摆摊设点", "打场晒粮", 1) }).inMay()
	law := "# 中华人民共和国公路法\n\n第四十五条 跨越公路修建桥梁的，应当事先经同意。\n\n第四十六条 任何单位和个人不得在公路上堆放物品。\n\n第四十七条 不得在公路上打场晒粮。\n\n第七十七条 违反本法第四十六条的规定的，责令停止违法行为。\n"
	_, err := o.base.Add(t.Context(), []string{testbed.File(t, "公路法.md", law)})
	testbed.Must(t, err)
	outcome := o.run(EnforcementReport)
	o.check(outcome, []string{"堆放物品案件主要涉及《中华人民共和国公路法》第四十六条、第七十七条。", "关于打场晒粮，检索到《中华人民共和国公路法》第四十七条，是否适用尚待核对"}, []string{"公路安全保护条例", "第四十五条"})
	if !slices.ContainsFunc(outcome.Citations, func(c answer.Citation) bool { return strings.Contains(c.Quote, "不得在公路上堆放物品") }) {
		t.Errorf("the citations are %+v", outcome.Citations)
	}
}

func TestEnforcementReportFollowsItsSkillFile(t *testing.T) {
	o := ledgerOf(t, func(_, line string) string { return strings.Replace(line, "已处罚", "已结案", 1) }).inMay()
	o.settings = `{issuer: 某支队, recipient: 市交通局, title: {zh: "关于{subject}执法工作的报告"}, confirmed: [已结案], advice: {routine: {zh: 继续努力。抓好落实。}},
    sections: [{part: advice, zh: 下一步打算}, {part: summary, zh: 基本情况}]}`
	outcome := o.run(EnforcementReport)
	o.check(outcome, []string{"关于2026年5月执法工作的报告\n#下一步打算\n继续努力。抓好落实。\n#基本情况\n", "确认违法案件的罚款合计16,600元"}, []string{"统计概览"})
	if doc := outcome.Report; doc.Issuer != "某支队" || doc.Recipient != "市交通局" || doc.Date != o.task.Today {
		t.Errorf("from %s to %s on %s", doc.Issuer, doc.Recipient, doc.Date)
	}
}

func TestReportsHaveNoFiguresIfTheDataStepFails(t *testing.T) {
	o := ledgerOf(t, func(_, line string) string { return line }).inMay()
	o.task.Tools = &tool.Registry{}
	for _, slot := range []Slot{EnforcementReport, DailyReport} {
		if outcome := o.run(slot); outcome.Status != answer.Failed || outcome.Report != nil || outcome.Tables != nil || strings.ContainsAny(outcome.Paragraphs[0], "0123456789") {
			t.Errorf("%s: %+v", slot, outcome)
		}
	}
}

// The target is 1 s for a month of a million cases.
func BenchmarkEnforcementReportOnMillion(b *testing.B) {
	var ledger strings.Builder
	ledger.WriteString("案件编号,发现时间,执法单位,路线,桩号,违法类型,线索来源,审核状态,罚款金额,当事人,车牌号,案情描述\n")
	n := rand.New(rand.NewPCG(1, 2)).IntN
	for i := range 1_000_000 {
		fmt.Fprintf(&ledger, "A%07d,%s,第%d执法队,G1%02d线,K%d+%03d,%s,渠道%d,%s,%d,张%c%c,京Q%05d,影响约%d平方米\n", i,
			time.Date(2025, 1, 1, 0, 0, 49*i, 0, time.UTC).Format(time.DateTime), n(10), n(20), n(150), n(1000), []string{"超限运输", "摆摊设点", "堆放物品", "遗撒污染路面"}[n(4)],
			n(5), []string{"确认违法", "确认违法", "未确认违法", "待审核"}[n(4)], 200*n(50), '丁'+rune(n(200)), '丁'+rune(n(200)), n(100000), n(90))
	}
	million := newOffice(b, testbed.New(b, testbed.File(b, "台账.csv", ledger.String())), testbed.Now())
	for name, o := range map[string]office{"all": million.inMay(), "unit": million.inMay("执法单位=第1执法队"), "unit and type": million.inMay("执法单位=第1执法队", "违法类型=超限运输")} {
		b.Run(name, func(b *testing.B) {
			for o.tb = b; b.Loop(); {
				if o.run(EnforcementReport).Report == nil {
					b.Fatal("no report")
				}
			}
		})
	}
}
