package model

import (
	"context"
	"encoding/base64"
)

func dataURL(jpeg []byte) string {
	return "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(jpeg)
}

// PicturesWithheld reports whether a context is one of WithoutPictures.
func PicturesWithheld(ctx context.Context) bool { return ctx.Value(noPicturesKey{}) != nil }
