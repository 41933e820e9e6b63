package service

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"luzheng/backend/message"
	"luzheng/backend/model/modeltest"
	"luzheng/backend/photo"
	"luzheng/backend/photo/album"
	"luzheng/backend/progress"
	"luzheng/backend/testbed"
	"luzheng/backend/trace"
)

// dropPictures adds so many different pictures, which become P001 and on.
func (r rig) dropPictures(n int) (files []File) {
	for i := range n {
		var file bytes.Buffer
		testbed.Must(r.t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 40+i, 30))))
		files = append(files, File{Name: "欧阳琨现场.png", Data: file.Bytes()})
	}
	added, err := r.AddPhotos(r.t.Context(), AddPhotosRequest{Files: append(files, File{Name: "坏.jpg", Data: []byte("x")})})
	if err != nil || len(added.Photos) != n || len(added.Failed) != 1 {
		r.t.Fatalf("%+v, %v", added, err)
	}
	return files
}

func (r rig) refused(code string) func(any, error) {
	return func(_ any, err error) {
		r.t.Helper()
		if err == nil || message.Explain(err).ID != code {
			r.t.Errorf("got %v, want %s", err, code)
		}
	}
}

// establishing ticks all that a confirmed occupation needs.
func establishing(a *photo.Assessment) photo.Ticks {
	ticks := photo.Ticks{Suspected: new("occupation"), Permit: photo.PermitAbsent, Findings: map[string]photo.Finding{}, Checks: map[string]bool{}}
	act := a.Acts[slices.IndexFunc(a.Acts, func(act photo.Act) bool { return act.Key == "occupation" })]
	for _, e := range act.Elements {
		ticks.Findings[act.KeyOf(e)] = photo.Seen
	}
	for _, check := range a.Checks {
		ticks.Checks[check.Key] = true
	}
	return ticks
}

// reviewedRig has P001 and P002 in case A1. P001 was assessed in a chat, and confirmed.
func reviewedRig(t *testing.T) (rig, []File, PhotoFile) {
	r, ctx := smallRig(t), t.Context()
	_, err := r.AddDocuments(ctx, AddDocumentsRequest{Paths: []string{testbed.File(t, "条例.md", smallLaw)}})
	testbed.Must(t, err)
	files := r.dropPictures(2)
	for _, id := range []string{"P001", "p002"} {
		_, err := r.LinkPhoto(ctx, LinkPhotoRequest{ID: id, Case: " a1"})
		testbed.Must(t, err)
	}
	a := r.ask("P001是否违法")
	file, err := r.ReviewPhoto(ctx, ReviewPhotoRequest{
		ID: "P001", TraceID: a.TraceID, Ticks: establishing(a.Photos[0].Assessment), By: "王敏", Reason: "欧阳琨用京B54321占路，查无许可",
	})
	testbed.Must(t, err)
	return r, files, file
}

func TestAReviewIsDerivedNamedAndPermanent(t *testing.T) {
	r, _, file := reviewedRig(t)
	ctx, first := t.Context(), file.Reviews[0]
	if first.Assessment.Conclusion.Verdict != photo.Confirmed || first.Overruled || first.Reason != "当事人#3用车牌#1占路，查无许可" || file.Study.Photo.Case != "A1" {
		t.Errorf("%s, %q, in case %q", first.Assessment.Conclusion.Sentence, first.Reason, file.Study.Photo.Case)
	}
	ticks := establishing(file.Study.Assessment)
	ticks.Permit = photo.PermitUnchecked
	file, err := r.ReviewPhoto(ctx, ReviewPhotoRequest{ID: "P001", Ticks: ticks, By: "李强", Reason: "许可尚未查清"})
	testbed.Must(t, err)
	page, err := r.Photos(ctx, PhotosRequest{Filter: album.Filter{Stage: album.StageReviewed, Search: "欧阳琨"}})
	if err != nil || len(file.Reviews) != 2 || page.Total != 1 || page.Entries[0].Verdict != photo.Undetermined || page.Entries[0].By != "李强" {
		t.Errorf("%d reviews, %+v, %v", len(file.Reviews), page, err)
	}

	r.refused("album.needs_name")(r.ReviewPhoto(ctx, ReviewPhotoRequest{ID: "P001", By: " ", Reason: "无"}))
	r.refused("album.needs_reason")(r.ReviewPhoto(ctx, ReviewPhotoRequest{ID: "P001", By: "王敏"}))
	r.refused("album.not_assessed")(r.ReviewPhoto(ctx, ReviewPhotoRequest{ID: "P002", By: "王敏", Reason: "无"}))
	r.refused("album.other_run")(r.ReviewPhoto(ctx, ReviewPhotoRequest{ID: "P002", TraceID: first.TraceID, By: "王敏", Reason: "无"}))
	r.refused("album.no_case")(r.LinkPhoto(ctx, LinkPhotoRequest{ID: "P002", Case: "A"}))
	r.refused("album.reviewed")(r.RemovePhoto(ctx, PhotoName{"P001"}))
	for _, statement := range []string{
		"UPDATE photo_reviews SET person = 'x'", "DELETE FROM photo_reviews", "REPLACE INTO photo_reviews SELECT * FROM photo_reviews",
		"DELETE FROM photos", "DELETE FROM photo_proposals", "UPDATE photo_proposals SET study = '{}'",
	} {
		if r.current().ws.Runs.Exec(ctx, statement) == nil {
			t.Errorf("the database allowed %s", statement)
		}
	}
}

