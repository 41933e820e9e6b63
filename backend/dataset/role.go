package dataset

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"luzheng/backend/language"
	"luzheng/backend/privacy"
	"luzheng/backend/sheet"
)

// The share of a column's cells that must read as something: when the header suggests it, and when not.
const (
	half = 0.5
	most = 0.8
)

// maxRowsPerCase is how many rows a number may have, on average, and still be what identifies them.
const maxRowsPerCase = 5

// guessRole decides how to read a column from its header and its values.
func (in *input) guessRole() {
	in.Role, in.Flag, in.Serial = "", false, false
	if in.Person, in.Marked = in.person(); in.Marked {
		in.Role = Personal
		return
	}
	p, hint := in.profile, cmp.Or(in.meaning.Role, suggestedRole(in.term))
	if in.header.Unit != "" && hint != Stake && p.share(isNumber) >= half {
		hint = cmp.Or(in.meaning.Role, Measure)
	}
	switch {
	case in.SQL != nil:
		in.Role = in.declaredRole(hint)
		in.Serial = in.Role == Identifier && in.meaning.Field == ""
	case in.countsRows():
		in.Role, in.Serial = Identifier, true
	case len(p.sample) == 0:
		in.Role = cmp.Or(hint, Text)
	case in.meaning.Role == Text:
		in.Role = Text
	case in.holdsDates(hint):
		in.Role = Time
	case p.share(isClock) >= half:
		in.Role = Text
	case hint == Stake && p.share(isStake) >= half, hint != Identifier && hint != Category && p.share(isWrittenStake) >= most:
		in.Role = Stake
	case hint == Identifier && p.varied(), in.meaning.Field == FieldNumber && maxRowsPerCase*len(p.counts) >= min(p.filled, maxSpellings):
		in.Role = Identifier
	case hint == Identifier || hint == Category:
		in.Role = Category
	case hint != Measure && hint != Text && p.ticked():
		in.Role, in.Flag = Measure, true
	case hint == Measure && p.share(isNumber) >= half:
		in.Role = Measure
	case hint == Text || holdsBareClocks(p):
		in.Role = Text
	case p.share(isNumber) >= most && p.share(isDigitCode) < 1-most:
		in.Role = Measure
	default:
		in.Role = roleOfWords(p)
	}
}

var personOfField = map[Field]privacy.Kind{
	FieldParty: privacy.Name, FieldPhone: privacy.Phone, FieldIdentity: privacy.Identity, FieldPlate: privacy.Plate,
}

func personOfHeader(header string) (privacy.Kind, bool) {
	if kind, ok := privacy.KindOfHeader(header); ok {
		return kind, true
	}
	kind, ok := personOfField[meaningOf(termOf(header), vocabulary().Fields).Field]
	return kind, ok
}

// person returns the kind of personal value that the header or the values show.
func (in *input) person() (privacy.Kind, bool) {
	named := in.meaning.rank < rankByEnding && in.meaning.Role != Personal // a road segment's "name"
	if kind, ok := personOfHeader(in.Header); ok && !named {
		return kind, true
	}
	var none privacy.Kind
	if named && slices.Contains(placeIDs, in.meaning.Field) { // a detector's code may look like a phone number
		return none, false
	}
	seen := map[privacy.Kind]int{}
	for _, cell := range in.profile.sample {
		if kind, ok := privacy.KindOfValue(cell); ok {
			if seen[kind]++; 2*seen[kind] > len(in.profile.sample) {
				return kind, true
			}
		}
	}
	return none, false
}

// countsRows tells 序号, or a 编号 that runs 1, 2, 3, from a number that belongs to its row.
func (in *input) countsRows() bool {
	return vocabulary().Serials.index(in.term) >= 0 && in.profile.varied() && in.profile.share(func(cell string) bool {
		n, err := strconv.Atoi(cell)
		return err == nil && n < max(100_000, 10*in.profile.filled)
	}) >= most
}

func (in *input) holdsDates(hint Role) bool {
	if hint == Time {
		return in.profile.share(func(cell string) bool { return isDate(cell) || isSerialDate(cell) }) >= half
	}
	// 20260503 under another sort of header is a number or a code.
	return in.profile.share(func(cell string) bool { return isDate(cell) && (hint == "" || !isNumber(cell)) }) >= most
}

// roleOfWords tells apart the columns that hold neither numbers nor dates.
func roleOfWords(p *profile) Role {
	shorterThan := func(n int) bool {
		return p.share(func(cell string) bool { return utf8.RuneCountInString(cell) < n }) >= most
	}
	switch {
	case p.varied() && p.share(isCode) >= most:
		return Identifier
	case p.outgrows(nil, MaxValues):
	case !p.varied() && shorterThan(60), len(p.counts) <= 50 && shorterThan(16):
		return Category
	}
	return Text
}

func isNumber(cell string) bool {
	_, _, ok := sheet.NumberStyle{}.Parse(cell)
	if !ok {
		_, _, ok = sheet.NumberStyle{DecimalComma: true}.Parse(cell)
	}
	return ok
}

func isDate(cell string) bool {
	_, dayFirst := sheet.ParseMoment(cell, sheet.DayFirst)
	_, monthFirst := sheet.ParseMoment(cell, sheet.MonthFirst)
	return dayFirst || monthFirst
}

func isSerialDate(cell string) bool {
	_, ok := sheet.ParseSerial(cell)
	return ok
}

func isClock(cell string) bool {
	_, ok := sheet.ParseClock(cell)
	return ok && !isNumber(cell)
}

func isStake(cell string) bool {
	_, ok := language.ParseStake(cell)
	return ok
}

// isWrittenStake is true of K12+300, and not of 12.3 or of the code K12.
func isWrittenStake(cell string) bool { return strings.ContainsAny(cell, "+＋") && isStake(cell) }

// isDigitCode is true of digits that would not survive being a number: 007, or eighteen of them.
func isDigitCode(cell string) bool {
	return sheet.LostDigits(cell) || strings.Trim(cell, "0123456789") == "" && (len(cell) > 10 || len(cell) > 1 && cell[0] == '0')
}

func isCode(cell string) bool {
	return len(cell) <= 64 && strings.ContainsFunc(cell, unicode.IsDigit) && !strings.ContainsAny(cell, " ,，。")
}

// holdsBareClocks spots times of day typed as 1851: many unround numbers, and none with 60 minutes or more.
func holdsBareClocks(p *profile) bool {
	telling, hours := 0, map[int]bool{}
	for cell := range p.counts {
		if n, err := strconv.Atoi(cell); err == nil && n > 100 && n%5 != 0 {
			telling, hours[n/100] = telling+1, true
		}
	}
	return telling >= 8 && len(hours) >= 5 && p.share(func(cell string) bool {
		n, err := strconv.Atoi(cell)
		return isClock(cell) || err == nil && n >= 0 && n <= 2400 && n%100 < 60
	}) >= 0.97
}
