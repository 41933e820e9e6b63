package desktop

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"luzheng/backend/message"
)

// save writes data at the path that a dialog gave, adding the extension if the user left it off, and returns
// the file's name. The dialog asked about replacing the path as she typed it, so a lengthened one replaces nothing.
func save(path, extension string, data []byte) (string, error) {
	mode := os.O_TRUNC
	if !strings.EqualFold(filepath.Ext(path), extension) {
		path, mode = path+extension, os.O_EXCL
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|mode, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return "", message.Wrap(err, "desktop.exists", path)
	}
	if err == nil {
		_, err = file.Write(data)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return "", message.Wrap(err, "desktop.unsaved", path)
	}
	return filepath.Base(path), nil
}
