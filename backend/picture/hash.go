package picture

import (
	"math"
	"math/bits"
	"slices"

	"github.com/disintegration/imaging"
	"gonum.org/v1/gonum/mat"
)

const (
	// HashBits is the length of a Hash. The usual 64 bits cannot tell two views down one road apart.
	HashBits = frequencies * frequencies
	// Alike is the largest distance between two copies of one picture.
	Alike = 40

	samples     = 64
	frequencies = 16
	// faintest is the least mean amplitude, in grey levels, of a picture that has anything in it.
	faintest = 0.02
)

// Hash is a perceptual hash: which of a picture's lowest spatial frequencies are above their median.
// It survives resizing and recompression, but not cropping or mirroring. A blank picture's is empty.
type Hash []byte

// Hash returns the picture's perceptual hash.
func (p *Picture) Hash() Hash {
	small := imaging.Grayscale(imaging.Resize(p.pixels, samples, samples, imaging.Box))
	grey, cosines := mat.NewDense(samples, samples, nil), mat.NewDense(frequencies, samples, nil)
	grey.Apply(func(y, x int, _ float64) float64 { return float64(small.NRGBAAt(x, y).R) }, grey)
	// The constant wave is left out: with it, sky above and road below would decide a row of bits.
	cosines.Apply(func(k, i int, _ float64) float64 {
		return math.Cos(math.Pi*float64(k+1)*(float64(i)+0.5)/samples) / samples
	}, cosines)
	var spectrum mat.Dense
	spectrum.Product(cosines, grey, cosines.T())

	waves := spectrum.RawMatrix().Data
	median, hash, strength := slices.Sorted(slices.Values(waves))[HashBits/2], make(Hash, HashBits/8), 0.0
	for i, wave := range waves {
		if strength += math.Abs(wave); wave > median {
			hash[i/8] |= 1 << (i % 8)
		}
	}
	if strength/HashBits < faintest {
		return Hash{}
	}
	return hash
}

// Distance counts the bits that differ. A blank picture is like no other.
func (h Hash) Distance(other Hash) (distance int) {
	if len(h) == 0 || len(h) != len(other) {
		return HashBits
	}
	for i := range h {
		distance += bits.OnesCount8(h[i] ^ other[i])
	}
	return distance
}
