package http

import (
	"errors"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"luzheng/app/bridge"
	"luzheng/backend/message"
	"luzheng/backend/sheet"
	"luzheng/backend/workspace"
)

var errNoUpload = errors.New("not an uploaded folder")

// upload keeps the request's body as a file, and replies with a path that an import can read. A name
// such as 法规/北京/条例.md starts a folder, whose path is the reply; its other files name that path as "into".
func (s *server) upload(w http.ResponseWriter, r *http.Request) {
	name, into := r.URL.Query().Get("name"), r.URL.Query().Get("into")
	switch _, err := filepath.Localize(name); {
	case name == "." || err != nil:
		fail(w, r, message.Fail("http.file_name", name))
	case r.ContentLength > sheet.MaxFileBytes:
		fail(w, r, message.Fail("http.too_large", sheet.MaxFileBytes/megabyte))
	default:
		path, err := s.uploads.add(name, into, http.MaxBytesReader(w, r.Body, sheet.MaxFileBytes))
		if _, over := errors.AsType[*http.MaxBytesError](err); over {
			err = message.Fail("http.too_large", sheet.MaxFileBytes/megabyte)
		} else if errors.Is(err, errNoUpload) {
			err = message.Fail("http.no_upload", name, into)
		} else if err != nil {
			err = message.Wrap(err, "http.upload", name)
		}
		reply(w, r, bridge.Outcome{Result: path}, err)
	}
}

// uploads are the files that wait to be imported. They hold personal data, so each lies in a scratch
// folder only until it is imported or the server stops.
type uploads struct {
	// folders maps the path of an uploaded file or folder to its workspace.Scratch.
	folders sync.Map
}

// add writes a file, and returns the path of the first part of its name. If it fails, that whole upload is gone.
func (u *uploads) add(name, into string, content io.Reader) (string, error) {
	top, _, _ := strings.Cut(name, "/")
	if into == "" {
		folder, err := workspace.NewScratch()
		if err != nil {
			return "", err
		}
		into = filepath.Join(folder.Dir, top)
		u.folders.Store(into, folder)
	}
	folder, ok := u.folders.Load(into)
	if !ok || filepath.Base(into) != top {
		return "", errNoUpload
	}
	if err := create(filepath.Join(folder.(workspace.Scratch).Dir, name), content); err != nil {
		u.remove([]string{into})
		return "", err
	}
	return into, nil
}

func create(path string, content io.Reader) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, content)
	return errors.Join(err, file.Close())
}

// remove deletes those of the paths that are uploads.
func (u *uploads) remove(paths []string) {
	for _, path := range paths {
		if folder, ok := u.folders.LoadAndDelete(path); ok {
			folder.(workspace.Scratch).Remove()
		}
	}
}

// close also deletes those that could not be deleted when they were imported.
func (u *uploads) close() {
	for _, folder := range u.folders.Range {
		folder.(workspace.Scratch).Remove()
	}
	workspace.SweepScratch()
}
