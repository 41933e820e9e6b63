package report

import (
	"bufio"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"iter"
	"reflect"
	"strings"
	"sync"

	"luzheng/backend/message"
)

//go:embed page.html
var pageSource string

//go:embed page.css
var pageStyle string

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page").Funcs(template.FuncMap{
		"text": harmless,
		"is":   func(kind string, b block) bool { return reflect.TypeOf(b).Name() == kind },
	}).Parse(pageSource))
})

type page struct {
	Lang, Title, Draft, Recipient, Trace string
	TitleLines                           []string
	Style                                template.CSS
	Body, Appendix                       []block
	Closing                              *closing
}

func (d *document) writeHTML(w io.Writer) error {
	p := page{
		Lang: "zh-CN", Title: d.title, TitleLines: []string{d.title}, Draft: d.draft, Recipient: d.recipient, Trace: d.traceLine(),
		Style: template.CSS(pageStyle), Body: d.body, Appendix: d.appendix, Closing: d.closing,
	}
	if d.lang == message.English {
		p.Lang = "en"
	}
	if d.closing != nil {
		p.TitleLines = titleLines(d.title)
	}
	out := bufio.NewWriter(w)
	if err := pageTemplate().Execute(out, p); err != nil {
		return err
	}
	return out.Flush()
}

// SVG escapes its own labels.
func (b drawing) SVG() template.HTML { return template.HTML(b.plot.SVG()) }

// Source holds the picture itself, or is empty.
func (p photo) Source() template.URL {
	if p.picture == nil {
		return ""
	}
	return template.URL("data:image/" + p.picture.Format + ";base64," + base64.StdEncoding.EncodeToString(p.picture.Data))
}

// Head is the row of headers.
func (g grid) Head() template.HTML { return g.table.htmlRow("th", g.table.headers()) }

// Rows are the others.
func (g grid) Rows() iter.Seq[template.HTML] {
	return func(yield func(template.HTML) bool) {
		for _, row := range g.table.rows {
			if !yield(g.table.htmlRow("td", g.table.shown(row))) {
				return
			}
		}
	}
}

// htmlRow escapes its own cells, since the template would pay for reflection on each of millions.
func (t *table) htmlRow(tag string, cells []string) template.HTML {
	const short = 18 // bytes of a cell that is not worth wrapping
	var row strings.Builder
	for i, cell := range cells {
		class := ""
		if t.columns[i].figure {
			class = ` class="figure"`
		} else if len(cell) <= short {
			class = ` class="short"`
		}
		row.WriteString("<" + tag + class + ">" + template.HTMLEscapeString(harmless(cell)) + "</" + tag + ">")
	}
	return template.HTML("<tr>" + row.String() + "</tr>")
}
