package model

import (
	"context"
	"errors"
	"strings"
	"unicode/utf8"
)

// clauseEnds are marks that no personal value has within it.
const clauseEnds = "，。；！？\n"

// chatMasked is chat, with the personal values of the reply turned into tokens. A model can read one off a picture, or
// make one up. Text is passed on a clause at a time, since a value can be split between two pieces.
func (c *Client) chatMasked(ctx context.Context, l *link, r Request) (Reply, error) {
	onText, onRetract := r.OnText, r.OnRetract
	if onText == nil {
		onText = func(string) {}
	}
	if r.Schema != nil {
		r.OnText = nil
		reply, err := l.chat(ctx, r)
		if err != nil {
			return Reply{}, err
		}
		masked, err := c.maskSchema(ctx, []byte(reply.Text))
		if reply.Text = string(masked); err == nil {
			onText(reply.Text)
		}
		return reply, err
	}

	var pending string
	var failed error
	pass := func(length int) {
		masked, err := c.mask(ctx, pending[:length])
		if pending, failed = pending[length:], errors.Join(failed, err); failed == nil && masked != "" {
			onText(masked)
		}
	}
	if r.OnText != nil {
		r.OnText = func(piece string) {
			pending += piece
			if at := strings.LastIndexAny(pending, clauseEnds); at >= 0 {
				_, size := utf8.DecodeRuneInString(pending[at:])
				pass(at + size)
			}
		}
	}
	if onRetract != nil {
		r.OnRetract = func() {
			pending = ""
			onRetract()
		}
	}
	reply, err := l.chat(ctx, r)
	if err == nil && r.Learn {
		err = c.vault.LearnIfFree(ctx, reply.Text)
	}
	if err != nil {
		return Reply{}, err
	}
	pass(len(pending))
	if reply.Text, err = c.mask(ctx, reply.Text); err != nil || failed != nil {
		return Reply{}, errors.Join(err, failed)
	}
	return reply, nil
}
