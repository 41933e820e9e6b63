package evidence

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"luzheng/backend/language"
)

//go:embed observation.yaml
var observationFile []byte

var observationWords = sync.OnceValue(func() (v struct{ Judgements, Counts, Counters wordList }) {
	if err := yaml.Unmarshal(observationFile, &v); err != nil {
		panic(fmt.Sprintf("observation.yaml: %v", err))
	}
	return v
})

// CheckObservation returns why a model's note on a picture must not be shown, or nil. A picture bears out no
// article, verdict or measurement. The tokens are those that stand for personal values in the note.
func CheckObservation(note string, tokens ...string) *Rejection {
	w, folded := observationWords(), language.Fold(note)
	for _, token := range tokens {
		folded = strings.Replace(folded, token, "|", 1)
	}
	text := []rune(folded)
	for at := range text {
		if length := w.Judgements.at(text, at); length > 0 {
			return &Rejection{note, Claim, string(text[at : at+length])}
		}
	}
	for _, quantity := range Quantities(text) {
		if q := []rune(quantity); w.Counts.at(q, 0) == 0 || w.Counters.at(q, 1) != len(q)-1 {
			return &Rejection{note, Quantity, quantity}
		}
	}
	return nil
}
