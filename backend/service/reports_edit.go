package service

import (
	"context"

	"luzheng/backend/report/shelf"
)

// CheckReportRequest is a report's wording as someone is editing it.
type CheckReportRequest struct {
	ID      string        `json:"id"`
	Wording shelf.Wording `json:"wording"`
}

// CheckReport holds a wording's figures to the report's evidence. It stores nothing.
func (s *Service) CheckReport(ctx context.Context, r CheckReportRequest) ([]shelf.Mention, error) {
	kept, err := shelf.Of(s.current().ws).Report(ctx, r.ID)
	if err == nil {
		err = r.Wording.Validate(kept.Original)
	}
	if err != nil {
		return nil, err
	}
	return shelf.Check(kept.Original, r.Wording), nil
}

// ReportChange is what a named person does to a report. It fails unless Version is still the latest.
type ReportChange struct {
	ID      string `json:"id"`
	Version int    `json:"version"`
	By      string `json:"by"`
}

// SaveReportRequest is the next version's wording.
type SaveReportRequest struct {
	ReportChange
	Wording shelf.Wording `json:"wording"`
}

// SaveReport adds a version, with its personal values masked.
func (s *Service) SaveReport(ctx context.Context, r SaveReportRequest) (ReportFile, error) {
	d := s.current()
	return d.changeReport(ctx, r.ReportChange, func(base ReportFile) error {
		wording, err := r.Wording.Masked(base.Wording, func(text string) (string, error) { return d.agent.Mask(ctx, text) })
		if err != nil {
			return err
		}
		return shelf.Of(d.ws).Save(ctx, base.Kept, r.Version, wording, d.reportStamp(r.By))
	})
}

// RestoreReportRequest names the earlier version to bring back.
type RestoreReportRequest struct {
	ReportChange
	Restore int `json:"restore"`
}

// RestoreReport adds a version with an earlier one's wording.
func (s *Service) RestoreReport(ctx context.Context, r RestoreReportRequest) (ReportFile, error) {
	d := s.current()
	return d.changeReport(ctx, r.ReportChange, func(ReportFile) error {
		return shelf.Of(d.ws).Restore(ctx, r.ID, r.Version, r.Restore, d.reportStamp(r.By))
	})
}

// SignReportRequest is a review.
type SignReportRequest struct {
	ReportChange
	// Acknowledged has the id of each flagged mention.
	Acknowledged []string `json:"acknowledged,omitempty"`
}

// SignReport signs the latest version. The next one is a draft again.
func (s *Service) SignReport(ctx context.Context, r SignReportRequest) (ReportFile, error) {
	d := s.current()
	return d.changeReport(ctx, r.ReportChange, func(base ReportFile) error {
		return shelf.Of(d.ws).Sign(ctx, base.Kept, r.Version, r.Acknowledged, d.reportStamp(r.By))
	})
}

// changeReport makes a change to a version, and returns the report as it then is.
func (d *desk) changeReport(ctx context.Context, r ReportChange, change func(base ReportFile) error) (ReportFile, error) {
	base, err := d.uncheckedReport(ctx, ReportVersion{r.ID, r.Version})
	if err == nil {
		err = change(base)
	}
	if err != nil {
		return ReportFile{}, err
	}
	return d.report(ctx, ReportVersion{ID: r.ID})
}
