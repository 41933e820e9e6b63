package grammar

import (
	"cmp"
	"slices"
	"time"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
)

const mostSuggestions = 6

// Suggest returns questions made from the data's own columns, values and dates, newest dataset first.
// Each is one that Read understands.
func (g *Grammar) Suggest(now time.Time, lang message.Lang) []string {
	ledgers := len(slices.DeleteFunc(slices.Clone(g.catalog.Datasets), func(d *dataset.Dataset) bool { return d.Kind.IsTraffic() }))
	found := []string{}
	if g.places != nil {
		found = g.trafficSuggestions(now, lang)
	}
	found = found[:min(len(found), mostSuggestions-min(2*ledgers, mostSuggestions/2))]
	share := max((mostSuggestions-len(found))/max(ledgers, 1), 1)
	for i, d := range slices.Backward(g.catalog.Datasets) {
		if d.Kind.IsTraffic() {
			continue
		}
		room := len(found) + share
		for _, m := range suggestionsFor(d, language.DayOf(now), g.vocabularies[i]()) {
			for _, text := range []string{m.Text(lang), d.Title + ": " + m.Text(lang)} {
				if steps, _ := g.Read(Question{Text: text, Now: now}); steps != nil && steps[0].Query.Dataset == d.Name && len(found) < min(room, mostSuggestions) {
					found = append(found, text)
					break
				}
			}
		}
	}
	return found
}

func (g *Grammar) trafficSuggestions(now time.Time, lang message.Lang) []string {
	candidates := []message.Message{message.New("suggest.worst")}
	var segment string
	if d := g.catalog.OfKind(dataset.TrafficMetrics); d != nil && len(d.Field(dataset.FieldSegment).Values) > 0 {
		segment = slices.MinFunc(d.Field(dataset.FieldSegment).Values, func(a, b dataset.Value) int { return cmp.Compare(a.Label, b.Label) }).Label
		candidates = append(candidates, message.New("roads.ask_why", segment))
	}
	candidates = append(candidates, message.New("suggest.daily"))
	if junctions := g.catalog.Network.Junctions; len(junctions) > 0 {
		candidates = append(candidates, message.New("suggest.advice", junctions[0].ID))
	}
	candidates = append(candidates, message.New("suggest.open_events"), message.New("suggest.hourly"))
	if segment != "" {
		candidates = append(candidates, message.New("suggest.forecast", segment))
	}
	found := []string{}
	for _, m := range candidates {
		if steps, doubt := g.Read(Question{Text: m.Text(lang), Now: now}); doubt == nil && g.onTraffic(steps[0]) {
			found = append(found, m.Text(lang))
		}
	}
	return found
}

func suggestionsFor(d *dataset.Dataset, today language.Day, v *vocabulary) []message.Message {
	records := message.New("suggest.records")
	if d.Kind == dataset.Cases {
		records = message.New("suggest.cases")
	}
	month, year := message.New("common.text", ""), message.New("common.text", "")
	if c := d.Column(d.Time); c != nil && c.Covers != nil {
		last := min(c.Covers.To, today)
		if whole := last.Whole(language.UnitMonth); whole.To > last && whole.From > c.Covers.From {
			last = whole.From - 1
		}
		t := last.Time()
		month, year = message.New("suggest.month", t.Format("2006"), t.Format("1"), t.Format("January")), message.New("suggest.year", t.Format("2006"))
	}
	var all []message.Message
	categories := tellingCategories(d)
	first, second := categories.at(0).column, categories.at(min(1, len(categories)-1)).column
	if first != nil {
		all = append(all, message.New("suggest.leader", month, first.Name, records))
	}
	if d.Kind == dataset.Cases {
		all = append(all, message.New("suggest.report", month))
	}
	if second != nil {
		all = append(all, message.New("suggest.shares", year, second.Name, records))
	}
	all = append(all, message.New("suggest.trend", year, records), message.New("suggest.change", month, records))
	if at := slices.IndexFunc(d.Columns, func(c *dataset.Column) bool { return c.Role == dataset.Measure && !c.Flag }); at >= 0 && first != nil {
		all = append(all, message.New("suggest.top", year, d.Columns[at].Name, categories[len(categories)-1].column.Name))
	}
	if second != nil && !v.slight(second.Values[0].Label) {
		all = append(all, message.New("suggest.latest", second.Values[0].Label, records))
	}
	return append(all, message.New("suggest.count", records))
}

// tellingCategories returns up to three columns worth grouping by: the unit, the type and the route if there are such.
func tellingCategories(d *dataset.Dataset) tokens {
	var found tokens
	candidates := append([]*dataset.Column{d.Field(dataset.FieldUnit), d.Field(dataset.FieldType), d.Field(dataset.FieldRoute)}, d.Columns...)
	for _, c := range candidates {
		fresh := !slices.ContainsFunc(found, func(t *token) bool { return t.column == c })
		if c != nil && fresh && len(found) < 3 && len(c.Values) > 2 && len(c.Values) <= 60 {
			found = append(found, &token{column: c})
		}
	}
	return found
}
