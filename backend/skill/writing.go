package skill

import (
	"cmp"
	"slices"

	"luzheng/backend/answer"
	"luzheng/backend/message"
)

func verbatim(text string) message.Message { return message.New("common.text", text) }

// inTurn joins texts that hold lists of their own.
func inTurn(texts []string) message.Message {
	if len(texts) < 2 {
		return verbatim(cmp.Or(texts...))
	}
	return aboutCases("then", texts[0], inTurn(texts[1:]))
}

// textTable returns an empty table of words, headed by a catalogue file's title_ and column_ messages.
func textTable(lang message.Lang, file, title string, columns ...string) answer.Table {
	return titledTable(lang, file, message.New(file+".title_"+title), columns...)
}

// titledTable is textTable with any title.
func titledTable(lang message.Lang, file string, title message.Message, columns ...string) answer.Table {
	t := answer.Table{Title: title.Text(lang)}
	for _, column := range columns {
		t.Columns = append(t.Columns, message.New(file+".column_"+column).Text(lang))
		t.Formats = append(t.Formats, answer.Format{Kind: answer.Plain})
	}
	return t
}

// filled returns the tables that have rows.
func filled(tables ...answer.Table) []answer.Table {
	return slices.DeleteFunc(tables, func(t answer.Table) bool { return len(t.Rows) == 0 })
}

// cite adds a passage to an answer's citations, unless it is there, and returns its number.
func cite(citations *[]answer.Citation, c answer.Citation) int {
	if at := slices.IndexFunc(*citations, func(other answer.Citation) bool { return other.PassageID == c.PassageID }); at >= 0 {
		return at + 1
	}
	*citations = append(*citations, c)
	return len(*citations)
}
