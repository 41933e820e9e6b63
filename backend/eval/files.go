package eval

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"luzheng/backend/message"
	"luzheng/evals"
)

// file is the YAML of some cases.
type file struct {
	// Labelled says where the expectations came from: a model, a trace, or a person's name.
	Labelled string      `yaml:"labelled"`
	Expect   Expectation `yaml:"expect,omitempty"`
	Cases    []Case      `yaml:"cases"`
}

// Suite is cases, and why any file of them could not be read.
type Suite struct {
	Cases  []Case
	Faults []message.Message
}

// Load reads the shipped cases, and then the user's from a folder that need not exist.
func Load(folder string) (s Suite) {
	s.add(evals.Files, "")
	s.add(os.DirFS(folder), Own)
	return s
}

// FaultTexts words the faults.
func (s Suite) FaultTexts(lang message.Lang) (texts []string) {
	for _, fault := range s.Faults {
		texts = append(texts, fault.Text(lang))
	}
	return texts
}

func (s *Suite) add(files fs.FS, group string) {
	entries, err := fs.ReadDir(files, ".")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		s.Faults = append(s.Faults, message.New("eval.bad_folder"))
	}
	for _, entry := range entries {
		name := entry.Name()
		if ext := filepath.Ext(name); ext != ".yaml" && ext != ".yml" || strings.HasPrefix(name, ".") {
			continue
		}
		if cases, err := s.read(files, name, group); err != nil {
			s.Faults = append(s.Faults, message.New("eval.bad_file", name, message.Explain(err)))
		} else {
			s.Cases = append(s.Cases, cases...)
		}
	}
}

func (s *Suite) read(files fs.FS, name, group string) ([]Case, error) {
	text, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, message.Wrap(err, "eval.unreadable")
	}
	var f file
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	if err := decoder.Decode(&f); err != nil {
		if line := regexp.MustCompile(`line (\d+)`).FindStringSubmatch(err.Error()); line != nil {
			return nil, message.Wrap(err, "eval.bad_line", line[1])
		}
		return nil, message.Wrap(err, "eval.unreadable")
	}
	stem := strings.TrimSuffix(name, filepath.Ext(name))
	for i := range f.Cases {
		c := &f.Cases[i]
		if c.ID == "" && i > 0 {
			c.ID = stem + "-" + strconv.Itoa(i+1)
		}
		c.File, c.Group = name, cmp.Or(group, stem)
		c.ID = c.Group + "/" + cmp.Or(c.ID, stem)
		c.inherit(f.Expect)
		if err := c.check(); err != nil {
			return nil, err
		}
		if same := func(other Case) bool { return other.ID == c.ID }; slices.ContainsFunc(f.Cases[:i], same) || slices.ContainsFunc(s.Cases, same) {
			return nil, message.Fail("eval.repeated_id", c.ID)
		}
	}
	return f.Cases, nil
}

// Shipped names all the cases but the user's.
const Shipped = "shipped"

// Select returns the cases that any of the names pick: by id, by group, or Shipped. No names pick them all.
func (s Suite) Select(names []string) ([]Case, error) {
	picks := func(name string, c Case) bool {
		return name == c.ID || name == c.Group || name == Shipped && c.Group != Own
	}
	for _, name := range names {
		switch {
		case slices.ContainsFunc(s.Cases, func(c Case) bool { return picks(name, c) }):
		case name == Own && s.Faults != nil:
			return nil, &message.Error{Message: s.Faults[0]}
		case name == Own:
			return nil, message.Fail("eval.none_own")
		default:
			return nil, message.Fail("eval.no_such_case", name)
		}
	}
	return slices.DeleteFunc(slices.Clone(s.Cases), func(c Case) bool {
		return len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return picks(name, c) })
	}), nil
}

// Keep writes a case made from a trace into the user's folder, and returns the file's path. A file of that name
// is left as it is, since it may have been edited.
func Keep(folder, name string, c Case, lang message.Lang) (path string, existed bool, err error) {
	path = filepath.Join(folder, name+".yaml")
	if _, err := os.Stat(path); err == nil {
		return path, true, nil
	}
	text := bytes.NewBufferString("# " + message.New("eval.file_note").Text(lang) + "\n")
	encoder := yaml.NewEncoder(text)
	encoder.SetIndent(2)
	if err := errors.Join(encoder.Encode(file{Labelled: "trace", Cases: []Case{c}}), encoder.Close()); err != nil {
		return "", false, err
	}
	if err := errors.Join(os.MkdirAll(folder, 0o700), os.WriteFile(path, text.Bytes(), 0o600)); err != nil {
		return "", false, message.Wrap(err, "eval.cannot_write", path)
	}
	return path, false, nil
}
