package skill

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/traffic"
)

const (
	longestSearch = 500
	mostSuggested = 10
)

// completion checks what another program asked for, and keeps the first fault. A tool would find no rows for a place
// that does not exist, and that must not read as a quiet road.
type completion struct {
	Task
	thresholds traffic.Thresholds
	err        error
}

func (c *completion) require(holds bool, id string, args ...any) {
	if !holds {
		c.err = cmp.Or(c.err, message.Fail(id, args...))
	}
}

func (c *completion) question(text string) string {
	c.require(strings.TrimSpace(text) != "", "agent.empty")
	c.require(utf8.RuneCountInString(text) <= longestSearch, "agent.too_long", longestSearch)
	return text
}

func (c *completion) upTo(name string, n, most int) int {
	c.require(0 <= n && n <= most, "outside.range", name, most)
	return n
}

func (c *completion) hours(w When) *language.Hours {
	if w.From == "" && w.To == "" {
		return nil
	}
	second := func(text string) int {
		if text == "24:00" {
			return language.SecondsPerDay
		}
		t, err := time.Parse("15:04", text)
		c.require(err == nil, "outside.hours")
		return t.Hour()*3600 + t.Minute()*60
	}
	return &language.Hours{From: second(w.From), To: second(w.To)}
}

func (c *completion) segment(name string) string {
	ids, named := c.valuesOf(dataset.FieldSegment), []string{}
	for _, road := range c.Catalog.Network.Roads {
		if ids = append(ids, road.ID); road.Name == name {
			named = append(named, road.ID)
		}
	}
	return c.pick(name, ids, named)
}

func (c *completion) junction(name string) string {
	var ids, named []string
	for _, j := range c.Catalog.Network.Junctions {
		if ids = append(ids, j.ID); j.Name == name {
			named = append(named, j.ID)
		}
	}
	return c.pick(name, ids, named)
}

func (c *completion) region(name string) string {
	if name == "" {
		return ""
	}
	regions := c.valuesOf(dataset.FieldDistrict)
	for _, road := range c.Catalog.Network.Roads {
		regions = append(regions, road.Region)
	}
	return c.pick(name, regions, nil)
}

// valuesOf returns what the traffic tables have in a field.
func (c *completion) valuesOf(field dataset.Field) (labels []string) {
	for _, d := range c.Catalog.Datasets {
		if column := d.Field(field); column != nil && d.Kind.IsTraffic() {
			for _, v := range column.Values {
				labels = append(labels, v.Label)
			}
		}
	}
	return labels
}

// pick returns the id that was given, or else the only one that has that name.
func (c *completion) pick(given string, ids, named []string) string {
	ids = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(ids))), func(id string) bool { return id == "" })
	if slices.Contains(ids, given) {
		return given
	}
	if len(named) == 1 && given != "" {
		return named[0]
	}
	if len(named) > 1 {
		ids = named
	}
	c.require(len(ids) > 0, "outside.no_places", given)
	c.require(false, "outside.unknown_place", given, ids[:min(len(ids), mostSuggested)])
	return given
}
