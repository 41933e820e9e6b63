package sumo

import (
	"archive/zip"
	"bytes"
	"context"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"

	"luzheng/backend/message"
)

// FileName is the name to export a trial's scenario under.
func (t Trial) FileName() string {
	words := strings.FieldsFunc(t.ID, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.Join(append(words, "sumo.zip"), "-")
}

// Archive returns a trial's scenario as a ZIP file, with a note on how to open it.
// Without SUMO it lacks the built network, and the note says how to build that.
func Archive(ctx context.Context, t Trial) ([]byte, error) {
	s := t.scenario()
	files, err := s.files()
	if err != nil {
		return nil, err
	}
	note := message.New("sumo.readme", len(s.seeds), warmUp, s.measured()/60).Text(message.LangOf(ctx))
	if install, found := Find(); found {
		folder, err := install.build(ctx, s)
		if err != nil {
			return nil, err
		}
		defer folder.Close()
		if files[netFile], err = folder.Read(netFile); err != nil {
			return nil, err
		}
	} else {
		note = message.New("sumo.readme_unbuilt").Text(message.LangOf(ctx)) + "\n" + note
	}
	files["README.txt"] = []byte(note)
	return files.zipped()
}

func (f Files) zipped() ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = entry.Write(f[name])
		}
		if err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
