package model

import (
	"strings"
	"unicode"
)

const (
	thinkingOpens  = "<think>"
	thinkingCloses = "</think>"
)

// thinkingFilter takes a reply in pieces, which may end within a tag, and passes on what is not thinking.
type thinkingFilter struct {
	onText    func(string)
	onRetract func()
	// hold keeps text back until a closing tag or the end shows whether it is thinking.
	hold bool

	// untagged is true once a closing tag has come with no opening one.
	untagged bool
	inside   bool
	// unread may be the start of a tag.
	unread string
	text   strings.Builder
	passed int
}

func (f *thinkingFilter) write(piece string) {
	f.unread += piece
	for {
		before, rest, found := strings.Cut(f.unread, "<")
		f.keep(before)
		if f.unread = ""; !found {
			break
		}
		rest = "<" + rest
		switch {
		case strings.HasPrefix(rest, thinkingOpens):
			f.inside, f.unread = true, rest[len(thinkingOpens):]
		case strings.HasPrefix(rest, thinkingCloses):
			f.close()
			f.unread = rest[len(thinkingCloses):]
		case strings.HasPrefix(thinkingOpens, rest) || strings.HasPrefix(thinkingCloses, rest):
			f.unread = rest
			f.pass()
			return
		default:
			f.keep("<")
			f.unread = rest[1:]
		}
	}
	f.pass()
}

func (f *thinkingFilter) close() {
	if !f.inside {
		if f.passed > 0 && f.onRetract != nil {
			f.onRetract()
		}
		f.text.Reset()
		f.untagged, f.passed = true, 0
	}
	f.inside, f.hold = false, false
}

func (f *thinkingFilter) keep(text string) {
	if f.text.Len() == 0 {
		text = strings.TrimLeftFunc(text, unicode.IsSpace)
	}
	if !f.inside {
		f.text.WriteString(text)
	}
}

// pass keeps trailing space back, so that the pieces add up to the trimmed reply.
func (f *thinkingFilter) pass() {
	if text := f.trimmed(); f.onText != nil && !f.hold && len(text) > f.passed {
		f.onText(text[f.passed:])
		f.passed = len(text)
	}
}

func (f *thinkingFilter) trimmed() string {
	return strings.TrimRightFunc(f.text.String(), unicode.IsSpace)
}

// finish returns the whole reply.
func (f *thinkingFilter) finish() string {
	f.keep(f.unread)
	f.unread, f.hold = "", false
	f.pass()
	return f.trimmed()
}
