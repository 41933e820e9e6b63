package diff

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"luzheng/backend/answer"
	"luzheng/backend/incident"
	"luzheng/backend/incident/risk"
	"luzheng/backend/message"
	"luzheng/backend/report"
	"luzheng/backend/timeline"
)

// reader turns the parts of a run into lines.
type reader struct{ lang message.Lang }

func (r reader) say(key string, args ...any) string {
	return message.New("diff."+key, args...).Text(r.lang)
}

func (r reader) named(key, text string) line { return line{key, r.say(key), text} }

func (r reader) outcome(t timeline.Timeline) []line {
	var intents []message.Message
	for _, intent := range t.Answer.Intents {
		intents = append(intents, timeline.IntentLabel(intent))
	}
	lines := []line{r.named("status", timeline.StatusLabel(t.Status).Text(r.lang))}
	if it := t.Answer.Incident; it != nil {
		lines = append(lines, r.named("level", it.LevelLabel), r.named("grade", it.GradeLabel), r.named("confidence", message.Number(risk.Percent(it.Confidence))+"%"))
	}
	return append(append(lines, r.verdicts(t)...), r.named("intents", message.New("common.text", intents).Text(r.lang)))
}

func (r reader) setup(t timeline.Timeline) []line {
	lines := []line{r.named("question", t.Subject), r.named("model", cmp.Or(t.Model, r.say("no_model")))}
	for _, s := range t.Skills {
		lines = append(lines, line{s.Slot, r.say("skill", s.Label), s.Name})
	}
	return lines
}

// editedSkills returns the lines that differ in the files of skills that both runs used under one name.
func (r reader) editedSkills(before, after []timeline.UsedSkill) (edits []LinePair) {
	linesOf := func(s timeline.UsedSkill) (lines []line) {
		for text := range strings.Lines(s.Text) {
			lines = append(lines, line{label: r.say("skill_text", s.Name), text: strings.TrimRight(text, "\r\n")})
		}
		return lines
	}
	for _, was := range before {
		if at := slices.IndexFunc(after, func(is timeline.UsedSkill) bool { return is.Name == was.Name && is.Text != was.Text }); at >= 0 {
			edits = append(edits, pairLines(linesOf(was), linesOf(after[at]), within)...)
		}
	}
	return slices.DeleteFunc(edits, func(l LinePair) bool { return l.Mark == Same })
}

func (r reader) facts(t timeline.Timeline) (lines []line) {
	for _, fact := range incident.AllFacts {
		if it := t.Answer.Incident; it != nil {
			lines = append(lines, line{string(fact), fact.Label(r.lang), it.Facts.Show(fact, r.lang)})
		}
	}
	return lines
}

func (r reader) actions(t timeline.Timeline) (lines []line) {
	for _, a := range cmp.Or(t.Answer.Incident, &incident.Incident{}).Actions {
		text := r.say("action", a.Target, a.Text, a.PriorityLabel, a.Minutes, a.Channel)
		lines = append(lines, line{a.ID, a.Department, strings.TrimSpace(text + " " + a.Sign)})
	}
	return lines
}

func (r reader) drafts(t timeline.Timeline) (lines []line) {
	for _, d := range cmp.Or(t.Answer.Incident, &incident.Incident{}).Drafts {
		lines = append(lines, line{string(d.Kind), d.Label, r.say("due", d.Recipient, d.DueText)})
		for text := range strings.Lines(d.Text) {
			lines = append(lines, line{label: d.Label, text: strings.TrimSpace(text)})
		}
	}
	return lines
}

func (r reader) citations(t timeline.Timeline) (lines []line) {
	for _, c := range t.Answer.Citations {
		place := r.say("place", c.Document, c.Locator)
		lines = append(lines, line{place, place, c.Quote})
	}
	return lines
}

// sentences leaves out the one on the incident's entry in the register, which a rerun never makes.
func (r reader) sentences(t timeline.Timeline) (lines []line) {
	text := t.Answer.Text
	if it := t.Answer.Incident; it != nil {
		text = strings.Replace(text, message.New("register.registered", it.ID, it.Version).Markdown(t.Answer.Lang), "", 1)
	}
	for _, sentence := range sentence().FindAllString(report.Plain(answer.Answer{Text: text}, r.lang), -1) {
		lines = append(lines, line{text: strings.TrimSpace(sentence)})
	}
	return lines
}

// A sentence runs to its stop, with the quotation marks and references after that, or to the end of its line.
var sentence = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)\S.*?(?:(?:[。！？]|[.!?] )(?:[”）]|\[\d+\])*|$)`)
})
