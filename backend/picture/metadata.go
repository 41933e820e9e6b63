package picture

import (
	"bytes"
	"math"
	"strings"
	"time"

	"github.com/bep/imagemeta"
)

// Metadata is what a file says of itself. Anyone can edit it, so it proves nothing.
type Metadata struct {
	// Taken is the camera's local time, as 2026-07-24 09:00:00. It is empty if the file has none.
	Taken string
	// Located is true if the file has a position, which is in degrees.
	Located             bool
	Latitude, Longitude float64

	orientation int
}

var tagged = map[string]imagemeta.ImageFormat{
	"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP, "tiff": imagemeta.TIFF, heif: imagemeta.HEIF,
}

// readMetadata returns what can be read. Damaged metadata does not spoil a picture.
func readMetadata(file []byte, format string) (m Metadata) {
	kind, ok := tagged[format]
	if !ok {
		return m
	}
	var tags imagemeta.Tags
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(file), ImageFormat: kind, Sources: imagemeta.EXIF,
		// IFD1 describes the embedded thumbnail.
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return !strings.HasPrefix(tag.Namespace, "IFD1") },
		HandleTag:       func(tag imagemeta.TagInfo) error { tags.Add(tag); return nil },
	})
	exif := tags.EXIF()
	switch value := exif["Orientation"].Value.(type) {
	case uint16:
		m.orientation = int(value)
	case uint32:
		m.orientation = int(value)
	}
	// The plain DateTime tag is when the file was last edited, so it does not stand in for this one.
	written, _ := exif["DateTimeOriginal"].Value.(string)
	if taken, err := time.Parse("2006:01:02 15:04:05", strings.TrimSpace(written)); err == nil {
		m.Taken = taken.Format(time.DateTime)
	}
	// A camera with no fix writes zeros.
	if latitude, longitude, err := tags.GetLatLong(); err == nil && latitude != 0 && longitude != 0 && math.Abs(latitude) <= 90 && math.Abs(longitude) <= 180 {
		m.Located, m.Latitude, m.Longitude = true, latitude, longitude
	}
	return m
}
