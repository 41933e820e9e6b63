package report

import "github.com/xuri/excelize/v2"

const (
	labelWidth = 16
	proseWidth = 110
)

// writeAbout says where the tables came from. sheets are their sheets' names.
func (s *sheet) writeAbout(sheets []string) {
	s.check(s.stream.SetColWidth(1, 1, labelWidth))
	s.check(s.stream.SetColWidth(2, 2, proseWidth))
	side := s.headingStyle("left")
	wrapped := s.proseStyle()
	// entry gives each text a row, or several if it is too long for a cell, and labels the first.
	entry := func(label string, texts ...string) {
		for _, rest := range texts {
			for rest != "" {
				var head string
				head, rest = cut(rest, excelize.TotalCellChars)
				s.add(excelize.Cell{StyleID: side, Value: label}, excelize.Cell{StyleID: wrapped, Value: head})
				label = ""
			}
		}
	}

	entry(s.titleLabel, s.title)
	entry(s.say("note"), s.draft)
	label := s.say("answer")
	if s.closing != nil {
		label = s.say("text")
	}
	for _, b := range s.body {
		switch b := b.(type) {
		case heading:
			if s.closing != nil { // an answer's headings are its tables' titles
				label = b.Number + b.Text
			}
		case prose:
			entry(label, b.Runs.String()+b.Remark)
			label = ""
		}
	}
	entry(s.say("closing"), s.closing.lines()...)
	for i, t := range s.tables {
		entry(s.say("table"), sheets[i])
		entry(s.readingLabel(), t.reading)
		entry(s.say("note"), t.note)
		entry(s.say("note"), t.marks...)
		entry(s.say("figures"), s.cited(t))
		entry(s.say("sql"), t.sql)
	}
	for _, b := range s.body {
		if l, ok := b.(list); ok {
			entry(l.Heading, l.Items...)
		}
	}
	entry(s.say("trace"), s.trace)
}
