// Package orders drafts what goes to each department and to those above. It sends nothing.
package orders

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"luzheng/backend/incident"
	"luzheng/backend/incident/plan"
	"luzheng/backend/incident/scene"
	"luzheng/backend/message"
)

// Settings are a skill's.
type Settings struct {
	// Reporting says who is told, and how soon. Of the rows that hold, the one with the earliest first report applies.
	Reporting scene.Table[Reporting] `yaml:"reporting"`
	First     Form                   `yaml:"first"`
	FollowUp  Form                   `yaml:"follow_up"`
	Final     Form                   `yaml:"final"`
}

// Reporting is the duty to report an incident that meets a condition.
type Reporting struct {
	When      scene.Condition `yaml:"when"`
	Recipient string          `yaml:"recipient"`
	// These are minutes: from the first report received, from the latest, and from the end of the incident.
	First    int `yaml:"first"`
	FollowUp int `yaml:"follow_up"`
	Final    int `yaml:"final"`
}

// Form is the wording of a report.
type Form struct {
	Title scene.Template `yaml:"title"`
	Text  scene.Template `yaml:"text"`
}

// Validate returns the first fault of the settings.
func (s Settings) Validate() error {
	const month = 30 * 24 * 60
	return s.Reporting.Check(func(name string, r Reporting) error {
		return cmp.Or(
			scene.Needs(name, "when", r.When.Given()), scene.Needs(name, "recipient", r.Recipient != ""),
			message.CheckSetting(name+".first", r.First, 1, month), message.CheckSetting(name+".follow_up", r.FollowUp, 1, month), message.CheckSetting(name+".final", r.Final, 1, month),
		)
	})
}

// Draft writes the orders and the reports. Their texts are Chinese, as the skills' are.
func Draft(s scene.Scene, settings Settings, lang message.Lang) incident.Orders {
	return incident.Orders{Dispatch: payloads(s), Drafts: reports(s, settings, lang), Notice: say("notice").Text(lang)}
}

func payloads(s scene.Scene) []incident.Payload {
	all, situation := []incident.Payload{}, s.Situation()
	for _, a := range s.Actions {
		at := slices.IndexFunc(all, func(p incident.Payload) bool { return p.DepartmentID == a.DepartmentID })
		if at < 0 {
			at, all = len(all), append(all, incident.Payload{
				DepartmentID: a.DepartmentID, Department: a.Department, Channel: a.Channel, Priority: a.Priority, Deadline: a.Deadline, Situation: situation,
			})
		}
		all[at].Actions, all[at].Deadline = append(all[at].Actions, a), min(all[at].Deadline, a.Deadline)
	}
	for i, p := range all {
		all[i].Text = pasted(s, p)
	}
	return all
}

func pasted(s scene.Scene, p incident.Payload) string {
	lines := []string{zh("to", p.Department), zh("situation", p.Situation), zh("level", scene.LevelLabel(s.Level, s.Provisional))}
	for i, a := range p.Actions {
		text, due := a.Text, strings.TrimPrefix(a.Deadline, s.Now.Format(time.DateOnly)+" ")
		if a.Target != s.Place() && s.Place() != "" { // the situation has the place already
			text = zh("targeted", a.Target, text)
		}
		if a.Sign != "" {
			text = zh("signed", text, a.Sign)
		}
		lines = append(lines, zh("task", i+1, plan.PriorityLabel(a.Priority), due, text))
	}
	return strings.Join(append(lines, zh("feedback")), "\n")
}

func reports(s scene.Scene, settings Settings, lang message.Lang) []incident.Draft {
	var duty Reporting
	for _, row := range settings.Reporting {
		if row.Value.When.Holds(s) && (duty.First == 0 || row.Value.First < duty.First) {
			duty = row.Value
		}
	}
	first, latest := s.Received()
	draft := func(kind incident.DraftKind, form Form, from time.Time, minutes int) incident.Draft {
		d := incident.Draft{Kind: kind, Label: say(string(kind)).Text(lang), Title: form.Title.Fill(s), Recipient: cmp.Or(duty.Recipient, zh("no_recipient"))}
		if minutes > 0 && kind != incident.FinalReport {
			d.Due = from.Add(time.Duration(minutes) * time.Minute).Format(incident.TimeLayout)
		}
		if d.DueText = say("due_"+string(kind), span(minutes), d.Due).Text(lang); minutes == 0 {
			d.DueText = say("due_unset").Text(lang)
		}
		d.Text = strings.Join([]string{d.Title, zh("to", d.Recipient), form.Text.Fill(s)}, "\n")
		return d
	}
	initial := draft(incident.FirstReport, settings.First, first, duty.First)
	for _, earlier := range scene.Or0(s.Before).Drafts { // no news puts off the first report
		if earlier.Kind == initial.Kind && earlier.Due != "" && earlier.Due < initial.Due {
			initial.Due, initial.DueText = earlier.Due, say("due_kept", earlier.Due).Text(lang)
		}
	}
	return []incident.Draft{
		initial,
		draft(incident.FollowUpReport, settings.FollowUp, latest, duty.FollowUp),
		draft(incident.FinalReport, settings.Final, latest, duty.Final),
	}
}

func span(minutes int) message.Message {
	if minutes%60 == 0 {
		return say("hours", minutes/60)
	}
	return say("minutes", minutes)
}

func say(key string, args ...any) message.Message { return message.New("orders."+key, args...) }

func zh(key string, args ...any) string { return say(key, args...).Text(message.Chinese) }
