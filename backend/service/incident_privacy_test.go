package service

import (
	"bytes"
	"database/sql"
	"image"
	"image/png"
	"strings"
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/model/modeltest"
	"luzheng/backend/privacy"
	"luzheng/backend/testbed"
)

func pastedPicture(t *testing.T) File {
	var encoded bytes.Buffer
	testbed.Must(t, png.Encode(&encoded, image.NewGray(image.Rect(0, 0, 64, 64))))
	return File{Name: "工单.png", Data: encoded.Bytes()}
}

func (r rig) orderText(id string, unmasked bool) string {
	r.t.Helper()
	file, err := r.ExportIncident(r.t.Context(), ExportIncidentRequest{ID: id, Name: ".md", Unmasked: unmasked, By: "王强"})
	testbed.Must(r.t, err)
	return string(file.Data)
}

func TestAnUnmaskedOrderHasWhatOnlyItsNoteSaid(t *testing.T) {
	const events = "event_id,event_time,segment_id,event_type,status,description\nE001,2026-07-24 08:00,S001,accident,open,两车追尾\n"
	r := newRig(t, testbed.File(t, "traffic_events.csv", events))
	seeing := r.withModel(modeltest.Server(t, func(request modeltest.Request) modeltest.Reply {
		if request.Model != modeltest.VisionModel {
			return modeltest.Reply{Status: 400}
		}
		return modeltest.Reply{Text: minorCrash + "电话13900000006"}
	}).WithVision())
	for value, id := range map[string]string{
		"电话：13900000001": r.report(IncidentRequest{Text: minorCrash + "电话13900000001"}).ID,
		"京A12345":        r.ask(minorCrash + "前车京A12345").Incident.ID,
		"13900000002":    r.ask(minorCrash, "续报：1人受伤，电话13900000002").Incident.ID,
		"13900000003":    r.ask("E001应该如何处置，现场2人受伤，电话13900000003").Incident.ID,
		"13900000004":    r.report(IncidentRequest{Text: minorCrash, Corrections: []FactCorrection{{"place", "13900000004所报位置"}}}).ID,
	} {
		masked := r.orderText(id, false)
		if unmasked := r.orderText(id, true); !strings.Contains(unmasked, value) || strings.Contains(masked, value) || strings.Contains(masked, "电话电话") {
			t.Errorf("%s:\n%s", value, unmasked)
		}
	}
	// An order only names an attachment, so its words are read back from the register.
	for value, file := range map[string]File{"13900000005": {Name: "工单.txt", Data: []byte(minorCrash + "电话13900000005")}, "13900000006": pastedPicture(t)} {
		masked := seeing.report(IncidentRequest{Files: []File{file}}).Reports[0].Text
		text, err := privacy.NewVault(r.current().ws.Data).Revealer(t.Context())(masked)
		if err != nil || !strings.Contains(text, value) || strings.Contains(masked, value) {
			t.Errorf("%s gives back %s, %v", masked, text, err)
		}
	}
	if a := r.ask("13900000007有多少案件"); !strings.Contains(a.Question, "电话#0") {
		t.Errorf("a question stored its number: %s", a.Question)
	}
}

func TestANoteDoesNotWaitForAnImport(t *testing.T) {
	r := newRig(t)
	var a answer.Answer
	// The lock is held until the note has been answered, so one that waited for it would fail.
	testbed.Must(t, r.current().ws.Data.Write(t.Context(), func(*sql.Tx) (err error) {
		a, err = r.ReportIncident(t.Context(), IncidentRequest{Text: minorCrash + "电话13900000001"})
		return err
	}))
	wantAll(t, a.Question+a.Text, "电话：电话#0", "没有保存原值")
	r.report(IncidentRequest{ID: a.Incident.ID, Text: "续报：电话13900000001"})
	wantAll(t, r.orderText(a.Incident.ID, true), "13900000001")
}
