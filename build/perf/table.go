//go:build linux

package main

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"time"
)

// target is what one door must reach.
type target struct {
	door door
	time time.Duration
	// mb is 0 where memory has no target.
	mb int
	// words, if set, stand for the limit.
	words string
}

func (t target) String() string {
	limit := duration(t.time)
	if t.mb > 0 {
		limit += fmt.Sprintf(", %d MB", t.mb)
	}
	return fmt.Sprintf("%s: %s", t.door, cmp.Or(t.words, limit))
}

func (t target) verdict(got timing) string {
	slow, large := got.elapsed > t.time, t.mb > 0 && got.peakKB > t.mb<<10
	switch {
	case slow && large:
		return "**No**"
	case slow:
		return "**No**: time"
	case large:
		return "**No**: memory"
	}
	return "Yes"
}

func (t timing) String() string { return fmt.Sprintf("%s, %d MB", duration(t.elapsed), t.peakKB>>10) }

func duration(d time.Duration) string {
	value, unit := d.Seconds(), "s"
	if d < time.Second {
		value, unit = 1000*value, "ms"
	}
	if value < 10 {
		return strings.TrimSuffix(fmt.Sprintf("%.1f", value), ".0") + " " + unit
	}
	return fmt.Sprintf("%.0f %s", value, unit)
}

// The table's columns. The first two name a row.
const (
	workColumn = iota
	inputColumn
	firstDoorColumn
	targetColumn = firstDoorColumn + int(doors)
	holdsColumn  = targetColumn + 1
)

const heading = "| Work | Input | Window | Command | HTTP | Target | Holds |\n|---|---|---|---|---|---|---|\n"

type row [holdsColumn + 1]string

type table []*row

// row finds a row, or adds it after the last of the same work.
func (t *table) row(name, input string) *row {
	place := len(*t)
	for i, r := range *t {
		if r[workColumn] == name && r[inputColumn] == input {
			return r
		} else if r[workColumn] == name {
			place = i + 1
		}
	}
	*t = slices.Insert(*t, place, &row{name, input})
	return (*t)[place]
}

func (t *table) record(w work, d door, got timing) {
	r := t.row(w.name, w.input)
	if r[firstDoorColumn+d] = got.String(); w.target != nil && w.target.door == d {
		r[targetColumn], r[holdsColumn] = w.target.String(), w.target.verdict(got)
	}
}

func (t *table) fail(w work, d door) {
	r := t.row(w.name, w.input)
	if r[firstDoorColumn+d] = "**failed**"; w.target != nil && w.target.door == d {
		r[targetColumn], r[holdsColumn] = w.target.String(), "**No**"
	}
}

func (t table) String() string {
	text := heading
	for _, r := range t {
		text += "| " + strings.Join(r[:], " | ") + " |\n"
	}
	return text
}

var (
	tableLines = regexp.MustCompile(regexp.QuoteMeta(heading) + `((?:\|.*\n)*)`)
	// runLines say how each suite's rows were taken.
	runLines = regexp.MustCompile("(?m)^- `[a-z]+`, .*\n")
	partLine = regexp.MustCompile("^- `(small|large)`")
)

// merge returns the page with these rows in its table, and the note in the suite's line below it. All else stays.
func merge(page string, fresh table, suite, note string) (string, error) {
	at := tableLines.FindStringSubmatchIndex(page)
	if at == nil {
		return "", fmt.Errorf("the page has no table headed\n%s", heading)
	}
	var all table
	for line := range strings.Lines(page[at[2]:at[3]]) {
		var r row
		copy(r[:], strings.Split(line, "|")[1:])
		for i := range r {
			r[i] = strings.TrimSpace(r[i])
		}
		all = append(all, &r)
	}
	for _, r := range fresh {
		*all.row(r[workColumn], r[inputColumn]) = *r
	}
	opening, rest := "- `"+suite+"`, ", page[at[1]:]
	runs := slices.DeleteFunc(runLines.FindAllString(rest, -1), func(line string) bool {
		return strings.HasPrefix(line, opening) || suite == "features" && partLine.MatchString(line)
	})
	runs = append(runs, opening+note+"\n")
	slices.Sort(runs)
	rest = strings.TrimLeft(runLines.ReplaceAllString(rest, ""), "\n")
	return page[:at[0]] + all.String() + "\n" + strings.Join(runs, "") + "\n" + rest, nil
}

func rewrite(path string, fresh table, suite, note string) error {
	page, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	merged, err := merge(string(page), fresh, suite, note)
	if err != nil {
		return err
	}
	return os.WriteFile(path, []byte(merged), 0o666)
}
