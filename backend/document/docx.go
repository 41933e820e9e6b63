package document

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"luzheng/backend/message"
)

// wordFile reads the body of a DOCX file as it stands with every tracked change accepted.
// Headers, footers, footnotes and comments are in other parts, which are not opened.
type wordFile struct {
	styles   map[string]*element
	lists    *lists
	pictures int
	// carried is the text of paragraphs whose closing marks were deleted, which runs on into the next.
	carried strings.Builder
}

func readDOCX(ctx context.Context, name string, content []byte) (*source, error) {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	parts := []string{"word/document.xml", "word/styles.xml", "word/numbering.xml"}
	roots := make([]*element, len(parts))
	for i := 0; i < len(parts) && err == nil; i++ {
		roots[i], err = readPart(ctx, archive, parts[i])
	}
	switch {
	case errors.Is(err, errExpands):
		return nil, message.Fail("document.too_large_expanded", name, MaxExpandedBytes>>20)
	case err != nil:
		return nil, message.Wrap(err, "document.damaged", name)
	case roots[0].find("body") == nil:
		return nil, message.Fail("document.unsupported", name)
	}
	w := wordFile{styles: roots[1].by("style", "styleId"), lists: newLists(roots[2])}
	paragraphs := w.blocks(roots[0].find("body"))
	if len(paragraphs) == 0 && w.pictures > 0 {
		return nil, message.Fail("document.pictures", name)
	}
	return &source{paragraphs: unwrap(paragraphs)}, nil
}

func (w *wordFile) blocks(parent *element) []paragraph {
	var paragraphs []paragraph
	for _, e := range parent.children {
		switch e.name {
		case "p":
			paragraphs = append(paragraphs, w.paragraph(e)...)
		case "tbl":
			paragraphs = append(paragraphs, w.table(e)...)
		case "sdt", "sdtContent", "customXml", "ins", "moveTo":
			paragraphs = append(paragraphs, w.blocks(e)...)
		}
	}
	return paragraphs
}

// paragraph returns one for each line, then those of its text boxes.
func (w *wordFile) paragraph(p *element) []paragraph {
	var text strings.Builder
	boxes := w.runs(p, &text)
	if mark := p.find("pPr", "rPr"); mark.find("del") != nil || mark.find("moveFrom") != nil {
		w.carried.WriteString(text.String())
		return boxes
	}
	styles := w.inherited(p)
	property := func(path ...string) *element {
		for _, style := range styles {
			if e := style.find("pPr").find(path...); e != nil {
				return e
			}
		}
		return nil
	}
	level := (property("outlineLvl").integer(9) + 1) % 10 // 9 is body text
	if len(styles) > 1 && strings.HasPrefix(strings.ToLower(styles[1].find("name").value()), "toc") {
		return nil
	}
	whole := w.lists.label(property("numPr", "numId").value(), property("numPr", "ilvl").integer(0)) + w.carried.String() + text.String()
	w.carried.Reset()
	var paragraphs []paragraph
	for line := range strings.SplitSeq(whole, "\n") {
		// People give a heading's style to whole sentences for its look.
		if q := (paragraph{text: tidy(line)}); q.text != "" {
			if q.couldBeHeading() && !strings.Contains(strings.TrimSpace(whole), "\n") {
				q.level = max(level, 0)
			}
			paragraphs = append(paragraphs, q)
		}
	}
	return append(paragraphs, boxes...)
}

// inherited returns the paragraph, its style, and the styles which that is based on.
func (w *wordFile) inherited(p *element) []*element {
	chain := []*element{p}
	for style := w.styles[p.find("pPr", "pStyle").value()]; style != nil && len(chain) < 12; style = w.styles[style.find("basedOn").value()] {
		chain = append(chain, style)
	}
	return chain
}

// superscripts keep 10³ from reading as 103.
var superscripts = strings.NewReplacer("0", "⁰", "1", "¹", "2", "²", "3", "³", "4", "⁴", "5", "⁵", "6", "⁶", "7", "⁷", "8", "⁸", "9", "⁹", "-", "⁻")

func (w *wordFile) runs(parent *element, text *strings.Builder) (boxes []paragraph) {
	raised := parent.find("rPr", "vertAlign").value() == "superscript"
	for _, e := range parent.children {
		switch e.name {
		case "pPr", "del", "moveFrom", "Fallback", "rt":
		case "t":
			run := strings.ReplaceAll(string(e.text), "\n", " ")
			if raised {
				run = superscripts.Replace(run)
			}
			text.WriteString(run)
		case "tab":
			text.WriteByte(' ')
		case "noBreakHyphen":
			text.WriteByte('-')
		case "br", "cr":
			text.WriteByte('\n')
		case "blip", "imagedata":
			w.pictures++
		case "txbxContent":
			boxes = append(boxes, w.blocks(e)...)
		default:
			if !e.find("rPr", "vanish").on() {
				boxes = append(boxes, w.runs(e, text)...)
			}
		}
	}
	return boxes
}

// table returns a paragraph for each row, in which a cell merged from above is repeated so that the row can be
// read alone. A row of one cell is only a frame, as in a page pasted from the web.
func (w *wordFile) table(table *element) []paragraph {
	var paragraphs []paragraph
	above := map[int]string{}
	for _, tr := range table.all("tr") {
		if tr.find("trPr", "del") != nil {
			continue
		}
		cells := tr.all("tc")
		if len(cells) == 1 {
			paragraphs = append(paragraphs, w.blocks(cells[0])...)
			continue
		}
		texts, column := make([]string, len(cells)), tr.find("trPr", "gridBefore").integer(0)
		for i, cell := range cells {
			var lines []string
			for _, p := range w.blocks(cell) {
				lines = append(lines, p.text)
			}
			texts[i] = strings.Join(lines, " ")
			if merge := cell.find("tcPr", "vMerge"); merge != nil && merge.value() != "restart" && len(above[column]) < longestPassage {
				texts[i] = cmp.Or(texts[i], above[column])
			}
			above[column] = texts[i]
			column += cell.find("tcPr", "gridSpan").integer(1)
		}
		if slices.ContainsFunc(texts, func(text string) bool { return text != "" }) {
			paragraphs = append(paragraphs, row(texts))
		}
	}
	return paragraphs
}
