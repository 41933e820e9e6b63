package service

import (
	"cmp"
	"context"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/photo/album"
	"luzheng/backend/privacy"
	"luzheng/backend/skill"
)

// DecideRequest is a checklist and a person's ticks on it.
type DecideRequest struct {
	Assessment photo.Assessment `json:"assessment"`
	Ticks      photo.Ticks      `json:"ticks"`
}

// Decide returns the checklist as ticked, with its conclusion. It keeps nothing.
func (s *Service) Decide(ctx context.Context, r DecideRequest) (photo.Assessment, error) {
	return album.Ticked(ctx, r.Assessment, r.Ticks)
}

// ReviewPhotoRequest is a person's ticks on a proposed assessment.
type ReviewPhotoRequest struct {
	ID string `json:"id"`
	// TraceID is the run whose proposal she saw. The default is the latest.
	TraceID string `json:"trace_id,omitempty"`
	// Ticks apply to the proposal, not to an earlier review.
	Ticks  photo.Ticks `json:"ticks"`
	By     string      `json:"by"`
	Reason string      `json:"reason"`
}

// ReviewPhoto appends a review. Its verdict is what the rule makes of the stored proposal and the ticks.
func (s *Service) ReviewPhoto(ctx context.Context, r ReviewPhotoRequest) (PhotoFile, error) {
	d := s.current()
	p, err := album.Of(d.ws).Photo(ctx, r.ID)
	if err != nil {
		return PhotoFile{}, err
	}
	ruling := album.Ruling{Photo: p.ID, TraceID: r.TraceID, Ticks: r.Ticks, By: r.By, Reason: r.Reason, At: d.now()}
	if err := ruling.Check(); err != nil {
		return PhotoFile{}, err
	}
	// A plate that is only in the reason gets a token of its own, so that an unmasked pack can give it back.
	if err := privacy.Learn(ctx, d.ws.Data, r.Reason); err != nil {
		return PhotoFile{}, err
	}
	if ruling.Reason, err = d.agent.Mask(ctx, r.Reason); err != nil {
		return PhotoFile{}, err
	}
	if _, err := album.Of(d.ws).Review(ctx, ruling); err != nil {
		return PhotoFile{}, err
	}
	return d.photoFile(context.WithoutCancel(ctx), p.ID)
}

// ExportAssessmentRequest asks for a photo's assessment as a document.
type ExportAssessmentRequest struct {
	ID string `json:"id"`
	// Name is the file's name, whose ending picks the format. The default is a DOCX named after the photo.
	Name string `json:"name,omitempty"`
}

// ExportAssessment writes the assessment that stands: the latest review's, or else the proposal as a draft.
func (s *Service) ExportAssessment(ctx context.Context, r ExportAssessmentRequest) (File, error) {
	d := s.current()
	dossier, err := album.Of(d.ws).Dossier(ctx, r.ID)
	if err != nil {
		return File{}, err
	}
	if dossier.Study.Assessment == nil {
		return File{}, message.Fail("album.not_assessed", dossier.Study.Photo.ID)
	}
	name := cmp.Or(r.Name, message.New("pack.assessment_name", dossier.Study.Photo.ID).Text(message.LangOf(ctx)))
	return d.exportDocument(ctx, d.assessmentOf(ctx, dossier), name)
}

func (d *desk) assessmentOf(ctx context.Context, dossier album.Dossier) answer.Document {
	doc := skill.AssessmentDocument(dossier.Study, dossier.Standing(), d.today(), message.LangOf(ctx))
	doc.TraceID = dossier.TraceID
	return doc
}
