package report

import (
	"bufio"
	"html"
	"strconv"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
)

// paragraph is what survives of a block of Markdown: its words, and which of them are strong.
// No link, picture or tag gets through, so no exported file can load or run anything.
type paragraph []run

type run struct {
	Text   string
	Strong bool
	// Label is set on a figure, which comes from the document's table with this Number, counted from 1.
	Label  string
	Number int
}

func (p paragraph) String() string {
	var out strings.Builder
	for _, r := range p {
		out.WriteString(r.Text)
	}
	return out.String()
}

type proseReader struct {
	source []byte
	done   []paragraph
	open   paragraph
}

func readMarkdown(markdown string) []paragraph {
	r := proseReader{source: []byte(markdown)}
	r.read(goldmark.DefaultParser().Parse(text.NewReader(r.source)), false)
	return r.done
}

func (r *proseReader) read(node ast.Node, strong bool) {
	switch n := node.(type) {
	case *ast.Text:
		r.add(r.words(n), strong)
	case *ast.AutoLink:
		r.add(string(n.Label(r.source)), strong)
	case *ast.RawHTML:
		r.add(string(n.Segments.Value(r.source)), strong)
	case *ast.HTMLBlock:
		lines := string(n.Lines().Value(r.source))
		if n.HasClosure() {
			lines += string(n.ClosureLine.Value(r.source))
		}
		r.add(strings.TrimSpace(lines), strong)
	case *ast.CodeBlock, *ast.FencedCodeBlock:
		r.add(strings.TrimSpace(string(n.Lines().Value(r.source))), strong)
	case *ast.ListItem:
		r.add(marker(n), false)
	case *ast.Heading:
		strong = true
	case *ast.Emphasis:
		strong = strong || n.Level > 1
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		r.read(child, strong)
	}
	if node.Type() == ast.TypeBlock && len(r.open) > 0 {
		r.done, r.open = append(r.done, r.open), nil
	}
}

func (r *proseReader) add(words string, strong bool) {
	if last := len(r.open) - 1; last >= 0 && r.open[last].Strong == strong {
		r.open[last].Text += words
	} else if words != "" {
		r.open = append(r.open, run{Text: words, Strong: strong})
	}
}

// words undoes escapes and entities, which goldmark does only on the way to HTML.
func (r *proseReader) words(n *ast.Text) string {
	words := string(n.Value(r.source))
	if !n.IsRaw() {
		var escaped strings.Builder
		buffer := bufio.NewWriterSize(&escaped, len(words))
		goldhtml.DefaultWriter.Write(buffer, n.Value(r.source))
		_ = buffer.Flush() // a Builder takes everything
		words = html.UnescapeString(escaped.String())
	}
	if n.SoftLineBreak() || n.HardLineBreak() {
		words += "\n"
	}
	return words
}

func marker(item *ast.ListItem) string {
	list, ok := item.Parent().(*ast.List)
	if !ok || !list.IsOrdered() {
		return "• "
	}
	position := list.Start
	for before := item.PreviousSibling(); before != nil; before = before.PreviousSibling() {
		position++
	}
	return strconv.Itoa(position) + ". "
}
