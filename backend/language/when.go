package language

import "time"

// Problem is why words that are a time cannot be used.
type Problem string

// The problems.
const (
	Impossible  Problem = "impossible"
	Vague       Problem = "vague"
	Unsupported Problem = "unsupported"
)

// When is what a time expression means.
type When struct {
	Period   []Span
	Labels   []string
	Unit     Unit
	Hours    []Hours
	Weekdays []int
	Problem  Problem
}

// ReadWhen reads the longest time expression that starts at text[at].
func ReadWhen(text []rune, at int, now time.Time) (when When, end int) {
	end = min(at+len(time.DateOnly), len(text))
	var day Day
	if day.UnmarshalText([]byte(string(text[at:end]))) != nil {
		return When{}, at
	}
	return When{Period: []Span{day.Whole(UnitDay)}, Unit: UnitDay}, end
}
