package skill

import (
	"crypto/rand"
	"errors"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"sync"

	"luzheng/backend/message"
)

// editing keeps two saves from both finding the file unchanged.
var editing sync.Mutex

// portable matches the paths that every system can store: no separator but one slash, and none of Windows' reserved characters.
var portable = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[^\\/:*?"<>|\pC\s][^\\/:*?"<>|\pC]{0,79}(/` + nestedFile + `)?$`)
})

// Save writes a file whole or not at all. The version is that of the file as the person opened it, or empty for a new one.
func (f Folder) Save(file, text, version string) error {
	if len(text) > MaxBytes {
		return message.Fail("skill.save_too_large", MaxBytes>>10)
	}
	return f.edit(file, version, func(root *os.Root) error {
		if err := root.MkdirAll(path.Dir(file), 0o700); err != nil {
			return err
		}
		name := "." + rand.Text()
		draft, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if err != nil {
			return err
		}
		defer root.Remove(name) //nolint:errcheck // it is gone once renamed
		_, err = draft.WriteString(text)
		if err := errors.Join(err, draft.Sync(), draft.Close()); err != nil {
			return err
		}
		return root.Rename(name, file)
	})
}

// Delete removes a file that is still at the version that the person saw.
func (f Folder) Delete(file, version string) error {
	return f.edit(file, version, func(root *os.Root) error {
		err := root.Remove(file)
		if folder := path.Dir(file); folder != "." {
			_ = root.Remove(folder) // it stays if it holds anything else
		}
		return err
	})
}

func (f Folder) edit(file, version string, change func(*os.Root) error) error {
	if !portable().MatchString(file) || !isSkillFile(file) || !filepath.IsLocal(file) {
		return message.Fail("skill.bad_name", file)
	}
	editing.Lock()
	defer editing.Unlock()
	switch now, found := readFile(os.DirFS(f.Dir), file); {
	case found && version == "":
		return message.Fail("skill.exists", file)
	case !found && version != "":
		return message.Fail("skill.deleted_on_disk", file)
	case found && now.Version() != version:
		return message.Fail("skill.changed_on_disk", file)
	}
	if err := os.MkdirAll(f.Dir, 0o700); err != nil {
		return message.Wrap(err, "skill.unwritable", file)
	}
	root, err := os.OpenRoot(f.Dir)
	if err == nil {
		err = errors.Join(change(root), root.Close())
	}
	if err != nil {
		return message.Wrap(err, "skill.unwritable", file)
	}
	return nil
}
