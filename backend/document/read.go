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
	// MaxTextBytes is the size of a text file, and MaxExpandedBytes that of the XML inside a DOCX file.
	MaxTextBytes, MaxExpandedBytes = 20 << 20, 100 << 20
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
	// stated is what front matter says, and what became of scanned pages.
	stated Document
}

// Read reads a file. Name is what the user calls it, which may hold its title or its date.
func Read(ctx context.Context, name string, content []byte, options Options) (*Document, error) {
	name = filepath.Base(name)
	if len(content) > MaxBytes {
		return nil, message.Fail("document.too_large", name, MaxBytes>>20)
	}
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
	doc := s.stated
	title, head, body := findTitle(dropContents(s.paragraphs), doc.Title)
	doc.Title = cmp.Or(doc.Title, title, titleInName(stem))
	if full := words().Country + title; doc.Title == title && strings.Contains(stem, full) {
		doc.Title = full // the other versions of this law are likely to bear it
	}
	notes, body := cutNotes(body)
	named := cmp.Or(doc.Type, typeInTitle(doc.Title))

	// A covering notice can say more than that the rule is hereby issued.
	preface := slices.DeleteFunc(slices.Clone(head), func(p paragraph) bool { return !isFinished(p.text) || words().Issued.MatchString(p.text) })

	numbered := false
	if articles := findArticles(body); isLaw(articles, named) {
		doc.Passages, numbered = append(splitByHeading(doc.Title, preface), splitLaw(doc.Title, body, articles)...), true
	} else if clauses := findClauses(body); isStandard(clauses, named, slices.Concat(head, notes)) {
		doc.Passages, numbered = append(splitByHeading(doc.Title, preface), splitStandard(doc.Title, body, clauses)...), true
	} else {
		// Here a dated line at the top is a fact of the case rather than a law's history.
		doc.Passages = splitByHeading(doc.Title, slices.Concat(head, notes, body))
	}
	if doc.Type = cmp.Or(named, Guide); named == "" && numbered {
		doc.Type = Standard
	}
	if doc.Type == Standard {
		front := slices.Concat(head, notes, opening(body))
		doc.Effective = cmp.Or(doc.Effective, effective(stem, front, body))
		if doc.Jurisdiction == "" {
			doc.Jurisdiction = jurisdiction(doc.Title, front)
		}
	}
	return &doc
}
