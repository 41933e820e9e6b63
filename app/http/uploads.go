package http

import (
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"sync"

	"luzheng/app/bridge"
	"luzheng/backend/message"
	"luzheng/backend/sheet"
)

// upload keeps the request's body as a file, and replies with a path that an import can read.
func (s *server) upload(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Query().Get("name")
	switch {
	case name == "." || name != filepath.Base(name) || !filepath.IsLocal(name):
		fail(w, r, message.Fail("http.file_name", name))
	case r.ContentLength > sheet.MaxFileBytes:
		fail(w, r, message.Fail("http.too_large", sheet.MaxFileBytes/megabyte))
	default:
		path, err := s.uploads.add(name, http.MaxBytesReader(w, r.Body, sheet.MaxFileBytes))
		if _, over := errors.AsType[*http.MaxBytesError](err); over {
			err = message.Fail("http.too_large", sheet.MaxFileBytes/megabyte)
		} else if err != nil {
			err = message.Wrap(err, "http.upload", name)
		}
		reply(w, r, bridge.Outcome{Result: path}, err)
	}
}

// uploads are the files that wait to be imported. They hold personal data, so each lies in a temporary
// folder that only this user can open, until it is imported or the server stops.
type uploads struct {
	// folders maps a file's path to its folder.
	folders sync.Map
}

func (u *uploads) add(name string, content io.Reader) (string, error) {
	folder, err := os.MkdirTemp("", "luzheng-upload-")
	if err != nil {
		return "", err
	}
	path := filepath.Join(folder, name)
	u.folders.Store(path, folder)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		_, err = io.Copy(file, content)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		u.remove([]string{path})
		return "", err
	}
	return path, nil
}

// remove deletes those of the paths that are uploads. One that cannot be deleted yet is left for close.
func (u *uploads) remove(paths []string) {
	for _, path := range paths {
		if folder, ok := u.folders.Load(path); ok && os.RemoveAll(folder.(string)) == nil {
			u.folders.Delete(path)
		}
	}
}

func (u *uploads) close() error {
	var err error
	for _, folder := range u.folders.Range {
		err = errors.Join(err, os.RemoveAll(folder.(string)))
	}
	return err
}
