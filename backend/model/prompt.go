package model

import (
	"context"
	"errors"
	"strings"
	"sync"
	"text/template"
)

// Prompt is a text that defines the templates "system" and "user". In them, next turns an index into a number from 1.
type Prompt struct{ parsed func() *template.Template }

// NewPrompt takes a text that ships with the program. It is parsed on first use, which panics if it is malformed.
func NewPrompt(text string) Prompt {
	return Prompt{sync.OnceValue(func() *template.Template {
		functions := template.FuncMap{"next": func(i int) int { return i + 1 }}
		return template.Must(template.New("").Funcs(functions).Parse(text))
	})}
}

// Ask sends a request, with the prompt filled in from data.
func (p Prompt) Ask(ctx context.Context, c *Client, r Request, data any) (Reply, error) {
	var system, user strings.Builder
	if err := errors.Join(p.parsed().ExecuteTemplate(&system, "system", data), p.parsed().ExecuteTemplate(&user, "user", data)); err != nil {
		return Reply{}, err
	}
	r.System, r.User = system.String(), user.String()
	return c.Ask(ctx, r)
}
