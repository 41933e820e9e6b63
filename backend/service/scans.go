package service

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"luzheng/backend/document"
	"luzheng/backend/knowledge"
)

// largestProbed is the size in bytes above which a PDF is taken for a scan without being read.
const largestProbed = 50 << 20

// HasScans reports whether reading these files and folders would show the vision model a scanned page. It stores nothing.
func (s *Service) HasScans(ctx context.Context, r FoldersRequest) (found bool, _ error) {
	reading, stop := context.WithCancel(ctx)
	defer stop()
	options := document.Options{CacheDir: s.current().ws.CacheDir(), ReadPicture: func(context.Context, []byte) (string, error) {
		found = true
		stop()
		return "", reading.Err()
	}}
	for _, path := range knowledge.FilesIn(r.Paths...) {
		info, err := os.Stat(path)
		if err != nil || !info.Mode().IsRegular() || !mayBePDF(path) {
			continue // adding it reports what is wrong with it
		}
		if found = info.Size() > largestProbed; !found {
			content, _ := os.ReadFile(path)
			_, _ = document.Read(reading, filepath.Base(path), content, options)
		}
		if found || ctx.Err() != nil {
			return found, ctx.Err()
		}
	}
	return false, nil
}

// mayBePDF goes by content too, as the reader does.
func mayBePDF(path string) bool {
	kind, err := mimetype.DetectFile(path)
	return strings.EqualFold(filepath.Ext(path), ".pdf") || err == nil && kind.Is("application/pdf")
}
