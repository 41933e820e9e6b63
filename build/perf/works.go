//go:build linux

package main

import (
	"archive/zip"
	"bytes"
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

//go:embed script.yaml
var scriptFile []byte

// script is script.yaml.
var script = func() (s struct {
	Questions   []question
	Report, SQL string
	History     []string
	Law         struct{ Title, Article, Comma string }
	Shown       struct {
		Imported, Photo, Table string
		BackedUp               string `yaml:"backed_up"`
	}
}) {
	if err := yaml.Unmarshal(scriptFile, &s); err != nil {
		panic(err)
	}
	return s
}()

type question struct {
	Name, Intent, Ask string
	// Card is words of the card that the window shows in place of the answer's text, if it does.
	Card string
	// Traffic is set if its time may grow with the readings.
	Traffic bool
}

// place is a point in the window, at its first size.
type place struct{ x, y int }

var (
	emptySpace        = place{700, 45}
	margin            = place{320, 400}
	firstConversation = place{160, 159}
	sqlTool           = place{160, 492}
	firstQuestion     = place{400, 112}
	sqlBox            = place{800, 130}
)

// The requests and replies of docs/api.md, as far as they are used here.
type (
	asking struct {
		Query        string `json:"query"`
		Conversation string `json:"conversation,omitempty"`
	}
	files struct {
		Paths []string `json:"paths"`
	}
	answer struct {
		Status, Text string
		Intents      []string
		TraceID      string `json:"trace_id"`
	}
)

// checking decodes a reply for a test of it.
func checking[T any](good func(T) bool) func([]byte) error {
	return func(reply []byte) error {
		var got T
		if err := json.Unmarshal(reply, &got); err != nil || !good(got) {
			return errors.Join(fmt.Errorf("the reply is %.400s", reply), err)
		}
		return nil
	}
}

// answered checks an answer, which must open as the first one did, whatever its door.
func answered(intent string, opening *string) func([]byte) error {
	return checking(func(a answer) bool {
		line, _, _ := strings.Cut(strings.NewReplacer("**", "", `\`, "").Replace(a.Text), "\n")
		line = strings.TrimSpace(line)
		*opening = cmp.Or(*opening, line)
		return a.Status == "answered" && line != "" && line == *opening && (intent == "" || slices.Contains(a.Intents, intent))
	})
}

func (w *window) ask(question string) timing {
	w.do("key", "ctrl+n")
	w.paste(question)
	return w.do("key", "Return").untilDrawn()
}

func (q question) work() work {
	var opening string
	return work{
		name: q.Name, args: []string{"ask", q.Ask}, method: "ask", request: asking{Query: q.Ask}, check: answered(q.Intent, &opening),
		drive: func(w *window) timing {
			defer w.shows(cmp.Or(q.Card, opening))
			return w.ask(q.Ask)
		},
	}
}

func statement() work {
	var opening string
	return work{
		name: "SQL", args: []string{"sql", script.SQL}, method: "sql", request: map[string]string{"statement": script.SQL}, check: answered("", &opening),
		drive: func(w *window) timing {
			defer w.shows(opening)
			w.do("key", "ctrl+6")
			w.click(sqlTool)
			w.click(sqlBox)
			w.paste(script.SQL)
			return w.do("key", "ctrl+Return").untilDrawn()
		},
	}
}

// importing expects every row to be new or, the second time, known.
func importing(name string, in input, again bool) work {
	type report struct{ Added, Unchanged int }
	return work{
		name: name, once: true, args: append([]string{"import"}, in.paths...), method: "import", request: files{in.paths},
		check: checking(func(r struct{ Files []report }) bool {
			var sum report
			for _, f := range r.Files {
				sum = report{sum.Added + f.Added, sum.Unchanged + f.Unchanged}
			}
			return again && sum == report{Unchanged: in.count} || !again && sum == report{Added: in.count}
		}),
		drive: func(w *window) timing {
			defer w.shows(script.Shown.Imported)
			_, t := w.choose(in.paths[0], "ctrl+o")
			return t
		},
	}
}

func addingLaws(in input) work {
	return work{
		name: "Add laws", once: true, args: append([]string{"kb", "add"}, in.paths...),
		check: checking(func(r struct{ Files []struct{ Passages int } }) bool {
			passages := 0
			for _, f := range r.Files {
				passages += f.Passages
			}
			return passages >= in.count
		}),
	}
}

func addingPhoto(path string) work {
	return work{
		name: "Add a photo", args: []string{"photo", "add", path}, method: "addPhotos", request: files{[]string{path}},
		prepare: func() error { return appendTo(path, []byte{0}) }, // a file that is known is not decoded
		check: checking(func(r struct {
			Photos []struct{ ID string }
			Known  int
		}) bool {
			return len(r.Photos) == 1 && r.Known == 0
		}),
		drive: func(w *window) timing {
			defer w.shows(script.Shown.Photo)
			w.do("key", "ctrl+2")
			_, t := w.choose(path, "ctrl+o")
			return t
		},
	}
}

// hasPart checks that a file is a ZIP archive with this entry.
func hasPart(content []byte, name string) error {
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err == nil {
		_, err = archive.Open(name)
	}
	return err
}

// exporting writes the report of a run as DOCX. The command has to draft it first.
func exporting(traceID, path string) work {
	const body = "word/document.xml"
	written := func() error {
		content, err := os.ReadFile(path)
		return cmp.Or(err, hasPart(content, body))
	}
	return work{
		name: "Report as DOCX", args: []string{"ask", "--out", path, script.Report},
		method: "export", request: map[string]string{"trace_id": traceID, "name": ".docx"},
		prepare: func() error { return os.RemoveAll(path) },
		check: func(reply []byte) error {
			var file struct{ Data []byte }
			if err := json.Unmarshal(reply, &file); err != nil || file.Data == nil {
				return cmp.Or(err, written())
			}
			return hasPart(file.Data, body)
		},
		drive: func(w *window) timing {
			w.ask(script.Report)
			w.do(w.at(firstQuestion, "click", "1", "key", "Tab", "Tab", "Tab")...) // to the report card's last button
			untilDialog, t := w.choose(path, "Return")
			w.expect(written())
			return timing{untilDialog + t.elapsed, t.peakKB}
		},
	}
}

// backingUp leaves the archive's own checks to the program, which makes them as it writes.
func backingUp(dir string) work {
	written := func() error {
		found, _ := filepath.Glob(filepath.Join(dir, "*.zip"))
		if len(found) != 1 {
			return fmt.Errorf("%d backups were written", len(found))
		}
		archive, err := zip.OpenReader(found[0])
		if err != nil {
			return err
		}
		return errors.Join(archive.Close(), os.RemoveAll(found[0]))
	}
	return work{
		name: "Backup", args: []string{"backup", dir}, method: "backup", request: map[string]string{"path": dir},
		prepare: func() error { return os.MkdirAll(dir, 0o700) },
		check:   func([]byte) error { return written() },
		drive: func(w *window) timing {
			w.do("key", "F10")
			_, t := w.choose(dir+"/", "Down", "Down", "Down", "Down", "Down", "Return") // the fifth of the first menu
			w.expect(written())
			return t
		},
	}
}
