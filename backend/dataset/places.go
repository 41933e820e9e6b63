package dataset

import (
	"context"
	"database/sql"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"luzheng/backend/privacy"
)

// The fields of a traffic table that say where. They name no person, so nothing in them is masked.
var (
	placeIDs   = []Field{FieldSegment, FieldIntersection}
	placeNames = []Field{FieldSegmentName, FieldIntersectionName, FieldRoute}
	placeLists = []Field{FieldUpstream, FieldDownstream}
)

func (f Field) isPlace() bool {
	return slices.Contains(placeIDs, f) || slices.Contains(placeNames, f) || slices.Contains(placeLists, f)
}

// maxValues is the most values that the column can have as a category.
func (c *column) maxValues() int {
	if c.Place && slices.Contains(placeIDs, c.Field) {
		return MaxPlaces
	}
	return MaxValues
}

var formattedCode = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+)(?:\.0+)?$`) })

// plainCode undoes what a program does to a code that it takes for a number, as in 773869.0, so that files agree on it.
func plainCode(text string) string {
	if parts := formattedCode().FindStringSubmatch(width.Narrow.String(text)); parts != nil {
		return parts[1]
	}
	return text
}

func (r *record) holdsCodes(c *column) bool {
	return c.Place || r.Kind.terms().Single && (c.Field == FieldHorizon || c.Field == FieldPhase)
}

// masker hides personal values in text.
type masker struct {
	*privacy.Tokeniser
	// spared are phrases that stay whole in a traffic table although a known name is a part of them, as in 张自忠路.
	spared []string
}

// forColumn returns what makes a column's text fit to be stored.
func (m masker) forColumn(r *record, c *column) func(string) (string, error) {
	switch {
	case r.holdsCodes(c):
		return func(text string) (string, error) { return plainCode(text), nil }
	case r.Kind.terms().Single:
		return m.maskSparing
	}
	return m.MaskText
}

func (m masker) maskSparing(text string) (string, error) {
	masked, err := m.MaskText(text)
	if err != nil || masked == text {
		return masked, err
	}
	for _, phrase := range m.spared {
		if !strings.Contains(text, phrase) {
			continue
		}
		broken, err := m.MaskText(phrase)
		if err != nil {
			return "", err
		}
		if _, _, end := privacy.ReadToken([]rune(broken), 0); end < utf8.RuneCountInString(broken) { // or it is the name itself
			masked = restore(masked, broken, phrase)
		}
	}
	return masked, nil
}

// restore puts a phrase back where its masked form stands, and not where a longer token begins as that ends.
func restore(text, broken, phrase string) string {
	before, after, found := strings.Cut(text, broken)
	if !found {
		return text
	}
	last, _ := utf8.DecodeLastRuneInString(broken)
	if next, _ := utf8.DecodeRuneInString(after); unicode.IsDigit(last) && unicode.IsDigit(next) {
		return before + broken + restore(after, broken, phrase)
	}
	return before + phrase + restore(after, broken, phrase)
}

// sparedPhrases are the set phrases of traffic, and the names of the places that the workspace or the files have.
func (c *change) sparedPhrases(ctx context.Context, sources []*source) ([]string, error) {
	var n Network
	err := c.tx.QueryRowContext(ctx, "SELECT coalesce(body -> 'network', '{}') FROM catalog").Scan(asJSON{&n})
	if err != nil && !errors.Is(err, sql.ErrNoRows) {
		return nil, err
	}
	var names []string
	for _, road := range n.Roads {
		names = append(names, road.Name, road.Route)
	}
	for _, junction := range n.Junctions {
		names = append(names, junction.Name)
	}
	for _, src := range sources {
		for _, t := range src.tables {
			for _, in := range t.shape.inputs {
				if in.Place && !slices.Contains(placeLists, in.Field) {
					names = slices.AppendSeq(names, maps.Keys(in.profile.counts))
				}
			}
		}
	}
	phrases := slices.Clone(vocabulary().SetPhrases)
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return !hasHan(name) }) {
		if at := strings.IndexAny(name, vocabulary().RoadEndings); at > 0 { // 张自忠路东段 is on 张自忠路
			_, size := utf8.DecodeRuneInString(name[at:])
			phrases = append(phrases, name[:at+size])
		}
		phrases = append(phrases, name)
	}
	slices.Sort(phrases)
	return slices.Compact(phrases), nil
}
