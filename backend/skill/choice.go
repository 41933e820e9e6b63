package skill

import (
	"slices"
	"strings"
	"unicode/utf8"

	"luzheng/backend/message"
)

// Choice is the skill that fills a slot in one run.
type Choice struct {
	Skill *Skill
	// Notes say why it is not the one that the user would expect, if it is not.
	Notes []message.Message
	// ownGuide is true if its prose is the user's.
	ownGuide bool
}

// Choose returns the skill for a slot: one of those named, or else the one that the user picked, or else the default.
// A name that cannot be used is an error, whichever slot it is for; the choice is then made without the names.
func (l Library) Choose(slot Slot, names []string) (Choice, error) {
	var choice Choice
	named, err := l.namedFor(slot, names)
	if picked := l.chosen[slot]; named == nil && picked != "" {
		if named, _ = l.namedFor(slot, []string{picked}); named == nil {
			choice.Notes = append(choice.Notes, l.lost(picked, slot))
		}
	}
	if choice.Skill = named; named == nil {
		choice.Skill = l.Named(l.Default(slot))
	}
	s := choice.Skill
	switch {
	case s == nil:
		return choice, message.Fail("skill.not_found", l.Default(slot))
	case s.Fault != nil:
		return choice, s.Fault.Err()
	case s.FileFault() != nil:
		choice.Notes = append(choice.Notes, message.New("skill.last_good", s.FileFault().Message(), s.Source.Since))
	case s.Source.Shipped:
		if fault := l.faultOf(s.Name); fault != nil {
			choice.Notes = append(choice.Notes, message.New("skill.shipped_serves", fault.Message(), s.Name))
		}
	}
	choice.ownGuide = !s.Source.Shipped && s.Guide != "" && !slices.ContainsFunc(l.shipped, func(e *entry) bool {
		return slotOf(e.name) == slot && slices.Equal(strings.Fields(e.skill().Guide), strings.Fields(s.Guide))
	})
	return choice, err
}

// Usable returns the skill that serves under a name, or why none does.
func (l Library) Usable(name string) (*Skill, error) {
	if s := l.Named(name); s != nil {
		return s, nil
	}
	if fault := l.faultOf(name); fault != nil {
		return nil, fault.Err()
	}
	return nil, message.Fail("skill.not_found", name)
}

// namedFor returns the last of the named skills that is for a slot, if any is.
func (l Library) namedFor(slot Slot, names []string) (last *Skill, err error) {
	for _, name := range names {
		s, err := l.Usable(name)
		if err != nil {
			return nil, err
		}
		if s.Slot == slot {
			last = s
		}
	}
	return last, nil
}

// faultOf returns the fault of the user's file of a name, if there is one.
func (l Library) faultOf(name string) *Fault {
	if s := firstOf(l.own, func(e *entry) bool { return e.name == name }); s != nil {
		return s.FileFault()
	}
	return nil
}

// lost says why the skill that the user picked no longer fills its slot.
func (l Library) lost(picked string, slot Slot) message.Message {
	if fault := l.faultOf(picked); fault != nil {
		return message.New("skill.chosen_faulty", fault.Message(), l.Default(slot))
	}
	return message.New("skill.chosen_gone", picked, l.Default(slot))
}

// remarks returns what an answer has to say about the skill that it was made with.
func (c Choice) remarks(hadModel bool) []message.Message {
	notes := slices.Clip(c.Notes)
	switch most := c.Skill.Slot.Describe().GuideRunes; {
	case !c.ownGuide:
	case most == 0:
		return append(notes, message.New("skill.guide_unread", c.Skill.Name))
	case !hadModel:
		return append(notes, message.New("skill.guide_no_model", c.Skill.Name))
	case utf8.RuneCountInString(c.Skill.Guide) > most:
		return append(notes, message.New("skill.guide_cut", c.Skill.Name, most))
	}
	return notes
}
