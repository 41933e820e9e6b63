// Package planner has a model read what the grammar could not, and holds it to what code did read.
//
// The model does not write the typed query. It says what each unknown word means in the data's own
// words, and restates the question; the grammar then reads that. So one parser makes every query,
// and a reading can be saved as text in which 上个月 still moves with the calendar.
package planner

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"luzheng/backend/dataset"
	"luzheng/backend/grammar"
	"luzheng/backend/message"
	"luzheng/backend/model"
)

// What a model may say of some words, besides giving other words for them.
const (
	none    = "NONE"
	chatter = "CHATTER"
	method  = "METHOD"
)

const (
	mostUnread  = 6
	replyTokens = 400
)

// Reading is a model's reading that has passed the checks.
type Reading struct {
	// AboutRules is true if the question is on the law after all. Then nothing else is set.
	AboutRules bool `json:"about_rules,omitempty"`
	// Meaning is the question in words that the grammar understands, and Steps are its queries.
	Meaning string         `json:"meaning,omitempty"`
	Steps   []grammar.Step `json:"-"`
	// Words are what the model made of each unknown word. Chatter has no Meaning.
	Words []grammar.Synonym `json:"words,omitempty"`
	// NeedsSQL is true if Steps only pick the records, and the figure needs a statement of its own.
	NeedsSQL bool `json:"needs_sql,omitempty"`
	// Pending are the question's conditions that such a statement must still apply.
	Pending []grammar.Fact `json:"-"`
}

type reader struct {
	grammar  *grammar.Grammar
	data     *dataset.Dataset
	question grammar.Question
	// analysis is what the question asks for, if more than a query.
	analysis grammar.Analysis
}

type reply struct {
	Means    map[string]string `json:"means"`
	Question string            `json:"question"`
	Kind     string            `json:"kind"`
}

// Read asks a model, once, about a question that the grammar has an open doubt about. The error says
// why its reading was not taken.
func Read(ctx context.Context, models *model.Client, g *grammar.Grammar, q grammar.Question, doubt *grammar.Doubt) (Reading, error) {
	if len(doubt.Unread) > mostUnread {
		return Reading{}, message.Fail("planner.too_much")
	}
	q.Dataset = doubt.Dataset.Name
	r := reader{grammar: g, data: doubt.Dataset, question: q, analysis: doubt.Analysis}
	slots := r.withProbes(slices.Compact(slices.Clone(doubt.Unread)))
	system, err := prompt("read.md", r.data, "")
	if err != nil {
		return Reading{}, err
	}
	user := q.Text + "\n"
	for i, s := range slots {
		user += fmt.Sprintf("\n%d. %s", i+1, s.words)
	}
	var said reply
	if err := ask(ctx, models, model.Request{Job: "plan", System: system, User: user}, replySchema(len(slots)), &said); err != nil {
		return Reading{}, err
	}
	return r.judge(slots, said)
}

func ask(ctx context.Context, models *model.Client, request model.Request, schema *jsonschema.Schema, into any) (err error) {
	if request.Schema, err = json.Marshal(schema); err != nil {
		return err
	}
	request.MaxTokens = replyTokens
	got, err := models.Ask(ctx, request)
	if err != nil {
		return err
	}
	return json.Unmarshal([]byte(got.Text), into)
}

func object(properties map[string]*jsonschema.Schema, order ...string) *jsonschema.Schema {
	return &jsonschema.Schema{Type: "object", Properties: properties, Required: order, PropertyOrder: order, AdditionalProperties: &jsonschema.Schema{Not: &jsonschema.Schema{}}}
}

func text(longest int) *jsonschema.Schema {
	return &jsonschema.Schema{Type: "string", MaxLength: &longest}
}

func replySchema(slots int) *jsonschema.Schema {
	means, numbers := map[string]*jsonschema.Schema{}, make([]string, slots)
	for i := range numbers {
		numbers[i] = strconv.Itoa(i + 1)
		means[numbers[i]] = text(24)
	}
	return object(map[string]*jsonschema.Schema{
		"means": object(means, numbers...), "question": text(120), "kind": {Type: "string", Enum: []any{"data", "law"}},
	}, "means", "question", "kind")
}

func (r reader) facts(text string) []grammar.Fact {
	return r.grammar.Facts(grammar.Question{Text: text, Now: r.question.Now}, r.data)
}

// judge takes the reply only if the model has passed its probes and accounted for every unknown word.
// No error repeats the model's words.
func (r reader) judge(slots []slot, said reply) (reading Reading, err error) {
	for i, s := range slots {
		if s.passes != nil && !s.passes(strings.TrimSpace(said.Means[strconv.Itoa(i+1)])) {
			return reading, message.Fail("planner.probe")
		}
	}
	if said.Kind == "law" {
		return Reading{AboutRules: true}, nil
	}
	substituted := r.question.Text
	for i, s := range slots {
		means := strings.TrimSpace(said.Means[strconv.Itoa(i+1)])
		switch {
		case s.passes != nil:
			continue
		case means == chatter || means == method && r.analysis == "":
			reading.NeedsSQL = reading.NeedsSQL || means == method
			if means = ""; slices.ContainsFunc(r.facts(s.words), func(f grammar.Fact) bool { return f.Narrows }) && !reading.NeedsSQL {
				return reading, message.Fail("planner.dropped", s.words)
			}
		case means == none || means == "" || !r.grammar.Understands(means, r.question.Now):
			return reading, message.Fail("planner.absent", s.words)
		}
		reading.Words = append(reading.Words, grammar.Synonym{Word: s.words, Meaning: means})
		substituted = strings.ReplaceAll(substituted, s.words, " "+means+" ")
	}
	// With the words replaced the question may already be clear, and then code has kept all the rest itself.
	if substituted = strings.Join(strings.Fields(substituted), " "); !reading.NeedsSQL {
		if reading.Steps = r.read(substituted); reading.Steps != nil {
			reading.Meaning = substituted
			return reading, nil
		}
	}
	return r.restated(reading, substituted, said.Question)
}

func (r reader) read(text string) []grammar.Step {
	q := r.question
	q.Text = text
	steps, _ := r.grammar.Read(q)
	if slices.ContainsFunc(steps, func(s grammar.Step) bool { return s.Analysis != r.analysis }) {
		return nil // a model's words may fill in a query or a report's scope, and never ask for something else
	}
	return steps
}

// restated takes the model's own sentence if it has the facts of the question, and no others.
func (r reader) restated(reading Reading, substituted, sentence string) (Reading, error) {
	found, kept := r.facts(substituted), r.facts(sentence)
	if slices.ContainsFunc(kept, func(f grammar.Fact) bool { return f.Narrows && !slices.ContainsFunc(found, f.Same) }) {
		return reading, message.Fail("planner.added")
	}
	for _, f := range found {
		switch {
		case slices.ContainsFunc(kept, f.Same):
		case reading.NeedsSQL && (f.Labels != nil || !f.Narrows):
			reading.Pending = append(reading.Pending, f)
		default:
			return reading, message.Fail("planner.dropped", f.Words)
		}
	}
	if reading.Meaning, reading.Steps = sentence, r.read(sentence); reading.Steps == nil {
		return reading, message.Fail("planner.unclear")
	}
	return reading, nil
}
