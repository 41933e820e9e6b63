package skill

import (
	"slices"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/photo"
)

func assessed(key string, args ...any) message.Message {
	return message.New("assessment."+key, args...)
}

// opinion words the assessment of one photo, for the answer and the document alike.
type opinion struct {
	photo.Study
	// cited gathers the answer's citations. It is nil for a document, which names its sources in place.
	cited *[]answer.Citation
}

// portion is a heading and its points.
type portion struct {
	key    string
	points []point
}

// point is a sentence, with any opening words.
type point struct{ lead, text message.Message }

func points(texts ...message.Message) []point {
	all := make([]point, len(texts))
	for i, text := range texts {
		all[i].text = text
	}
	return all
}

// conclusion is the verdict, after any earlier review, and all that qualifies it.
func (o opinion) conclusion() (sentences []message.Message) {
	a := o.Assessment
	sentences = []message.Message{verbatim(a.Conclusion.Sentence)}
	if r := a.Earlier; r != nil {
		sentences = []message.Message{assessed("earlier", r.By, r.At, r.Sentence, r.Reason), assessed("proposal", a.Conclusion.Sentence)}
	}
	for _, text := range []string{a.Conclusion.Referral, a.Presumed, a.Unseen} {
		if text != "" {
			sentences = append(sentences, verbatim(text))
		}
	}
	if o.Photo.Drawn {
		sentences = append(sentences, assessed("drawn", o.Photo.ID))
	}
	var twins []string
	for _, alike := range o.Reused {
		twins = append(twins, alike.Photo.ID)
	}
	if len(twins) > 0 {
		sentences = append(sentences, assessed("reused", twins))
	}
	return sentences
}

func (o opinion) visible() portion {
	t := portion{key: "visible"}
	for _, line := range o.Assessment.Conclusion.Visible {
		t.points = append(t.points, point{text: assessed("stopped", line)})
	}
	return t
}

func (o opinion) missing() portion {
	t := portion{key: "missing"}
	for _, gap := range o.Assessment.Conclusion.Missing {
		t.points = append(t.points, point{verbatim(gap.What), verbatim(gap.How)})
	}
	return t
}

// undecided reports whether the user has yet to pick an act, and so needs to see them all.
func (o opinion) undecided() bool {
	return len(o.Assessment.InQuestion()) == 0 && o.Assessment.Conclusion.Verdict == photo.Undetermined
}

// standards quotes those of the acts in question. If every violation is ruled out it names theirs.
func (o opinion) standards() portion {
	t, a := portion{key: "standards"}, o.Assessment
	if o.undecided() {
		return t
	}
	acts, quoted := a.InQuestion(), []photo.Standard{}
	brief := len(acts) == 0
	if brief {
		acts = slices.DeleteFunc(slices.Clone(a.Acts), func(act photo.Act) bool { return act.Kind != photo.Violation })
	}
	quote := func(act photo.Act, s photo.Standard) {
		if !slices.Contains(quoted, s) {
			quoted, t.points = append(quoted, s), append(t.points, o.quotation(act, s))
		}
	}
	var byGuide, unpunished []string
	for _, act := range slices.DeleteFunc(acts, func(act photo.Act) bool { return len(act.Standards) == 0 }) {
		if brief {
			t.points = append(t.points, point{verbatim(act.Name), o.references(act)})
		} else {
			for _, s := range act.Standards {
				quote(act, s)
			}
			if act.Caution != "" {
				t.points = append(t.points, point{assessed("role_caution"), verbatim(act.Caution)})
			}
		}
		if !slices.ContainsFunc(act.Standards, func(s photo.Standard) bool { return !s.Guide }) {
			byGuide = append(byGuide, act.Name)
		}
		if !brief && act.Kind == photo.Violation && !slices.ContainsFunc(act.Standards, func(s photo.Standard) bool { return s.Penalty }) {
			unpunished = append(unpunished, act.Name)
		}
	}
	if apart := a.TellingApart(); len(apart) > 0 {
		t.points = append(t.points, point{assessed("role_maintenance"), assessed("stopped", o.names(apart))})
	}
	if len(a.Basis) > 0 {
		t.points = append(t.points, point{assessed("role_checks"), assessed("stopped", o.names(a.Basis))})
	}
	if len(byGuide) > 0 {
		t.points = append(t.points, point{text: assessed("only_guides", byGuide)})
	}
	if len(unpunished) > 0 {
		t.points = append(t.points, point{text: assessed("no_penalty", unpunished)})
	}
	return t
}

