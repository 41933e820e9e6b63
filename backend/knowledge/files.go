package knowledge

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"luzheng/backend/document"
	"luzheng/backend/message"
	"luzheng/backend/model"
)

// largestFile is the most that is read into memory, in megabytes.
const largestFile = 200

// source is a file to add, or the reason why it will not be.
type source struct {
	path    string
	skipped bool
	fault   error
}

// gather lists the files that were named and those in the folders that were named. Within a folder,
// hidden files and the lock files of Word and WPS are passed over in silence.
func gather(paths []string) (sources []source) {
	for _, root := range paths {
		if abs, err := filepath.Abs(root); err == nil {
			root = abs
		}
		if info, err := os.Stat(root); err != nil || !info.IsDir() {
			sources = append(sources, source{path: root})
			continue
		}
		// The visitor records each fault against its file, so the walk itself has none.
		_ = fs.WalkDir(os.DirFS(root), ".", func(name string, d fs.DirEntry, err error) error {
			path := filepath.Join(root, name)
			hidden := name != "." && (strings.HasPrefix(d.Name(), ".") || strings.HasPrefix(d.Name(), "~$"))
			switch {
			case err != nil:
				sources = append(sources, source{path: path, fault: message.Wrap(err, "knowledge.unreadable", filepath.Base(path))})
			case hidden && d.IsDir():
				return fs.SkipDir
			case !hidden && !d.IsDir():
				sources = append(sources, source{path: path, skipped: !document.Supported(path)})
			}
			return nil
		})
	}
	return sources
}

// FilesIn returns the files that adding these files and folders would read.
func FilesIn(paths ...string) []string {
	files := []string{}
	for _, s := range gather(paths) {
		if !s.skipped && s.fault == nil {
			files = append(files, s.path)
		}
	}
	return files
}

func readFile(path string) ([]byte, error) {
	name := filepath.Base(path)
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, message.Wrap(err, "knowledge.no_file", name)
	case err != nil || !info.Mode().IsRegular():
		return nil, message.Wrap(err, "knowledge.unreadable", name)
	case info.Size() > largestFile<<20:
		return nil, message.Fail("knowledge.too_large", name, largestFile)
	}
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, message.Wrap(err, "knowledge.unreadable", name)
	}
	return content, nil
}

// pageTokens is room for a closely printed page.
const pageTokens = 3000

// parse splits a file into passages. Its scanned pages go to the vision model, if there is one.
func (b *Base) parse(ctx context.Context, path string, content []byte) (*draft, error) {
	options := document.Options{CacheDir: b.ws.CacheDir()}
	if b.models.Model(model.Vision) != "" {
		options.ReadPicture = func(ctx context.Context, png []byte) (string, error) {
			reply, err := b.models.Ask(ctx, model.Request{Job: "read_page", User: words().ReadPage, Pictures: [][]byte{png}, MaxTokens: pageTokens})
			return reply.Text, err
		}
	}
	name := filepath.Base(path)
	d, err := document.Read(ctx, name, content, options)
	switch {
	case err != nil:
		return nil, err
	case len(d.Passages) > 1<<positionBits:
		return nil, message.Fail("knowledge.too_many_passages", name, 1<<positionBits)
	}
	return newDraft(d, path, hashOf(content)), nil
}
