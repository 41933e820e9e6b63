package model_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"slices"
	"testing"

	"github.com/disintegration/imaging"

	"luzheng/backend/model"
	"luzheng/backend/model/modeltest"
	"luzheng/backend/testbed"
)

func encoded(t *testing.T, picture image.Image, format imaging.Format) []byte {
	var file bytes.Buffer
	testbed.Must(t, imaging.Encode(&file, picture, format))
	return file.Bytes()
}

// pngOf returns a transparent picture.
func pngOf(t *testing.T, width, height int) []byte {
	return encoded(t, imaging.New(width, height, color.Transparent), imaging.PNG)
}

// photo is 60 by 20 and black at the left. Its EXIF block turns it clockwise, and names a place.
func photo(t *testing.T) []byte {
	file := encoded(t, imaging.Paste(imaging.New(60, 20, color.White), imaging.New(20, 20, color.Black), image.Point{}), imaging.JPEG)
	exif := "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08" + "\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00" + "\x00\x00\x00\x00" + "GPS 40.37N"
	return slices.Concat(file[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, []byte(exif), file[2:])
}

func TestPicturesLeaveUprightSmallAndBare(t *testing.T) {
	shortPalette := image.NewPaletted(image.Rect(0, 0, 8, 8), color.Palette{color.White, color.White, color.White})
	shortPalette.Pix[63] = 3
	for name, c := range map[string]struct {
		file []byte
		size image.Point
		// dark is true if the top right corner is.
		dark bool
	}{
		"a photo taken sideways":      {photo(t), image.Pt(20, 60), true},
		"wide and transparent":        {pngOf(t, 3600, 100), image.Pt(1800, 50), false},
		"an index beyond the palette": {encoded(t, shortPalette, imaging.PNG), image.Pt(8, 8), false},
	} {
		t.Run(name, func(t *testing.T) {
			server := modeltest.Server(t, always(reply{Text: "路"})).WithVision()
			_, err := clientOn(t, server.Env()).Ask(t.Context(), model.Request{User: "这是什么", Pictures: [][]byte{c.file}})
			wantError(t, err, "")
			r := server.Requests()[0]
			sent, err := jpeg.Decode(bytes.NewReader(r.Pictures[0]))
			testbed.Must(t, err)
			if red, _, _, _ := sent.At(c.size.X-1, 0).RGBA(); sent.Bounds().Size() != c.size || red < 0x8000 != c.dark {
				t.Errorf("sent %v with a corner of %x", sent.Bounds().Size(), red)
			}
			if bytes.Contains(r.Pictures[0], []byte("Exif")) || bytes.Contains(r.Pictures[0], []byte("GPS")) {
				t.Error("metadata was sent")
			}
			if r.Model != modeltest.VisionModel || r.User != "这是什么" || !bytes.Contains([]byte(r.Body), []byte(`"detail":"high"`)) {
				t.Errorf("sent %s", r.Body)
			}
		})
	}
}

func TestPicturesThatAreNotSent(t *testing.T) {
	huge := pngOf(t, 1, 1)
	binary.BigEndian.PutUint64(huge[16:], 50000<<32|50000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	server := modeltest.Server(t, always(reply{Text: "路"}))
	client := clientOn(t, server.Env())
	ask := func(file []byte) error {
		_, err := client.Ask(t.Context(), model.Request{Pictures: [][]byte{file}})
		return err
	}
	wantError(t, ask(photo(t)), "model.unset") // the chat model never stands in
	server.WithVision()
	wantError(t, ask(huge), "picture.huge")
	wantError(t, ask([]byte("%PDF-1.7")), "picture.unknown")
	wantError(t, ask(pngOf(t, 9, 9)[:45]), "picture.damaged")
	if len(server.Requests()) > 0 {
		t.Error("something was sent")
	}
}
