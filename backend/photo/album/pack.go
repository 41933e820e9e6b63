package album

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"path"
	"strings"
	"time"

	"luzheng/backend/message"
)

// largestPack bounds an evidence pack, which is built in memory.
const largestPack = 500 << 20

// Pack is an evidence pack being built. Its names are ASCII, which every unzip program reads alike.
type Pack struct {
	At time.Time

	out      bytes.Buffer
	archive  *zip.Writer
	manifest strings.Builder
}

// Add puts a file in as it is.
func (p *Pack) Add(name string, content []byte) error {
	if p.out.Len()+len(content) > largestPack {
		return message.Fail("pack.too_large", largestPack>>20)
	}
	if p.archive == nil {
		p.archive = zip.NewWriter(&p.out)
	}
	header := &zip.FileHeader{Name: name, Modified: p.At}
	if ext := path.Ext(name); ext == ".json" || ext == ".txt" {
		header.Method = zip.Deflate
	}
	entry, err := p.archive.CreateHeader(header)
	if err == nil {
		_, err = entry.Write(content)
	}
	fmt.Fprintf(&p.manifest, "%s  %s\n", Digest(content), name)
	return err
}

// AddText puts in a text for people, which Notepad opens as UTF-8.
func (p *Pack) AddText(name, text string) error {
	return p.Add(name, []byte("\ufeff"+strings.ReplaceAll(text+"\n", "\n", "\r\n")))
}

// AddJSON puts in a value.
func (p *Pack) AddJSON(name string, value any) error {
	encoded, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return p.Add(name, append(encoded, '\n'))
}

// Zip adds the manifest, in the format of sha256sum, and returns the finished file.
func (p *Pack) Zip() ([]byte, error) {
	if err := p.Add("SHA256SUMS", []byte(p.manifest.String())); err != nil {
		return nil, err
	}
	err := p.archive.Close()
	return p.out.Bytes(), err
}
