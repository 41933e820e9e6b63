package dataset

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"luzheng/backend/sheet"
)

// The places of the parts of a time that is split from the year down.
const (
	dayPart  = 2
	hourPart = 3
)

// joinTimes makes one input of each time that is split over columns, unless the user gave a part a role.
func joinTimes(inputs []*input, chosen map[string]Role) []*input {
	for i := 0; i < len(inputs); i++ {
		name, parts := numberedParts(inputs[i], inputs)
		if parts == nil && inputs[i].Role != Time {
			continue
		}
		if parts == nil {
			name, parts = inputs[i].Name, []*input{inputs[i]}
		}
		if len(parts) <= hourPart && inputs[i].profile.share(hasClock) < half {
			if clock := clockFor(termOf(name), inputs); clock != nil {
				parts = append(parts, clock)
			}
		}
		overruled := func(in *input) bool { return chosen[in.Name] != "" && chosen[in.Name] != Time }
		if len(parts) == 1 || slices.ContainsFunc(parts, overruled) {
			continue
		}
		whole := &input{header: sheet.Header{Name: name}, term: termOf(name), profile: inputs[i].profile}
		whole.Name, whole.Header, whole.Role, whole.meaning = name, name, Time, meaningOf(whole.term, vocabulary().Fields)
		for _, part := range parts {
			whole.Parts, whole.cells = append(whole.Parts, part.Name), append(whole.cells, part.cells...)
		}
		inputs[i] = whole
		inputs = slices.DeleteFunc(inputs, func(in *input) bool { return slices.Contains(parts, in) })
		i = slices.Index(inputs, whole)
	}
	return inputs
}

var partLimits = []int{9999, 12, 31, 24, 59, 59}

// numberedParts returns the columns that go with a year, if there are a month and a day at least, and their joint name.
func numberedParts(year *input, inputs []*input) (name string, parts []*input) {
	for _, words := range vocabulary().TimeParts {
		stem, ok := stemOf(year.term, words.Parts[0])
		for i := 0; ok && i < len(words.Parts); i++ {
			part := find(inputs, func(in *input) bool {
				own, ends := stemOf(in.term, words.Parts[i])
				return ends && own == stem && (i > 0 || in == year) && in.profile.share(func(cell string) bool {
					n, ok := partNumber(cell)
					return ok && n <= partLimits[i]
				}) >= most
			})
			if ok = part != nil; ok {
				parts = append(parts, part)
			}
		}
		switch {
		case len(parts) > hourPart:
			return strings.TrimSpace(stem + words.Time), parts
		case len(parts) > dayPart:
			return strings.TrimSpace(stem + words.Date), parts
		}
		parts = nil
	}
	return "", nil
}

func stemOf(header term, endings terms) (stem string, ok bool) {
	ending := endings.ending(header)
	stem = strings.TrimSuffix(string(header), strings.TrimPrefix(string(ending), " "))
	return stem, ending != ""
}

// partNumber reads 5, 05 or 5月.
func partNumber(cell string) (int, bool) {
	n, err := strconv.Atoi(strings.TrimRightFunc(cell, func(r rune) bool { return r > '~' }))
	return n, err == nil && n >= 0
}

// clockFor returns the column that gives a date its time of day: 发生时间 or plain 时间 for 发生日期.
func clockFor(date term, inputs []*input) *input {
	subject := func(header term) string {
		for _, word := range vocabulary().TimeWords {
			header = term(strings.ReplaceAll(string(header), string(word), " "))
		}
		return header.squashed()
	}
	for _, want := range []string{subject(date), ""} {
		if clock := find(inputs, func(in *input) bool {
			return in.Role == Text && vocabulary().TimeWords.within(in.term) && subject(in.term) == want &&
				(in.profile.share(isClock) >= half || holdsBareClocks(in.profile))
		}); clock != nil {
			return clock
		}
	}
	return nil
}

func hasClock(cell string) bool {
	moment, ok := sheet.ParseMoment(cell, sheet.DayFirst)
	if !ok {
		moment, ok = sheet.ParseMoment(cell, sheet.MonthFirst)
	}
	return ok && moment.Second > 0
}

// dateAndClock writes a time's cells as a date and a time of day, for the readers of those to judge.
func dateAndClock(parts []string) (date, clock string) {
	if len(parts) <= dayPart {
		return parts[0], strings.Join(parts[1:], "")
	}
	var n [6]int
	for i, cell := range parts {
		var ok bool
		if n[i], ok = partNumber(cell); ok || i > hourPart && cell == "" {
			continue
		}
		if i < hourPart {
			return strings.Join(parts, " "), ""
		}
		return fmt.Sprintf("%d年%d月%d日", n[0], n[1], n[2]), strings.TrimSpace(strings.Join(parts[hourPart:], " "))
	}
	if len(parts) > hourPart {
		clock = fmt.Sprintf("%d:%02d:%02d", n[3], n[4], n[5])
	}
	return fmt.Sprintf("%d年%d月%d日", n[0], n[1], n[2]), clock
}
