package traffic

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
)

// Metric is something that a detector measures.
type Metric int

// The metrics, in the order of dataset.SeriesFields.
const (
	Speed Metric = iota
	Flow
	Occupancy
	Congestion
)

// Field is the column that holds the metric.
func (m Metric) Field() dataset.Field { return dataset.SeriesFields[m] }

// Series is the readings of one segment, oldest first.
type Series struct {
	Segment string
	At      []Moment
	// Values is indexed by Metric. One that none of the readings has is nil, and a missing value is NaN.
	// Occupancy runs from 0 to 1.
	Values [4][]float32
}

// Step is the commonest number of seconds between two readings, or 0 with fewer than two.
func (s Series) Step() int {
	counts := map[Moment]int{}
	for i := 1; i < len(s.At); i++ {
		counts[s.At[i]-s.At[i-1]]++
	}
	if len(counts) == 0 {
		return 0
	}
	return int(slices.MaxFunc(slices.Sorted(maps.Keys(counts)), func(a, b Moment) int { return counts[a] - counts[b] }))
}

// Between returns the readings from one moment to another, both included. It shares the series' memory.
func (s Series) Between(first, last Moment) Series {
	from, _ := slices.BinarySearch(s.At, first)
	until, _ := slices.BinarySearch(s.At, max(first, last+1))
	s.At = s.At[from:until]
	for m, values := range s.Values {
		if values != nil {
			s.Values[m] = values[from:until]
		}
	}
	return s
}

// Until returns the readings that are not after a moment. It shares the series' memory.
func (s Series) Until(last Moment) Series { return s.Between(math.MinInt64, last) }

var missing = float32(math.NaN())

func isMissing(v float32) bool { return math.IsNaN(float64(v)) }

// add appends a day's readings. A series that is still empty makes room for this many such days.
func (s *Series) add(day language.Day, packed dataset.Packed, days int) {
	seconds, measures := packed.Unpack()
	before, n := len(s.At), packed.Len()
	if before == 0 {
		s.At = make([]Moment, 0, n*days)
	}
	for i := range n {
		s.At = append(s.At, At(day, seconds.Int(i)))
	}
	for m, words := range measures {
		values := s.Values[m]
		if words != nil && values == nil {
			values = make([]float32, 0, cap(s.At))
		}
		if words != nil {
			values = padded(values, before)
			for i := range n {
				values = append(values, words.Float(i))
			}
		}
		if values != nil {
			s.Values[m] = padded(values, before+n)
		}
	}
}

// addOne appends a reading, which need not be the latest.
func (s *Series) addOne(at Moment, values [len(dataset.SeriesFields)]float32) {
	for m, value := range values {
		if s.Values[m] != nil || !isMissing(value) {
			s.Values[m] = append(padded(s.Values[m], len(s.At)), value)
		}
	}
	s.At = append(s.At, at)
}

func padded(values []float32, length int) []float32 {
	for len(values) < length {
		values = append(values, missing)
	}
	return values
}

// settle leaves one reading at each moment, in order: the mean of those that there were. A segment has several
// when it has several detectors or lanes, or when the user has merged two spellings of it.
func (s *Series) settle() {
	rising := true
	for i := 1; i < len(s.At) && rising; i++ {
		rising = s.At[i] > s.At[i-1]
	}
	if rising {
		return
	}
	moments := slices.Compact(slices.Sorted(slices.Values(s.At)))
	for m, values := range s.Values {
		if values == nil {
			continue
		}
		means, counts := make([]float32, len(moments)), make([]float32, len(moments))
		for i, v := range values {
			if at, _ := slices.BinarySearchFunc(moments, s.At[i], cmp.Compare); !isMissing(v) {
				means[at], counts[at] = means[at]+v, counts[at]+1
			}
		}
		for i, n := range counts {
			means[i] /= n // NaN where there was none
		}
		s.Values[m] = means
	}
	s.At = moments
}
