package service

import (
	"encoding/json"
	"strings"
	"testing"

	"luzheng/backend/journal"
	"luzheng/backend/model/modeltest"
	"luzheng/backend/testbed"
)

func TestAnotherProgramRecordsNothingAndShowsNoPicture(t *testing.T) {
	const events = "event_id,event_time,segment_id,event_type,status,description\nE001,2026-07-24 08:00,S001,accident,open,两车追尾\n"
	plain, ctx := newRig(t, testbed.File(t, "traffic_events.csv", events)), t.Context()
	testbed.Must(t, plain.current().addSamplePictures(ctx))
	// With no vision model yet, the picture stays in the register unread.
	plain.report(IncidentRequest{Event: "E001", Files: []File{pastedPicture(t)}})
	server := modeltest.Server(t, func(modeltest.Request) modeltest.Reply { return modeltest.Reply{Status: 400} }).WithVision()
	r := plain.withModel(server)

	for question, want := range map[string]string{
		"记录E001已通知交警":                   "没有记录",
		"P001是否违法":                      "照片不对其他程序开放",
		"寻找与P002类似的历史案例":                "照片不对其他程序开放",
		"E001应该如何处置":                    "没有登记",
		minorCrash + "报警人电话13912345678": "电话#0",
	} {
		arguments, _ := json.Marshal(map[string]string{"question": question})
		served, err := r.UseOffer(ctx, OfferRequest{Name: "ask", Arguments: arguments})
		if err != nil || !strings.Contains(string(served.Result), want) {
			t.Errorf("%s: %.600s %s %v", question, served.Result, served.Fault, err)
		}
	}
	incidents, err := r.Incidents(ctx, IncidentsRequest{})
	testbed.Must(t, err)
	actions, err := journal.Of(r.current().ws).On(ctx, "E001")
	if err != nil || len(actions) > 0 || len(incidents) != 1 || incidents[0].Version != 1 {
		t.Errorf("it left %+v and %+v: %v", actions, incidents, err)
	}
	for _, request := range server.Requests() {
		if request.Model == modeltest.VisionModel {
			t.Error("the vision model was called")
		}
	}
}
