package skill

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"luzheng/backend/incident/scene"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/photo"
)

type imageAssessmentSettings struct {
	Violations    scene.Table[actSetting]   `yaml:"violations"`
	Maintenance   scene.Table[actSetting]   `yaml:"maintenance"`
	Defects       scene.Table[actSetting]   `yaml:"defects"`
	Checks        scene.Table[checkSetting] `yaml:"checks"`
	CheckArticles []string                  `yaml:"check_articles"`
	DeviceWords   []string                  `yaml:"device_words"`
	Asks          []string                  `yaml:"asks"`
	Denials       []string                  `yaml:"denials"`
}

// actSetting is an act as skills/image-assessment.md explains it.
type actSetting struct {
	Name          string                      `yaml:"name"`
	Words         []string                    `yaml:"words"`
	Permit        string                      `yaml:"permit"`
	Works         bool                        `yaml:"works"`
	Articles      []string                    `yaml:"articles"`
	Penalties     []string                    `yaml:"penalties"`
	Search        string                      `yaml:"search"`
	PenaltySearch string                      `yaml:"penalty_search"`
	Caution       string                      `yaml:"caution"`
	Elements      scene.Table[elementSetting] `yaml:"elements"`
}

type elementSetting struct {
	Text     string `yaml:"text"`
	Obtain   string `yaml:"obtain"`
	OffPhoto bool   `yaml:"off_photo"`
}

type checkSetting struct {
	Text     string `yaml:"text"`
	OfDevice bool   `yaml:"of_device"`
}

// mostElementRunes keeps the vision model's request, with its picture and its reply, within a context of 4,000 tokens.
const mostElementRunes = 900

// No file can drop the permit check of an act that the law forbids only without one, nor let cones and vests clear roadworks.
var (
	licensedActs = []string{"occupation", "excavation", "signs"}
	roadworks    = []string{"occupation", "excavation", "piled_goods"}
)

var plainKey = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[a-z][a-z0-9_]*$`) })

// Validate returns the first fault of the settings.
func (s imageAssessmentSettings) Validate() error {
	keys, asked := map[string]bool{}, 0
	anyAct := func(key string, act actSetting) error {
		if !plainKey().MatchString(key) || keys[key] {
			return message.Fail("assessment.bad_key", key)
		}
		keys[key] = true
		return cmp.Or(
			scene.Needs(key, "name", act.Name != ""), scene.Needs(key, "elements", len(act.Elements) > 0),
			scene.Needs(key, "articles", len(act.Articles) > 0 || act.Search != ""),
			act.Elements.Check(func(name string, e elementSetting) error {
				if !plainKey().MatchString(name) {
					return message.Fail("assessment.bad_key", name)
				}
				if !e.OffPhoto {
					asked += utf8.RuneCountInString(e.Text)
				}
				return scene.Needs(name, "text", e.Text != "")
			}),
		)
	}
	err := cmp.Or(s.Violations.Check(anyAct), s.Maintenance.Check(anyAct), s.Defects.Check(anyAct), s.Violations.Check(checkViolation), s.validateChecks())
	if err == nil && asked > mostElementRunes {
		return message.Fail("assessment.too_long", asked, mostElementRunes)
	}
	return err
}

func checkViolation(key string, act actSetting) error {
	unauthorised := slices.Contains(licensedActs, key) || strings.Contains(act.Name, assessed("unauthorised").Text(message.Chinese))
	switch {
	case (unauthorised || act.Works) && strings.TrimSpace(act.Permit) == "":
		return message.Fail("assessment.needs_permit", act.Name)
	case slices.Contains(roadworks, key) && !act.Works:
		return message.Fail("assessment.must_be_works", act.Name)
	case len(act.Elements) > 0 && act.Elements[0].Value.OffPhoto:
		return message.Fail("assessment.conduct_first", act.Name)
	}
	return act.Elements.Check(func(name string, e elementSetting) error { return scene.Needs(name, "obtain", e.Obtain != "") })
}

func (s imageAssessmentSettings) validateChecks() error {
	if err := s.Checks.Check(func(name string, c checkSetting) error { return scene.Needs(name, "text", c.Text != "") }); err != nil {
		return err
	}
	for _, required := range photo.RequiredChecks {
		if !slices.ContainsFunc(s.Checks, func(row scene.Row[checkSetting]) bool {
			return row.Name == required.Key && row.Value.OfDevice == required.OfDevice
		}) {
			return message.Fail("assessment.needs_check", required.Key)
		}
	}
	return nil
}

// acts returns every act, in the order of a checklist.
func (s imageAssessmentSettings) acts() scene.Table[actSetting] {
	return slices.Concat(s.Violations, s.Maintenance, s.Defects)
}

// blank returns the checklist with nothing ticked, and no standards yet.
func (s imageAssessmentSettings) blank() photo.Assessment {
	a := photo.Assessment{Permit: photo.PermitUnchecked}
	add := func(kind photo.ActKind, rows scene.Table[actSetting]) {
		for _, row := range rows {
			v := row.Value
			act := photo.Act{Key: row.Name, Name: v.Name, Kind: kind, NeedsPermit: v.Permit != "", PermitHow: v.Permit, Works: v.Works, Caution: v.Caution}
			for _, e := range v.Elements {
				act.Elements = append(act.Elements, photo.Element{Key: e.Name, Text: e.Value.Text, Obtain: e.Value.Obtain, OffPhoto: e.Value.OffPhoto, Finding: photo.NotVisible})
			}
			a.Acts = append(a.Acts, act)
		}
	}
	add(photo.Violation, s.Violations)
	add(photo.Maintenance, s.Maintenance)
	add(photo.Defect, s.Defects)
	for _, row := range s.Checks {
		a.Checks = append(a.Checks, photo.Check{Key: row.Name, Text: row.Value.Text, OfDevice: row.Value.OfDevice})
	}
	return a
}

// named returns the keys of the violations that a question names: those that it asks about, or else any that it mentions.
func (s imageAssessmentSettings) named(question string) []string {
	for _, ask := range s.Asks {
		if _, asked, _ := strings.Cut(question, ask); ask != "" {
			if keys := s.mentioned(asked); len(keys) > 0 {
				return keys
			}
		}
	}
	return s.mentioned(question)
}

func (s imageAssessmentSettings) mentioned(text string) (keys []string) {
	for _, row := range s.Violations {
		if s.says(text, append(slices.Clip(row.Value.Words), row.Value.Name)) {
			keys = append(keys, row.Name)
		}
	}
	return keys
}

// says reports whether a question has one of the words in a clause that does not deny it. 是不是 asks, and denies nothing.
func (s imageAssessmentSettings) says(question string, words []string) bool {
	for clause := range strings.FieldsFuncSeq(language.Fold(question), unicode.IsPunct) {
		for _, denial := range s.Denials {
			if before, _, found := strings.Cut(clause, denial); found && denial != "" {
				if last, _ := utf8.DecodeLastRuneInString(before); !strings.HasSuffix(denial, string(last)) {
					clause = before
				}
			}
		}
		if slices.ContainsFunc(words, func(word string) bool { return word != "" && strings.Contains(clause, language.Fold(word)) }) {
			return true
		}
	}
	return false
}
