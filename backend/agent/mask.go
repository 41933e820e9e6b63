package agent

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"luzheng/backend/grammar"
	"luzheng/backend/incident/note"
	"luzheng/backend/message"
	"luzheng/backend/privacy"
	"luzheng/backend/query"
)

// Mask turns the personal values in a question into their tokens. A stored name that is an ordinary
// word of the question, such as 周一, stays a word.
func (a *Agent) Mask(ctx context.Context, text string) (string, error) {
	return a.mask(ctx, text, false)
}

// mask is Mask. In prose, a label such as 当事人： makes even an ordinary word a name.
func (a *Agent) mask(ctx context.Context, text string, prose bool) (string, error) {
	matches, err := a.vault.Find(ctx, text)
	if err != nil || len(matches) == 0 {
		return text, err
	}
	g, err := a.Grammar(ctx)
	if err != nil {
		return "", err
	}
	return privacy.Replace(text, slices.DeleteFunc(matches, func(m privacy.Match) bool {
		return m.Kind == privacy.Name && g.Covers(text, m.Start, m.End, a.now()) && !(prose && privacy.Announces(text, m))
	})), nil
}

// maskNote masks words about an incident. Unless the run is a trial, values that are new get tokens of their own,
// so that an unmasked order can give them back.
func (a *Agent) maskNote(ctx context.Context, r Request, text string) (string, error) {
	if !r.Trial {
		if err := a.vault.LearnIfFree(ctx, text); err != nil {
			return "", err
		}
	}
	masked, err := a.mask(ctx, text, true)
	return privacy.PartLabels(masked), err
}

// maskMessage masks a chat message, as a note if it tells of an incident. A value that is only asked about is not stored.
func (a *Agent) maskMessage(ctx context.Context, r Request) (_ string, err error) {
	typed := r.Question
	if r.Question, err = a.Mask(ctx, typed); err != nil || r.Question == typed {
		return r.Question, err
	}
	g, err := a.Grammar(ctx)
	if err != nil {
		return "", err
	}
	s := situation{now: a.now(), grammar: g}
	if s.focus, err = a.Conversations.focus(ctx, r.Conversation); err != nil {
		return "", err
	}
	steps, _ := g.Read(s.question(r))
	remarks := func(step grammar.Step) bool { return step.Analysis == grammar.Response && step.Remark != "" }
	if slices.ContainsFunc(steps, remarks) || s.tidingsIn(r.Question) != nil && !g.Reads(s.question(r)) {
		return a.maskNote(ctx, r, typed)
	}
	return r.Question, nil
}

// maskStatement turns the personal values in SQL into their tokens, so that a filter on a name finds its rows.
func (a *Agent) maskStatement(ctx context.Context, statement string) (string, error) {
	matches, err := a.vault.Find(ctx, statement)
	runes := []rune(statement)
	var values []privacy.Match
	for _, m := range matches {
		if !query.InQuotes(string(runes[:m.Start])) {
			if runes[m.Start] < utf8.RuneSelf && !unicode.IsDigit(runes[m.Start]) {
				continue // max is a function here, whoever is called Max
			}
			m.Token = "'" + m.Token + "'" // a phone number written as a number
		}
		values = append(values, m)
	}
	return privacy.Replace(statement, values), err
}

// maskTidings masks what was typed about an incident, and takes the first of it as the run's subject.
func (a *Agent) maskTidings(ctx context.Context, r *Request) (err error) {
	t := *r.Tidings
	t.Reports, t.Corrections, r.Tidings = slices.Clone(t.Reports), slices.Clone(t.Corrections), &t
	var said []string
	for i, report := range t.Reports {
		if utf8.RuneCountInString(report.Text) > note.Longest {
			return message.Fail("agent.too_long", note.Longest)
		}
		if t.Reports[i].Text, err = a.maskNote(ctx, *r, report.Text); err != nil {
			return err
		}
		said = append(said, cmp.Or(t.Reports[i].Text, report.File))
	}
	for i, c := range t.Corrections {
		if t.Corrections[i].Value, err = a.maskNote(ctx, *r, c.Value); err != nil {
			return err
		}
		t.Corrections[i].By = r.By
		said = append(said, message.New("register.correction", c.Fact.Label(r.Lang), t.Corrections[i].Value).Text(r.Lang))
	}
	r.Question = cmp.Or(strings.Join(said, " "), t.Event, t.ID)
	return nil
}
