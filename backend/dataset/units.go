package dataset

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"luzheng/backend/sheet"
)

const percent = "%"

// settleUnit takes a measure's unit from its header, or else from its cells, or else from its field.
func (in *input) settleUnit() {
	var base string
	if base, in.shift = sheet.ScaleUnit(in.header.Unit); in.Role != Measure {
		return
	}
	counts := map[string]int{}
	var commonest string
	var fractions, larger int
	for _, cell := range in.profile.sample {
		value, unit, ok := (sheet.NumberStyle{}).Parse(cell)
		if !ok {
			continue
		}
		if counts[unit]++; unit != "" && (commonest == "" || counts[unit] > counts[commonest]) {
			commonest = unit
		}
		if value > 1 {
			larger++
		} else if value > 0 {
			fractions++
		}
	}
	switch in.Unit = cmp.Or(base, commonest); {
	case in.Unit != "":
	case in.meaning.Ratio && inPercent(larger, fractions):
		in.Unit = percent
	case in.Field == FieldSpeed:
		in.Unit = unitWithin(in.term)
	case hasHan(in.Header):
		in.Unit = in.meaning.Unit
	}
}

// inPercent tells from a ratio's values how it is written. A few faulty ones make no percentages of fractions.
func inPercent(larger, fractions int) bool { return 4*larger > fractions }

// takeUnit settles the unit of a measure that an input fills. A ratio stays a percentage or a fraction,
// as it began, and the input is scaled to it: takeUnit reports whether it was.
func (r *record) takeUnit(c *column, in *input) (scaled bool) {
	switch {
	case !in.meaning.Ratio || c.Empty == r.Rows || in.profile.filled == 0:
		c.Unit = cmp.Or(c.Unit, in.Unit)
		return false
	case c.Unit == percent && in.Unit == "":
		in.shift += 2
	case c.Unit == "" && in.Unit == percent:
		in.shift -= 2
	default:
		return false
	}
	return true
}

// sameUnit is true of 公里/小时 and km/h.
func sameUnit(a, b string) bool { return a == b || plainUnit(a) == plainUnit(b) }

func plainUnit(unit string) string {
	parts := strings.Split(cmp.Or(vocabulary().UnitWords[unit], unit), "/")
	for i, part := range parts {
		for _, spellings := range vocabulary().SameUnits {
			if slices.Contains(spellings, part) {
				parts[i] = spellings[0]
			}
		}
	}
	return strings.Join(parts, "/")
}

// unitWithin returns the unit that is a word of a name, as in speed_mph, or "".
func unitWithin(name term) string {
	for word := range strings.FieldsSeq(string(name)) {
		if unit, ok := vocabulary().UnitWords[word]; ok {
			return unit
		}
	}
	return ""
}

func hasHan(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) })
}
