package dataset

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"luzheng/backend/language"
)

func TestRolesComeFromHeadersAndValues(t *testing.T) {
	for _, s := range []struct{ name, file, dataset, key, roles string }{
		{
			"another agency's wording",
			"序号,案号,结案时间,立案时间,承办机构,所属区县,公路名称,位置,案由,案件来源,办理状态,处罚金额（元）,相对人,手机号,车辆号牌,违法事实" +
				" | 1,浙A-01,2026-06-01,2026-05-03,一大队,西湖区,G104,K1+200,超限,巡查,已结案,500,王小虎,13900000001,浙A12345,超载" +
				" | 2,浙A-02,2026-06-02,2026-05-04,二大队,余杭区,G320,K9+050,占道,举报,办理中,200,李大牛,13900000002,浙A54321,摆摊",
			"cases", "[案号]",
			"序号:identifier 案号:identifier/number 结案时间:time 立案时间:time/time 承办机构:category/unit 所属区县:category/district " +
				"公路名称:category/route 位置:stake/stake 案由:category/type 案件来源:category/source 办理状态:category/status " +
				"处罚金额:measure/fine 相对人:personal/party 手机号:personal/phone 车辆号牌:personal/plate 违法事实:text/description",
		},
		{
			"traditional, by ending, with codes, ticks and answers",
			"違規日期,轄區分局,違規類型,罰鍰,是否到案,夜間,受傷人數 | 2026-05-03,1,超速,1200,1,√,0 | 2026-05-04,2,違停,600,0,,1",
			"cases", "[]",
			"違規日期:time/time 轄區分局:category/unit 違規類型:category/type 罰鍰:measure/fine 是否到案:category 夜間:measure 受傷人數:measure",
		},
		{
			"English, with a clock that belongs to no date",
			"CaseID,Date Of Stop,Time Of Stop,Released,Paid,Latitude,Violation Type | C-1,2026-05-03,08:05,09:00,20,39.1,Citation | C-2,2026-05-04,09:10,10:30,35,39.2,Warning",
			"cases", "[CaseID]",
			"CaseID:identifier/number Date Of Stop:time/time Released:text Paid:measure Latitude:text/latitude Violation Type:category/type",
		},
		{
			"a row number under the name 编号 is no key",
			"编号,违法时间,违法类型,罚款 | 1,20260503,超限,500 | 2,20260504,占道,45000",
			"cases", "[]", "编号:identifier 违法时间:time/time 违法类型:category/type 罚款:measure/fine",
		},
		{
			"a real number under that name is one",
			"编号,违法时间,违法类型,罚款 | J2026-1,46145,超限,500 | J2026-2,46146,占道,200",
			"cases", "[编号]", "编号:identifier/number 违法时间:time/time 违法类型:category/type 罚款:measure/fine",
		},
		{
			"a summary is not a ledger",
			"日期,执法单位,违法类型,案件数,罚款 | 2026-05-03,一队,超限,4,500 | 2026-05-03,二队,超限,7,900",
			"table_1", "[]", "日期:time/time 执法单位:category/unit 违法类型:category/type 案件数:measure 罚款:measure/fine",
		},
		{
			"an expiry dates nothing, and phones are known without a header",
			"岗位,证件有效期,备用,工号 | 巡查,1990-01-02,13900000001,007 | 内勤,1985-03-04,13900000002,012",
			"table_1", "[]", "岗位:category 证件有效期:time 备用:personal/phone 工号:identifier",
		},
		{
			"readings in Chinese",
			"采集时间,路段编号,平均速度,流量 | 2026-05-03 08:00,S1,40,600 | 2026-05-03 08:05,S1,38,650",
			"traffic_metrics", "[路段编号 采集时间]", "采集时间:time/time 路段编号:category/segment 平均速度:measure/speed 流量:measure/flow",
		},
	} {
		t.Run(s.name, func(t *testing.T) {
			f := newFixture(t)
			f.equal("problems", f.add(s.file).Problems, "[]")
			f.equal("name", f.first().Name, s.dataset)
			f.equal("key", f.first().Key, s.key)
			f.equal("roles", rolesOf(f.first()), s.roles)
		})
	}
}

