package dataset

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"luzheng/backend/message"
	"luzheng/backend/sheet"
)

// A warehouse's columns get their roles before any value is seen, so that what may be personal is never read.

// longestCaption is the most characters of a comment that serves as a header.
const longestCaption = 16

// headerOf is a column's name, or its comment where only that means something, as with wfsj and 违法时间.
func headerOf(c SQLColumn) sheet.Header {
	named, captioned := sheet.HeaderOf(c.Name), sheet.HeaderOf(c.Comment)
	known := hasHan(c.Name) || meaningOf(termOf(named.Name), vocabulary().Fields).rank < rankByEnding
	if known || captioned.Name == "" || utf8.RuneCountInString(captioned.Name) > longestCaption {
		named.Name, named.Unit = cmp.Or(named.Name, c.Name), cmp.Or(named.Unit, captioned.Unit)
		return named
	}
	return captioned
}

// declaredRole decides how to read a column from its header and its type. Text stands for all that is doubtful.
func (in *input) declaredRole(hint Role) Role {
	for _, header := range []string{in.SQL.Name, in.SQL.Comment} {
		if kind, personal := personOfHeader(header); personal && !in.meaning.Field.isPlace() {
			in.Person, in.Marked = kind, true
			return Personal
		}
	}
	switch t := in.SQL.Type; {
	case (t.IsTime() || hint == Time) && vocabulary().NeverDating.within(in.term): // such as a date of birth
		return Text
	case t.IsTime():
		return Time
	case t == SQLBoolean:
		return Measure
	case hint == Identifier && in.meaning.Field == "" && vocabulary().Serials.index(in.term) < 0: // an account or a licence has a number too
		return Text
	case hint != "" && t.holds(hint):
		return hint
	case t.IsNumber() && hint != Time && (t != SQLLong || in.header.Unit != ""):
		return Measure
	}
	return Text
}

// holds reports whether a column of the type can be read in a role.
func (t SQLType) holds(role Role) bool {
	switch role {
	case Personal, Text:
		return true
	case Time:
		return t.IsTime() || t.IsText()
	case Measure, Category:
		return t.IsNumber() || t.IsText() || t == SQLBoolean
	}
	return t.IsNumber() || t.IsText()
}

// structured are the fields whose text is no prose.
var structured = []Field{FieldLatitude, FieldLongitude, FieldUpstream, FieldDownstream, FieldPlanHours, FieldMovements}

// settleWithheld keeps a warehouse's column from being read, unless its role or its field shows that it is safe.
func (in *input) settleWithheld(chosen Role) error {
	if in.meaning.Field == FieldDescription && in.Role != Text && in.Role != Personal {
		return message.Fail("warehouse.stays_withheld", in.Name)
	}
	if !in.SQL.Type.holds(in.Role) {
		return message.Fail("warehouse.wrong_type", in.Name)
	}
	plain := chosen == "" && slices.Contains(structured, in.Field) && in.SQL.Type.holds(Identifier)
	in.Withheld = in.Role == Personal || in.Role == Text && !plain
	return nil
}
