package service

import (
	"cmp"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"luzheng/backend/agent"
	"luzheng/backend/eval"
	"luzheng/backend/knowledge"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/privacy"
	"luzheng/backend/progress"
	"luzheng/backend/skill"
	"luzheng/backend/workspace"
)

// RunEvalRequest says what to run, and with what. Left empty, it runs every case as the workspace is set up.
type RunEvalRequest struct {
	// Cases are groups or ids, "shipped" or "own".
	Cases []string `json:"cases,omitempty"`
	// Skills are used in place of those that fill their slots.
	Skills []string `json:"skills,omitempty"`
	// Model is another chat model at the endpoint that is set. NoModel does without any model.
	Model   string `json:"model,omitempty"`
	NoModel bool   `json:"no_model,omitempty"`
}

// RunEval runs cases and stores the run. The shipped ones run on a scratch copy of the sample, with the user's
// skills; the user's own run on her data, as trials. A run that is stopped keeps the cases that it finished.
func (s *Service) RunEval(ctx context.Context, r RunEvalRequest) (eval.Report, error) {
	d := s.current()
	suite := eval.Load(d.ws.EvalsDir())
	cases, err := suite.Select(r.Cases)
	if err != nil {
		return eval.Report{}, err
	}
	workspace.SweepScratch() // the sample of a run that was killed
	scratch, err := workspace.NewScratch()
	if err != nil {
		return eval.Report{}, err
	}
	defer scratch.Remove()
	lab := &Service{settings: s.settings}
	if r.NoModel {
		lab.settings = model.NewSettings(scratch.Dir, func(string) string { return "" })
	}
	models := model.NewClient(lab.settings, privacy.NewVault(d.ws.Data))
	run := eval.Run{
		Started: time.Now().Format(time.DateTime), Selection: r.Cases, Planned: len(cases),
		Model: models.Model(model.Chat), VisionModel: models.Model(model.Vision),
	}
	if name := strings.TrimSpace(r.Model); name != "" && !r.NoModel {
		if run.Model == "" {
			return eval.Report{}, message.Fail("trace.no_endpoint", name)
		}
		ctx, run.Model = model.WithChat(ctx, name), name
	}
	skills, err := s.skillState(ctx)
	if err == nil {
		run.Skills, err = skills.unusual(r.Skills)
	}
	if err == nil && run.VisionModel != "" {
		err = s.mayShowPhotos(ctx, cases)
	}
	if err != nil {
		return eval.Report{}, err
	}

	own := eval.NewBench(agent.Parts{Workspace: d.ws, Datasets: d.datasets, Knowledge: knowledge.NewBase(d.ws, models, d.now), Models: models, Now: d.now})
	own.Skills, own.Trial = r.Skills, true
	var shipped *eval.Bench
	if cases[0].Group != eval.Own { // the shipped ones come first
		sample, err := lab.scratchSample(ctx, scratch.Dir, skills)
		if err != nil {
			return eval.Report{}, err
		}
		defer sample.ws.Close()
		shipped = eval.NewBench(agent.Parts{Workspace: sample.ws, Datasets: sample.datasets, Knowledge: sample.knowledge, Models: sample.models, Now: sample.now})
		shipped.Skills = r.Skills
	}
	results, traces, err := eval.Perform(ctx, cases, func(c eval.Case) *eval.Bench {
		if c.Group == eval.Own {
			return own
		}
		return shipped
	})
	ctx = context.WithoutCancel(ctx)
	if err = errors.Join(err, own.Close(ctx)); err != nil {
		return eval.Report{}, err
	}
	run.Totals = eval.Total(results)
	if run.ID, err = eval.StoreOf(d.ws).Save(ctx, run, results, traces); err != nil {
		return eval.Report{}, err
	}
	report, err := d.evalReport(ctx, run.ID)
	report.Skipped = suite.FaultTexts(message.LangOf(ctx))
	return report, err
}

// scratchSample makes the sample afresh, with the skill files and the choices of another workspace.
func (s *Service) scratchSample(ctx context.Context, dir string, skills skillState) (*desk, error) {
	progress.Of(ctx)(progress.Progress{Stage: message.New("eval.preparing").Text(message.LangOf(ctx))})
	d, err := s.open(progress.With(ctx, func(progress.Progress) {}), dir, true)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), err)
	}
	folder := skill.FolderOf(d.ws)
	for _, source := range skills.sources {
		if path := filepath.Join(folder.Dir, source.File); !source.Shipped {
			err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(source.Text), 0o600))
		}
	}
	for slot, name := range skills.chosen {
		err = errors.Join(err, folder.Pick(ctx, slot, name))
	}
	if err != nil {
		return nil, errors.Join(err, d.ws.Close())
	}
	return d, nil
}

// unusual returns the skills that would serve with these names given, but for the shipped defaults. One of the
// user's own has its version after its name, so that runs before and after an edit can be told apart.
func (s skillState) unusual(names []string) (unusual []string, _ error) {
	library := s.sources.Load().Preferring(s.chosen)
	for _, name := range names {
		if _, err := library.Usable(name); err != nil {
			return nil, err
		}
	}
	for _, d := range skill.Descriptions {
		switch choice, err := library.Choose(d.Slot, names); {
		case err != nil: // the cases that reach the slot will say so
		case !choice.Skill.Source.Shipped:
			version := choice.Skill.Source.Version()
			unusual = append(unusual, choice.Skill.Name+"@"+version[:min(len(version), 6)])
		case choice.Skill.Name != library.Default(d.Slot):
			unusual = append(unusual, choice.Skill.Name)
		}
	}
	return unusual, nil
}

// mayShowPhotos fails if the user's own photos could go to an endpoint that she has not been told of.
func (s *Service) mayShowPhotos(ctx context.Context, cases []eval.Case) error {
	notice, err := s.PictureNotice(ctx, None{})
	if notice.Needed && slices.ContainsFunc(cases, func(c eval.Case) bool {
		return c.Group == eval.Own && AskRequest{Query: strings.Join(c.Before, "\n") + "\n" + c.Ask, Photos: c.Photos}.MayShowPhotos()
	}) {
		return message.Fail("eval.picture_notice")
	}
	return err
}
