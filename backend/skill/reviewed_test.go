package skill

import (
	"encoding/json"
	"slices"
	"testing"

	"luzheng/backend/photo"
	"luzheng/backend/photo/album"
	"luzheng/backend/testbed"
	"luzheng/backend/trace"
)

func TestAReviewInBriefKeepsWhatASearchReads(t *testing.T) {
	d, run := newPhotoDesk(t), new(trace.Run)
	outcome := d.sees(seesHoardings).askIn(run.Start(t.Context()), isItOccupied)
	ruling := album.Ruling{Photo: outcome.Photos[0].Photo.ID, TraceID: d.keep(run, outcome).ID, By: "李梅", Reason: "已核查", At: testbed.Now()}
	findings := func(r photo.Review) (found []string) {
		suspect, _ := r.Assessment.Suspect()
		for _, act := range slices.Concat([]photo.Act{suspect}, r.Assessment.Apparent()) {
			for _, e := range act.Elements {
				found = append(found, act.Name, string(e.Finding), e.Note)
			}
		}
		return append(found, r.By, r.At, r.Reason, string(r.Assessment.Conclusion.Verdict))
	}
	for _, ruling.Ticks.Permit = range []photo.Permit{photo.PermitAbsent, photo.PermitVerified} {
		whole, err := d.album.Review(t.Context(), ruling)
		testbed.Must(t, err)
		all, err := d.album.Reviewed(t.Context())
		if testbed.Must(t, err); len(all) != 1 || all[0].Review.Number != whole.Number || !slices.Equal(findings(all[0].Review), findings(whole)) {
			t.Fatalf("with the permit %s: %+v, not %q", ruling.Ticks.Permit, all, findings(whole))
		}
		short, _ := json.Marshal(all[0].Review)
		long, _ := json.Marshal(whole)
		if t.Logf("%d bytes of %d", len(short), len(long)); 4*len(short) > len(long) {
			t.Error("the brief is not brief")
		}
	}
}
