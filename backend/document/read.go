package document

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"luzheng/backend/message"
)

// The limits on one file.
const (
	// MaxBytes is its size. A caller can refuse a larger one without loading it.
	MaxBytes = 200 << 20
	// MaxTextBytes is the size of a text file.
	MaxTextBytes = 20 << 20
	// MaxExpandedBytes is the size of a part inside a DOCX file.
	MaxExpandedBytes = 100 << 20
	// MaxPages is the length of a PDF.
	MaxPages = 2000
)

var extensions = []string{".md", ".markdown", ".txt", ".docx", ".pdf"}

// Supported reports whether a file's name is one that Read takes. The lock files of Word and macOS's
// resource files bear a document's name, and are not.
func Supported(path string) bool {
	name := filepath.Base(path)
	return slices.Contains(extensions, extension(name)) && !strings.HasPrefix(name, "~$") && !strings.HasPrefix(name, "._")
}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

// source is a file of any format, reduced to paragraphs.
type source struct {
	paragraphs []paragraph
	stated     statement
}

// statement is what is known beside the text: what front matter says, and what became of scanned pages.
type statement struct {
	Document
	// national tells a jurisdiction that is stated to be the whole country from one that is not stated.
	national bool
}

// Read reads a file. Name is what the user calls it, which may hold its title or its date.
func Read(ctx context.Context, name string, content []byte, options Options) (*Document, error) {
	name = filepath.Base(name)
	src, err := extract(ctx, name, content, options)
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return nil, err
	}
	doc := src.document(strings.TrimSuffix(name, filepath.Ext(name)))
	switch {
	case len(doc.Passages) > 0:
		return doc, nil
	case len(doc.Scanned) > 0:
		return nil, message.Fail("document.scan", name, len(doc.Scanned))
	}
	return nil, message.Fail("document.empty", name)
}

// document works out whatever the file does not state. Stem is its name without the extension.
func (s *source) document(stem string) *Document {
	doc := s.stated.Document
	title, head, body := findTitle(dropContents(s.paragraphs), doc.Title)
	if full := words().Country + title; title != "" && strings.Contains(stem, full) {
		title = full // the other versions of this law are likely to bear it
	}
	doc.Title = cmp.Or(doc.Title, title, titleInName(stem))
	notes, body := cutNotes(body)
	front := slices.Concat(head, notes, opening(body))
	doc.Type = cmp.Or(doc.Type, typeOnCover(head), typeInTitle(doc.Title))

	// A covering notice can say more than that the rule is hereby issued.
	preface := splitByHeading(doc.Title, slices.DeleteFunc(slices.Clone(head), func(p paragraph) bool {
		return !isFinished(p.text) || words().Issued.MatchString(p.text)
	}))
	if articles := findArticles(body); isLaw(articles, doc.Type) {
		doc.Type, doc.Passages = cmp.Or(doc.Type, Standard), slices.Concat(preface, splitLaw(doc.Title, body, articles))
	} else if clauses := findClauses(body); doc.Type == Standard && isStandard(clauses) {
		doc.Passages = slices.Concat(preface, splitStandard(doc.Title, body, clauses))
	} else {
		// Here a dated line at the top is a fact of the case rather than a law's history.
		doc.Type, doc.Passages = cmp.Or(doc.Type, Guide), splitByHeading(doc.Title, slices.Concat(head, notes, body))
	}
	if doc.Type == Standard {
		doc.Effective = cmp.Or(doc.Effective, effective(stem, front, body))
		if doc.Jurisdiction == "" && !s.stated.national {
			doc.Jurisdiction = jurisdiction(doc.Title, front)
		}
	}
	return &doc
}
