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
