// Package eval puts questions with known answers to an agent, and scores what comes back.
package eval

import (
	"cmp"
	"encoding/json"
	"slices"
	"time"

	"luzheng/backend/answer"
	"luzheng/backend/incident"
	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/timeline"
)

// Own is the group of the user's cases. Each shipped file is a group of its own name.
const Own = "own"

const clockLayout = "2006-01-02 15:04"

// Case is a request, and what must come of it.
type Case struct {
	// ID is group/name once the case is loaded.
	ID    string `yaml:"id,omitempty"`
	Group string `yaml:"-"`
	// File is the name of the file that has it.
	File string `yaml:"-"`
	// Now fixes the clock, as 2026-07-24 09:00, so that "last month" stays the same month.
	Now string `yaml:"now,omitempty"`
	// Before are asked first, in the same conversation, and are not judged.
	Before []string `yaml:"before,omitempty"`
	// A case has Ask, SQL, or an incident's Reports and Event.
	Ask     string   `yaml:"ask,omitempty"`
	SQL     string   `yaml:"sql,omitempty"`
	Reports []string `yaml:"reports,omitempty"`
	Event   string   `yaml:"event,omitempty"`
	Photos  []string `yaml:"photos,omitempty,flow"`
	Dataset string   `yaml:"dataset,omitempty"`

	Expectation `yaml:",inline"`
}

// Expectation is what an answer must be. What it leaves out is not judged.
type Expectation struct {
	// Status is answered, unless it is given.
	Status  answer.Status `yaml:"status,omitempty"`
	Intents []string      `yaml:"intents,omitempty,flow"`
	// Tools must be called in this order. An empty list allows none.
	Tools []string `yaml:"tools,omitempty,flow"`
	// The first of Tables must be the answer's first. The others may be any of the rest.
	Tables []Table `yaml:"tables,omitempty"`
	// Cites are words of a document's title or a section's. One must be cited, among the first CitesWithin if that
	// is set. An empty list asks for any citation.
	Cites       []string `yaml:"cites,omitempty,flow"`
	CitesWithin int      `yaml:"cites_within,omitempty"`
	// Opens must be in the first paragraph, Says in the prose, Shows in the prose or a table, and Avoids in neither.
	Opens  []string `yaml:"opens,omitempty,flow"`
	Says   []string `yaml:"says,omitempty,flow"`
	Shows  []string `yaml:"shows,omitempty,flow"`
	Avoids []string `yaml:"avoids,omitempty,flow"`
	// Level and Facts are an incident's. A null fact must be left unknown.
	Level incident.Level        `yaml:"level,omitempty"`
	Facts map[incident.Fact]any `yaml:"facts,omitempty"`
	// Verdict is a photo's. With a vision model, it may be any of Seen instead.
	Verdict photo.Verdict   `yaml:"verdict,omitempty"`
	Seen    []photo.Verdict `yaml:"seen,omitempty,flow"`
}

// Table is rows that an answer's table must have. It may have more columns.
type Table struct {
	// SQL is where a shipped case's rows come from. A run does not execute it.
	SQL string `yaml:"sql,omitempty"`
	// Top asks for these rows first and in this order. Otherwise they are all the rows, in any order.
	Top  bool    `yaml:"top,omitempty"`
	Rows [][]any `yaml:"rows,flow"`
}

// Question is the case's request in words.
func (c Case) Question() string {
	if len(c.Reports) > 0 {
		return c.Reports[len(c.Reports)-1]
	}
	return cmp.Or(c.Ask, c.SQL, c.Event)
}

func (c Case) clock() (time.Time, error) { return time.ParseInLocation(clockLayout, c.Now, time.Local) }

// inherit takes what a file expects of all its cases.
func (e *Expectation) inherit(shared Expectation) {
	e.Status, e.CitesWithin = cmp.Or(e.Status, shared.Status, answer.Answered), cmp.Or(e.CitesWithin, shared.CitesWithin)
	e.Level, e.Verdict = cmp.Or(e.Level, shared.Level), cmp.Or(e.Verdict, shared.Verdict)
	e.Intents, e.Tools, e.Cites = or(e.Intents, shared.Intents), or(e.Tools, shared.Tools), or(e.Cites, shared.Cites)
	e.Opens, e.Says, e.Shows, e.Avoids = or(e.Opens, shared.Opens), or(e.Says, shared.Says), or(e.Shows, shared.Shows), or(e.Avoids, shared.Avoids)
	e.Tables, e.Seen = or(e.Tables, shared.Tables), or(e.Seen, shared.Seen)
	if e.Facts == nil {
		e.Facts = shared.Facts
	}
}

func or[T any](own, shared []T) []T {
	if own == nil {
		return shared
	}
	return own
}

var (
	levels   = []incident.Level{incident.LevelI, incident.LevelII, incident.LevelIII, incident.LevelIV, incident.Unknown}
	verdicts = []photo.Verdict{photo.Confirmed, photo.NotConfirmed, photo.Undetermined}
)

// check finds the slips that would make a case fail whatever the answer.
func (c Case) check() error {
	if c.Question() == "" {
		return message.Fail("eval.no_question", c.ID)
	}
	var unknown []string
	allow := func(known bool, value string) {
		if !known {
			unknown = append(unknown, value)
		}
	}
	_, err := c.clock()
	allow(c.Now == "" || err == nil, c.Now)
	allow(slices.Contains(timeline.Statuses, string(c.Status)), string(c.Status))
	allow(c.Level == "" || slices.Contains(levels, c.Level), string(c.Level))
	allow(c.Verdict == "" || slices.Contains(verdicts, c.Verdict), string(c.Verdict))
	for _, intent := range c.Intents {
		allow(slices.Contains(timeline.Intents(), intent), intent)
	}
	for _, name := range c.Tools {
		allow(isTool(name), name)
	}
	for _, verdict := range c.Seen {
		allow(slices.Contains(verdicts, verdict), string(verdict))
	}
	for fact := range c.Facts {
		_, known := factsOf(incident.Facts{})[fact]
		allow(known, string(fact))
	}
	if unknown != nil {
		return message.Fail("eval.unknown_value", c.ID, message.Quoted(unknown...))
	}
	return nil
}

func factsOf(facts incident.Facts) (byName map[incident.Fact]any) {
	encoded, _ := json.Marshal(facts) // plain values always encode
	_ = json.Unmarshal(encoded, &byName)
	return byName
}
