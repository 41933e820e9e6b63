package skill

import (
	"context"
	"embed"
	"errors"
	"strings"
	"sync"
	"text/template"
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

// prompt is a file of prompts/, which defines the templates "system" and "user".
type prompt func() *template.Template

var (
	factsPrompt     = promptOf("facts")
	riskPrompt      = promptOf("risk")
	wordingPrompt   = promptOf("wording")
	rewordingPrompt = promptOf("rewording")
)

func promptOf(name string) prompt {
	return sync.OnceValue(func() *template.Template {
		functions := template.FuncMap{"next": func(i int) int { return i + 1 }}
		return template.Must(template.New("").Funcs(functions).ParseFS(promptFiles, "prompts/"+name+".md"))
	})
}

// ask sends a request, with the prompt filled in from data.
func (p prompt) ask(ctx context.Context, models *model.Client, request model.Request, data any) (model.Reply, error) {
	var system, user strings.Builder
	if err := errors.Join(p().ExecuteTemplate(&system, "system", data), p().ExecuteTemplate(&user, "user", data)); err != nil {
		return model.Reply{}, err
	}
	request.System, request.User = system.String(), user.String()
	return models.Ask(ctx, request)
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
