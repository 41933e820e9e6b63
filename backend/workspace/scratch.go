package workspace

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
)

const scratchPrefix = "luzheng-scratch-"

// Scratch is a temporary folder that only this user can open. Its program holds a lock beside it, which
// the system releases if that program is killed, so that SweepScratch can tell what was left behind.
type Scratch struct {
	Dir  string
	lock *flock.Flock
}

func scratchNamed(name string) Scratch {
	dir := filepath.Join(os.TempDir(), name)
	return Scratch{Dir: dir, lock: flock.New(dir + ".lock")}
}

// NewScratch makes a folder, which the caller removes.
func NewScratch() (Scratch, error) {
	s := scratchNamed(scratchPrefix + rand.Text())
	if err := s.lock.Lock(); err != nil { // first, so that no sweep sees the folder unlocked
		return s, err
	}
	if err := os.Mkdir(s.Dir, 0o700); err != nil {
		return s, errors.Join(err, s.release())
	}
	return s, nil
}

// Remove deletes the folder. What cannot be deleted now is left for a sweep.
func (s Scratch) Remove() {
	_ = errors.Join(os.RemoveAll(s.Dir), s.release())
}

func (s Scratch) release() error { return errors.Join(s.lock.Unlock(), os.Remove(s.lock.Path())) }

// SweepScratch deletes the folders that no running program holds.
func SweepScratch() {
	entries, _ := os.ReadDir(os.TempDir()) // NewScratch reports a failure
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), scratchPrefix) {
			continue
		}
		s := scratchNamed(entry.Name())
		if free, _ := s.lock.TryLock(); free { // another user's cannot be opened
			s.Remove()
		}
	}
}
