package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"luzheng/backend/language"
)

// ScaleUnit splits a unit into its base and a power of ten: 万元 is 元 and 4. A unit in its own right, such as
// 千米, stays whole.
func ScaleUnit(unit string) (base string, exponent int) {
	folded := language.Fold(unit)
	if isBaseUnit(folded) {
		return unit, 0
	}
	for scale, exponent := range words().Scales {
		if base, ok := strings.CutPrefix(folded, scale); ok && (base == "" || isBaseUnit(base)) {
			return base, exponent
		}
	}
	return unit, 0
}

// Shift multiplies by a power of ten as one would on paper, so that 0.07万 is exactly 700.
func Shift(v float64, exponent int) float64 {
	if exponent == 0 {
		return v
	}
	digits, power, finite := strings.Cut(strconv.FormatFloat(v, 'e', -1, 64), "e")
	if finite {
		n, _ := strconv.Atoi(power)
		v, _ = strconv.ParseFloat(digits+"e"+strconv.Itoa(n+exponent), 64)
	}
	return v
}

func isBaseUnit(folded string) bool {
	w := words()
	for i, part := range strings.Split(folded, "/") {
		if !w.Money.has(part) && !w.Units.has(part) && (i == 0 || !w.RateBases.has(part)) {
			return false
		}
	}
	return true
}

// asUnit returns the unit that the text is, with or without brackets and a label, or else "".
func asUnit(text string) string {
	folded := strings.Trim(language.Fold(text), "()[]【】〔〕")
	if label, rest, ok := strings.Cut(folded, ":"); ok && words().UnitLabels.has(label) {
		folded = rest
	}
	if currency, ok := words().CurrencySigns[folded]; ok {
		return currency
	}
	folded, _ = cutCurrency(folded) // 人民币万元
	if base, exponent := ScaleUnit(folded); exponent > 0 || isBaseUnit(base) {
		return folded
	}
	return ""
}

var bracketed = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[(（\[【〔][^(（\[【〔]*?[)）\]】〕]`) })

// cutUnit takes the unit out of a name: 罚款（万元）, 车速/km/h, or one on a line of its own.
func cutUnit(name string) (rest, unit string) {
	for _, span := range slices.Backward(bracketed().FindAllStringIndex(name, -1)) {
		if unit = asUnit(name[span[0]:span[1]]); unit != "" {
			return name[:span[0]] + " " + name[span[1]:], unit
		}
	}
	if i := strings.IndexAny(name, "/／\n"); i > 0 && asUnit(name) == "" {
		if unit = asUnit(strings.TrimLeft(name[i:], "/／")); unit != "" && !words().DateParts.has(unit) {
			return name[:i], unit
		}
	}
	return name, ""
}

// titleUnits returns the units that the rows above a table declare, as in 单位：万元、起.
func titleUnits(titles []record) (units []string) {
	for _, title := range titles {
		text := narrow(strings.Join(title.texts(), " "))
		for _, label := range words().UnitLabels {
			for _, after := range strings.Split(text, label)[1:] {
				after, _, _ = strings.Cut(strings.TrimLeft(after, ": "), " ")
				for word := range strings.FieldsFuncSeq(after, func(r rune) bool { return strings.ContainsRune("、,;。)", r) }) {
					if unit := asUnit(word); unit != "" {
						units = append(units, unit)
					}
				}
			}
		}
		if _, unit := cutUnit(text); unit != "" && !slices.Contains(units, unit) {
			units = append(units, unit)
		}
	}
	return units
}

// applyTitleUnit gives a title's unit to the number columns that it can mean. A unit of money goes to the
// columns named for money or, where there is none, to all but the counts.
func applyTitleUnit(unit string, headers []Header, columns []profile) {
	w := words()
	base, _ := ScaleUnit(unit)
	var money, counts, others []*Header
	hasMoney := false
	for i := range headers {
		name := language.Fold(headers[i].Name)
		if columns[i].kind != numberCell || w.CodeColumns.ends(name) {
			continue
		}
		isMoney := w.MoneyColumns.within(name) && !w.CountColumns.ends(name)
		hasMoney = hasMoney || isMoney
		switch {
		case headers[i].Unit != "":
		case isMoney:
			money = append(money, &headers[i])
		case w.CountColumns.ends(name):
			counts = append(counts, &headers[i])
		default:
			others = append(others, &headers[i])
		}
	}
	meant := slices.Concat(counts, others)
	if w.Money.has(base) {
		if meant = others; hasMoney {
			meant = money
		}
	}
	for _, header := range meant {
		header.Unit = unit
	}
}
