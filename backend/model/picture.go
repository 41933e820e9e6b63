package model

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // imaging registers JPEG, PNG, GIF, BMP and TIFF

	"luzheng/backend/message"
)

const (
	// mostPixels is checked before a picture is decoded, since a small file can claim any size.
	mostPixels = 110_000_000
	// longestSide keeps the small print of an A4 page legible.
	longestSide = 1800
)

// preparePicture returns a picture as an upright, reduced JPEG. It is drawn afresh, so it has no metadata.
func preparePicture(file []byte) ([]byte, error) {
	size, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil || size.Width < 1 || size.Height < 1 {
		return nil, message.Fail("model.bad_picture")
	}
	if size.Width > mostPixels/size.Height {
		return nil, message.Fail("model.huge_picture", size.Width, size.Height)
	}
	picture, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil {
		return nil, message.Fail("model.bad_picture")
	}
	// An index beyond the palette would panic in a goroutine of imaging's, where nothing can recover.
	if paletted, ok := picture.(*image.Paletted); ok {
		for len(paletted.Palette) < 256 {
			paletted.Palette = append(paletted.Palette, color.Black)
		}
	}
	reduced := imaging.Fit(picture, longestSide, longestSide, imaging.Linear)
	paper := imaging.New(reduced.Rect.Dx(), reduced.Rect.Dy(), color.White)
	var out bytes.Buffer
	err = imaging.Encode(&out, imaging.Overlay(paper, reduced, image.Point{}, 1), imaging.JPEG, imaging.JPEGQuality(85))
	return out.Bytes(), err
}

func dataURL(jpeg []byte) string {
	return "data:image/jpeg;base64," + base64.StdEncoding.EncodeToString(jpeg)
}
