// Package evidence stands between a model's words and the reader.
//
// A model is given a numbered sheet of evidence and writes sentences that refer to it: [1] cites a
// passage, and [f1] stands for a figure, which code writes out with its label and unit. A sentence
// passes only if it refers to something, and has nothing bare in it: no quantity, article, quotation,
// data value, name or verdict that is not word for word in one passage that it cites.
package evidence

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"luzheng/backend/language"
	"luzheng/backend/message"
)

// Sheet is all that a model may speak of.
type Sheet struct {
	Question string
	// Passages are cited as [1], [2] and so on.
	Passages []Passage
	// Figures are clauses that code wrote, in Markdown, referred to as [f1], [f2] and so on.
	Figures []string
	// Values are the data's own labels, which only a figure may name.
	Values []string
}

// Passage is a text that can be cited.
type Passage struct {
	// Label is the document's title and the place in it.
	Label, Text string
}

// Fault is why a sentence was held back.
type Fault string

// The faults.
const (
	Uncited   Fault = "uncited"
	NoSuchRef Fault = "no_such_reference"
	Quantity  Fault = "quantity"
	Quotation Fault = "quotation"
	Value     Fault = "value"
	Claim     Fault = "claim"
	Strange   Fault = "strange"
	Echo      Fault = "echo"
)

// Rejection is a sentence that must not reach the reader. It belongs in the trace alone.
type Rejection struct {
	Sentence string `json:"sentence"`
	Fault    Fault  `json:"fault"`
	// Words are those at fault.
	Words string `json:"words,omitempty"`
}

var reference = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[\[【]\s*([fF]?)(\d{1,3})\s*[\]】]`) })

// Check returns a sentence in Markdown, with its figures written out, or else why it fails.
func (s Sheet) Check(sentence string) (string, *Rejection) {
	var cited []Passage
	var rendered strings.Builder
	escape := func(text string) string { return message.New("common.text", text).Markdown(message.Chinese) }
	references, from := reference().FindAllStringSubmatchIndex(sentence, -1), 0
	for _, at := range references {
		n, _ := strconv.Atoi(sentence[at[4]:at[5]]) // the pattern has three digits at most
		rendered.WriteString(escape(sentence[from:at[0]]))
		switch figure := at[3] > at[2]; {
		case figure && n >= 1 && n <= len(s.Figures):
			rendered.WriteString(s.Figures[n-1])
		case !figure && n >= 1 && n <= len(s.Passages):
			cited = append(cited, s.Passages[n-1])
			rendered.WriteString("[" + strconv.Itoa(n) + "]")
		default:
			return "", &Rejection{sentence, NoSuchRef, sentence[at[0]:at[1]]}
		}
		from = at[1]
	}
	if len(references) == 0 {
		return "", &Rejection{Sentence: sentence, Fault: Uncited}
	}
	own := reference().ReplaceAllString(sentence, "|")
	if fault, words := s.bare(own, cited); fault != "" {
		return "", &Rejection{sentence, fault, words}
	}
	if len(cited) == len(references) && s.echoes(own) {
		return "", &Rejection{Sentence: sentence, Fault: Echo}
	}
	return rendered.String() + escape(sentence[from:]), nil
}

// echoes reports whether a sentence only repeats the question or a passage's label, as weak models do.
func (s Sheet) echoes(own string) bool {
	letters := func(text string) string {
		return strings.Join(strings.FieldsFunc(language.Fold(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }), "")
	}
	said := letters(own)
	has := func(text string) bool { return strings.Contains(letters(text), said) }
	quotes := slices.ContainsFunc(s.Passages, func(p Passage) bool { return has(p.Text) }) // as the answer to 是否禁止… does
	return has(s.Question) && !quotes || slices.ContainsFunc(s.Passages, func(p Passage) bool { return has(p.Label) })
}

// bare looks for what the model's own words state without ground. One passage must bear them all out,
// or a penalty from one article could be put under the number of another.
func (s Sheet) bare(own string, cited []Passage) (fault Fault, words string) {
	text, sources := []rune(language.Fold(own)), language.Fold(s.Question)
	for _, p := range cited {
		sources += "|" + language.Fold(p.Label+"|"+p.Text)
	}
	if len(cited) == 0 {
		cited = []Passage{{}}
	}
	for _, p := range cited {
		if fault, words = s.unsupported(text, language.Fold(p.Label+"|"+p.Text)); fault == "" {
			break
		}
	}
	if fault == "" {
		said := string(text)
		for _, p := range s.Passages {
			said = strings.ReplaceAll(said, language.Fold(p.Label), "") // a long label must not make new words seem few
		}
		if words = strange([]rune(said), sources); words != "" {
			fault = Strange
		}
	}
	return fault, words
}

func (s Sheet) unsupported(text []rune, passage string) (Fault, string) {
	stated := func(find func([]rune) []string) func(string) bool {
		all := find([]rune(passage))
		return func(words string) bool { return slices.Contains(all, words) }
	}
	within := func(words string) bool { return strings.Contains(passage, words) }
	var values []string
	for _, value := range s.Values {
		if folded := language.Fold(value); len([]rune(folded)) > 1 && strings.Contains(string(text), folded) {
			values = append(values, folded)
		}
	}
	for _, kind := range []struct {
		fault     Fault
		found     []string
		supported func(string) bool
	}{
		{Quantity, Quantities(text), stated(Quantities)},
		{Quotation, quotations(text), within},
		{Value, values, within},
		{Claim, claims(text), stated(claims)},
	} {
		for _, words := range kind.found {
			if !kind.supported(words) {
				return kind.fault, words
			}
		}
	}
	return "", ""
}