func TestSplitTimesAreJoined(t *testing.T) {
	for file, parts := range map[string]string{
		"年,月,日,時,分,地点 | 2026,5,3,8,5,甲":                    "[年 月 日 時 分]",
		"立案年,立案月,立案日,立案时,立案分,地点 | 115,05,03,08,05,甲":       "[立案年 立案月 立案日 立案时 立案分]",
		"Year,Month,Day,Time,Place | 2026,5,3,8:05,North":  "[Year Month Day Time]",
		"发生日期,地点,发生时间,结束时间 | 2026/5/3,甲,08:05:00,09:00:00": "[发生日期 发生时间]",
	} {
		f := newFixture(t)
		f.add(file)
		d := f.first()
		dating := d.Column(d.Time)
		if dating == nil {
			t.Fatalf("%s: nothing dates %s", file, rolesOf(d))
		}
		f.equal(file, dating.Parts, parts)
		f.equal(file, f.query("SELECT %s, %s FROM %s", dating.Stored(), dating.StoredSecond(), d.RowsTable())[0],
			[]int{int(language.Date(2026, 5, 3)), 8*3600 + 300})
	}
}

func TestVariants(t *testing.T) {
	for labels, want := range map[string]string{
		"北 北向 南向":                      "[[北 北向]]",
		"超限运输 超限运输。 超限運輸":              "[[超限运输 超限运输。 超限運輸]]",
		"通州 通州区 一支队 1支队":               "[[通州 通州区] [一支队 1支队]]",
		"一支队 二支队 十一支队 G101 G103 G1":    "[]",
		"确认违法 未确认违法 朝阳区 朝阳县":           "[]",
		"1.5 15 -1 1 A+ A- A 5% 5 - /": "[]",
	} {
		if got := fmt.Sprint(variantsOf(strings.Fields(labels))); got != want {
			t.Errorf("%s: got %s, want %s", labels, got, want)
		}
	}
}

func sharedFiles(t *testing.T, pattern string) []string {
	folder := filepath.Join("..", "..", "..", "shared", "data")
	if _, err := os.Stat(folder); err != nil {
		t.Skip("the public data is not in ../shared/data")
	}
	paths, err := filepath.Glob(filepath.Join(folder, pattern))
	if err != nil || len(paths) == 0 {
		t.Fatal("no file matches", pattern)
	}
	return paths
}

func TestTrafficTablesImportUnchanged(t *testing.T) {
	f, paths := newFixture(t), sharedFiles(t, "seed-traffic/*.csv")
	keys := map[string]int{"road_segments": 1, "signal_plans": 2, "traffic_events": 1, "traffic_forecasts": 4, "traffic_metrics": 2}
	for _, r := range f.addFile(paths...) {
		f.equal(r.File, []any{r.Dataset + ".csv", len(f.catalog().Dataset(r.Dataset).Key), r.ProblemCount}, []any{r.File, keys[r.Dataset], 0})
	}
	for _, r := range f.addFile(paths...) {
		f.equal(r.File+" again", r.Added+r.Updated, 0)
	}
}

func TestTaiwanAccidents(t *testing.T) {
	f := newFixture(t)
	reports := f.addFile(sharedFiles(t, "ledgers/*.xlsx")...)
	d := f.first()
	f.equal("sheets, rows and repeats", []int{len(reports), d.Rows, d.Repeats}, []int{1, 26739, 8849})
	f.equal("time", d.Column(d.Time).Parts, "[年 月 日 時 分]")
	for _, role := range strings.Fields("分局:category/unit 國道名稱:category/route 里程:stake/stake 事件發生:text 交控中心接獲通報:text 處理分鐘:measure 死亡:measure") {
		f.equal(role, strings.Contains(rolesOf(d), role), true)
	}
	f.equal("flags", []bool{d.Column("內車道").Flag, d.Column("死亡").Flag}, []bool{true, false})
	f.equal("variants", d.Column("方向").Variants[0], "[北 北向]")
	f.equal("gaps", d.Gaps, "[{分局 2 {2023-08-01 2023-08-31 0 0}} {分局 2 {2023-02-01 2023-02-28 0 0}}]")
}

func TestMontgomeryStops(t *testing.T) {
	f := newFixture(t)
	report := f.addFile(sharedFiles(t, "ledgers/*.csv")...)[0]
	d := f.first()
	f.equal("report", []any{report.Kind, report.Added, report.ProblemCount}, []any{Cases, 4991, 0})
	f.equal("time", d.Column(d.Time).Parts, "[Date Of Stop Time Of Stop]")
	f.equal("unit", d.Field(FieldUnit).Name, "SubAgency")
	f.equal("roles", []Role{d.Column("Belts").Role, d.Column("Year").Role, d.Column("Latitude").Role}, []Role{Category, Category, Text})
}
