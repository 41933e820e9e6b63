package dataset

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

const (
	keyed   = "案件编号,发现时间,执法单位,违法类型,罚款金额"
	keyless = "发现时间,执法单位,违法类型,罚款金额"
	a1      = "A1,2026-05-01,一队,超限,500"
	a2      = "A2,2026-05-02,二队,占道,200"
	one     = "2026-05-01,一队,超限,500"
	two     = "2026-05-02,二队,占道,200"
)

func csv(rows ...string) string { return strings.Join(rows, " | ") }

func TestMerging(t *testing.T) {
	for _, s := range []struct {
		name  string
		files []string
		// counts are the last file's rows added, updated and unchanged; note is in one of its notes.
		counts, rows, note string
	}{
		{"a known key is updated", []string{csv(keyed, a1, a2), csv(keyed, "A2,2026-05-02,二队,占道,", "A3,2026-05-03,一队,超限,0")},
			"[1 1 0]", csv(a1, "A2,2026-05-02,二队,占道,", "A3,2026-05-03,一队,超限,0"), ""},
		{"a key in another width and case", []string{csv(keyed, a1), csv(keyed, "ａ1,2026-05-01,一 队,超限,500")}, "[0 0 1]", a1, ""},
		{"another order, unit and wording", []string{csv(keyed, a1), csv("罚款金额（万元）,承办机构,违法类型,发现时间,案件编号", "0.02,二队,占道,2026/5/2,A2", "1.5万,一队,超限,2026/5/1,A1")},
			"[1 1 0]", csv("A1,2026-05-01,一队,超限,15000", a2), `"承办机构" went into "执法单位"`},
		{"a column that the file lacks is left alone", []string{csv(keyed, a1, a2), csv("案件编号,罚款金额", "A1,900")},
			"[0 1 0]", csv("A1,2026-05-01,一队,超限,900", a2), "lacks"},
		{"a number that may have been used again", []string{csv(keyed, a1), csv(keyed, "A1,2027-01-01,二队,占道,200")},
			"[0 1 0]", "A1,2027-01-01,二队,占道,200", "whose date this import changed: 1"},
		{"one case with several rows", []string{csv(keyed, a1, "A1,2026-05-01,一队,占道,100", a2)},
			"[3 0 0]", csv(a1, "A1,2026-05-01,一队,占道,100", a2), "other content: 1 (row 3)"},
		{"the likest of them is updated", []string{csv(keyed, a1, "A1,2026-05-01,一队,占道,100", a2), csv(keyed, "A1,2026-05-01,一队,占道,150")},
			"[0 1 0]", csv(a1, "A1,2026-05-01,一队,占道,150", a2), ""},
		{"the very same case twice", []string{csv(keyed, a1, a2, a1)}, "[2 0 1]", csv(a1, a2), "count once: 1 (row 4)"},
		{"empty keys", slices.Repeat([]string{csv(keyed, a1, ","+two, ",2026-05-03,二队,超限,1")}, 2),
			"[0 0 3]", csv(a1, ","+two, ",2026-05-03,二队,超限,1"), "no usable 案件编号: 2"},
		{"a case gets its number later", []string{csv(keyed, a1, ","+two), csv(keyed, a2), csv(keyed, a1, ","+two)}, "[0 0 2]", csv(a1, a2), ""},
		{"a placeholder is no key", []string{csv(keyed, a1, "待立案,"+two), csv(keyed, "待立案,2026-06-01,一队,超限,1", a2)},
			"[1 1 0]", csv(a1, a2, "待立案,2026-06-01,一队,超限,1"), "no usable"},
		{"rounded keys overwrite nothing", []string{csv(keyed, a1, "1.10101E+17,"+one), csv(keyed, "1.10101E+17,"+two)},
			"[1 0 0]", csv(a1, "1.10101E+17,"+one, "1.10101E+17,"+two), "no usable"},
		{"with no key identical rows all count", []string{csv(keyless, one, two, one)}, "[3 0 0]", csv(one, two, one+"*"), "identical to an earlier one: 1"},
		{"and are never doubled", []string{csv(keyless, one, one), csv(keyless, one, two, one, one)}, "[2 0 2]", csv(one, one+"*", two, one+"*"), ""},
		{"even with a new column", []string{csv(keyless, one, one), csv(keyless+",天气", one+",晴", one+",雨", two+",晴")},
			"[1 2 0]", csv(one+",晴", one+",雨", two+",晴"), "New columns: 天气"},
		{"or one that came in between", []string{csv(keyless, one), csv(keyless+",天气", two+",晴"), csv(keyless+",天气", one+",雨", two+",雪"), csv(keyless, one, two)},
			"[0 0 2]", csv(one+",雨", two+",晴", two+",雪"), ""},
		{"or other row numbers", []string{csv("序号,"+keyless, "1,"+one, "2,"+two), csv("序号,"+keyless, "1,"+two, "2,2026-05-03,一队,超限,1")},
			"[1 0 1]", csv("1,"+one, "2,"+two, "2,2026-05-03,一队,超限,1"), ""},
		{"a key arrives with a later file", []string{csv(keyless, one), csv(keyed, a1), csv(keyed, "A1,2026-05-01,一队,超限,7")},
			"[0 1 0]", "2026-05-01,一队,超限,7,A1", ""},
		{"an empty column gets its role when it gets values", []string{csv(keyless+",实缴", one+","), csv(keyless+",实缴", one+",1200.50")},
			"[0 1 0]", one + ",1200.5", ""},
		{"kilograms are not added to tonnes", []string{csv(keyed+",超重（吨）", a1+",2"), csv(keyed+",超重（千克）", a2+",900")},
			"[1 0 0]", csv(a1+",2,", a2+",,900"), "New columns"},
		{"a total row", []string{csv(keyed, a1, a2, "合计,,,,700")}, "[2 0 0]", csv(a1, a2), "Total rows left out: 1 (row 4)"},
	} {
		t.Run(s.name, func(t *testing.T) {
			f := newFixture(t)
			var last Report
			for _, file := range s.files {
				last = f.add(file)
			}
			f.equal("datasets", len(f.catalog().Datasets), 1)
			f.equal("counts", []int{last.Added, last.Updated, last.Unchanged}, s.counts)
			f.equal("rows", f.rows(), s.rows)
			if notes := strings.Join(last.Notes, "\n"); !strings.Contains(notes, s.note) {
				t.Errorf("no %q in the notes:\n%s", s.note, notes)
			}
		})
	}
}

