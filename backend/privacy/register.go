package privacy

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"hash/maphash"
	"slices"
	"unicode/utf8"
)

// register holds every personal value in memory for the length of an import. It is a hash table over one
// block of bytes, because a map of a million strings takes more room and keeps the collector busy.
type register struct {
	entries []entry
	text    []byte
	// slots holds positions in entries, counted from 1. Its size is a power of two, and it is never over half full.
	slots []uint32
	seed  maphash.Seed
	// last is the highest number of each of kinds.
	last [len(kinds)]uint32
	// lengths says, for a hash of two letters, how long the keys are that start with them: bit n%32 for n letters.
	// It spares nearly every position in a text a look-up.
	lengths [1 << 18]uint32
	longest int
}

// entry is one value. Its key starts at offset in the register's text, and its original fills the rest up to the next entry.
type entry struct {
	offset, keySize, number uint32
	kind                    uint8
}

func newRegister() *register {
	return &register{slots: make([]uint32, 1<<10), seed: maphash.MakeSeed()}
}

func (r *register) key(i int) []byte {
	return r.text[r.entries[i].offset:][:r.entries[i].keySize]
}

// original is empty if it is the same as the key.
func (r *register) original(i int) []byte {
	start := r.entries[i].offset + r.entries[i].keySize
	if i+1 == len(r.entries) {
		return r.text[start:]
	}
	return r.text[start:r.entries[i+1].offset]
}

// slot returns the slot that holds this key, or the empty one that would.
func (r *register) slot(key []byte) *uint32 {
	mask := uint64(len(r.slots) - 1)
	for i := maphash.Bytes(r.seed, key); ; i++ {
		if slot := &r.slots[i&mask]; *slot == 0 || string(r.key(int(*slot-1))) == string(key) {
			return slot
		}
	}
}

// find returns the number 0 if the key is not known.
func (r *register) find(key []byte) (kind Kind, number int) {
	slot := *r.slot(key)
	if slot == 0 {
		return "", 0
	}
	return kinds[r.entries[slot-1].kind], int(r.entries[slot-1].number)
}

func (r *register) next(kind Kind) int { return int(r.last[slices.Index(kinds[:], kind)]) + 1 }

// add takes a key that is not known yet.
func (r *register) add(key []byte, original string, kind Kind, number int) {
	e := entry{uint32(len(r.text)), uint32(len(key)), uint32(number), uint8(slices.Index(kinds[:], kind))}
	r.entries, r.text = append(r.entries, e), append(r.text, key...)
	if original != string(key) {
		r.text = append(r.text, original...)
	}
	r.last[e.kind] = max(r.last[e.kind], e.number)
	*r.slot(key) = uint32(len(r.entries))
	if 2*len(r.entries) > len(r.slots) {
		r.grow()
	}

	first, size := utf8.DecodeRune(key)
	second, _ := utf8.DecodeRune(key[size:])
	letters := utf8.RuneCount(key)
	*r.lengthsAfter(first, second) |= 1 << (letters % 32)
	r.longest = max(r.longest, letters)
}

func (r *register) grow() {
	r.slots = make([]uint32, 2*len(r.slots))
	mask := uint64(len(r.slots) - 1)
	for i := range r.entries {
		at := maphash.Bytes(r.seed, r.key(i))
		for r.slots[at&mask] != 0 {
			at++
		}
		r.slots[at&mask] = uint32(i + 1)
	}
}

// place is an entry's position with the start of its key, which settles most comparisons without a visit to the text.
type place struct {
	start uint64
	entry int
}

// inKeyOrder sorts the entries from this one on.
func (r *register) inKeyOrder(first int) []place {
	places := make([]place, len(r.entries)-first)
	for i := range places {
		var start [8]byte
		copy(start[:], r.key(first+i))
		places[i] = place{binary.BigEndian.Uint64(start[:]), first + i}
	}
	slices.SortFunc(places, func(a, b place) int {
		if a.start != b.start {
			return cmp.Compare(a.start, b.start)
		}
		return bytes.Compare(r.key(a.entry), r.key(b.entry))
	})
	return places
}

func (r *register) lengthsAfter(first, second rune) *uint32 {
	return &r.lengths[(uint32(first)<<16^uint32(second))*2654435761>>14]
}

// search appends the known values that the passage holds.
func (r *register) search(p *passage, spans []span) []span {
	for first := range p.letters {
		lengths := uint32(1 << 1) // the last letter can only be a value by itself
		if first+1 < len(p.letters) {
			lengths = *r.lengthsAfter(p.runes[p.letters[first].at], p.runes[p.letters[first+1].at])
		}
		if lengths == 0 || !p.canStart(first) {
			continue
		}
		for n := 1; n <= min(r.longest, len(p.letters)-first); n++ {
			if lengths&(1<<(n%32)) == 0 {
				continue
			}
			if kind, number := r.find(p.key(first, first+n)); number != 0 {
				if s, ok := p.known(first, first+n, kind, number); ok {
					spans = append(spans, s)
				}
			}
		}
	}
	return spans
}
