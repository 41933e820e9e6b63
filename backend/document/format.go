package document

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"luzheng/backend/message"
)

// encryptedStream names, in UTF-16, the stream that tells an encrypted DOCX file from a .doc one in their shared container.
const encryptedStream = "E\x00n\x00c\x00r\x00y\x00p\x00t\x00e\x00d\x00P\x00a\x00c\x00k\x00a\x00g\x00e\x00"

// Files that a word processor can save as DOCX.
var (
	otherMediaTypes = []string{"text/rtf", "application/vnd.oasis.opendocument.text"}
	otherExtensions = []string{".doc", ".wps", ".rtf", ".odt", ".ofd", ".htm", ".html", ".mht"}
)

// extract goes by a file's content, since sites and people give files the wrong extension.
func extract(ctx context.Context, name string, content []byte, options Options) (*source, error) {
	switch {
	case len(content) == 0:
		return nil, message.Fail("document.empty", name)
	case len(content) > MaxBytes:
		return nil, message.Fail("document.too_large", name, MaxBytes>>20)
	}
	ext, detected := extension(name), mimetype.Detect(content)
	for kind := detected; kind != nil; kind = kind.Parent() {
		switch {
		case kind.Is("application/pdf"):
			return readPDF(ctx, name, content, options)
		case kind.Is("application/x-ole-storage") && bytes.Contains(content, []byte(encryptedStream)):
			return nil, message.Fail("document.encrypted", name)
		case kind.Is("application/x-ole-storage") && ext != ".xls" && ext != ".ppt", slices.Contains(otherMediaTypes, kind.String()):
			return nil, message.Fail("document.old_format", name)
		case kind.Is("application/zip") && (ext == ".docx" || detected.Extension() == ".docx"):
			return readDOCX(ctx, name, content)
		}
	}
	switch {
	case ext == ".pdf":
		return readPDF(ctx, name, content, options)
	case slices.Contains(otherExtensions, ext), (ext == ".docx" || ext == ".txt") && strings.HasPrefix(detected.String(), "text/html"):
		return nil, message.Fail("document.old_format", name)
	case ext == ".docx":
		return nil, message.Fail("document.damaged", name)
	case slices.Contains(extensions, ext):
		return readText(ctx, name, content)
	}
	return nil, message.Fail("document.unsupported", name)
}
