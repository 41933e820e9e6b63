package planner

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/google/jsonschema-go/jsonschema"

	"luzheng/backend/dataset"
	"luzheng/backend/evidence"
	"luzheng/backend/grammar"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/query"
)

// SQLTask is a question whose figure no typed query can express.
type SQLTask struct {
	Question string
	Data     *dataset.Dataset
	// Scope picks the records. Code writes that part of the statement, so its conditions cannot be lost.
	Scope query.Query
	// ScopeName is Scope in words, and Pending the conditions that it leaves to the model.
	ScopeName string
	Pending   []grammar.Fact
}

// Attempt is a statement that a model wrote, and why it failed.
type Attempt struct {
	Statement, Fault string
}

// WriteSQL asks a model for a SELECT over the task's records, telling it of its earlier attempts.
func WriteSQL(ctx context.Context, models *model.Client, task SQLTask, earlier []Attempt) (string, error) {
	system, err := prompt("sql.md", task.Data, task.ScopeName)
	if err != nil {
		return "", err
	}
	user := task.Question
	for _, a := range earlier {
		user += "\n\n" + message.New("planner.attempt", a.Statement, a.Fault).Text(message.Chinese)
	}
	var said struct {
		SQL string `json:"sql"`
	}
	err = ask(ctx, models, model.Request{Job: "sql", System: system, User: user}, object(map[string]*jsonschema.Schema{"sql": text(900)}, "sql"), &said)
	return strings.TrimRight(strings.TrimSpace(said.SQL), "; "), err
}

var sqlWord = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`'(?:[^']|'')*'|"(?:[^"]|"")*"|--|/\*|[\p{L}_][\p{L}\d_]*|\d[\w.]*`)
})

// plainNumbers are those that arithmetic needs whatever the question.
var plainNumbers = strings.Fields("0 1 2 3 4 7 10 12 24 60 100 0.5 1.0 2.0 100.0")

// Complete puts the scope before a model's statement. It fails if the statement reads anything else,
// leaves a condition out, or has a figure or a text of its own that could reach the reader as data.
func (task SQLTask) Complete(statement string) (string, error) {
	asked, readsScope := language.Fold(task.Question), false
	for _, word := range sqlWord().FindAllString(statement, -1) {
		inside, lower := strings.Trim(word, `'"`), strings.ToLower(word)
		known := task.Data.Column(inside) != nil || strings.Contains(asked, language.Fold(strings.Trim(inside, "%*")))
		switch {
		case lower == "matched":
			readsScope = true
		case strings.EqualFold(inside, task.Data.Name), word == "--", word == "/*", lower == "char", lower == "unhex":
			return "", message.Fail("planner.sql_word", word)
		case known || slices.Contains(plainNumbers, word):
		case word[0] == '\'' && !task.isValue(inside) && strings.Trim(inside, "%YmdHwu-: ") != "",
			word[0] != '\'' && len(evidence.Quantities([]rune(language.Fold(strings.TrimLeft(inside, "abcdefghijklmnopqrstuvwxyz_"))))) > 0 && !isAlias(word):
			return "", message.Fail("planner.sql_word", word)
		}
	}
	if !readsScope {
		return "", message.Fail("planner.sql_scope")
	}
	for _, f := range task.Pending {
		if f.Labels != nil && !slices.ContainsFunc(f.Labels, func(label string) bool { return strings.Contains(statement, label) }) {
			return "", message.Fail("planner.dropped", f.Words)
		}
	}
	return "WITH matched AS (\n" + task.Scope.Records(task.Data) + "\n)\nSELECT * FROM (\n" + statement + "\n)", nil
}

// isAlias reports whether a word is a short name such as t1.
func isAlias(word string) bool { return len(word) == 2 && word[0] >= 'a' && word[0] <= 'z' }

func (task SQLTask) isValue(text string) bool {
	return slices.ContainsFunc(task.Data.Columns, func(c *dataset.Column) bool {
		return slices.ContainsFunc(c.Values, func(v dataset.Value) bool { return v.Label == text })
	})
}
