// Package picture reads image files: upright, reduced, with their time and place and a perceptual hash.
package picture

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // imaging registers JPEG, PNG, GIF, BMP and TIFF
	"golang.org/x/sync/semaphore"

	"luzheng/backend/message"
)

const (
	// MaxBytes is the size of the largest file that is read.
	MaxBytes = 50 << 20
	// MaxPixels and maxSide are checked before a picture is decoded, since a small file can claim any size.
	MaxPixels = 110_000_000
	maxSide   = 30_000
	// Legible is the longest side that keeps the small print of an A4 page legible.
	Legible = 1800

	quality = 85
)

// Picture is a file's picture, upright, opaque and perhaps reduced.
type Picture struct {
	// Width and Height are those of the upright picture before it was reduced.
	Width, Height int
	// Extension is the usual one of the file's real format, such as .jpg.
	Extension string
	Metadata
	pixels *image.NRGBA
}

// decoding bounds the pixels that are in memory at full size, however many pictures are being read.
var decoding = semaphore.NewWeighted(MaxPixels)

// Read decodes a file, and reduces it to fit a square of this side. It never enlarges.
func Read(ctx context.Context, file []byte, side int) (*Picture, error) {
	if len(file) > MaxBytes {
		return nil, message.Fail("picture.heavy", MaxBytes>>20)
	}
	size, format, err := measure(file)
	if err != nil {
		return nil, err
	}
	pixels := int64(size.Width * size.Height)
	if err := decoding.Acquire(ctx, pixels); err != nil {
		return nil, err
	}
	defer decoding.Release(pixels)
	whole, err := decode(ctx, file, format)
	if err != nil {
		return nil, err
	}
	p := &Picture{Width: whole.Bounds().Dx(), Height: whole.Bounds().Dy(), Extension: "." + format, Metadata: readMetadata(file, format)}
	if format == "jpeg" {
		p.Extension = ".jpg"
	}
	p.pixels = fit(whole, side)
	if _, lossless := whole.(*image.NRGBA); format == "webp" && !lossless {
		p.pixels = imaging.AdjustFunc(p.pixels, fullRange)
	}
	p.pixels = onPaper(p.pixels)
	// A HEIC file's own boxes turn it, and its decoder has obeyed them. Its EXIF tag only repeats them.
	if turn, ok := turns[p.orientation]; ok && format != heif {
		if p.pixels = turn(p.pixels); p.orientation >= firstSideways {
			p.Width, p.Height = p.Height, p.Width
		}
	}
	return p, nil
}

// Reduce returns a file as an upright JPEG that fits a square of this side.
func Reduce(ctx context.Context, file []byte, side int) ([]byte, error) {
	p, err := Read(ctx, file, side)
	if err != nil {
		return nil, err
	}
	return p.JPEG(side)
}

// JPEG returns the picture, fitted to a square of this side. It is drawn afresh, so it has no metadata.
func (p *Picture) JPEG(side int) ([]byte, error) {
	var out bytes.Buffer
	pixels := p.pixels
	if max(pixels.Rect.Dx(), pixels.Rect.Dy()) > side {
		pixels = fit(pixels, side)
	}
	// Opaque pixels are the same premultiplied, which the encoder has a fast path for.
	err := jpeg.Encode(&out, (*image.RGBA)(pixels), &jpeg.Options{Quality: quality})
	return out.Bytes(), err
}

// measure reads a file's header, and fails if the picture is not to be decoded.
func measure(file []byte) (size image.Config, format string, err error) {
	defer survive(&err)
	if isHEIF(file) {
		size, err = measureHEIF(file)
		format = heif
	} else {
		size, format, err = image.DecodeConfig(bytes.NewReader(file))
	}
	if errors.Is(err, image.ErrFormat) {
		return size, "", message.Wrap(err, "picture.unknown")
	} else if err != nil {
		return size, "", message.Wrap(err, "picture.damaged")
	}
	return size, format, checkSize(size.Width, size.Height)
}

// survive, deferred, takes a decoder's panic for a damaged file.
func survive(err *error) {
	if recover() != nil {
		*err = message.Fail("picture.damaged")
	}
}

func decode(ctx context.Context, file []byte, format string) (whole image.Image, err error) {
	defer survive(&err)
	if format == heif {
		whole, err = decodeHEIF(ctx, file)
	} else if whole, _, err = image.Decode(bytes.NewReader(file)); err != nil {
		err = message.Wrap(err, "picture.damaged")
	}
	if err != nil {
		return nil, err
	}
	// An index beyond the palette would panic in a goroutine of imaging's, where nothing can recover.
	if paletted, ok := whole.(*image.Paletted); ok {
		for len(paletted.Palette) < 256 {
			paletted.Palette = append(paletted.Palette, color.Black)
		}
	}
	return whole, checkSize(whole.Bounds().Dx(), whole.Bounds().Dy()) // a header may say otherwise
}

func checkSize(width, height int) error {
	switch {
	case width < 1 || height < 1:
		return message.Fail("picture.damaged")
	case max(width, height) > maxSide || width*height > MaxPixels:
		return message.Fail("picture.huge", width, height, MaxPixels/1_000_000, maxSide, MaxPixels/10_000)
	}
	return nil
}

func fit(whole image.Image, side int) *image.NRGBA {
	width, height := whole.Bounds().Dx(), whole.Bounds().Dy()
	longest := max(width, height, side)
	scaled := func(length int) int { return max(1, (length*side+longest/2)/longest) }
	return imaging.Resize(whole, scaled(width), scaled(height), imaging.Linear)
}

// fullRange stretches the video levels of lossy WebP, 16 to 235, which its decoder takes for 0 to 255.
func fullRange(c color.NRGBA) color.NRGBA {
	stretch := func(level uint8) uint8 { return uint8((int(min(max(level, 16), 235)) - 16) * 255 / 219) }
	return color.NRGBA{R: stretch(c.R), G: stretch(c.G), B: stretch(c.B), A: c.A}
}

// onPaper puts white behind whatever is transparent.
func onPaper(pixels *image.NRGBA) *image.NRGBA {
	if pixels.Opaque() {
		return pixels
	}
	paper := imaging.New(pixels.Rect.Dx(), pixels.Rect.Dy(), color.White)
	draw.Draw((*image.RGBA)(paper), paper.Rect, pixels, image.Point{}, draw.Over)
	return paper
}

// turns undo each EXIF orientation. Those from firstSideways on swap width and height.
var turns = map[int]func(image.Image) *image.NRGBA{
	2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV,
	5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
}

const firstSideways = 5
