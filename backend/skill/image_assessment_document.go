package skill

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/report/draft"
)

// AssessmentDocument returns a photo's assessment as a document to sign. With a review it is the reviewed
// assessment, under the reviewer's name; without, it is the study's own, as a draft.
func AssessmentDocument(study photo.Study, review *photo.Review, day language.Day, lang message.Lang) answer.Document {
	if review == nil {
		return draftAssessments([]photo.Study{study}, day, lang)
	}
	reviewed := review.Assessment
	reviewed.Earlier, reviewed.Presumed = nil, ""
	study.Assessment = &reviewed
	w := newAssessmentPaper(day, lang)
	w.TraceID, w.Signature = review.TraceID, &answer.Signature{By: review.By, Day: day}
	when := review.At
	if at, err := time.Parse(time.DateTime, review.At); err == nil {
		w.Date, w.Signature.Day, when = language.DayOf(at), language.DayOf(at), at.Format(assessed("time_layout").Text(lang))
	}
	w.opinion(study, "", 0)
	reason := draft.Verbatim(strings.TrimRight(review.Reason, "。. "))
	closing := []message.Message{assessed("reviewed", draft.Verbatim(review.By), when, reason)}
	if review.Overruled {
		closing = append(closing, assessed("overruled"))
	}
	w.section("", 0, portion{"review", points(append(closing, assessed("no_decision"))...)})
	return w.Document
}

func draftAssessments(studies []photo.Study, day language.Day, lang message.Lang) answer.Document {
	w := newAssessmentPaper(day, lang)
	if len(studies) == 1 {
		w.opinion(studies[0], "", 0)
	} else {
		w.Sections = append(w.Sections, answer.Section{Key: "summary", Blocks: w.blocks(points(tally(studies)))})
		for _, study := range studies {
			id := study.Photo.ID
			w.Sections = append(w.Sections, answer.Section{Key: id, Heading: assessed("of_photo", id).Text(lang), Blocks: []answer.Block{}})
			w.opinion(study, id+"_", 1)
		}
	}
	w.section("", 0, portion{"review", points(assessed("draft"))})
	return w.Document
}

type assessmentPaper struct{ answer.Document }

func newAssessmentPaper(day language.Day, lang message.Lang) *assessmentPaper {
	return &assessmentPaper{answer.Document{Kind: answer.PhotoAssessment, Lang: lang, Title: assessed("title").Text(lang), Date: day, Tables: []answer.Table{}}}
}

// opinion adds one photo's sections. A photo that has not been assessed has only its own.
func (w *assessmentPaper) opinion(study photo.Study, prefix string, depth int) {
	picture := answer.Block{Photo: study.Photo.ID, Text: assessed("of_photo", study.Photo.ID).Text(w.Lang)}
	particulars := w.table(particularsOf(study.Photo, w.Lang))
	if study.Assessment == nil {
		w.section(prefix, depth, portion{key: "photo"}, picture, particulars)
		return
	}
	a := *study.Assessment
	if a.Unseen = ""; a.Model == "" && w.Signature == nil {
		a.Unseen = assessed("unread").Text(w.Lang) // why is for the screen
	}
	a.Conclusion, study.Assessment = photo.Decide(a, w.Lang), &a
	study.Precedents = slices.DeleteFunc(slices.Clone(study.Precedents), func(p photo.Precedent) bool { return p.Invented })
	o := opinion{Study: study}
	w.section(prefix, depth, portion{"conclusion", points(o.conclusion()...)})
	w.section(prefix, depth, portion{key: "photo"}, picture, particulars)
	visible := o.visible()
	if a.Model != "" {
		visible.points = append(points(assessed("read_by", a.Model)), visible.points...)
	}
	w.section(prefix, depth, visible)
	w.section(prefix, depth, o.missing())
	var tables []answer.Block
	if !o.undecided() || w.Signature == nil { // a signed paper has no boxes left to tick
		for _, t := range filled(o.checklist(w.Lang), o.checks(w.Lang)) {
			tables = append(tables, w.table(t))
		}
	}
	w.section(prefix, depth, portion{key: "checklist"}, tables...)
	w.section(prefix, depth, o.standards())
	w.section(prefix, depth, o.cases())
}

// table adds a table to the evidence, and returns the block that shows it.
func (w *assessmentPaper) table(t answer.Table) answer.Block {
	w.Tables = append(w.Tables, t)
	return answer.Block{Table: new(len(w.Tables) - 1), Text: t.Title}
}

// section adds a portion and any blocks after it, unless there is nothing in them.
func (w *assessmentPaper) section(prefix string, depth int, p portion, after ...answer.Block) {
	if blocks := append(w.blocks(p.points), after...); len(blocks) > 0 {
		w.Sections = append(w.Sections, answer.Section{Key: prefix + p.key, Heading: assessed("heading_" + p.key).Text(w.Lang), Depth: depth, Blocks: blocks})
	}
}

func (w *assessmentPaper) blocks(points []point) (blocks []answer.Block) {
	for _, p := range points {
		block := answer.Block{Text: draft.New(w.Lang).Text(p.text)}
		if p.lead.ID != "" {
			block.Lead = assessed("lead", p.lead).Text(w.Lang)
		}
		blocks = append(blocks, block)
	}
	return blocks
}

// particularsOf lists what the file itself records.
func particularsOf(p photo.Photo, lang message.Lang) answer.Table {
	t, place := textTable(lang, "assessment", "particulars", "item", "content"), ""
	row := func(key, text string) {
		t.Rows = append(t.Rows, []any{assessed("item_" + key).Text(lang), cmp.Or(text, assessed("unrecorded").Text(lang))})
	}
	if at := p.Position; at != nil {
		place = assessed("position", strconv.FormatFloat(at.Latitude, 'f', 6, 64), strconv.FormatFloat(at.Longitude, 'f', 6, 64)).Text(lang)
	}
	if p.Case != "" {
		row("case", p.Case)
	}
	row("file", assessed("file", p.Name, strconv.Itoa(p.Width), strconv.Itoa(p.Height)).Text(lang))
	row("taken", p.Taken)
	row("position", place)
	row("hash", p.SHA256)
	return t
}
