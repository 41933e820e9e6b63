package dataset

import (
	"math/rand/v2"
	"testing"
)

func TestDigestSetAgreesWithAMapAsItGrows(t *testing.T) {
	set, want, random := digestSet{expected: 10}, map[digest]bool{}, rand.New(rand.NewPCG(1, 2))
	for range 20_000 {
		d := digest(random.IntN(9000)) * 0x9e3779b97f4a7c15
		if got := set.met(d); got != want[d] {
			t.Fatalf("met(%d) is %t among %d", d, got, len(want))
		}
		want[d] = true
	}
}
