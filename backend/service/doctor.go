package service

import (
	"context"
	"slices"

	"luzheng/backend/dataset"
	"luzheng/backend/knowledge"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/progress"
	"luzheng/backend/traffic/sumo"
	"luzheng/backend/workspace"
)

// CheckUpRequest asks for the state of the workspace, the models and SUMO.
type CheckUpRequest struct {
	// Repair makes damaged indexes afresh, after a backup.
	Repair bool `json:"repair,omitempty"`
}

// Health is the outcome of a check-up. It is sound if nothing is faulty; what is only absent is optional.
type Health struct {
	Sound    bool      `json:"sound"`
	Symptoms []Symptom `json:"checks"`
}

// Symptom is the state of one thing, worded for people.
type Symptom struct {
	Name      string    `json:"name"`
	Condition Condition `json:"condition"`
	Text      string    `json:"text"`
	Remedy    string    `json:"remedy,omitempty"`
	// Repairable is true if a check-up with Repair may mend it.
	Repairable bool `json:"repairable,omitempty"`
}

// Condition is how a thing stands.
type Condition string

// The conditions.
const (
	Sound  Condition = "sound"
	Absent Condition = "absent"
	Faulty Condition = "faulty"
)

type doctor struct {
	lang message.Lang
	Health
}

func tell(key string, args ...any) message.Message { return message.New("doctor."+key, args...) }

func (d *doctor) note(name message.Message, c Condition, text message.Message, remedy ...message.Message) *Symptom {
	s := Symptom{Name: name.Text(d.lang), Condition: c, Text: text.Text(d.lang)}
	for _, m := range remedy {
		s.Remedy = m.Text(d.lang)
	}
	d.Symptoms = append(d.Symptoms, s)
	d.Sound = !slices.ContainsFunc(d.Symptoms, func(s Symptom) bool { return s.Condition == Faulty })
	return &d.Symptoms[len(d.Symptoms)-1]
}

// CheckUp opens the workspace for a check-up. That it cannot be opened is a finding, not an error.
func CheckUp(ctx context.Context, config Config, r CheckUpRequest) (Health, error) {
	s, err := Open(ctx, config)
	if err != nil {
		d := doctor{lang: message.LangOf(ctx)}
		d.note(tell("workspace"), Faulty, message.Explain(err), tell("cannot_open"))
		return d.Health, nil
	}
	defer s.Close()
	return s.CheckUp(ctx, r)
}

// CheckUp reads every file of the workspace, and tries each model that is set with a short request.
func (s *Service) CheckUp(ctx context.Context, r CheckUpRequest) (Health, error) {
	d, ws := &doctor{lang: message.LangOf(ctx)}, s.current().ws
	d.note(tell("workspace"), Sound, message.New("common.text", ws.Dir))
	derived := map[*workspace.Database]workspace.Derived{ws.Data: dataset.Derived, ws.Knowledge: knowledge.Derived}
	for i, db := range ws.Databases() {
		progress.Of(ctx)(progress.Progress{File: db.File(), Done: float64(i) / float64(len(ws.Databases())+1)})
		d.database(ctx, db, r.Repair, func() error { return ws.Repair(ctx, db, derived[db]) })
	}
	if spoiled := ws.SpoiledOriginals(); spoiled == nil {
		d.note(tell("originals"), Sound, tell("originals_intact"))
	} else {
		d.note(tell("originals"), Faulty, tell("originals_spoiled", len(spoiled), spoiled[0]), tell("restore"))
	}
	for _, role := range model.Roles {
		d.model(ctx, s.settings, role)
	}
	if _, found := sumo.Find(); found {
		d.note(tell("sumo"), Sound, tell("sumo_found"))
	} else {
		d.note(tell("sumo"), Absent, tell("sumo_absent"), message.New("sumo.absent"))
	}
	return d.Health, ctx.Err()
}

func (d *doctor) database(ctx context.Context, db *workspace.Database, mayRepair bool, repair func() error) {
	name := tell("file", db.File())
	switch err := db.Check(ctx); {
	case err == nil:
		d.note(name, Sound, tell("whole"))
	case message.Explain(err).ID != "workspace.database":
		d.note(name, Faulty, message.Explain(err))
	case !mayRepair:
		d.note(name, Faulty, tell("damaged"), tell("repair")).Repairable = true
	default:
		if err := repair(); err != nil {
			d.note(name, Faulty, message.Explain(err), tell("restore"))
		} else {
			d.note(name, Sound, tell("repaired"))
		}
	}
}

func (d *doctor) model(ctx context.Context, settings *model.Settings, role model.Role) {
	name := message.New("model.role_" + string(role))
	e, err := settings.Endpoint(role)
	if err == nil && e.Model == "" {
		d.note(name, Absent, tell("without_"+string(role)), tell("set_model"))
		return
	}
	var trials []model.Trial
	if err == nil {
		trials, err = settings.Try(ctx, role, e, "")
	}
	switch failed := slices.IndexFunc(trials, func(t model.Trial) bool { return !t.OK }); {
	case err != nil:
		d.note(name, Faulty, message.Explain(err), tell("mend_model"))
	case failed >= 0:
		d.note(name, Faulty, tell("trial_failed", trials[failed].Name, trials[failed].Outcome), tell("mend_model"))
	default:
		d.note(name, Sound, tell("model_works", e.Model, e.Host()))
	}
}
