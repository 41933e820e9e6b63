package service

import (
	"context"
	"encoding/json"
	"path"
	"slices"
	"strings"
	"time"

	"luzheng/backend/journal"
	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/photo/album"
	"luzheng/backend/privacy"
)

// EvidencePackRequest asks for the evidence of a photo, and of the others that are linked to its case.
type EvidencePackRequest struct {
	ID string `json:"id"`
	// By is who exports it. An unmasked pack needs one.
	By       string `json:"by,omitempty"`
	Unmasked bool   `json:"unmasked,omitempty"`
}

// EvidencePack returns a ZIP file of originals, assessments, sources, traces and reviews, with their hashes.
// An unmasked one is in the journal of each of its photos before it is handed over.
func (s *Service) EvidencePack(ctx context.Context, r EvidencePackRequest) (File, error) {
	d, lang := s.current(), message.LangOf(ctx)
	if r.By = strings.Join(strings.Fields(r.By), " "); r.Unmasked && r.By == "" {
		return File{}, message.Fail("pack.needs_name")
	}
	p, err := album.Of(d.ws).Photo(ctx, r.ID)
	if err != nil {
		return File{}, err
	}
	photos, err := album.Of(d.ws).OfCase(ctx, p.Case)
	if err != nil {
		return File{}, err
	} else if len(photos) == 0 {
		photos = []photo.Photo{p}
	}
	pack, reveal := &album.Pack{At: d.now()}, privacy.NewVault(d.ws.Data).Revealer(ctx)
	var contents []string
	for _, p := range photos {
		dossier, err := album.Of(d.ws).Dossier(ctx, p.ID)
		if err == nil && r.Unmasked {
			dossier, err = dossier.Revealed(reveal)
		}
		if err != nil {
			return File{}, err
		}
		line, err := d.packPhoto(ctx, pack, dossier)
		if err != nil {
			return File{}, err
		}
		contents = append(contents, line.Text(lang))
	}
	if err := pack.AddText("README.txt", packCover(r, p.Case, contents, pack.At, lang)); err != nil {
		return File{}, err
	}
	data, err := pack.Zip()
	if err != nil {
		return File{}, err
	}
	if !r.Unmasked {
		return File{Name: message.New("pack.name", p.ID).Text(lang), Data: data}, nil
	}
	for _, p := range photos {
		if err := d.note(ctx, p.ID, message.New("pack.unmasked_export", album.Digest(data)).Text(lang), r.By); err != nil {
			return File{}, err
		}
	}
	return File{Name: message.New("pack.unmasked_name", p.ID).Text(lang), Data: data}, nil
}

// packPhoto adds a photo's folder, and returns its line of the contents.
func (d *desk) packPhoto(ctx context.Context, pack *album.Pack, dossier album.Dossier) (line message.Message, err error) {
	photos, id := album.Of(d.ws), dossier.Study.Photo.ID
	original, extension, err := photos.Original(ctx, id)
	if err != nil {
		return line, err
	}
	if err := pack.Add(path.Join(id, "original"+extension), original); err != nil {
		return line, err
	}
	entries, err := journal.Of(d.ws).On(ctx, id)
	if err != nil {
		return line, err
	}
	err = pack.AddJSON(path.Join(id, "photo.json"), struct {
		photo.Photo
		Journal []journal.Entry `json:"journal"`
	}{dossier.Study.Photo, entries})
	if err != nil || dossier.Study.Assessment == nil {
		return packLine(dossier, nil), err
	}
	if err := d.packAssessment(ctx, pack, dossier); err != nil {
		return line, err
	}
	runs := []string{dossier.TraceID}
	for _, review := range dossier.Reviews {
		runs = append(runs, review.TraceID)
	}
	var pruned []string
	for _, run := range slices.Compact(slices.Sorted(slices.Values(runs))) {
		record, err := photos.Trace(ctx, run)
		if err == nil && record == nil {
			pruned = append(pruned, run)
		} else if err == nil {
			err = pack.AddJSON(path.Join(id, "trace-"+run+".json"), json.RawMessage(record))
		}
		if err != nil {
			return line, err
		}
	}
	return packLine(dossier, pruned), nil
}

func (d *desk) packAssessment(ctx context.Context, pack *album.Pack, dossier album.Dossier) error {
	id, standing := dossier.Study.Photo.ID, dossier.Assessment()
	docx, err := d.exportDocument(ctx, d.assessmentOf(ctx, dossier), "assessment.docx")
	if err != nil {
		return err
	}
	if err := pack.Add(path.Join(id, docx.Name), docx.Data); err != nil {
		return err
	}
	if err := pack.AddJSON(path.Join(id, "assessment.json"), struct {
		Verdict    photo.Verdict     `json:"verdict"`
		Reviewed   bool              `json:"reviewed"`
		Assessment *photo.Assessment `json:"assessment"`
		Proposed   photo.Study       `json:"proposed"`
		TraceID    string            `json:"trace_id"`
	}{standing.Conclusion.Verdict, dossier.Standing() != nil, standing, dossier.Study, dossier.TraceID}); err != nil {
		return err
	}
	if err := pack.AddJSON(path.Join(id, "reviews.json"), dossier.Reviews); err != nil {
		return err
	}
	return pack.AddText(path.Join(id, "sources.txt"), dossier.Sources(message.LangOf(ctx)))
}

func packLine(dossier album.Dossier, pruned []string) message.Message {
	p, state := dossier.Study.Photo, message.New("pack.not_assessed")
	if review := dossier.Standing(); review != nil {
		state = message.New("pack.reviewed", review.Assessment.Conclusion.Verdict.Label(), review.By, review.At)
	} else if a := dossier.Assessment(); a != nil {
		state = message.New("pack.draft", a.Conclusion.Verdict.Label())
	}
	if p.Drawn {
		state = message.New("pack.drawn", state)
	}
	if pruned != nil {
		state = message.New("pack.pruned", state, pruned)
	}
	return message.New("pack.line", p.ID, p.Name, state, p.SHA256)
}

func packCover(r EvidencePackRequest, number string, contents []string, at time.Time, lang message.Lang) string {
	say := func(key string, args ...any) string { return message.New("pack."+key, args...).Text(lang) }
	head, masking := []string{say("title"), say("made", at.Format(time.DateTime))}, say("masked")
	if r.By != "" {
		head = append(head, say("by", r.By))
	}
	if number != "" {
		head = append(head, say("case", number))
	}
	if r.Unmasked {
		masking = say("unmasked", r.By)
	}
	return strings.Join([]string{strings.Join(head, "\n"), say("originals"), masking, strings.Join(contents, "\n"), say("files"), say("verify")}, "\n\n")
}
