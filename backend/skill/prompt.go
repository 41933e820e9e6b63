package skill

import (
	"context"
	"embed"
	"unicode/utf8"

	"luzheng/backend/evidence"
	"luzheng/backend/model"
	"luzheng/backend/trace"
)

// These keep a request within a context of 4,000 tokens.
const (
	evidenceRunes = 1400
	guideRunes    = 500
	wordingTokens = 500
)

//go:embed prompts/*.md
var promptFiles embed.FS

var (
	factsPrompt     = promptOf("facts")
	riskPrompt      = promptOf("risk")
	wordingPrompt   = promptOf("wording")
	rewordingPrompt = promptOf("rewording")
)

func promptOf(name string) model.Prompt {
	text, _ := promptFiles.ReadFile("prompts/" + name + ".md") // an absent file fails when it is asked
	return model.NewPrompt(string(text))
}

// noteVerified records how much of a reply the verifier passed, and what it rejected.
func noteVerified(ctx context.Context, passed int, rejected []evidence.Rejection) {
	trace.Note(ctx, "verifier", struct {
		Passed   int                  `json:"passed"`
		Rejected []evidence.Rejection `json:"rejected"`
	}{passed, rejected})
}

// firstRunes returns as much of a text as there is room for.
func firstRunes(text string, most int) string {
	runes := []rune(text)
	return string(runes[:min(len(runes), most)])
}

// abridged is firstRunes with a mark where the text was cut.
func abridged(text string, most int) string {
	if utf8.RuneCountInString(text) > most {
		return firstRunes(text, most) + "…"
	}
	return text
}
