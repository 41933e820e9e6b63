package report

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"luzheng/backend/answer"
	"luzheng/backend/incident"
	"luzheng/backend/incident/register"
	"luzheng/backend/language"
	"luzheng/backend/message"
)

// order is an incident's order being written. It is Chinese, as the tasks in the skills are.
type order struct {
	answer.Document
	incident *incident.Incident
}

// IncidentOrder returns one version of an incident as an order: its facts, its level, each department's tasks, what is
// still to be asked, and its approval. With none it is a draft, dated the day that it is written.
func IncidentOrder(a answer.Answer, approval *register.Mark, today language.Day) answer.Document {
	it := a.Incident
	o := order{answer.Document{Kind: answer.IncidentOrder, Lang: message.Chinese, Date: today, TraceID: a.TraceID}, it}
	o.Title = ordered("title", strings.ReplaceAll(register.Title(it.Facts, o.Lang), " ", ""))
	state := ordered("not_approved")
	if approval != nil {
		day, _, _ := strings.Cut(approval.At, " ")
		_ = o.Date.UnmarshalText([]byte(day)) // the register wrote it
		o.Signature, state = &answer.Signature{By: approval.By, Day: o.Date}, ordered("approved", approval.By, moment(approval.At))
	}
	var departments []string
	for _, p := range it.Dispatch {
		departments = append(departments, p.Department)
	}
	o.Recipient = message.New("common.text", departments).Text(o.Lang)
	if len(it.Dispatch) > 0 {
		o.Sections = append(o.Sections, answer.Section{Key: "opening"})
		o.say("", ordered("opening", it.Dispatch[0].Situation))
	}
	o.facts()
	o.level()
	o.tasks()
	o.gaps()
	o.section("approval")
	o.say("", ordered("version", it.ID, it.Version)+state)
	return o.Document
}

func ordered(key string, args ...any) string {
	return message.New("report.order_"+key, args...).Text(message.Chinese)
}

// moment writes a stored time as an official document does, to the minute.
func moment(at string) string {
	t, err := time.Parse(incident.TimeLayout, at[:min(len(at), len(incident.TimeLayout))])
	if err != nil {
		return at
	}
	return t.Format(ordered("time_layout"))
}

func (o *order) section(key string) {
	o.Sections = append(o.Sections, answer.Section{Key: key, Heading: ordered(key)})
}

func (o *order) add(b answer.Block) {
	last := &o.Sections[len(o.Sections)-1]
	last.Blocks = append(last.Blocks, b)
}

func (o *order) say(lead, text string) {
	if text != "" {
		o.add(answer.Block{Lead: lead, Text: tight(text)})
	}
}

func (o *order) table(key string, rows [][]any) {
	if len(rows) == 0 {
		return
	}
	for _, row := range rows {
		for i, cell := range row {
			row[i] = tight(cell.(string))
		}
	}
	o.add(answer.Block{Table: new(len(o.Tables))})
	o.Tables = append(o.Tables, answer.Table{Title: ordered(key + "_table"), Columns: strings.Fields(ordered(key + "_columns")), Rows: rows})
}

func (o *order) facts() {
	o.section("facts")
	var rows [][]any
	for _, fact := range incident.AllFacts {
		value := o.incident.Facts.Show(fact, o.Lang)
		if value == "" {
			continue
		}
		source := ""
		if at := slices.IndexFunc(o.incident.Sources, func(s incident.Source) bool { return s.Fact == fact }); at >= 0 {
			source = ordered("from_"+string(o.incident.Sources[at].Origin), o.incident.Sources[at].Words)
		}
		rows = append(rows, []any{fact.Label(o.Lang), value, source})
	}
	o.table("facts", rows)
	for _, r := range o.incident.Reports {
		if r.File != "" {
			o.say(ordered("received", moment(r.At)), ordered("file", r.File))
		} else { // as it was written, spaces and all
			o.add(answer.Block{Lead: ordered("received", moment(r.At)), Text: r.Text})
		}
	}
}

func (o *order) level() {
	it := o.incident
	o.section("level")
	var reasons []string
	for _, r := range it.Reasons {
		reasons = append(reasons, r.Text)
	}
	text := ordered("level_is", it.LevelLabel)
	if reasons != nil {
		text += ordered("reasons", strings.Join(reasons, ordered("semicolon")))
	}
	if it.GradeLabel != "" {
		text += ordered("grade", it.GradeLabel)
	}
	o.say("", text)
	if it.Queue != nil {
		o.say("", it.Queue.Summary)
	}
}

func (o *order) tasks() {
	o.section("tasks")
	if len(o.incident.Dispatch) == 0 {
		o.say("", ordered("no_tasks"))
		return
	}
	o.say("", ordered("feedback"))
	for _, p := range o.incident.Dispatch {
		o.Sections = append(o.Sections, answer.Section{Key: "tasks_" + p.DepartmentID, Heading: tight(ordered("department", p.Department, p.Channel)), Depth: 1})
		for _, a := range p.Actions {
			text := a.Text
			if a.Sign != "" {
				text = message.New("orders.signed", text, a.Sign).Text(o.Lang)
			}
			if a.Target != "" && !strings.Contains(p.Situation, a.Target) { // the opening has the place already
				text = message.New("orders.targeted", a.Target, text).Text(o.Lang)
			}
			o.say(ordered("due", a.PriorityLabel, strings.TrimPrefix(a.Deadline, o.Date.String()+" ")), text)
		}
	}
}

func (o *order) gaps() {
	var rows [][]any
	for _, gap := range o.incident.Gaps {
		rows = append(rows, []any{gap.Label, gap.Ask})
	}
	for _, unread := range o.incident.Unread {
		if !slices.ContainsFunc(o.incident.Gaps, func(g incident.Gap) bool { return strings.Contains(g.Label+g.Ask, unread.Words) }) {
			rows = append(rows, []any{ordered("unread"), unread.Words})
		}
	}
	if rows != nil {
		o.section("gaps")
		o.table("gaps", rows)
	}
}

// tight drops the spaces that the screen has beside Chinese, and an official document has not.
func tight(text string) string {
	runes := []rune(text)
	var out strings.Builder
	for i, r := range runes {
		if r != ' ' || i == 0 || i == len(runes)-1 || runes[i-1] <= unicode.MaxASCII && runes[i+1] <= unicode.MaxASCII {
			out.WriteRune(r)
		}
	}
	return out.String()
}
