package skill

import (
	"cmp"
	"strings"

	"luzheng/backend/answer"
	"luzheng/backend/incident"
	"luzheng/backend/message"
)

// factsLead says in a sentence where the incident is, what it is, and what it has cost.
func factsLead(f incident.Facts, lang message.Lang) message.Message {
	show := func(fact incident.Fact) string { return f.Show(fact, lang) }
	heading := strings.Fields(strings.Join([]string{
		cmp.Or(show(incident.FactRoad), show(incident.FactSegment)), show(incident.FactDirection),
		cmp.Or(show(incident.FactStake), strings.TrimPrefix(show(incident.FactPlace), show(incident.FactRoad))), show(incident.FactType),
	}, " "))
	var parts []string
	say := func(key string, args ...any) {
		parts = append(parts, message.New("understanding.lead_"+key, args...).Text(lang))
	}
	if len(heading) > 0 {
		parts = append(parts, strings.Join(heading, " "))
	}
	harmed := false
	for _, fact := range []incident.Fact{incident.FactDeaths, incident.FactInjured, incident.FactTrapped, incident.FactMissing} {
		switch least := f.Least(fact); {
		case least == 0:
			continue
		case f.Known(fact) || least > 1:
			say(string(fact), show(fact))
		default:
			say("some_" + string(fact))
		}
		harmed = true
	}
	switch {
	case harmed:
	case f.Deaths != nil && f.Injured != nil:
		say("no_casualties")
	case f.Injured != nil:
		say("nobody_hurt")
	default:
		say("casualties_unknown")
	}
	for _, fact := range []incident.Fact{incident.FactHazmat, incident.FactLeak, incident.FactFire, incident.FactRoadClosed} {
		if f.Value(fact) == true {
			say(string(fact))
		}
	}
	if f.Least(incident.FactLanesBlocked) > 0 && f.Value(incident.FactRoadClosed) != true {
		say("lanes", *f.LanesBlocked)
	}
	return message.New("understanding.lead", strings.Join(parts, message.New("understanding.comma").Text(lang)))
}

func factsTable(u incident.Understanding, lang message.Lang) answer.Table {
	text := func(key string, args ...any) string { return message.New("understanding."+key, args...).Text(lang) }
	t := titledTable(lang, "understanding", message.New("understanding.table"), "fact", "value", "words", "origin")
	t.Rows = [][]any{}
	for _, s := range u.Sources {
		origin := text("origin_" + string(s.Origin))
		if s.Report >= 0 && len(u.Reports) > 1 {
			origin = text("in_report", origin, s.Report+1)
		}
		t.Rows = append(t.Rows, []any{s.Fact.Label(lang), u.Facts.Show(s.Fact, lang), s.Words, origin})
	}
	return t
}

// A note lists this many unread clauses, and this many characters of each. The incident keeps them all.
const (
	mostUnreadShown = 8
	unreadRunes     = 60
)

func unreadNotes(unread []incident.Unread) (notes []message.Message) {
	for _, kind := range []struct {
		grave bool
		id    string
	}{{true, "understanding.unread_grave"}, {false, "understanding.unread"}} {
		var clauses []string
		for _, u := range unread {
			if u.Grave == kind.grave {
				clauses = append(clauses, abridged(u.Words, unreadRunes))
			}
		}
		shown := message.Quoted(clauses[:min(len(clauses), mostUnreadShown)]...)
		if left := len(clauses) - len(shown); left > 0 {
			shown = append(shown, message.New("understanding.and_more", left))
		}
		if len(shown) > 0 {
			notes = append(notes, message.New(kind.id, shown))
		}
	}
	return notes
}
