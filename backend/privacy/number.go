package privacy

import (
	"slices"
	"strings"
	"time"
)

const (
	fewestDigits   = 10
	identityDigits = 18
	// From this year on, district + date + serial is far more often a case number than a child's identity number.
	firstCaseYear = "2015"
	// cueReach is how many runes before a number its cue may start.
	cueReach = 12
)

// number reads the longest phone or identity number that starts here, written in one group of digits or several.
func (p *passage) number(start int) (found span) {
	var digitSpace [identityDigits + 1]byte
	var groupSpace [identityDigits]int
	digits, groups := digitSpace[:0], groupSpace[:0]
	at := start
	if p.runes[at] == '+' {
		at++
	}
	for isDigit(runeAt(p.runes, at)) {
		end := skip(p.runes, at, isDigit)
		if len(digits)+end-at == identityDigits-1 && runeAt(p.runes, end) == 'X' {
			end++
		}
		if len(digits)+end-at > identityDigits || isAlnum(runeAt(p.runes, end)) {
			break
		}
		for _, r := range p.runes[at:end] {
			digits = append(digits, byte(r))
		}
		groups = append(groups, end-at)
		if len(digits) >= fewestDigits {
			if kind, key := p.classify(start, string(digits), groups); kind != "" && !p.isQuantity(start, end) {
				found = span{start: start, end: end, kind: kind, key: key}
			}
		}
		if at = skip(p.runes, end, isSpacer); at-end > 3 {
			break
		}
	}
	return found
}

// classify returns the kind and key of these digits, which are written in groups of these sizes.
func (p *passage) classify(start int, digits string, groups []int) (Kind, string) {
	if slices.Min(groups) >= 2 && groups[0] >= 3 && p.isIdentity(start, digits) {
		return Identity, digits
	}
	national := digits
	for _, code := range [...]string{"86", "0086"} {
		if rest, ok := strings.CutPrefix(digits, code); ok {
			national = rest
			if groups[0] == len(code) {
				groups = groups[1:]
			}
		}
	}
	if isMobile(national) && slices.Min(groups) >= 3 {
		return Phone, national
	}
	if national != digits && p.runes[start] == '+' && national[0] != '0' {
		national, groups = "0"+national, append([]int{groups[0] + 1}, groups[1:]...) // dialled from abroad without its 0
	}
	if isLandline(national, groups) {
		return Phone, national
	}
	return "", ""
}

// isMobile knows the mainland's numbers and Taiwan's.
func isMobile(digits string) bool {
	return len(digits) == 11 && digits[0] == '1' && digits[1] >= '3' || len(digits) == 10 && digits[:2] == "09"
}

func isLandline(digits string, groups []int) bool {
	if digits[0] != '0' || digits[1] == '0' || digits[1] == '1' && digits[2] != '0' || slices.Min(groups) < 3 {
		return false
	}
	area, shortest := 4, 7
	if digits[1] <= '2' {
		area, shortest = 3, 8
	}
	local := digits[area:]
	if len(local) < shortest || len(local) > 8 {
		return false
	}
	if len(groups) == 1 {
		return local[0] >= '2' // with no hyphen to go by, only a number that could be dialled
	}
	return groups[0] == area
}

// isIdentity goes by the district and the date of birth. It ignores the check digit, since a mistyped number
// gives a person away as well as a right one.
func (p *passage) isIdentity(start int, digits string) bool {
	var born string
	switch len(digits) {
	case identityDigits:
		born = digits[6:14]
	case 15:
		born = "19" + digits[6:12]
	default:
		return false
	}
	if _, err := time.Parse("20060102", born); err != nil || born < "1900" || born > "2100" || digits[0] == '0' || digits[0] == '9' {
		return false
	}
	if len(digits) == identityDigits && (born < firstCaseYear || digits[identityDigits-1] == 'X') {
		return true
	}
	before := strings.ReplaceAll(string(p.runes[max(0, start-cueReach):start]), " ", "")
	return slices.ContainsFunc(words().IdentityCues, func(cue string) bool { return strings.Contains(before, cue) })
}
