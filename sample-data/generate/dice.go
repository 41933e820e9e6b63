package main

import (
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// dice draws with integers alone, so that every processor writes the same file.
type dice struct{ *rand.Rand }

func (d dice) chance(percent int) bool { return d.IntN(100) < percent }

func (d dice) between(low, high int) int { return low + d.IntN(high-low+1) }

// count draws a number of events whose mean is given in ten-thousandths.
func (d dice) count(mean int) (events int) {
	const trials = 40
	for range trials {
		if d.IntN(10000*trials) < mean {
			events++
		}
	}
	return events
}

// weighted draws a position below n, each as often as its weight says.
func (d dice) weighted(n int, weight func(int) int) int {
	total := 0
	for i := range n {
		total += weight(i)
	}
	i := 0
	for left := d.IntN(total); left >= weight(i); i++ {
		left -= weight(i)
	}
	return i
}

func (d dice) key(weights map[string]int) string {
	keys := slices.Sorted(maps.Keys(weights))
	return keys[d.weighted(len(keys), func(i int) int { return weights[keys[i]] })]
}

func oneOf[T any](d dice, items []T) T { return items[d.IntN(len(items))] }

var blank = regexp.MustCompile(`\{[^{}]+\}`)

// fill completes a template: {name} from the values, {2-9} with a number and {a|b} with a choice.
func (d dice) fill(template string, values map[string]string) string {
	return blank.ReplaceAllStringFunc(template, func(b string) string {
		b = strings.Trim(b, "{}")
		if value, ok := values[b]; ok {
			return value
		}
		if from, to, ok := strings.Cut(b, "-"); ok {
			low, _ := strconv.Atoi(from)
			high, _ := strconv.Atoi(to)
			return strconv.Itoa(d.between(low, high))
		}
		return oneOf(d, strings.Split(b, "|"))
	})
}
