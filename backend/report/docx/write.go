package docx

import (
	"archive/zip"
	"embed"
	"encoding/xml"
	"fmt"
	"io"
	"sync"
	"text/template"
)

//go:embed parts
var partFiles embed.FS

var parts = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("").Funcs(template.FuncMap{"x": escape}).ParseFS(partFiles, "parts/*.xml"))
})

// file is one file of the archive.
type file struct {
	path  string
	write func(io.Writer) error
}

// Write writes the file.
func (d *Document) Write(w io.Writer) error {
	archive := zip.NewWriter(w)
	for _, f := range d.files() {
		entry, err := archive.Create(f.path)
		if err != nil {
			return err
		}
		if err := f.write(entry); err != nil {
			return err
		}
	}
	return archive.Close()
}

func (d *Document) files() []file {
	files := []file{
		filled("[Content_Types].xml", "content_types", d),
		filled("_rels/.rels", "package_links", d),
		filled("docProps/core.xml", "core", d),
		filled("docProps/app.xml", "app", d),
		{"word/document.xml", d.writeBody},
		filled("word/_rels/document.xml.rels", "document_links", d),
		filled("word/styles.xml", "styles.xml", d),
		filled("word/numbering.xml", "numbering.xml", d),
		filled("word/fontTable.xml", "fonts.xml", d),
		filled("word/theme/theme1.xml", "theme.xml", d),
		filled("word/settings.xml", "settings", d),
		filled("word/header1.xml", "header", d),
		filled("word/header2.xml", "header", d),
		filled("word/footer1.xml", "footer", "right"),
		filled("word/footer2.xml", "footer", "left"),
	}
	for n, e := range d.Body {
		switch {
		case e.Chart != nil:
			files = append(files,
				file{fmt.Sprintf("word/charts/chart%d.xml", n), e.Chart.WriteDrawingML},
				filled(fmt.Sprintf("word/charts/_rels/chart%d.xml.rels", n), "chart_links", n),
				file{fmt.Sprintf("word/embeddings/chart%d.xlsx", n), e.Chart.WriteWorkbook})
		case e.Picture != nil:
			files = append(files, file{fmt.Sprintf("word/media/image%d.%s", n, e.Picture.Format), func(w io.Writer) error {
				_, err := w.Write(e.Picture.Data)
				return err
			}})
		}
	}
	return files
}

func filled(path, name string, data any) file {
	return file{path, func(w io.Writer) error {
		if _, err := io.WriteString(w, xml.Header); err != nil {
			return err
		}
		return parts().ExecuteTemplate(w, name, data)
	}}
}
