package enforcement

import (
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/report/draft"
)

// repeats writes the parties and the vehicles that come up again and again, by their tokens.
func (r *Report) repeats() {
	var told, subjects, sentences, none []message.Message
	for _, field := range []dataset.Field{dataset.FieldParty, dataset.FieldPlate} {
		column, key := r.column(field, dataset.Personal), string(field)
		if c := r.w.Data.Field(field); c != nil && c.Withheld {
			sentences = append(sentences, message.New("warehouse.no_repeats", c.Name))
		}
		if column == "" || r.fixed(column) || r.total.Value < float64(r.settings.RepeatTimes) {
			continue
		}
		t := r.repeated(column, key)
		if len(t.Rows) == 0 {
			none = append(none, say(key))
			continue
		}
		rows := rowsWhere(t, func(row int) bool { return row < r.settings.Named })
		items := draft.Each(rows, func(row int) message.Message {
			if !r.splitsStatus() {
				return say("repeated", r.label(t, row), draft.Cell(t, row, 1))
			}
			return say("repeated_confirmed", r.label(t, row), draft.Cell(t, row, 1), draft.Cell(t, row, 2))
		})
		count := draft.Derived(t, float64(len(t.Rows)), say("table_repeats_"+key))
		many, sentence := say("repeats_"+key, count), "repeats_told"
		if last := len(t.Rows) - 1; last+1 >= t.Query.Limit && (t.Truncated || draft.Cell(t, last, 1).Value > float64(r.settings.RepeatTimes)) {
			many = say("repeats_"+key+"_least", count)
		} else if len(rows) == len(t.Rows) {
			sentence = "repeats_all_told"
		}
		sentences = append(sentences, say(sentence, r.settings.RepeatTimes, many, items))
		told = append(told, many)
		subjects = append(subjects, draft.Each(rows, func(row int) message.Message { return r.label(t, row) })...)
	}
	if len(none) > 1 {
		none[0] = say("either", none[0], none[1])
	}
	if none != nil {
		sentences = append(sentences, say("no_repeats", r.settings.RepeatTimes, none[0]))
	}
	if told != nil {
		sentences = append(sentences, say("tokens"))
		r.find(onRepeat, say("repeat"), draft.Plain(subjects), say("repeat_told", r.settings.RepeatTimes, draft.Commas(told...)), say("repeat_means"))
	}
	r.Say(partRepeats, sentences...)
}

// mostRepeaters bounds the evidence on repeats, which a year of a province could fill with thousands.
const mostRepeaters = 50

func (r *Report) repeated(column, key string) *answer.Table {
	q := query.Query{
		Measures: []query.Measure{counting}, Groups: by(column), Filters: []query.Filter{filled(column)}, Order: mostFirst, Limit: mostRepeaters,
		Thresholds: []query.Threshold{{Range: query.Range{Min: new(float64(r.settings.RepeatTimes))}}},
	}
	if r.splitsStatus() {
		q.Measures = append(q.Measures, countOf(*r.confirmed))
	}
	return r.ask(say("table_repeats_"+key), q)
}

// records lists some of the scope's rows, with the columns that mean these fields.
func (r *Report) records(title message.Message, q query.Query, fields ...dataset.Field) *answer.Table {
	for _, field := range fields {
		if c := r.w.Data.Field(field); c != nil && !c.Withheld {
			q.Columns = append(q.Columns, c.Name)
		}
	}
	return r.ask(title, q)
}

// examples describes the confirmed cases with the highest fines, or with no fines the latest.
// A ledger that confirms nothing has no example to hold up.
func (r *Report) examples() {
	if r.settings.Examples == 0 || len(r.statusRows(r.confirmed)) == 0 || r.covers() == nil {
		return
	}
	q, key := query.Query{Filters: []query.Filter{*r.confirmed}, Order: &query.Order{Column: r.w.Data.Time, Descending: true}, Limit: r.settings.Examples}, "examples_latest"
	if r.fined != nil && draft.Sum(r.fined, rowsOfStatus(r.fined, r.confirmed), 1, say("label_fines")).Value > 0 {
		q.Order.Column, key = r.fine(), "examples_fined"
	}
	t := r.records(say("table_examples"), q, dataset.FieldNumber, dataset.FieldTime, dataset.FieldUnit, dataset.FieldRoute,
		dataset.FieldStake, dataset.FieldType, dataset.FieldFine, dataset.FieldDescription)
	if len(t.Rows) > 0 {
		r.Say(partExamples, say(key))
	}
	for row := range t.Rows {
		r.Say(partExamples, r.example(t, row)...)
	}
}

// longestDescription is how many characters of a case's own description are quoted.
const longestDescription = 120

func (r *Report) example(t *answer.Table, row int) []message.Message {
	at := func(field dataset.Field) int {
		if c := r.w.Data.Field(field); c != nil {
			return slices.Index(t.Query.Columns, c.Name)
		}
		return -1
	}
	text := func(field dataset.Field) (cell string) {
		if at(field) >= 0 {
			cell, _ = t.Rows[row][at(field)].(string)
		}
		return cell
	}
	var parts, sentences []message.Message
	if day, ok := dayIn(text(dataset.FieldTime)); ok {
		parts = append(parts, say("example_day", answer.DayName(day)))
	}
	found := say("example_case")
	if kind := text(dataset.FieldType); kind != "" {
		found = say("example_typed", kind)
	}
	if place := strings.TrimSpace(text(dataset.FieldRoute) + " " + text(dataset.FieldStake)); place != "" {
		found = say("example_at", found, place)
	}
	if unit := text(dataset.FieldUnit); unit != "" {
		found = say("example_by", found, r.w.LabelName(query.Group{Column: r.w.Data.Field(dataset.FieldUnit).Name}, unit))
	}
	if parts = append(parts, found); text(dataset.FieldNumber) != "" {
		parts = append(parts, say("example_number", text(dataset.FieldNumber)))
	}
	if r.fine() != "" && draft.Cell(t, row, at(dataset.FieldFine)).Value > 0 {
		parts = append(parts, say("example_fine", r.money(draft.Cell(t, row, at(dataset.FieldFine)))))
	}
	sentences = append(sentences, draft.Sentence(parts...))
	if description := []rune(strings.TrimRight(text(dataset.FieldDescription), "。. ")); len(description) > longestDescription {
		sentences = append(sentences, say("example_quote_cut", draft.Verbatim(description[:longestDescription])))
	} else if len(description) > 0 {
		sentences = append(sentences, say("example_quote", draft.Verbatim(description)))
	}
	return sentences
}

// dayIn reads the date that a time cell opens with.
func dayIn(cell any) (day language.Day, ok bool) {
	text, _ := cell.(string)
	date, _, _ := strings.Cut(text, " ")
	err := day.UnmarshalText([]byte(date))
	return day, err == nil
}
