package picture_test

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/disintegration/imaging"

	"luzheng/backend/message"
	"luzheng/backend/picture"
	"luzheng/backend/testbed"
)

func encoded(t testing.TB, pixels image.Image, format imaging.Format, options ...imaging.EncodeOption) []byte {
	var file bytes.Buffer
	testbed.Must(t, imaging.Encode(&file, pixels, format, options...))
	return file.Bytes()
}

func public(t testing.TB, name string) []byte {
	file, err := os.ReadFile(testbed.Public(t, name))
	testbed.Must(t, err)
	return file
}

func read(t testing.TB, file []byte) *picture.Picture {
	t.Helper()
	p, err := picture.Read(t.Context(), file, picture.Legible)
	testbed.Must(t, err)
	return p
}

// oriented gives a JPEG an EXIF orientation.
func oriented(file []byte, orientation byte) []byte {
	exif := "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00\x00\x00\x00\x00"
	return slices.Concat(file[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, []byte(exif), file[2:])
}

func TestEachOrientationComesOutUpright(t *testing.T) {
	stored := encoded(t, imaging.Paste(imaging.New(60, 30, color.White), imaging.New(16, 16, color.Black), image.Point{}), imaging.JPEG)
	// Where the stored top left corner belongs, by the EXIF standard. 0 and 9 are no orientation.
	corners := []image.Point{{0, 0}, {0, 0}, {59, 0}, {59, 29}, {0, 29}, {0, 0}, {29, 0}, {29, 59}, {0, 59}, {0, 0}}
	for orientation, corner := range corners {
		p := read(t, oriented(stored, byte(orientation)))
		file, err := p.JPEG(100)
		testbed.Must(t, err)
		shown, err := jpeg.Decode(bytes.NewReader(file))
		testbed.Must(t, err)
		size := image.Pt(60, 30)
		if orientation >= 5 && orientation <= 8 {
			size = image.Pt(30, 60)
		}
		if red, _, _, _ := shown.At(corner.X, corner.Y).RGBA(); red > 0x4000 || shown.Bounds().Size() != size || image.Pt(p.Width, p.Height) != size {
			t.Errorf("orientation %d: %v, and %x at %v", orientation, shown.Bounds().Size(), red, corner)
		}
	}
}

func TestCamerasFiles(t *testing.T) {
	for name, want := range map[string]string{
		"gps/DSCN0010.jpg":               ".jpg 640×480 2008-10-22 16:28:39 43.467 11.885",
		"heic/IMG_5195.HEIC":             ".heic 2566×3313 2021-04-11 15:47:53 39.051 -94.289",
		"heic/samplefilehub.heif":        ".heic 640×426  0.000 0.000",
		"orientation/Landscape_6.jpg":    ".jpg 1800×1200  0.000 0.000",
		"webp/yellow_rose.lossless.webp": ".webp 400×301  0.000 0.000",
		"webp/yellow_rose.lossy.webp":    ".webp 400×301  0.000 0.000",
	} {
		p := read(t, public(t, "image-formats/"+name))
		if got := fmt.Sprintf("%s %d×%d %s %.3f %.3f", p.Extension, p.Width, p.Height, p.Taken, p.Latitude, p.Longitude); got != want {
			t.Errorf("%s: %s", name, got)
		}
		if reduced, err := p.JPEG(320); err != nil || bytes.Contains(reduced, []byte("Exif")) || read(t, reduced).Located {
			t.Errorf("%s: the reduced copy has metadata, or %v", name, err)
		}
	}
}

func wantFault(t *testing.T, name string, file []byte, code string) {
	t.Helper()
	if _, err := picture.Read(t.Context(), file, 100); err == nil || message.Explain(err).ID != code {
		t.Errorf("%s: %v, want %s", name, err, code)
	}
}

func TestBadFilesGetAMessage(t *testing.T) {
	claiming := func(width, height uint64) []byte {
		file := encoded(t, imaging.New(1, 1, color.White), imaging.PNG)
		binary.BigEndian.PutUint64(file[16:], width<<32|height)
		binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
		return file
	}
	whole := encoded(t, scene(1, 200, 100), imaging.JPEG)
	wantFault(t, "empty", nil, "picture.unknown")
	wantFault(t, "a PDF", []byte("%PDF-1.7"), "picture.unknown")
	wantFault(t, "a video", []byte("\x00\x00\x00\x18ftypmp42\x00\x00\x00\x00"), "picture.unknown")
	wantFault(t, "half a JPEG", whole[:len(whole)/2], "picture.damaged")
	wantFault(t, "a HEIC's first box", []byte("\x00\x00\x00\x10ftypheic\x00\x00\x00\x00"), "picture.damaged")
	wantFault(t, "too many pixels", claiming(11000, 11000), "picture.huge")
	wantFault(t, "too long", claiming(1_000_000, 1), "picture.huge")
	wantFault(t, "too heavy", make([]byte, picture.MaxBytes+1), "picture.heavy")
}

func TestBadHEICFiles(t *testing.T) {
	file := public(t, "image-formats/heic/samplefilehub.heif")
	wantFault(t, "cut short", file[:len(file)/2], "picture.damaged")
	huge := slices.Clone(file)
	binary.BigEndian.PutUint64(huge[bytes.Index(huge, []byte("ispe"))+8:], 20000<<32|20000)
	wantFault(t, "too many pixels", huge, "picture.huge")

	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := picture.Read(stopped, file, 100); !errors.Is(err, context.Canceled) {
		t.Errorf("stopped: %v", err)
	}
}

func FuzzRead(f *testing.F) {
	for _, format := range []imaging.Format{imaging.JPEG, imaging.PNG, imaging.GIF, imaging.BMP, imaging.TIFF} {
		f.Add(encoded(f, scene(1, 24, 16), format))
	}
	f.Add(oriented(encoded(f, scene(1, 24, 16), imaging.JPEG), 6))
	f.Fuzz(func(t *testing.T, file []byte) {
		if p, err := picture.Read(t.Context(), file, 20); err == nil {
			p.Hash()
		} else if message.Explain(err).ID == "common.unexpected" {
			t.Error(err)
		}
	})
}

// scene is a smooth picture that differs with its seed.
func scene(seed uint64, width, height int) *image.NRGBA {
	random, small := rand.New(rand.NewPCG(seed, 0)), image.NewNRGBA(image.Rect(0, 0, 24, 18))
	for i := range small.Pix {
		small.Pix[i] = byte(random.UintN(256)) | byte(i%4/3*255)
	}
	return imaging.Resize(small, width, height, imaging.Linear)
}

func TestBlankPicturesAreLikeNothing(t *testing.T) {
	black, white := read(t, encoded(t, imaging.New(90, 60, color.Black), imaging.JPEG)), read(t, encoded(t, imaging.New(90, 60, color.White), imaging.PNG))
	if distance := black.Hash().Distance(white.Hash()); distance <= picture.Alike {
		t.Errorf("distance %d", distance)
	}
}

// Twelve of the photos are from one survey car's camera, and three from one drive.
func TestHashFindsCopiesAndNothingElse(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(testbed.Public(t, "photos"), "*.jpg"))
	testbed.Must(t, err)
	var hashes []picture.Hash
	farthestCopy, nearestOther := 0, math.MaxInt
	for _, path := range paths {
		whole, err := imaging.Open(path)
		testbed.Must(t, err)
		hash := read(t, public(t, "photos/"+filepath.Base(path))).Hash()
		for width, quality := range map[int]int{240: 60, 480: 25, 600: 85} {
			again := encoded(t, imaging.Resize(whole, width, 0, imaging.CatmullRom), imaging.JPEG, imaging.JPEGQuality(quality))
			farthestCopy = max(farthestCopy, hash.Distance(read(t, again).Hash()))
		}
		for _, other := range hashes {
			nearestOther = min(nearestOther, hash.Distance(other))
		}
		hashes = append(hashes, hash)
	}
	t.Logf("%d photos: copies differ by at most %d bits, other photos by at least %d", len(paths), farthestCopy, nearestOther)
	if farthestCopy > picture.Alike || nearestOther <= picture.Alike {
		t.Fail()
	}
}
