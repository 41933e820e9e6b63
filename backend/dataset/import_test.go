package dataset

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/language"
)

func TestUnreadCellsAreReportedAndKept(t *testing.T) {
	f := newFixture(t)
	report := f.add(csv(keyed, a1, a2, "A3,2026-02-30,一队,超限,约五百", "A4,2026-05-04,一队,超限,-", "A5,2026-05-05,一队,超限,5,00", "A6,"+one))
	var places []string
	for _, p := range report.Problems {
		places = append(places, fmt.Sprint(p.Row, p.Column, p.Value))
	}
	f.equal("problems", places, "[4发现时间2026-02-30 4罚款金额约五百 6***]")
	f.equal("added and rejected", []int{report.Added, report.Rejected}, "[5 1]")
	d := f.first()
	fine := d.Field(FieldFine)
	f.equal("empty and unread", []int{fine.Empty, fine.Unread}, "[2 1]")
	f.equal("text", f.query("SELECT %s FROM %s WHERE %[1]s NOTNULL", fine.StoredUnread(), d.RowsTable()), "[[约五百]]")
}

func TestDateOrder(t *testing.T) {
	file := func(last ...string) string {
		return csv(append([]string{lines("Date,Amount", 3000, func(i int) string { return fmt.Sprint("03/04/2026,", i) })}, last...)...)
	}
	for _, s := range []struct{ file, option, want string }{
		{file(), "", "import.ambiguous_dates"},
		{file(), "dmy", "2026-04-03"},
		{file(), "ymd", "import.bad_date_order"},
		{file("01/01/2026,1", "03/31/2026,1"), "", "2026-03-04"},
		{file("31/03/2026,1", "03/31/2026,1"), "", "import.mixed_dates"},
	} {
		f := newFixture(t)
		paths, options := []string{f.file(s.file)}, Options{DateOrder: s.option}
		_, previewErr := f.Preview(t.Context(), paths, options)
		if _, err := f.Import(t.Context(), paths, options, nil); strings.HasPrefix(s.want, "import.") {
			f.mustFail(err, s.want)
			f.mustFail(previewErr, s.want)
		} else {
			f.must(errors.Join(err, previewErr))
			f.equal("first date", f.rows()[:10], s.want)
		}
	}
}

func TestAFailedImportLeavesNothing(t *testing.T) {
	f := newFixture(t)
	f.add(csv(keyed, a1))
	before := f.catalog()
	good := f.file(lines(keyed+",当事人", 3*progressRows, func(i int) string { return fmt.Sprintf("B%d,%s,王小虎", i, two) }))
	_, err := f.Import(t.Context(), []string{good, f.file("Date,Amount | 03/04/2026,1")}, Options{}, nil)
	f.mustFail(err, "import.ambiguous_dates")
	for _, at := range []float64{0, surveyed, loaded, 1} {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := f.Import(ctx, []string{good}, Options{}, func(p Progress) {
			if p.Done >= at {
				cancel()
			}
		})
		f.equal(fmt.Sprint("stopped at ", at), errors.Is(err, context.Canceled), true)
		cancel()
	}
	_, err = f.Import(t.Context(), []string{good}, Options{}, func(p Progress) {
		if p.Done == 1 {
			f.must(os.WriteFile(good, []byte(keyed), 0o600))
		}
	})
	f.mustFail(err, "import.changed")
	f.equal("the catalogue is the same value", f.catalog() == before, true)
	f.equal("rows, originals and tokens", []any{f.rows(), len(f.originals()), f.query("SELECT count(*) FROM personal_values")}, []any{a1, 1, "[[0]]"})
	f.add(csv(keyed, a2))
}

func TestOthersReadWhileAnImportRuns(t *testing.T) {
	f := newFixture(t)
	other := openFixture(t, f.ws.Dir)
	f.add(csv(keyed, a1))
	var done []float64
	_, err := f.Import(t.Context(), []string{f.file(lines(keyed, 2*progressRows, func(i int) string { return fmt.Sprintf("B%d,%s", i, two) }))},
		Options{}, func(p Progress) {
			done = append(done, p.Done)
			other.equal("rows meanwhile", other.rows(), a1)
		})
	f.must(err)
	f.equal("progress rises to 1", slices.IsSorted(done) && len(done) > 4 && done[len(done)-1] == 1, true)
	f.equal("rows afterwards", other.first().Rows, 2*progressRows+1)
	f.equal("hash", other.catalog().Hash, f.catalog().Hash)
}

func TestPersonalValuesBecomeTokens(t *testing.T) {
	f := newFixture(t)
	const header = keyed + ",当事人,案情描述"
	first := f.file(csv(header, a1+",王小虎,同车李大牛和赵铁柱，电话13900000001", "A2,2026-05-02,二队,李大牛占道案,问王小虎,李大牛,无", "A3,"+two+",李大牛,无"))
	previews, err := f.Preview(t.Context(), []string{first}, Options{})
	f.must(err)
	shown := toJSON(previews) + toJSON(f.addFile(first))
	f.add(csv(header, "A4,"+two+",赵铁柱,无"))
	shown += toJSON(f.catalog()) + fmt.Sprint(f.query("SELECT * FROM %s", f.first().RowsTable()), f.query("SELECT * FROM imports"))
	for _, value := range []string{"王小虎", "李大牛", "13900000001"} {
		f.equal(value+" is shown", strings.Contains(shown, value), false)
	}
	f.equal("a name that was learnt later", strings.Contains(f.rows(), "赵铁柱"), false)
	f.equal("the first file again", f.addFile(first)[0].Unchanged, 3)

	f.mustFail(f.SetRole(t.Context(), "cases", "当事人", Text, nil), "import.stays_personal")
	_, err = f.Import(t.Context(), []string{first}, Options{Roles: map[string]Role{"当事人": Category}}, nil)
	f.mustFail(err, "import.stays_personal")
}

