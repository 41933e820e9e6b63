package document

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"luzheng/backend/message"
)

// Text is a file's words in their order, with no title or passages picked out.
type Text struct {
	// Lines has a line for each paragraph and each row of a table, whose cells are parted by " | ".
	Lines string
	// Scanned are the pages, from 1, that have no text and were not read.
	Scanned []int
}

// ReadText reads a file that is to be taken whole, such as a form.
func ReadText(ctx context.Context, name string, content []byte, options Options) (Text, error) {
	name = filepath.Base(name)
	src, err := extract(ctx, name, content, options)
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return Text{}, err
	}
	if len(src.paragraphs) == 0 && len(src.stated.Scanned) == 0 {
		return Text{}, message.Fail("document.empty", name)
	}
	lines := make([]string, len(src.paragraphs))
	for i, p := range src.paragraphs {
		lines[i] = p.text
	}
	return Text{Lines: strings.Join(lines, "\n"), Scanned: src.stated.Scanned}, nil
}