func TestOtherTablesStayApart(t *testing.T) {
	f := newFixture(t)
	var names []string
	for _, file := range []string{
		csv(keyed, a1), csv("案号,立案时间,承办机构,案由,处罚金额", a1),
		csv("日期,站点,收入", "2026-05-01,东站,5"), csv("日期,站点,支出", "2026-05-01,东站,5"),
	} {
		report := f.add(file)
		names = append(names, report.Dataset+"="+report.Title)
	}
	f.equal("datasets", names, "[cases=台账 cases_2=台账_2 table_1=台账_3 table_2=台账_4]")
}

func TestSheetsOfAWorkbookAreOneFile(t *testing.T) {
	f := newFixture(t)
	path := f.workbook(nil, csv(keyless, one, two), csv(keyless, two, "2026-06-01,一队,超限,1"))
	f.equal("reports", len(f.addFile(path, path)), 4)
	want := csv(one, two, two+"*", "2026-06-01,一队,超限,1")
	f.equal("rows", f.rows(), want)
	f.must(f.Undo(t.Context(), "cases", nil))
	f.equal("rows after undo", f.rows(), want)
}

func TestAMergedAmountCountsOnce(t *testing.T) {
	f := newFixture(t)
	f.addFile(f.workbook([][2]string{{"A2", "A3"}, {"E2", "E3"}}, csv(keyed, a1, ",2026-05-01,一队,占道,", a2)))
	f.equal("rows", f.rows(), csv(a1, "A1,2026-05-01,一队,占道,", a2))
	f.equal("shared keys", f.first().SharedKeys, 1)
}

func TestACategoryThatOutgrowsBecomesText(t *testing.T) {
	f := newFixture(t)
	file := func(n int) string {
		return lines(keyless, n, func(i int) string { return fmt.Sprintf("2026-05-01,一队,类%d,5", i) })
	}
	f.add(file(MaxValues))
	before := f.rows()
	report := f.add(file(MaxValues + 1))
	f.equal("role and rows added", []any{f.first().Column("违法类型").Role, report.Added}, []any{Text, 1})
	f.equal("earlier rows", strings.HasPrefix(f.rows(), before), true)
	f.mustFail(f.SetRole(t.Context(), "cases", "违法类型", Category, nil), "import.too_many_values")
	f.must(f.Undo(t.Context(), "cases", nil))
	f.equal("role after undo", f.first().Column("违法类型").Role, Category)
}

// After any run of imports and undos, the counts and the rollups equal the rows, a file that is
// imported again adds nothing, and an undo gives back the rows as they were.
func TestRandomHistories(t *testing.T) {
	for seed := range uint64(8) {
		f, random := newFixture(t), rand.New(rand.NewPCG(seed, 1))
		var states []string
		for range 7 {
			if len(states) > 1 && random.IntN(3) == 0 {
				f.must(f.Undo(t.Context(), f.first().Name, nil))
				f.verify()
				states = states[:len(states)-1]
				f.equal(fmt.Sprint("seed ", seed, " after undo"), f.rows(), states[len(states)-1])
				continue
			}
			file := randomLedger(random, seed%2 == 0)
			f.add(file)
			rows := f.rows()
			f.equal(fmt.Sprint("seed ", seed, " added again"), f.add(file).Added, 0)
			states = append(states, rows, f.rows())
		}
		f.equal("datasets", len(f.catalog().Datasets), 1)
	}
}

func randomLedger(random *rand.Rand, withKey bool) string {
	pick := func(cells ...string) string { return cells[random.IntN(len(cells))] }
	extra := random.IntN(2) == 0
	header := keyless + ",路线"
	if withKey {
		header += ",案件编号"
	}
	if extra {
		header += ",面积"
	}
	return lines(header, 40, func(i int) string {
		day := fmt.Sprintf("2026-%02d-0%d", 4+random.IntN(2), 1+random.IntN(3))
		cells := []string{
			pick(day, day, day, day, day+" 08:30", day+" 23:59", "", "待定"), pick("一队", "二队", "三队", ""), pick("超限", "占道"),
			pick("0", "0.1", "200", "200", "-5", "", "待定"), "G101",
		}
		if withKey {
			cells = append(cells, pick(fmt.Sprint("A", i), fmt.Sprint("A", i), fmt.Sprint("A", random.IntN(80)), fmt.Sprint("B", i), ""))
		}
		if extra {
			cells = append(cells, pick("2.5", "7", ""))
		}
		return strings.Join(cells, ",")
	})
}
