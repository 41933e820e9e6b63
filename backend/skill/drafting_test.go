package skill

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/knowledge"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/privacy"
	"luzheng/backend/query"
	"luzheng/backend/testbed"
	"luzheng/backend/tool"
	"luzheng/backend/trace"
)

// office drafts reports on a workspace.
type office struct {
	tb   testing.TB
	bed  *testbed.Bed
	base *knowledge.Base
	task Task
	// settings, if any, are laid over the shipped ones.
	settings string
	lang     message.Lang
}

func newOffice(tb testing.TB, bed *testbed.Bed, now time.Time) office {
	none := model.NewClient(model.NewSettings(bed.Dir, func(string) string { return "" }), privacy.NewVault(bed.Data))
	base := knowledge.NewBase(bed.Workspace, none, func() time.Time { return now })
	task := Task{Tools: tool.NewRegistry(bed.Workspace, bed.Store, base, none), Catalog: bed.Catalog(), Now: now, Today: language.DayOf(now)}
	return office{tb: tb, bed: bed, base: base, task: task}
}

func (o office) run(slot Slot) Outcome {
	o.tb.Helper()
	library, names := readShipped().Load(), []string(nil)
	if o.settings != "" {
		library, names = ourSkill(slot, o.settings), []string{"ours"}
	}
	choice, err := library.Choose(slot, names)
	testbed.Must(o.tb, err)
	return choice.Run(new(trace.Run).Start(message.WithLang(o.tb.Context(), o.lang)), o.task)
}

// sql runs a statement as a user would.
func (o office) sql(statement string) [][]any {
	o.tb.Helper()
	result, err := query.RunStatement(o.tb.Context(), o.bed.Data, o.bed.Store, statement, query.TimeLimit)
	testbed.Must(o.tb, err)
	return result.Rows
}

// proseOf is a document's title, headings, paragraphs and captions, a line for each.
func proseOf(doc *answer.Document) string {
	lines := []string{doc.Title}
	for _, s := range doc.Sections {
		lines = append(lines, strings.Repeat("#", s.Depth+1)+s.Heading)
		for _, b := range s.Blocks {
			lines = append(lines, b.Lead+b.Text)
		}
	}
	return strings.Join(lines, "\n")
}

var unworded = regexp.MustCompile(`(enforcement|daily|draft|diagnosis)\.[a-z_]+|\{\w+\}|\x{FDD0}|NaN|Inf\b|<nil>|%!|[，；：、]。|，，`)

// check holds a report to what it must and must not say, and to what is true of any: every figure is in its paragraph
// and is its cell, and every table is what its SQL gives.
func (o office) check(outcome Outcome, has, lacks []string) {
	o.tb.Helper()
	doc := outcome.Report
	if outcome.Status != answer.Answered || doc == nil {
		o.tb.Fatalf("%s: %q", outcome.Status, outcome.Paragraphs)
	}
	prose, failed := proseOf(doc), o.tb.Failed()
	for _, words := range has {
		if !strings.Contains(prose, words) {
			o.tb.Errorf("the report lacks %q", words)
		}
	}
	for _, words := range append(unworded.FindAllString(prose, -1), lacks...) {
		if strings.Contains(prose, words) {
			o.tb.Errorf("the report says %q", words)
		}
	}
	if doc.Signature != nil || outcome.Tables[0].Title != doc.Tables[0].Title {
		o.tb.Errorf("the report is signed, or opens with the table %q", doc.Tables[0].Title)
	}
	for _, s := range doc.Sections {
		for _, b := range s.Blocks {
			o.checkFigures(doc, b)
		}
	}
	for _, t := range doc.Tables {
		if t.Evidence == "" || (t.SQL == "") != (doc.Kind == answer.DailyReport) {
			o.tb.Errorf("%s has the evidence %q and the SQL %q", t.Title, t.Evidence, t.SQL)
		} else if t.SQL != "" {
			o.checkSQL(t)
		}
	}
	if o.tb.Failed() && !failed {
		o.tb.Log(prose)
	}
}

func (o office) checkFigures(doc *answer.Document, b answer.Block) {
	o.tb.Helper()
	rest := b.Text
	for _, f := range b.Figures {
		var found bool
		if _, rest, found = strings.Cut(rest, f.Text); !found || f.Label == "" || unworded.MatchString(f.Label) {
			o.tb.Errorf("%+v is not in its place in %q", f, b.Text)
		}
		if f.Row >= 0 {
			written, _ := strconv.ParseFloat(strings.NewReplacer(",", "", "%", "").Replace(f.Text), 64)
			if cell, ok := doc.Tables[f.Table].Rows[f.Row][f.Column].(float64); !ok || math.Abs(math.Abs(cell)-written) > 0.0501 {
				o.tb.Errorf("%+v is not its cell, %v", f, cell)
			}
		}
	}
}

// checkSQL allows what a table may do after its SQL: add times with no rows, and withhold a percentage.
func (o office) checkSQL(t answer.Table) {
	o.tb.Helper()
	lines := func(rows [][]any) (all []string) {
		for _, row := range rows {
			if t.Query.Compare != nil {
				row = row[:len(row)-1]
			}
			if len(t.Query.Groups) != 1 || t.Query.Groups[0].Grain == "" || row[1] != 0.0 {
				all = append(all, fmt.Sprintf("%.12v", row))
			}
		}
		return all
	}
	if got, want := lines(t.Rows), lines(o.sql(t.SQL)); !slices.Equal(got, want) {
		o.tb.Errorf("%s has %v, and its SQL gives %v", t.Title, got, want)
	}
}

func TestReportSettingsThatCannotBeFollowed(t *testing.T) {
	for _, c := range []struct {
		slot           Slot
		settings, want string
	}{
		{EnforcementReport, "sections: [{part: peaks}]", "没有“peaks”这个部分"},
		{EnforcementReport, "sections: [{part: types}, {part: facts, sections: [{part: types}]}]", "出现了两次"},
		{EnforcementReport, "sections: []", "不能为空"},
		{EnforcementReport, "advice: {rain: {zh: 带伞}}", "没有“rain”这种情形"},
		{EnforcementReport, `advice: {rise: {zh: "共{count}起"}}`, "不能使用 {count}"},
		{EnforcementReport, "repeat_times: 1", "repeat_times"},
		{DailyReport, "peaks: [{zh: 午高峰, from: 中午, to: '13:00'}]", "不是时刻"},
		{DailyReport, "peaks: [{zh: 午高峰, from: '14:00', to: '13:00'}]", "早于"},
	} {
		if _, err := ourSkill(c.slot, c.settings).Usable("ours"); err == nil || !strings.Contains(message.Explain(err).Text(message.Chinese), c.want) {
			t.Errorf("%s: %v", c.settings, err)
		}
	}
}
