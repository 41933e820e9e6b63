package grammar

import (
	"os"
	"strings"
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/testbed"
)

// scenario is a line of a testdata file: turns joined by >>, then ⇒ and how the last is read.
type scenario struct {
	turns []string
	want  string
}

func scenarios(t *testing.T, name string) (all []scenario) {
	text, err := os.ReadFile("testdata/" + name)
	testbed.Must(t, err)
	for line := range strings.Lines(string(text)) {
		if question, want, _ := strings.Cut(strings.TrimSpace(line), " ⇒ "); question != "" && question[0] != '#' {
			all = append(all, scenario{strings.Split(question, " >> "), want})
		}
	}
	return all
}

func (s scenario) read(g *Grammar) (steps []Step, doubt *Doubt) {
	var focus *query.Query
	for _, turn := range s.turns {
		if steps, doubt = g.Read(Question{Text: turn, Now: testbed.Now(), Focus: focus}); doubt == nil {
			focus = &steps[len(steps)-1].Query
		}
	}
	return steps, doubt
}

// reading writes steps as the chips that a user would see, or a doubt as its cause and the words at fault.
func reading(catalog *dataset.Catalog, steps []Step, doubt *Doubt) string {
	if doubt != nil {
		return strings.Join(append([]string{"?", strings.TrimPrefix(doubt.Why.ID, "grammar.")}, doubt.Unread...), " ")
	}
	var texts []string
	for _, step := range steps {
		var parts []string
		w := answer.Writer{Data: catalog.Dataset(step.Query.Dataset), Today: language.DayOf(testbed.Now()), Lang: message.Chinese}
		for _, chip := range w.Reading(step.Query) {
			if !strings.HasPrefix(chip.ID, "period") && (len(catalog.Datasets) > 1 || !strings.HasPrefix(chip.ID, "dataset")) {
				parts = append(parts, chip.Label+"="+chip.Value)
			}
		}
		for mark, set := range map[string]bool{"tally": step.Query.Tally, "of the leaders": step.Leaders > 0} {
			if set {
				parts = append(parts, mark)
			}
		}
		if step.Query.Lists() {
			parts = append(parts, strings.Join(append([]string{"list"}, step.Query.Columns...), " "))
		}
		texts = append(texts, strings.Join(parts, "; "))
	}
	return strings.Join(texts, " ‖ ")
}

func play(t *testing.T, name string, catalog *dataset.Catalog, synonyms ...Synonym) {
	g := New(catalog, synonyms)
	for _, s := range scenarios(t, name) {
		steps, doubt := s.read(g)
		if got := reading(catalog, steps, doubt); got != s.want {
			t.Errorf("\n%s ⇒ %s\n\twant %s", strings.Join(s.turns, " >> "), got, s.want)
		}
	}
}

func TestQuestionsOnTheSample(t *testing.T) {
	play(t, "sample.txt", testbed.New(t, testbed.Sample()).Catalog())
}
