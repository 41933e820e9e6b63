package similar

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"

	"luzheng/backend/message"
)

//go:embed words.yaml
var wordsFile []byte

// weight is what it counts to share a notion.
type weight int

const (
	setting weight = 1
	thing   weight = 3
	act     weight = 5
)

// notion is something that a scene may have, whichever word names it.
type notion struct {
	chinese []string
	english string
	weight  weight
}

func (n *notion) name(lang message.Lang) string {
	if lang == message.English {
		return n.english
	}
	return n.chinese[0]
}

// role is what a word does in its clause.
type role int

const (
	unknown role = iota
	naming
	unseen
	whether
	lacking
	absent
	turn
	of
	filler
	stop
)

type meaning struct {
	role   role
	notion *notion
}

// node is a node of a trie of words.
type node struct {
	meaning
	next map[rune]*node
}

type vocabulary struct {
	root                        *node
	judging, decisions, pending []string
	figure                      *regexp.Regexp
}

var words = sync.OnceValue(func() *vocabulary {
	var file struct {
		Acts, Things, Settings                               []string
		Unseen, Whether, Lacking, Absent, Turns, Of, Fillers string
		Judging, Figure, Decisions, Pending                  string
	}
	if err := yaml.Unmarshal(wordsFile, &file); err != nil {
		panic(fmt.Sprintf("words.yaml: %v", err))
	}
	v := &vocabulary{root: &node{}, judging: list(file.Judging), figure: regexp.MustCompile(file.Figure), decisions: list(file.Decisions), pending: list(file.Pending)}
	for w, lines := range map[weight][]string{act: file.Acts, thing: file.Things, setting: file.Settings} {
		for _, line := range lines {
			names := list(line)
			english := slices.IndexFunc(names, func(name string) bool { return latin(rune(name[0])) })
			v.add(names, meaning{naming, &notion{chinese: names[:english], english: names[english], weight: w}})
		}
	}
	for r, line := range map[role]string{unseen: file.Unseen, whether: file.Whether, lacking: file.Lacking, absent: file.Absent, turn: file.Turns, of: file.Of, filler: file.Fillers} {
		v.add(list(line), meaning{role: r})
	}
	return v
})

func list(line string) []string {
	fields := strings.Fields(line)
	for i, field := range fields {
		fields[i] = strings.ReplaceAll(field, "_", " ")
	}
	return fields
}

func (v *vocabulary) add(spellings []string, m meaning) {
	for _, word := range spellings {
		v.insert(word, m)
		if latin(rune(word[0])) && (m.role == naming || m.role == filler) {
			v.insert(word+"s", m)
			v.insert(word+"es", m)
		}
	}
}

func (v *vocabulary) insert(word string, m meaning) {
	at := v.root
	for _, r := range word {
		if at.next == nil {
			at.next = map[rune]*node{}
		}
		if at.next[r] == nil {
			at.next[r] = &node{}
		}
		at = at.next[r]
	}
	at.meaning = m
}

// wordAt returns the longest word that starts at text[from]. An English word is never part of another.
func (v *vocabulary) wordAt(text []rune, from int) (m meaning, end int) {
	if splits(text, from) {
		return m, from
	}
	end = from
	for i, at := from, v.root; i < len(text); i++ {
		if at = at.next[text[i]]; at == nil {
			break
		}
		if at.role != unknown && !splits(text, i+1) {
			m, end = at.meaning, i+1
		}
	}
	return m, end
}

// splits reports whether a cut before text[at] would fall within an English word or a code.
func splits(text []rune, at int) bool {
	return at > 0 && at < len(text) && latin(text[at-1]) && latin(text[at])
}

func latin(r rune) bool { return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)) }

func hasAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}
