package service

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/diff"
	"luzheng/backend/message"
	"luzheng/backend/report/shelf"
	"luzheng/backend/testbed"
	"luzheng/backend/trace"
)

func (r rig) keptReport(question string) ReportFile {
	r.t.Helper()
	name, err := r.KeepReport(r.t.Context(), KeepReportRequest{TraceID: r.ask(question).TraceID})
	testbed.Must(r.t, err)
	file, err := r.Report(r.t.Context(), ReportVersion{ID: name.ID})
	testbed.Must(r.t, err)
	return file
}

// withParagraph returns the request that adds a paragraph to the version that a file shows.
func withParagraph(file ReportFile, by, text string) SaveReportRequest {
	w := file.Wording
	w.Sections = append(slices.Clip(w.Sections), answer.Section{Key: fmt.Sprint("added-", file.Shown.Number), Blocks: []answer.Block{{Text: text}}})
	return SaveReportRequest{ReportChange{file.ID, file.Shown.Number, by}, w}
}

func TestAReportFromDraftToSignature(t *testing.T) {
	r, ctx := smallRig(t), t.Context()
	fails := func(want string) func(ReportFile, error) {
		return func(_ ReportFile, err error) {
			t.Helper()
			if err == nil || message.Explain(err).ID != want {
				t.Fatalf("got %v, want %s", err, want)
			}
		}
	}
	must := func(file ReportFile, err error) ReportFile {
		t.Helper()
		testbed.Must(t, err)
		return file
	}
	exports := func(file ReportFile, says []string, omits ...string) {
		t.Helper()
		out, err := r.ExportReport(ctx, ExportReportRequest{ReportVersion{file.ID, file.Shown.Number}, ".md"})
		testbed.Must(t, err)
		for _, part := range slices.Concat(says, omits) {
			if strings.Contains(string(out.Data), part) != slices.Contains(says, part) {
				t.Errorf("version %d is wrong about %q:\n%s", file.Shown.Number, part, out.Data)
			}
		}
	}

	first := r.keptReport("生成2026年6月的执法报告")
	exports(first, []string{"待人工复核"}, "人工修改")
	_, err := r.current().agent.Traces.Delete(ctx, trace.Selection{IDs: []string{first.ID}})
	testbed.Must(t, err)
	_, err = r.KeepReport(ctx, KeepReportRequest{TraceID: first.ID})
	testbed.Must(t, err)

	if same := must(r.SaveReport(ctx, withParagraph(first, "林岚", " "))); len(same.Versions) != 1 {
		t.Errorf("an empty paragraph made a version")
	}
	edit := withParagraph(first, "林岚", "已约谈欧阳琨，电话19900000001，另出动巡查车三十七辆。")
	fails("register.no_name")(r.SaveReport(ctx, withParagraph(first, " ", "甲")))
	second := must(r.SaveReport(ctx, edit))
	fails("shelf.overtaken")(r.SaveReport(ctx, withParagraph(first, "高远", "乙")))
	exports(second, []string{"待人工复核", "人工修改说明", "三十七辆", "尚未经复核人确认"}, "欧阳琨", "19900000001")
	if found, err := r.Reports(ctx, ReportsRequest{Search: "欧阳琨"}); err != nil || len(found) != 1 || found[0].Version != 2 {
		t.Errorf("a search by name gave %v, %v", found, err)
	}

	flagged := shelf.Flagged(second.Mentions)
	if len(flagged) != 1 || flagged[0].Text != "三十七辆" {
		t.Fatalf("flagged: %+v", flagged)
	}
	review := SignReportRequest{ReportChange: ReportChange{first.ID, 2, "高远"}}
	fails("shelf.unacknowledged")(r.SignReport(ctx, review))
	fails("shelf.overtaken")(r.SignReport(ctx, SignReportRequest{ReportChange: ReportChange{first.ID, 1, "高远"}}))
	review.Acknowledged = []string{flagged[0].ID}
	signed := must(r.SignReport(ctx, review))
	fails("shelf.signed")(r.SignReport(ctx, review))

	third := must(r.RestoreReport(ctx, RestoreReportRequest{ReportChange{first.ID, 2, "林岚"}, 1}))
	if third.Shown.Signed != nil || third.Shown.Restores != 1 || third.Shown.By != "林岚" || third.Versions[1].Signed.By != "高远" {
		t.Errorf("versions: %+v", third.Versions)
	}
	exports(signed, []string{"已由复核人高远逐一确认"}, "草稿，待人工复核")
	exports(third, []string{"待人工复核"}, "三十七辆")
	lines, err := r.DiffReport(ctx, DiffReportRequest{first.ID, 2, 3})
	testbed.Must(t, err)
	if lines = slices.DeleteFunc(lines, func(l diff.LinePair) bool { return l.Mark == diff.Same }); len(lines) != 1 || lines[0].Mark != diff.Removed {
		t.Errorf("differences: %+v", lines)
	}

	broken := withParagraph(third, "林岚", "")
	broken.Wording.Sections[len(broken.Wording.Sections)-1].Blocks[0].Table = new(999)
	fails("shelf.malformed")(r.SaveReport(ctx, broken))
	fails("shelf.too_long")(r.SaveReport(ctx, withParagraph(third, "林岚", strings.Repeat("长", shelf.MaxLength))))
	fails("shelf.no_version")(r.Report(ctx, ReportVersion{first.ID, 4}))
	_, err = r.KeepReport(ctx, KeepReportRequest{TraceID: r.ask("有多少案件").TraceID})
	fails("shelf.no_report")(ReportFile{}, err)

	_, err = r.DeleteReport(ctx, DeleteReportRequest{first.ID, "王敏"})
	testbed.Must(t, err)
	fails("shelf.not_found")(r.Report(ctx, ReportVersion{ID: first.ID}))
}

func TestOneOfSeveralEditorsSaves(t *testing.T) {
	r := smallRig(t)
	file := r.keptReport("生成2026年6月的执法报告")
	var editors sync.WaitGroup
	failures := make([]error, 4)
	for i := range failures {
		editors.Go(func() { _, failures[i] = r.SaveReport(t.Context(), withParagraph(file, fmt.Sprint(i), "补充")) })
	}
	editors.Wait()
	if saved := slices.DeleteFunc(failures, func(err error) bool { return err != nil && message.Explain(err).ID == "shelf.overtaken" }); len(saved) != 1 || saved[0] != nil {
		t.Errorf("besides conflicts: %v", saved)
	}
}

func TestAReportKnowsThatItsDataChanged(t *testing.T) {
	r := smallRig(t)
	file := r.keptReport("生成2026年6月的执法报告")
	for _, step := range []struct {
		file, text string
		outdated   bool
	}{
		{"车辆.csv", "车型,数量\n货车,3\n", false},
		{"更正.csv", strings.Replace(smallLedger, "超限运输,500", "超限运输,800", 1), true},
	} {
		_, err := r.Import(t.Context(), ImportRequest{Paths: []string{testbed.File(t, step.file, step.text)}})
		testbed.Must(t, err)
		if outdated, err := r.ReportOutdated(t.Context(), ReportName{file.ID}); err != nil || outdated != step.outdated {
			t.Errorf("after %s: outdated is %v, %v", step.file, outdated, err)
		}
	}
}
