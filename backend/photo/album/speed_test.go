package album_test

import (
	"bytes"
	"image/jpeg"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/disintegration/imaging"

	"luzheng/backend/photo/album"
	"luzheng/backend/testbed"
)

// BenchmarkAdd12MP is all that a new photo needs: decoded, turned, hashed, reduced twice, and on the disk.
// The photo is a road enlarged to a phone's size, with a sensor's grain, and held sideways.
func BenchmarkAdd12MP(b *testing.B) {
	road, err := imaging.Open(testbed.Public(b, "photos/normal-highway-test1.jpg"))
	testbed.Must(b, err)
	pixels, random := imaging.Resize(road, 4032, 3024, imaging.Linear), rand.New(rand.NewPCG(1, 1))
	for i := range pixels.Pix {
		if i%4 < 3 {
			pixels.Pix[i] ^= byte(random.UintN(16))
		}
	}
	var out bytes.Buffer
	testbed.Must(b, jpeg.Encode(&out, pixels, &jpeg.Options{Quality: 92}))
	sideways := "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	file, photos := slices.Insert(out.Bytes(), 2, []byte(sideways)...), album.Of(testbed.New(b).Workspace)
	for b.Loop() {
		file = append(file, 0) // a new file each time
		if p, err := photos.Add(b.Context(), "IMG.jpg", file); err != nil || p.Width != 3024 {
			b.Fatal(p, err)
		}
	}
	b.ReportMetric(float64(len(file))/1e6, "MB")
}

func BenchmarkAlbumOf2000(b *testing.B) {
	photos := album.Of(testbed.New(b).Workspace)
	for i := range 2000 {
		_, err := photos.Add(b.Context(), "IMG.jpg", scene(b, uint64(i), 320))
		testbed.Must(b, err)
	}
	b.Run("page", func(b *testing.B) {
		for b.Loop() {
			_, err := photos.List(b.Context(), album.Filter{Unreviewed: true}, 1900, 60)
			testbed.Must(b, err)
		}
	})
	b.Run("alike", func(b *testing.B) {
		for b.Loop() {
			_, err := photos.Alike(b.Context(), "P1000")
			testbed.Must(b, err)
		}
	})
}