func (o opinion) quotation(act photo.Act, s photo.Standard) point {
	role := assessed("role_standard", act.Name)
	if s.Penalty {
		role = assessed("role_penalty", act.Name)
	}
	return point{role, assessed("quotation", o.name(s), strings.Join(strings.Fields(s.Applicable()), " "))}
}

// references names what an act that is ruled out was judged by. Its penalty is beside the point.
func (o opinion) references(act photo.Act) message.Message {
	return assessed("brief", o.names(slices.DeleteFunc(slices.Clone(act.Standards), func(s photo.Standard) bool { return s.Penalty })))
}

func (o opinion) names(standards []photo.Standard) (names []message.Message) {
	for _, s := range standards {
		names = append(names, o.name(s))
	}
	return names
}

// name is a standard's title and place, with its number among the answer's citations. A guide is always called one.
func (o opinion) name(s photo.Standard) message.Message {
	name := assessed("named_law", s.Document, s.Locator)
	if s.Guide {
		name = assessed("named_guide", s.Document)
	}
	if o.cited == nil {
		return name
	}
	c := answer.Citation{Document: s.Document, Locator: s.Locator, Quote: s.Quote, DocumentID: s.DocumentID, PassageID: s.PassageID, Guide: s.Guide}
	return assessed("cited", name, cite(o.cited, c))
}

// mostCasesShown is how many similar cases an assessment names.
const mostCasesShown = 3

func (o opinion) cases() portion {
	t := portion{key: "cases"}
	for _, p := range o.Precedents[:min(len(o.Precedents), mostCasesShown)] {
		t.points = append(t.points, point{text: assessed("precedent", p.Title, p.Decided, inTurn(p.Why))})
	}
	if len(t.points) > 0 {
		t.points = append(t.points, point{text: assessed("cases_note")})
	}
	return t
}

// paragraphs is the opinion in Markdown. Among several it names its photo.
func (o opinion) paragraphs(lang message.Lang, several bool) (paragraphs []string) {
	for i, sentence := range o.conclusion() {
		if i == 0 && several {
			sentence = assessed("photo_lead", o.Photo.ID, sentence)
		}
		paragraphs = append(paragraphs, sentence.Markdown(lang))
	}
	for _, t := range []portion{o.visible(), o.missing(), o.standards(), o.cases()} {
		var lines []string
		for _, p := range t.points {
			if p.lead.ID != "" {
				p.text = assessed("led", p.lead, p.text)
			}
			lines = append(lines, "- "+p.text.Markdown(lang))
		}
		if len(lines) > 0 {
			paragraphs = append(paragraphs, "**"+assessed("heading_"+t.key).Markdown(lang)+"**", strings.Join(lines, "\n"))
		}
	}
	return paragraphs
}

// tally is the opening sentence on several photos.
func tally(studies []photo.Study) message.Message {
	var counts []message.Message
	for _, verdict := range []photo.Verdict{photo.Confirmed, photo.NotConfirmed, photo.Undetermined} {
		others := func(s photo.Study) bool { return s.Assessment.Conclusion.Verdict != verdict }
		if n := len(slices.DeleteFunc(slices.Clone(studies), others)); n > 0 {
			counts = append(counts, assessed("counted", verdict.Label(), n))
		}
	}
	return assessed("several", len(studies), counts)
}
