package model

import (
	"context"
	"encoding/json"

	"luzheng/backend/message"
	"luzheng/backend/picture"
	"luzheng/backend/privacy"
)

type noPicturesKey struct{}

// WithoutPictures returns a context in which a request that has a picture fails before anything is sent.
func WithoutPictures(ctx context.Context) context.Context {
	return context.WithValue(ctx, noPicturesKey{}, true)
}

// PicturesWithheld reports whether a context is one of WithoutPictures.
func PicturesWithheld(ctx context.Context) bool { return ctx.Value(noPicturesKey{}) != nil }

// outgoing returns a request as it may leave the machine.
func (c *Client) outgoing(ctx context.Context, r Request) (_ Request, err error) {
	if len(r.Pictures) > 0 && PicturesWithheld(ctx) {
		return r, message.Fail("outside.no_photos")
	}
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

// maskSchema masks a schema's strings, since its choices may come from the question or the data.
func (c *Client) maskSchema(ctx context.Context, schema json.RawMessage) (json.RawMessage, error) {
	if len(schema) == 0 {
		return nil, nil
	}
	return privacy.Reword(schema, func(text string) (string, error) { return c.mask(ctx, text) })
}
