package document_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"luzheng/backend/document"
	"luzheng/backend/message"
)

// options are shared because PDFium is compiled once, into the first cache that it is given.
var options document.Options

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "document")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	options.CacheDir = dir
	m.Run()
}

func read(t testing.TB, name, content string) *document.Document {
	t.Helper()
	doc, err := document.Read(t.Context(), name, []byte(content), options)
	if err != nil {
		t.Fatal(err)
	}
	return doc
}

// wantPassages compares passages written as "chapter > locator: text", with ¶ between paragraphs.
func wantPassages(t *testing.T, doc *document.Document, want ...string) {
	t.Helper()
	var got []string
	for _, p := range doc.Passages {
		got = append(got, strings.TrimPrefix(p.Chapter+" > ", " > ")+p.Locator+": "+strings.ReplaceAll(p.Text, "\n", "¶"))
	}
	if got, want := strings.Join(got, "\n"), strings.Join(want, "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

// facts writes "title, type, effective, jurisdiction".
func facts(doc *document.Document) string {
	effective := "-"
	if doc.Effective != nil {
		effective = doc.Effective.String()
	}
	return strings.TrimSpace(fmt.Sprint(doc.Title, " ", doc.Type, " ", effective, " ", doc.Jurisdiction))
}

// wantError also checks that the message is in the catalogue.
func wantError(t *testing.T, err error, id string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want %s", id)
	}
	if got := message.Explain(err); got.ID != id || got.Text(message.Chinese) == id {
		t.Errorf("got %s (%v), want %s", got.ID, err, id)
	}
}
