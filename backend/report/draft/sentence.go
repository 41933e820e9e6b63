package draft

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"luzheng/backend/message"
)

// Verbatim is an argument that is someone's own text, whose spaces are left as they are.
type Verbatim string

// sentence is rendered text with the figures that it holds, in their order.
type sentence struct {
	text    string
	figures []Figure
}

// An argument that has to be found again after rendering is replaced by its number between two noncharacters.
const opens, closes = "\uFDD0", "\uFDD1"

var (
	marker = regexp.MustCompile(opens + `(\d+)` + closes)
	// An official document has no space beside a Chinese character, where an answer on screen has one.
	spaceAfter  = regexp.MustCompile(`([\p{Han}（），。；：、]) +`)
	spaceBefore = regexp.MustCompile(` +([\p{Han}（），。；：、])`)
)

func render(m message.Message, lang message.Lang) (s sentence) {
	var held []any
	text := mark(m, &held).Text(lang)
	if lang != message.English {
		text = spaceBefore.ReplaceAllString(spaceAfter.ReplaceAllString(text, "$1"), "$1")
	}
	s.text = marker.ReplaceAllStringFunc(text, func(found string) string {
		at, err := strconv.Atoi(strings.Trim(found, opens+closes))
		if err != nil || at >= len(held) {
			return found
		}
		if figure, ok := held[at].(Figure); ok {
			s.figures = append(s.figures, figure)
			return figure.String()
		}
		return strings.Join(strings.Fields(string(held[at].(Verbatim))), " ")
	})
	return s
}

// capitalised opens English with a capital.
func (s sentence) capitalised(lang message.Lang) sentence {
	if lang == message.English && s.text != "" && s.text[0] < unicode.MaxASCII {
		s.text = strings.ToUpper(s.text[:1]) + s.text[1:]
	}
	return s
}

// mark returns the message with markers for its figures and verbatim texts, at any depth.
func mark(m message.Message, held *[]any) message.Message {
	m.Args = slices.Clone(m.Args)
	for i, arg := range m.Args {
		switch v := arg.(type) {
		case Figure, Verbatim:
			m.Args[i], *held = opens+strconv.Itoa(len(*held))+closes, append(*held, v)
		case message.Message:
			m.Args[i] = mark(v, held)
		case []message.Message:
			m.Args[i] = Each(v, func(item message.Message) message.Message { return mark(item, held) })
		}
	}
	return m
}

func say(key string, args ...any) message.Message { return message.New("draft."+key, args...) }

// Plain returns a message that is just its argument.
func Plain(arg any) message.Message { return message.New("common.text", arg) }

// Each words every item.
func Each[T any](items []T, word func(T) message.Message) []message.Message {
	words := make([]message.Message, len(items))
	for i, item := range items {
		words[i] = word(item)
	}
	return words
}

// Some lists the first few items, and says so if there are more.
func Some(items []message.Message, most int) message.Message {
	if len(items) > most {
		return say("and_others", items[:most])
	}
	return Plain(items)
}

// Commas joins the parts of a clause.
func Commas(parts ...message.Message) message.Message { return message.Join("draft.comma", parts...) }

// Clauses joins clauses that may have commas of their own.
func Clauses(parts ...message.Message) message.Message {
	return message.Join("draft.semicolon", parts...)
}

// Sentence ends some parts, which commas join, with a full stop.
func Sentence(parts ...message.Message) message.Message { return say("sentence", Commas(parts...)) }
