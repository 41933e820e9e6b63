package document

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:embed places.txt
var placesFile string

type place struct {
	// names are the full name and then the others.
	names []string
	// province is "" for a province, and code is that of a province's local standards.
	province, code string
}

var places = sync.OnceValue(func() []place {
	var all []place
	for line := range strings.Lines(placesFile) {
		fields := strings.Fields(line)
		if len(fields) < 2 || fields[0] == "#" {
			continue
		}
		province := place{names: strings.Split(fields[1], "/"), code: fields[0]}
		all = append(all, province)
		for _, city := range fields[2:] {
			names := strings.Split(city, "/")
			if short, ok := strings.CutSuffix(names[0], "市"); ok {
				names = append(names, short)
			}
			all = append(all, place{names: names, province: province.names[0]})
		}
	}
	return all
})

// Jurisdictions returns the provinces, autonomous regions, municipalities and special administrative regions.
func Jurisdictions() []string {
	var names []string
	for _, p := range places() {
		if p.province == "" {
			names = append(names, p.names[0])
		}
	}
	return names
}

// Within reports whether a jurisdiction's rules hold in a place: 深圳市 is within 深圳市, 广东省 and "", the whole
// country. Short names (深圳) and addresses (广东省深圳市南山区) are understood.
func Within(place, jurisdiction string) bool {
	if jurisdiction == "" {
		return true
	}
	inner, outer := locate(place), locate(jurisdiction)
	return len(inner) >= len(outer) && slices.Equal(inner[:len(outer)], outer) ||
		len(outer) == 1 && slices.Contains(inner, outer[0]) // a county, whose city is not known
}

// locate returns the full names of a place's province and city, and then whatever else it says.
func locate(text string) []string {
	var path []string
	for text != "" {
		p, name := placeAtStart(text, len(path) == 0)
		if name == "" || len(path) > 0 && p.province != path[len(path)-1] {
			return append(path, text)
		}
		if len(path) == 0 && p.province != "" {
			path = append(path, p.province)
		}
		path, text = append(path, p.names[0]), text[len(name):]
	}
	return path
}

// placeAtStart returns the place with the longest name that the text starts with. A name that does not say
// what it is, such as 上海 in 上海航运交易所, counts only if short is true.
func placeAtStart(text string, short bool) (found place, name string) {
	for _, p := range places() {
		for i, n := range p.names {
			if len(n) > len(name) && strings.HasPrefix(text, n) && (i == 0 || n == text || short && !words().Namesake.MatchString(text[len(n):]) || words().PlaceKind.MatchString(n)) {
				found, name = p, n
			}
		}
	}
	return found, name
}

// fullName returns 深圳市 for 深圳 and for 广东省深圳市. A name that is not known stays as it is.
func fullName(text string) string {
	if path := locate(text); len(path) > 0 {
		if p, name := placeAtStart(path[len(path)-1], false); name == path[len(path)-1] {
			return p.names[0]
		}
	}
	return text
}

// jurisdiction returns the place that a rule's title starts with, or else that of its issuer or its number.
func jurisdiction(title string, front []paragraph) string {
	if name := placeNamed(strings.TrimPrefix(title, "《")); name != "" || words().Nationwide.MatchString(title) {
		return name
	}
	for _, p := range front {
		if m := words().StandardCode.FindStringSubmatch(p.text); m != nil && m[1] != "" {
			if at := slices.IndexFunc(places(), func(p place) bool { return p.code == m[1] }); at >= 0 {
				return places()[at].names[0]
			}
		}
		if !p.couldBeHeading() && !words().Note.MatchString(p.text) && !words().Issued.MatchString(p.text) {
			continue // it may only address or mention a local body
		}
		text := squeeze(p.text)
		if m := words().Issuer.FindStringSubmatch(words().Date.ReplaceAllString(text, " ")); m != nil {
			return fullName(m[1])
		}
		if name := placeNamed(text); name != "" && isMasthead(text) {
			return name
		}
	}
	return ""
}

// placeNamed returns the smallest place that a text starts by naming in full.
func placeNamed(text string) string {
	p, name := placeAtStart(text, false)
	if city, next := placeAtStart(text[len(name):], false); name != "" && city.province == p.names[0] {
		p, name = city, name+next
	}
	county := ""
	if m := words().County.FindStringSubmatch(text[len(name):]); m != nil {
		county = m[1]
	}
	if name == "" {
		return county
	}
	return p.names[0] + county
}
