package skill

import (
	"strconv"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/photo"
)

// AssessmentDocument returns a photo's assessment as a document to sign. With a review it is the reviewed
// assessment, under the reviewer's name; without, it is the study's own, as a draft.
func AssessmentDocument(study photo.Study, review *photo.Review, day language.Day, lang message.Lang) answer.Document {
	if review == nil {
		return draftAssessments([]photo.Study{study}, day, lang)
	}
	reviewed := review.Assessment
	reviewed.Earlier, reviewed.Unseen = nil, ""
	study.Assessment = &reviewed
	w := newAssessmentPaper(day, lang)
	w.opinion(study, "", 0)
	closing := []message.Message{assessed("reviewed", review.By, review.At, review.Reason)}
	if review.Overruled {
		closing = append(closing, assessed("overruled"))
	}
	w.section("", 0, portion{"review", points(append(closing, assessed("no_decision"))...)})
	w.TraceID, w.Signature = review.TraceID, &answer.Signature{By: review.By, Day: day}
	if at, err := time.Parse(time.DateTime, review.At); err == nil {
		w.Signature.Day = language.DayOf(at)
	}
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
	particulars := portion{"photo", points(verbatim(particularsOf(study.Photo, w.Lang)), assessed("hash", study.Photo.SHA256))}
	if study.Assessment == nil {
		w.section(prefix, depth, particulars, picture)
		return
	}
	a := *study.Assessment
	a.Conclusion, study.Assessment = photo.Decide(a, w.Lang), &a
	o := opinion{Study: study}
	w.section(prefix, depth, portion{"conclusion", points(o.conclusion()...)})
	w.section(prefix, depth, particulars, picture)
	visible := o.visible()
	if a.Model != "" {
		visible.points = append(points(assessed("read_by", a.Model)), visible.points...)
	}
	w.section(prefix, depth, visible)
	w.section(prefix, depth, o.missing())
	var tables []answer.Block
	for _, t := range filled(o.checklist(w.Lang), o.checks(w.Lang)) {
		tables, w.Tables = append(tables, answer.Block{Table: new(len(w.Tables)), Text: t.Title}), append(w.Tables, t)
	}
	w.section(prefix, depth, portion{key: "checklist"}, tables...)
	w.section(prefix, depth, o.standards())
	w.section(prefix, depth, o.cases())
}

// section adds a portion and any blocks after it, unless there is nothing in them.
func (w *assessmentPaper) section(prefix string, depth int, p portion, after ...answer.Block) {
	if blocks := append(w.blocks(p.points), after...); len(blocks) > 0 {
		w.Sections = append(w.Sections, answer.Section{Key: prefix + p.key, Heading: assessed("heading_" + p.key).Text(w.Lang), Depth: depth, Blocks: blocks})
	}
}

func (w *assessmentPaper) blocks(points []point) (blocks []answer.Block) {
	for _, p := range points {
		block := answer.Block{Text: p.text.Text(w.Lang)}
		if p.lead.ID != "" {
			block.Lead = assessed("lead", p.lead).Text(w.Lang)
		}
		blocks = append(blocks, block)
	}
	return blocks
}

// particularsOf says what the file itself records.
func particularsOf(p photo.Photo, lang message.Lang) string {
	taken, place := assessed("untimed"), assessed("unplaced")
	if p.Taken != "" {
		taken = assessed("taken", p.Taken)
	}
	if at := p.Position; at != nil {
		place = assessed("position", strconv.FormatFloat(at.Latitude, 'f', 6, 64), strconv.FormatFloat(at.Longitude, 'f', 6, 64))
	}
	text := assessed("file", p.ID, p.Name, strconv.Itoa(p.Width), strconv.Itoa(p.Height)).Text(lang) + taken.Text(lang) + place.Text(lang)
	if p.Case != "" {
		text += assessed("case", p.Case).Text(lang)
	}
	return text
}
