package skill

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"sync"

	"luzheng/backend/message"
	"luzheng/skills"
)

// Sources are the skill files of a workspace at one moment: the shipped ones, then the user's.
type Sources []Source

var shipped = sync.OnceValues(func() (Sources, error) { return readFolder(skills.Files, true) })

// ReadSources reads the shipped skills and those in a folder, which need not exist.
func ReadSources(dir string) (Sources, error) {
	ours, err := shipped()
	if err != nil {
		return nil, err
	}
	theirs, err := readFolder(os.DirFS(dir), false)
	return slices.Concat(ours, theirs), err
}

func readFolder(folder fs.FS, shipped bool) (Sources, error) {
	names, err := fs.Glob(folder, "*.md")
	var sources Sources
	for _, name := range names {
		if text, err := fs.ReadFile(folder, name); err == nil && !strings.EqualFold(name, "README.md") {
			sources = append(sources, Source{File: name, Shipped: shipped, Text: string(text)})
		}
	}
	return sources, err
}

// Hash is the same for the same files.
func (s Sources) Hash() string {
	sum := sha256.New()
	for _, source := range s {
		_, _ = fmt.Fprintf(sum, "%s\x00%t\x00%s\x00", source.File, source.Shipped, source.Text) // a hash takes any write
	}
	return hex.EncodeToString(sum.Sum(nil))
}

// Library is the skills that some sources define.
type Library []*Skill

// Load reads each source. A file that cannot be used keeps its fault, and spoils no other.
func (s Sources) Load() Library {
	library := make(Library, len(s))
	for i, source := range s {
		library[i] = parse(source)
	}
	return library
}

// Choice is the skill that fills a slot in one run, and the shipped one whose settings it inherits.
type Choice struct {
	Skill, shipped *Skill
}

// Choose returns the skill for a slot: one of those named, or else the shipped one.
func (l Library) Choose(slot Slot, names []string) (Choice, error) {
	first := l[slices.IndexFunc(l, func(s *Skill) bool { return s.Slot == slot && s.Source.Shipped })]
	choice := Choice{Skill: first, shipped: first}
	for _, name := range names {
		var named *Skill
		for _, s := range l {
			if s.Name == name {
				named = s // the user's file comes after a shipped one of its name
			}
		}
		switch {
		case named == nil:
			return choice, message.Fail("skill.not_found", name)
		case named.Fault != nil:
			return choice, named.Fault
		case named.Slot == slot:
			choice.Skill = named
		}
	}
	return choice, nil
}
