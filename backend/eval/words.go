package eval

import (
	"slices"
	"strings"

	"luzheng/backend/message"
	"luzheng/backend/skill"
	"luzheng/backend/timeline"
)

// Label names a measure or an outcome.
func (m Measure) Label() message.Message { return message.New("eval.measure_" + string(m)) }

// GroupLabel names a group. Any other name, such as a case's id, stays as it is.
func GroupLabel(name string) message.Message {
	switch {
	case slices.Contains(timeline.Intents(), name):
		return timeline.IntentLabel(name)
	case strings.Contains(name, "/"):
		return message.New("common.text", name)
	}
	return message.New("eval.group_" + name)
}

// Word fills in the run's texts.
func (r *Run) Word(lang message.Lang) {
	for i, s := range r.Scores {
		r.Scores[i].Label, r.Scores[i].Meaning = s.Measure.Label().Text(lang), message.New("eval.meaning_"+string(s.Measure)).Text(lang)
	}
	cases, model, skills := message.New("eval.all_cases"), message.New("eval.no_model"), message.New("eval.shipped_skills")
	if len(r.Selection) > 0 {
		cases = message.New("common.text", labelled(r.Selection, GroupLabel))
	}
	if names := slices.DeleteFunc([]string{r.Model, r.VisionModel}, func(name string) bool { return name == "" }); len(names) > 0 {
		model = message.New("eval.with_model", slices.Compact(names))
	}
	if len(r.Skills) > 0 {
		skills = message.New("eval.with_skills", r.Skills)
	}
	r.Setup = message.New("eval.setup", cases, model, skills).Text(lang)
}

// Word fills in the texts of the run and of its misses.
func (r *Report) Word(lang message.Lang) {
	r.Run.Word(lang)
	for _, result := range r.Results {
		for i, m := range result.Misses {
			result.Misses[i].Text = m.message().Text(lang)
		}
	}
}

func (m Miss) message() message.Message {
	label := func(text string) message.Message { return message.New("common.quoted", text) }
	switch m.Kind {
	case "status":
		label = timeline.StatusLabel
	case "intents":
		label = timeline.IntentLabel
	case "tools", "tool_failed":
		label = skill.ToolLabel
	case "verdict":
		label = func(verdict string) message.Message { return message.New("eval.verdict_" + verdict) }
	case "level":
		label = func(level string) message.Message { return message.New("eval.level_" + level) }
	case "fact":
		return message.New("eval.miss_fact", message.New("fact."+m.Want[0]), factLabel(m.Want[1]), factLabel(m.Got[0]))
	}
	return message.New("eval.miss_"+m.Kind, labelled(m.Want, label), labelled(m.Got, label))
}

func labelled(values []string, label func(string) message.Message) (labels []message.Message) {
	for _, value := range values {
		if value != "" {
			labels = append(labels, label(value))
		}
	}
	if labels == nil {
		return []message.Message{message.New("eval.nothing")}
	}
	return labels
}

func factLabel(value string) message.Message {
	switch value {
	case "":
		return message.New("eval.fact_unknown")
	case "true", "false":
		return message.New("eval.fact_" + value)
	}
	return message.New("common.quoted", value)
}
