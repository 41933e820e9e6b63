package report

import (
	"bufio"
	"fmt"
	"io"
	"regexp"
	"strings"
	"sync"
	"unicode"

	"luzheng/backend/message"
)

func (d *document) writeMarkdown(w io.Writer) error {
	out := bufio.NewWriter(w) // keeps the first error for Flush
	put := func(text string) { fmt.Fprintf(out, "\n%s\n", text) }
	lines := func(texts ...string) {
		for _, text := range texts {
			if text != "" {
				put(asLine(escape(text)))
			}
		}
	}
	write := func(blocks []block) {
		for _, b := range blocks {
			switch b := b.(type) {
			case heading:
				put(strings.Repeat("#", b.Depth+2) + " " + escapeHeading(b.Number+b.Text))
			case prose:
				put(b.Runs.markdown() + b.Remark)
			case aside:
				lines(b.Text)
			case grid:
				lines(b.Caption)
				b.table.writeMarkdown(out)
				lines(b.Notes...)
			case drawing:
				if b.Caption != "" {
					lines(d.say("chart_elsewhere", b.Caption))
				}
			case photo:
				lines(d.say("photo_elsewhere", b.Caption))
			case statement:
				put(fenced(harmless(b.SQL)))
			case list:
				put("## " + b.Heading + "\n")
				for _, item := range b.Items {
					fmt.Fprintf(out, "- %s\n", asLine(escape(item)))
				}
			}
		}
	}
	fmt.Fprintf(out, "# %s\n", escapeHeading(d.title))
	lines(d.draft, d.recipient)
	write(d.body)
	lines(d.closing.lines()...)
	write(d.appendix)
	lines(d.traceLine())
	return out.Flush()
}

func (t *table) writeMarkdown(out io.Writer) {
	line := func(cells []string) {
		for i := range cells {
			cells[i] = escape(cells[i])
		}
		fmt.Fprintf(out, "| %s |\n", strings.Join(cells, " | "))
	}
	rule := make([]string, len(t.columns))
	for i, c := range t.columns {
		if rule[i] = "---"; c.figure {
			rule[i] = "--:"
		}
	}
	fmt.Fprintln(out)
	line(t.headers())
	line(rule)
	for _, row := range t.rows {
		line(t.shown(row))
	}
}

func (p paragraph) markdown() string {
	var out strings.Builder
	for _, r := range p {
		if r.Strong {
			// Emphasis that ends in a stop or a space is not read as such, so those go outside it.
			words := strings.TrimRightFunc(r.Text, func(r rune) bool { return unicode.IsPunct(r) || unicode.IsSpace(r) })
			if words != "" {
				out.WriteString("**" + escape(words) + "**")
			}
			out.WriteString(escape(r.Text[len(words):]))
		} else {
			out.WriteString(escape(r.Text))
		}
	}
	return asLine(out.String())
}

// escape keeps a text from being read as inline markup.
func escape(text string) string {
	return message.New("common.text", oneLine(text)).Markdown(message.Chinese)
}

func escapeHeading(text string) string { return strings.ReplaceAll(escape(text), " #", ` \#`) }

var blockMarker = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(?:([#+=-])|(\d+)([.)]))`) })

// asLine keeps escaped text from opening a heading, a list or a block of code.
func asLine(escaped string) string {
	return blockMarker().ReplaceAllString(strings.TrimSpace(escaped), `$2\$1$3`)
}

func fenced(sql string) string {
	fence := "```"
	for strings.Contains(sql, fence) {
		fence += "`"
	}
	return fence + "sql\n" + sql + "\n" + fence
}
