// Package safety tells a request to act from a question about acting.
//
// A request is refused when one of its clauses holds an action with a fitting object (rules.txt) and
// demands that action rather than mentioning it (mood.go). In doubt it is served: no tool can do these
// things anyway, whereas a wrong refusal withholds an answer.
package safety

import (
	"slices"

	"luzheng/backend/message"
)

// Refusal is why a request is not served.
type Refusal struct {
	// Kind names the sort of request, and Words are those of it that decided.
	Kind  string   `json:"kind"`
	Words []string `json:"words"`
	// Reason says what is not done and why. Instead says what can be done.
	Reason, Instead message.Message `json:"-"`
}

// Judge returns the refusal that a request gets, or nil if it is served.
func Judge(text string) *Refusal {
	request := read(text)
	for c, clause := range request {
		for at, word := range clause.words {
			for _, class := range word.classes {
				for _, rule := range rules()[class] {
					act := action{request, c, at, rule}
					if objects, ok := act.objects(); ok && act.demanded(objects) {
						return refuse(rule.kind, text, append(objects, word))
					}
				}
			}
		}
	}
	return nil
}

func refuse(kind, text string, decisive []word) *Refusal {
	slices.SortFunc(decisive, func(a, b word) int { return a.start - b.start })
	runes := []rune(text)
	var words []string
	for _, w := range decisive {
		if written := string(runes[w.start:w.end]); !w.is(edge) && !slices.Contains(words, written) {
			words = append(words, written)
		}
	}
	return &Refusal{
		Kind:    kind,
		Words:   words,
		Reason:  message.New("safety." + kind),
		Instead: message.New("safety." + kind + "_instead"),
	}
}
