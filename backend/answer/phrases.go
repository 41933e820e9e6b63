package answer

import (
	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
)

// SpanName is the shortest exact name of some days, as an answer has it.
func SpanName(s language.Span) message.Message { return spanName(s) }

// DayName is a day as a sentence has it.
func DayName(d language.Day) message.Message { return dayName(d) }

// WeekdayName is the name of a day's weekday.
func WeekdayName(d language.Day) message.Message { return weekdayName(d.Weekday()) }

// LabelName is a group's label as a sentence has it.
func (w Writer) LabelName(g query.Group, cell any) message.Message { return w.labelName(g, cell) }

// Gaps returns the dataset's gaps that could hide rows which meet the filters.
func (w Writer) Gaps(filters []query.Filter) []dataset.Gap { return w.gapsIn(filters) }

// Outside reports whether a period of the filters reaches beyond the days that the data can speak for.
func (w Writer) Outside(filters []query.Filter) bool { return w.outside(filters) }

// Uncovered reports whether the data can speak for no day of a filter's period.
func (w Writer) Uncovered(f query.Filter) bool { return w.uncovered(f) }
