//go:build linux

package tests

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
)

// part is a file in an archive: some megabytes of a filler, between two texts.
type part struct {
	name, start, filler string
	megabytes           int
	end                 string
}

// archive compresses one megabyte of each filler, and repeats the result.
func archive(parts ...part) string {
	deflated := func(text []byte) []byte {
		var out bytes.Buffer
		writer, _ := flate.NewWriter(&out, flate.DefaultCompression) // nothing here can fail
		_, _ = writer.Write(text)
		_ = writer.Flush()
		return out.Bytes()
	}
	var file bytes.Buffer
	writer := zip.NewWriter(&file)
	for _, p := range parts {
		megabyte, sum := bytes.Repeat([]byte(p.filler), 1<<20/max(len(p.filler), 1)), crc32.ChecksumIEEE([]byte(p.start))
		for range p.megabytes {
			sum = crc32.Update(sum, crc32.IEEETable, megabyte)
		}
		const lastBlock = "\x03\x00"
		body := slices.Concat(deflated([]byte(p.start)), bytes.Repeat(deflated(megabyte), p.megabytes), deflated([]byte(p.end)), []byte(lastBlock))
		entry, _ := writer.CreateRaw(&zip.FileHeader{
			Name: p.name, Method: zip.Deflate, CRC32: crc32.Update(sum, crc32.IEEETable, []byte(p.end)),
			CompressedSize64: uint64(len(body)), UncompressedSize64: uint64(len(p.start) + p.megabytes<<20 + len(p.end)),
		})
		_, _ = entry.Write(body)
	}
	_ = writer.Close()
	return file.String()
}

const (
	sheetPart  = "xl/worksheets/sheet1.xml"
	sheetStart = `<worksheet><sheetData><row><c t="inlineStr"><is><t>案件编号</t></is></c><c t="inlineStr"><is><t>罚款金额</t></is></c></row><row><c t="inlineStr"><is><t>A1</t></is></c><c><v>5</v></c></row>`
	sheetEnd   = "</sheetData></worksheet>"
)

func workbook(parts ...part) string {
	const kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	link := func(id, kind, target string) string {
		return fmt.Sprintf(`<Relationship Id="%s" Type="%s/%s" Target="%s"/>`, id, kinds, kind, target)
	}
	links := link("a", "worksheet", "worksheets/sheet1.xml")
	if len(parts) > 1 {
		links += link("b", "sharedStrings", "sharedStrings.xml")
	}
	return archive(append([]part{
		{name: "_rels/.rels", start: "<Relationships>" + link("a", "officeDocument", "xl/workbook.xml") + "</Relationships>"},
		{name: "xl/workbook.xml", start: `<workbook xmlns:r="` + kinds + `"><sheets><sheet name="台账" r:id="a"/></sheets></workbook>`},
		{name: "xl/_rels/workbook.xml.rels", start: "<Relationships>" + links + "</Relationships>"},
	}, parts...)...)
}

func blankPDF(pages int) string {
	var kids, objects strings.Builder
	for n := 3; n < 3+pages; n++ {
		fmt.Fprintf(&kids, "%d 0 R ", n)
		fmt.Fprintf(&objects, "%d 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]>> endobj\n", n)
	}
	return fmt.Sprintf("%%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Count %d/Kids[%s]>> endobj\n%strailer <</Root 1 0 R>>\n%%%%EOF\n",
		pages, &kids, &objects)
}

// claiming is a small PNG whose header gives it this size.
func claiming(width, height uint32) string {
	file := []byte(picture(0))
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return string(file)
}
