package model

import (
	"context"
	"encoding/json"
	"errors"
	"regexp"
	"sync"

	"luzheng/backend/picture"
	"luzheng/backend/privacy"
)

// outgoing returns a request as it may leave the machine.
func (c *Client) outgoing(ctx context.Context, r Request) (_ Request, err error) {
	if r.System, err = c.mask(ctx, r.System); err != nil {
		return r, err
	}
	if r.User, err = c.mask(ctx, r.User); err != nil {
		return r, err
	}
	if r.Schema, err = c.maskSchema(ctx, r.Schema); err != nil {
		return r, err
	}
	files := r.Pictures
	r.Pictures = make([][]byte, len(files))
	for i, file := range files {
		if r.Pictures[i], err = picture.Reduce(ctx, file, picture.Legible); err != nil {
			return r, err
		}
	}
	return r, nil
}

func (c *Client) mask(ctx context.Context, text string) (string, error) {
	matches, err := c.vault.Find(ctx, text)
	return privacy.Replace(text, matches), err
}

var jsonString = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"(?:[^"\\]|\\.)*"`) })

// maskSchema masks a schema's strings, since its choices may come from the question or the data.
func (c *Client) maskSchema(ctx context.Context, schema json.RawMessage) (_ json.RawMessage, failed error) {
	if len(schema) == 0 {
		return nil, nil
	}
	masked := jsonString().ReplaceAllFunc(schema, func(literal []byte) []byte {
		var text string
		decodeErr := json.Unmarshal(literal, &text)
		masked, err := c.mask(ctx, text)
		if failed = errors.Join(failed, decodeErr, err); masked != text {
			literal, _ = json.Marshal(masked)
		}
		return literal
	})
	return masked, failed
}
