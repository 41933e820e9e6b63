package service

import (
	"bytes"
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/photo/album"
	"luzheng/backend/report"
)

// exportDocument writes a document with its photos and its issuer. The name's ending picks the format; a name that is empty,
// or is an ending alone, is completed with the document's title.
func (d *desk) exportDocument(ctx context.Context, doc answer.Document, name string) (File, error) {
	name = fileName(name, doc.Title, report.DOCX)
	format, err := report.FormatOf(name)
	if err != nil {
		return File{}, err
	}
	if err := d.fillIssuer(ctx, &doc); err != nil {
		return File{}, err
	}
	var out bytes.Buffer
	err = report.WriteDocument(&out, format, doc, func(id string) ([]byte, error) { return album.Of(d.ws).Reduced(ctx, id, album.Large) })
	return File{Name: name, Data: out.Bytes()}, err
}

// fileName completes a name with a title, less what Windows forbids in a name, and with the usual ending.
func fileName(name, title string, usual report.Format) string {
	const longest = 60
	if name != filepath.Ext(name) {
		return name
	}
	stem := []rune(cmp.Or(strings.Trim(title, " ."), "luzheng"))
	return strings.Map(func(r rune) rune {
		if r < ' ' || strings.ContainsRune(`<>:"/\|?*`, r) {
			return '_'
		}
		return r
	}, string(stem[:min(len(stem), longest)])) + cmp.Or(name, "."+string(usual))
}