// unpacked returns a pack's files, once each is found in its manifest with the right hash.
func unpacked(t *testing.T, pack File) map[string]string {
	archive, err := zip.NewReader(bytes.NewReader(pack.Data), int64(len(pack.Data)))
	testbed.Must(t, err)
	files, manifest := map[string]string{}, ""
	for _, entry := range archive.File {
		content, err := fs.ReadFile(archive, entry.Name)
		testbed.Must(t, err)
		if files[entry.Name] = string(content); entry.Name != "SHA256SUMS" {
			manifest += album.Digest(content) + "  " + entry.Name + "\n"
		}
		if strings.HasSuffix(entry.Name, ".docx") {
			docx, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
			testbed.Must(t, err)
			body, err := fs.ReadFile(docx, "word/document.xml")
			testbed.Must(t, err)
			files[entry.Name] = string(body)
		}
	}
	if files["SHA256SUMS"] != manifest {
		t.Errorf("the manifest is %s", files["SHA256SUMS"])
	}
	return files
}

func TestAnEvidencePackOutlivesItsTraceAndItsLedger(t *testing.T) {
	r, originals, file := reviewedRig(t)
	ctx, run := t.Context(), file.TraceID
	r.ask("P001是否违法") // a later proposal does not displace what was reviewed
	_, err := r.current().agent.Traces.Delete(ctx, trace.Selection{IDs: []string{run}})
	testbed.Must(t, err)
	_, err = r.RemoveDataset(ctx, DatasetRequest{Dataset: "cases"})
	testbed.Must(t, err)

	pack, err := r.EvidencePack(ctx, EvidencePackRequest{ID: "P001"})
	testbed.Must(t, err)
	files := unpacked(t, pack)
	for name, want := range map[string]string{
		"P001/original.png": string(originals[0].Data), "P002/original.png": string(originals[1].Data), "README.txt": "人脸、车牌",
		"P001/assessment.docx": "王敏", "P001/assessment.json": `"verdict": "confirmed"`, "P001/reviews.json": "车牌#1",
		"P001/sources.txt": "不得擅自占用", "P001/trace-" + run + ".json": `"calls"`,
	} {
		if !strings.Contains(files[name], want) {
			t.Errorf("%s lacks %.30q", name, want)
		}
	}
	for name, content := range files {
		if strings.Contains(content, "欧阳琨") || strings.Contains(content, "54321") {
			t.Errorf("%s is not masked", name)
		}
	}

	r.refused("pack.needs_name")(r.EvidencePack(ctx, EvidencePackRequest{ID: "P001", Unmasked: true, By: " "}))
	pack, err = r.EvidencePack(ctx, EvidencePackRequest{ID: "P001", Unmasked: true, By: "赵岚"})
	testbed.Must(t, err)
	for _, name := range []string{"P001/reviews.json", "P001/assessment.docx"} {
		if !strings.Contains(unpacked(t, pack)[name], "欧阳琨用京B54321占路") {
			t.Errorf("%s is masked", name)
		}
	}
	other, err := r.Photo(ctx, PhotoName{"P002"})
	if last := other.Journal[len(other.Journal)-1]; err != nil || len(other.Journal) != 2 || last.By != "赵岚" || !strings.Contains(last.Text, album.Digest(pack.Data)) {
		t.Errorf("%+v, %v", other.Journal, err)
	}
}

func TestTheQueueResumesAfterAStopAndAnOutage(t *testing.T) {
	var down atomic.Bool
	server := modeltest.Server(t, func(r modeltest.Request) modeltest.Reply {
		switch {
		case down.Load():
			return modeltest.Reply{Status: 401}
		case strings.Contains(r.User, "occupation.on_road"):
			return modeltest.Reply{Text: `{"findings":[{"key":"occupation.occupying","finding":"seen","note":"围挡"}]}`}
		}
		return modeltest.Reply{Text: `{"setting":"公路","actors":[],"objects":["围挡"],"behaviour":[],"relations":[]}`}
	}).WithVision()
	r := smallRig(t).withModel(server)
	r.dropPictures(8)
	for _, needed := range []bool{true, false} {
		notice, err := r.PictureNotice(t.Context(), None{})
		if err != nil || notice.Needed != needed || !strings.Contains(notice.Text, "人脸") {
			t.Errorf("%+v, %v", notice, err)
		}
		_, err = r.AcceptPictureNotice(t.Context(), AcceptNoticeRequest{Endpoint: notice.Endpoint})
		testbed.Must(t, err)
	}

	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	if _, err := r.AssessPhotos(progress.With(ctx, func(p progress.Progress) {
		if p.Rows == 2 {
			stop()
		}
	}), AssessPhotosRequest{}); !errors.Is(err, context.Canceled) {
		t.Fatalf("stopped: %v", err)
	}
	for _, pass := range []struct {
		down bool
		want string
	}{{true, "0 done, 5 failed, paused true, 1 waiting"}, {false, "6 done, 0 failed, paused false, 0 waiting"}, {false, "0 done, 0 failed, paused false, 0 waiting"}} {
		down.Store(pass.down)
		done, err := r.AssessPhotos(t.Context(), AssessPhotosRequest{})
		if got := fmt.Sprintf("%d done, %d failed, paused %t, %d waiting", done.Assessed, len(done.Failed), done.Paused != "", done.Tally.Waiting); err != nil || got != pass.want {
			details, _ := json.Marshal(done)
			t.Errorf("%s, %v: %s", got, err, details)
		}
	}
}
