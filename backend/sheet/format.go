package sheet

import (
	"context"
	"strings"

	"github.com/gabriel-vasile/mimetype"
	"github.com/richardlehane/mscfb"

	"luzheng/backend/message"
)

// otherFormats gives the message for a file that is not read, by the start of its media type.
var otherFormats = []struct{ mediaType, id string }{
	{"application/pdf", "sheet.pdf"},
	{"image/", "sheet.picture"},
	{"text/html", "sheet.web_page"},
	{"application/xhtml", "sheet.web_page"},
	{"text/xml", "sheet.web_page"},
	{"message/rfc822", "sheet.web_page"},
	{"multipart/related", "sheet.web_page"},
	{"application/json", "sheet.json"},
	{"application/x-ndjson", "sheet.json"},
	{"application/msword", "sheet.document"},
	{"text/rtf", "sheet.document"},
	{"application/vnd.openxmlformats-officedocument.wordprocessingml", "sheet.document"},
	{"application/vnd.openxmlformats-officedocument.presentationml", "sheet.document"},
	{"application/vnd.oasis.opendocument.spreadsheet", "sheet.other_workbook"},
	{"application/gzip", "sheet.archive"},
	{"application/x-7z", "sheet.archive"},
	{"application/x-rar", "sheet.archive"},
	{"application/vnd.rar", "sheet.archive"},
}

func (f *File) findTables(ctx context.Context) error {
	detected, err := mimetype.DetectReader(f.content())
	if err != nil {
		return f.unreadable(err)
	}
	for kind := detected; kind != nil; kind = kind.Parent() {
		for _, other := range otherFormats {
			if strings.HasPrefix(kind.String(), other.mediaType) {
				return message.Fail(other.id, f.name)
			}
		}
		switch {
		case kind.Is("application/zip"):
			return f.findInWorkbook(ctx)
		case kind.Is("application/x-ole-storage"):
			return f.refuseCompound()
		}
	}
	return f.findInText(ctx)
}

// refuseCompound tells an encrypted workbook from an .xls or .et one, which share their container.
func (f *File) refuseCompound() error {
	if container, err := mscfb.New(f.content()); err == nil {
		for _, entry := range container.File {
			if entry.Name == "EncryptedPackage" {
				return message.Fail("sheet.encrypted", f.name)
			}
		}
	}
	return message.Fail("sheet.other_workbook", f.name)
}
