package service

import (
	"context"
	"slices"

	"luzheng/backend/journal"
	"luzheng/backend/message"
	"luzheng/backend/report/shelf"
)

// deletionSubject heads the journal's entries on signed reports that were deleted.
const deletionSubject = "#deleted-reports"

// DeleteReportRequest names a report, and who deletes it. One that was ever signed needs By.
type DeleteReportRequest struct {
	ID string `json:"id"`
	By string `json:"by,omitempty"`
}

// DeleteReport takes a report off the shelf, with all its versions. Its trace stays. A signed one is in the journal before it goes.
func (s *Service) DeleteReport(ctx context.Context, r DeleteReportRequest) (None, error) {
	d := s.current()
	reports, stamp := shelf.Of(d.ws), d.reportStamp(r.By)
	kept, err := reports.Report(ctx, r.ID)
	if err != nil {
		return None{}, err
	}
	if signed := slices.DeleteFunc(kept.Versions, func(v shelf.Revision) bool { return v.Signed == nil }); len(signed) > 0 {
		last := signed[len(signed)-1]
		if stamp.By == "" {
			return None{}, message.Fail("shelf.deletion_unnamed")
		}
		wording, err := reports.Wording(ctx, r.ID, last.Number)
		if err != nil {
			return None{}, err
		}
		text := message.New("shelf.deleted", wording.Title, last.Number, last.Signed.By, last.Signed.At, r.ID).Text(message.LangOf(ctx))
		if err := d.note(ctx, deletionSubject, text, stamp.By); err != nil {
			return None{}, err
		}
	}
	return None{}, reports.Delete(context.WithoutCancel(ctx), r.ID)
}

// DeletedReports returns the journal's entries on the signed reports that were deleted, oldest first.
func (s *Service) DeletedReports(ctx context.Context, _ None) ([]journal.Entry, error) {
	return journal.Of(s.current().ws).On(ctx, deletionSubject)
}