func TestPreviewChangesNothing(t *testing.T) {
	f := newFixture(t)
	f.add(csv(keyed, a1))
	previews, err := f.Preview(t.Context(), []string{f.file(csv(keyed+",批号", a2+",7"))}, Options{Roles: map[string]Role{"批号": Category}})
	f.must(err)
	p := previews[0]
	f.equal("preview", []any{p.Into, p.Columns[5].Role, p.Rows}, "[台账 category [[A2 2026-05-02 二队 占道 200 7]]]")
	f.equal("rows and originals", []any{f.rows(), len(f.originals())}, []any{a1, 1})
}

func TestUndo(t *testing.T) {
	f := newFixture(t)
	f.add(csv(keyed, a1))
	before := f.catalog().Hash
	f.add(csv(keyed+",天气", "A1,2026-06-01,三队,超限,900,晴", a2+",雨"))
	imports, err := f.Imports(t.Context(), "cases")
	f.must(err)
	f.equal("history", []any{imports[0].At, imports[0].Report.Updated, imports[0].CanUndo, imports[1].CanUndo}, "[2026-07-24 09:00:00 1 true false]")
	f.must(f.Undo(t.Context(), "cases", nil))
	f.equal("after one undo", []any{f.rows(), f.catalog().Hash, len(f.originals())}, []any{a1, before, 1})
	f.must(f.Undo(t.Context(), "cases", nil))
	f.equal("after both", []any{f.catalog().Datasets, f.originals(), f.query("SELECT name FROM sqlite_schema WHERE name GLOB '*_1*' AND sql NOTNULL")}, "[[] [] []]")
	f.mustFail(f.Undo(t.Context(), "cases", nil), "import.no_dataset")
}

func TestChoicesOutliveARebuild(t *testing.T) {
	f, ctx := newFixture(t), t.Context()
	f.add(csv(keyless+",方向,批号", one+",北,7", two+",北向,8", two+",南,8", two+",南向,8"))
	f.add(csv("发现时间,承办机构,违法类型,罚款金额,方向,批号", one+",北向,9"))
	f.equal("variants", f.first().Column("方向").Variants, "[[北向 北] [南 南向]]")
	f.mustFail(f.SettleVariants(ctx, "cases", "方向", []string{"北"}, "东"), "import.no_value")
	f.must(errors.Join(
		f.SettleVariants(ctx, "cases", "方向", []string{"北", "北向"}, "北"), f.SettleVariants(ctx, "cases", "方向", []string{"南", "南向"}, ""),
		f.Rename(ctx, "cases", " 五月 "), f.SetAsideRepeats(ctx, "cases", true),
		f.SetRole(ctx, "cases", "批号", Category, nil), f.SetRole(ctx, "cases", "执法单位", Text, nil),
	))
	f.verify()
	d := f.first()
	f.equal("dataset", []any{d.Title, d.RepeatsSetAside, d.Column("批号").Role, d.Column("方向").Variants}, "[五月 true category []]")
	f.equal("rows", f.rows(), csv(one+",北,7", two+",北,8", two+",南,8", two+",南向,8", one+",北,9"))
	f.must(f.SettleVariants(ctx, "cases", "方向", []string{"北"}, ""))
	f.equal("parted again", f.first().Column("方向").Values[0], Value{Code: 2, Label: "北向", Rows: 2})

	before := f.catalog()
	f.mustFail(f.SetRole(ctx, "cases", "违法类型", Measure, nil), "import.none_read")
	f.must(os.WriteFile(f.originals()[0], []byte(keyless), 0o600))
	f.mustFail(f.SetRole(ctx, "cases", "批号", Text, nil), "import.original_lost")
	f.equal("unchanged by failures", f.catalog() == before, true)
	f.must(f.Remove(ctx, "cases"))
	f.equal("removed", []any{f.catalog().Datasets, f.originals()}, "[[] []]")
}

func TestQueriesUseTheIndexes(t *testing.T) {
	f := newFixture(t)
	f.add(csv(keyed, a1, a2))
	d := f.first()
	for query, want := range map[string]string{
		fmt.Sprintf("SELECT * FROM %s WHERE %s = 'a1' COLLATE NOCASE", d.RowsTable(), d.Field(FieldNumber).Stored()): "SEARCH",
		fmt.Sprintf("SELECT %s, %s, sum(%s) FROM %s WHERE %s > %d GROUP BY 1, 2", d.Field(FieldUnit).Stored(), d.Field(FieldType).Stored(),
			d.Field(FieldFine).Stored(), d.RowsTable(), d.Field(FieldTime).Stored(), language.Date(2026, 5, 1)): "COVERING INDEX",
	} {
		if plan := fmt.Sprint(f.query("EXPLAIN QUERY PLAN %s", query)); !strings.Contains(plan, want) {
			t.Errorf("%s: %s", query, plan)
		}
	}
}
