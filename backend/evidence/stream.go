package evidence

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
)

// Stream checks a model's text as it arrives, a sentence at a time.
type Stream struct {
	Sheet Sheet
	// OnPass, if set, is called after each sentence that passes.
	OnPass func()

	// Passed are in Markdown.
	Passed   []string
	Rejected []Rejection

	pending string
}

// A sentence ends at its stop and the references after it, once something else follows; or at the end of a line.
var sentenceEnd = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^([^\n。！？]*(?:[。！？](?:[ \t]*[\[【]\s*\d+\s*[\]】])*)?)[ \t]*(?:\n|$)|^([^\n。！？]*[。！？](?:[ \t]*[\[【]\s*\d+\s*[\]】])*)`)
})

// unfinishedTail is what could still turn out to be a reference of the sentence before it.
var unfinishedTail = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[ \t]*(?:[\[【]\s*\d*\s*)?$`) })

var listMarker = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^\s*(?:[-*•#>]+|\d{1,2}[.、)）]|[（(][一二三四五六七八九\d][）)])\s*`)
})

// Write takes the next piece of the text.
func (s *Stream) Write(piece string) {
	s.pending += piece
	for {
		sentence := sentenceEnd().FindString(s.pending)
		rest := s.pending[len(sentence):]
		if !strings.HasSuffix(sentence, "\n") && unfinishedTail().MatchString(rest) {
			return
		}
		s.pending = rest
		s.check(sentence)
	}
}

// Close checks what is left of a text that has ended properly.
func (s *Stream) Close() { s.Write("\n") }

// Retract goes back to when so many sentences had passed and failed. What came since was cut off, or was the model's thinking.
func (s *Stream) Retract(passed, rejected int) {
	s.Passed, s.Rejected, s.pending = s.Passed[:passed], s.Rejected[:rejected], ""
	if s.OnPass != nil {
		s.OnPass()
	}
}

func (s *Stream) check(sentence string) {
	if marker := listMarker().FindString(sentence); !strings.HasSuffix(marker, ".") || !strings.ContainsAny(sentence[len(marker):min(len(marker)+1, len(sentence))], "0123456789") {
		sentence = sentence[len(marker):] // but 1.5万 is no item of a list
	}
	sentence = strings.TrimSpace(strings.ReplaceAll(sentence, "**", ""))
	if !strings.ContainsFunc(sentence, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }) {
		return
	}
	rendered, rejection := s.Sheet.Check(sentence)
	switch {
	case rejection != nil:
		s.Rejected = append(s.Rejected, *rejection)
	case !slices.Contains(s.Passed, rendered):
		if s.Passed = append(s.Passed, rendered); s.OnPass != nil {
			s.OnPass()
		}
	}
}
