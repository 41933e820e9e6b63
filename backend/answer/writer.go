package answer

import (
	"slices"
	"strings"

	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// Writer words the queries and results of one dataset. Every figure that it writes is a cell of the result.
type Writer struct {
	Data *dataset.Dataset
	// Network names the places of a traffic table.
	Network dataset.Network
	Today   language.Day
	Lang    message.Lang
	// Named is the most groups that a sentence lists by name.
	Named int
}

// Finding is a query with its result.
type Finding struct {
	Query    query.Query
	Result   query.Result
	Evidence string
	// WithoutRepeats is the same query's result with repeated rows left out, if the dataset has any.
	WithoutRepeats *query.Result
	// Unthresholded is the whole result of the query that Writer.Unthresholded gives, if that is needed.
	Unthresholded *query.Result
}

// Write returns the paragraphs of an answer, in Markdown, and its tables. The first of each answers.
func (w Writer) Write(f Finding) ([]string, []Table) {
	if f.Unthresholded != nil {
		quiet := w.quietTimes(f.Query, f.Unthresholded.Rows)
		filled := func(r query.Result) query.Result {
			r.Rows = withZeros(f.Query, slices.Clone(r.Rows), quiet)
			return r
		}
		if f.Result = filled(f.Result); f.WithoutRepeats != nil {
			f.WithoutRepeats = new(filled(*f.WithoutRepeats))
		}
	}
	table := w.Table(f.Query, f.Result)
	table.Evidence, table.Reading = f.Evidence, w.Reading(f.Query)
	paragraphs := []string{w.paragraph(w.lead(f.Query, table))}
	for _, note := range w.notes(f, table) {
		paragraphs = append(paragraphs, w.paragraph(note))
	}
	w.numberHorizons(table)
	if f.Query.Lists() {
		for i, header := range table.Columns {
			table.Columns[i] = w.columnName(header)
		}
	}
	if f.Query.Tally {
		return paragraphs, []Table{w.tally(f.Query, table), table}
	}
	return paragraphs, []Table{table}
}

// paragraph renders a sentence, which may open with a header that would read as a heading or a list.
func (w Writer) paragraph(m message.Message) string {
	text := m.Markdown(w.Lang)
	if at := strings.IndexFunc(text, func(r rune) bool { return r < '0' || r > '9' }); at >= 0 &&
		(at == 0 && strings.ContainsRune("#+-=", rune(text[0])) || at > 0 && strings.ContainsRune(".)", rune(text[at]))) {
		return text[:at] + `\` + text[at:]
	}
	return w.capitalised(text)
}

func (w Writer) heading(m message.Message) string { return w.capitalised(w.text(m)) }

func (w Writer) capitalised(text string) string {
	if w.Lang != message.English || text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

func (w Writer) text(m message.Message) string { return m.Text(w.Lang) }

func say(key string, args ...any) message.Message { return message.New("answer."+key, args...) }

func plain(text any) message.Message { return message.New("common.text", text) }

// join puts messages together with the two-argument message of this key.
func join(key string, parts []message.Message) message.Message {
	return message.Join("answer."+key, parts...)
}

// some lists the first few items, and says how many there are if that is not all.
func some[T any](items []T, most int, name func(T) message.Message) message.Message {
	names := make([]message.Message, min(len(items), most))
	for i := range names {
		names[i] = name(items[i])
	}
	if len(items) > most {
		return say("and_more", names, len(items))
	}
	return plain(names)
}

// noun picks the form of a word that suits the dataset's records: 案件 and 起, or 记录 and 条.
func (w Writer) noun(key string, args ...any) message.Message {
	switch w.Data.Kind {
	case dataset.Cases, dataset.TrafficEvents, dataset.RoadSegments:
		return say(string(w.Data.Kind)+"_"+key, args...)
	}
	return say("records_"+key, args...)
}

func (w Writer) many(records int) message.Message {
	return w.noun(pick(records == 1, "one", "many"), records)
}

func groupAt(q query.Query, match func(query.Group) bool) int {
	return slices.IndexFunc(q.Groups, match)
}

func stepsInTime(g query.Group) bool {
	_, ok := g.Unit()
	return ok
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}
