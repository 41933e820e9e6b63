package service

import (
	"strings"
	"testing"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/model/modeltest"
	"luzheng/backend/photo"
	"luzheng/backend/testbed"
)

func (r rig) textOf(file File, err error) string {
	r.t.Helper()
	testbed.Must(r.t, err)
	return string(file.Data)
}

func TestALinkedCaseSuggestsTheActAndItsPaperIsFitToSign(t *testing.T) {
	r, ctx := drawingsRig(t), t.Context()
	a := r.ask("先查找P003的历史案例，再判断是否违法")
	if got := a.Photos[0].Assessment; got.Suspected != "piled_goods" || a.Verdict != photo.Undetermined || strings.Contains(a.Text, "摆摊") {
		t.Errorf("suspects %q: %s", got.Suspected, a.Text)
	}
	wantAll(t, a.Text, "登记的类型“堆放物品”")
	if got := r.ask("P003是否存在摆摊的问题").Photos[0].Assessment; got.Suspected != "stalls" || got.Presumed != "" {
		t.Errorf("the question lost to the case: %q, %s", got.Suspected, got.Presumed)
	}

	_, err := r.SetIssuer(ctx, Issuer{" 青川县交通运输局 "})
	testbed.Must(t, err)
	_, err = r.ReviewPhoto(ctx, ReviewPhotoRequest{ID: "P003", TraceID: a.TraceID, Ticks: photo.Ticks{Suspected: new("")}, By: "王敏", Reason: "看不清"})
	testbed.Must(t, err)
	paper := r.textOf(r.ExportAssessment(ctx, ExportAssessmentRequest{ID: "P003", Name: "意见书.md"}))
	wantAll(t, paper, "青川县交通运输局", "经王敏于2026年7月24日")
	for _, word := range []string{"请", "勾选", "设置", "提问", "□", "虚构", "原研判建议", "登记的类型"} {
		if strings.Contains(paper, word) {
			t.Errorf("a signed paper has %q:\n%s", word, paper)
		}
	}
}

func TestAPhotoThatIsNotSentStillGetsAChecklist(t *testing.T) {
	server := modeltest.Server(t, func(modeltest.Request) modeltest.Reply { return modeltest.Reply{Status: 401} }).WithVision()
	r := smallRig(t).withModel(server)
	r.dropPictures(2)
	done, err := r.AssessPhotos(t.Context(), AssessPhotosRequest{ByHand: true})
	if err != nil || done.Assessed != 2 || len(server.Requests()) > 0 {
		t.Fatalf("%+v, %v, after %d requests", done, err, len(server.Requests()))
	}
	file, err := r.Photo(t.Context(), PhotoName{"P001"})
	testbed.Must(t, err)
	wantAll(t, file.Study.Assessment.Unseen, "没有发送")
}

func TestAReportsPeriodDateAndIssuer(t *testing.T) {
	now, ctx := testbed.Now(), t.Context()
	r := newRigAt(t, func() time.Time { return now }, testbed.File(t, "台账.csv", smallLedger))
	_, err := r.SetIssuer(ctx, Issuer{"一大队"})
	testbed.Must(t, err)
	file := r.keptReport("生成上个月的执法报告")

	now = now.AddDate(1, 0, 0)
	again, err := r.Rerun(ctx, RerunRequest{ID: file.ID})
	testbed.Must(t, err)
	if again.Report.Title != file.Original.Title || again.Report.Date != language.DayOf(now) {
		t.Errorf("rewritten as %s, on %s", again.Report.Title, again.Report.Date)
	}
	r.wantIdentical(again.Answer)
	if a := r.ask("写一份执法报告"); a.Status != answer.Answered || !strings.Contains(a.Text, "改按最近有记录的一期") || !strings.Contains(a.Text, "共登记") {
		t.Errorf("with no rows last month: %s", a.Text)
	}

	_, err = r.SignReport(ctx, SignReportRequest{ReportChange: ReportChange{file.ID, 1, "高远"}})
	testbed.Must(t, err)
	_, err = r.SetIssuer(ctx, Issuer{"改名后的单位"})
	testbed.Must(t, err)
	paper := r.textOf(r.ExportReport(ctx, ExportReportRequest{ReportVersion{ID: file.ID}, ".md"}))
	if strings.Contains(paper, "改名后") || !strings.Contains(paper, "\n2027年7月24日") {
		t.Errorf("a signed report changed its issuer, or lacks the day of its signature:\n%s", paper)
	}

	r.refused("shelf.deletion_unnamed")(r.DeleteReport(ctx, DeleteReportRequest{ID: file.ID}))
	_, err = r.DeleteReport(ctx, DeleteReportRequest{file.ID, "王敏"})
	testbed.Must(t, err)
	entries, err := r.DeletedReports(ctx, None{})
	if err != nil || len(entries) != 1 || entries[0].By != "王敏" {
		t.Fatalf("%+v, %v", entries, err)
	}
	wantAll(t, entries[0].Text, file.Original.Title, "高远")
}
