package tool

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/gabriel-vasile/mimetype"

	"luzheng/backend/document"
	"luzheng/backend/incident/note"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/privacy"
	"luzheng/backend/workspace"
)

// The limits on the files of one report.
const (
	largestReport = 30 << 20
	mostPictures  = 6
	// transcriptTokens is room for a closely filled form, in a context of 4,000.
	transcriptTokens = 1500
)

// ReportsInput is the files that came with a report.
type ReportsInput struct {
	Files []ReportFile `json:"files"`
}

// ReportFile is a picture, DOCX, PDF or text file.
type ReportFile struct {
	Name     string `json:"name" jsonschema:"what the user calls it"`
	Original string `json:"original" jsonschema:"its name among the runs' originals"`
}

// Transcript is a file's words, with personal values masked.
type Transcript struct {
	Text string `json:"text"`
	// ByModel is true if the vision model read any of it.
	ByModel bool `json:"by_model,omitempty"`
	// Problem says why all or some of it was not read. NeedsModel is true if a vision model would read it.
	Problem    string `json:"problem,omitempty"`
	NeedsModel bool   `json:"needs_model,omitempty"`
}

type transcriber struct {
	ws     *workspace.Workspace
	vault  *privacy.Vault
	models *model.Client
}

// read takes the files side by side, so that their pictures cost one wait for the model.
func (t transcriber) read(ctx context.Context, in ReportsInput) ([]Transcript, error) {
	if len(in.Files) > mostPictures {
		return nil, message.Fail("understanding.too_many_files", len(in.Files), mostPictures)
	}
	transcripts := make([]Transcript, len(in.Files))
	var group sync.WaitGroup
	for i, file := range in.Files {
		group.Go(func() {
			if err := t.transcribe(ctx, file, &transcripts[i]); err != nil {
				transcripts[i].Problem = message.Explain(err).Text(message.LangOf(ctx))
			}
		})
	}
	group.Wait()
	return transcripts, ctx.Err()
}

// transcribe fills in what can be read of a file, even when it returns an error for the rest.
func (t transcriber) transcribe(ctx context.Context, file ReportFile, into *Transcript) error {
	typed, pictures, err := t.open(ctx, file)
	if err != nil {
		return err
	}
	var seen []string
	var unseen error
	switch {
	case len(pictures) == 0:
	case len(pictures) > mostPictures:
		return message.Fail("understanding.too_many_scans", file.Name, mostPictures)
	case t.models == nil || t.models.Model(model.Vision) == "":
		into.NeedsModel, unseen = true, message.Fail("understanding.needs_vision", file.Name)
	default:
		if seen, unseen = t.look(ctx, pictures); unseen != nil {
			unseen = message.Wrap(unseen, "understanding.not_seen", file.Name, message.Explain(unseen))
		}
	}
	text := strings.TrimSpace(typed + "\n" + strings.Join(seen, "\n"))
	if utf8.RuneCountInString(text) <= note.Longest { // masking takes time, and may lengthen it
		text, err = t.mask(ctx, text)
	}
	if length := utf8.RuneCountInString(text); length > note.Longest {
		return message.Fail("understanding.file_too_long", file.Name, length, note.Longest)
	}
	if err != nil {
		return err
	}
	into.Text, into.ByModel = text, strings.Join(seen, "") != ""
	if text == "" && unseen == nil {
		return message.Fail("understanding.no_words", file.Name)
	}
	return unseen
}

// open returns a file's own text, and the pictures or scanned pages that only a model can read.
func (t transcriber) open(ctx context.Context, file ReportFile) (text string, pictures [][]byte, err error) {
	path := t.ws.Runs.Originals().Path(file.Original)
	if info, err := os.Stat(path); err == nil && info.Size() > largestReport {
		return "", nil, message.Fail("understanding.file_too_large", file.Name, largestReport>>20)
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return "", nil, message.Wrap(err, "understanding.file_gone", file.Name)
	}
	if strings.HasPrefix(mimetype.Detect(content).String(), "image/") {
		return "", [][]byte{content}, nil
	}
	// Scanned pages are set aside as they come, to be read together.
	options := document.Options{CacheDir: filepath.Join(t.ws.Dir, "cache"), ReadPicture: func(_ context.Context, png []byte) (string, error) {
		if pictures = append(pictures, png); len(pictures) > mostPictures {
			return "", message.Fail("understanding.too_many_scans", file.Name, mostPictures)
		}
		return "", nil
	}}
	read, err := document.ReadText(ctx, file.Name, content, options)
	if len(pictures) > 0 {
		err = ctx.Err() // that the scans gave no text is no fault
	}
	return read.Lines, pictures, err
}

// look has the vision model copy out each picture.
func (t transcriber) look(ctx context.Context, pictures [][]byte) ([]string, error) {
	prompt := message.New("understanding.transcribe").Text(message.Chinese)
	texts, faults := make([]string, len(pictures)), make([]error, len(pictures))
	var group sync.WaitGroup
	for i, picture := range pictures {
		group.Go(func() {
			reply, err := t.models.Ask(ctx, model.Request{Job: "read_report", User: prompt, Pictures: [][]byte{picture}, MaxTokens: transcriptTokens, Learn: true})
			texts[i], faults[i] = strings.TrimSpace(strings.ReplaceAll(reply.Text, "```", "")), err
		})
	}
	group.Wait()
	return texts, cmp.Or(faults...)
}

func (t transcriber) mask(ctx context.Context, text string) (string, error) {
	if err := t.vault.LearnIfFree(ctx, text); err != nil {
		return "", err
	}
	matches, err := t.vault.Find(ctx, text)
	if err != nil {
		return "", err
	}
	return privacy.PartLabels(privacy.Replace(text, matches)), nil
}
