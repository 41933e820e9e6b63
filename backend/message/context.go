package message

import "context"

type langKey struct{}

// WithLang returns a context whose caller reads this language.
func WithLang(ctx context.Context, lang Lang) context.Context {
	return context.WithValue(ctx, langKey{}, lang)
}

// LangOf returns the language that the context's caller reads.
func LangOf(ctx context.Context) Lang {
	if ctx.Value(langKey{}) == English {
		return English
	}
	return Chinese
}
