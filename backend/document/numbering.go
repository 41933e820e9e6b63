package document

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
)

const listLevels = 9

// lists works out Word's automatic numbers, which are not in a paragraph's text.
type lists struct {
	instances, definitions map[string]*element
	// counts are by definition: its instances count on from each other unless one overrides the start.
	counts map[string]*[listLevels]count
	begun  map[*element]bool
}

type count struct {
	value   int
	running bool
}

func newLists(numbering *element) *lists {
	return &lists{
		instances: numbering.by("num", "numId"), definitions: numbering.by("abstractNum", "abstractNumId"),
		counts: map[string]*[listLevels]count{}, begun: map[*element]bool{},
	}
}

// label counts a paragraph of a list, and returns what Word shows before it.
func (l *lists) label(id string, level int) string {
	instance := l.instances[id]
	if instance == nil || level < 0 || level >= listLevels {
		return ""
	}
	definition := instance.find("abstractNumId").value()
	overrides, defined := instance.by("lvlOverride", "ilvl"), l.definitions[definition].by("lvl", "ilvl")
	format := func(level int) *element {
		return cmp.Or(overrides[strconv.Itoa(level)].find("lvl"), defined[strconv.Itoa(level)])
	}
	counts := cmp.Or(l.counts[definition], new([listLevels]count))
	l.counts[definition] = counts

	text := format(level).find("lvlText").value()
	if len(text) > 200 {
		return ""
	}
	for i := range level + 1 {
		restart := overrides[strconv.Itoa(i)].find("startOverride")
		switch {
		case !counts[i].running || restart != nil && !l.begun[restart]:
			counts[i] = count{restart.integer(format(i).find("start").integer(0)), true}
			l.begun[restart] = true
		case i == level:
			counts[i].value++
		}
		style := format(i).find("numFmt").value()
		if format(level).find("isLgl").on() {
			style = "decimal"
		}
		text = strings.ReplaceAll(text, "%"+strconv.Itoa(i+1), counted(counts[i].value, style))
	}
	// Articles are a level below chapters, and are set not to restart with them.
	for i := level + 1; i < listLevels; i++ {
		if level < format(i).find("lvlRestart").integer(i) {
			counts[i].running = false
		}
	}
	switch {
	case text == "" || format(level).find("numFmt").value() == "bullet":
		return ""
	case strings.ContainsRune("）、", lastRune(text)):
		return text
	}
	return text + " "
}

func counted(n int, style string) string {
	signs := []rune(words().Counting[style])
	switch {
	case style == "none":
		return ""
	case style == "decimalZero":
		return fmt.Sprintf("%02d", n)
	case n >= 1 && n <= len(signs):
		return string(signs[n-1])
	case n >= 1 && n <= 9999 && (strings.Contains(style, "Counting") || strings.HasPrefix(style, "chinese") || style == "ideographDigital"):
		return Numeral(n)
	}
	return strconv.Itoa(n)
}
