package agent

import (
	"context"
	"slices"
	"strings"
	"sync"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/query"
	"luzheng/backend/trace"
	"luzheng/backend/warehouse"
)

func isAttached(d *dataset.Dataset) bool { return d.Remote != nil }

// catalogFor reads the catalogue, in which the attached datasets that the request concerns have been brought up to date.
// The faults say, by dataset, why one could not be.
func (a *Agent) catalogFor(ctx context.Context, request Request) (catalog *dataset.Catalog, faults map[string]string, err error) {
	catalog, err = trace.ReadStable(ctx, "catalog", func() (*dataset.Catalog, error) {
		catalog, err := a.datasets.Current(ctx)
		if err != nil || !slices.ContainsFunc(catalog.Datasets, isAttached) {
			return catalog, err
		}
		faults = a.catchUp(ctx, a.concerned(ctx, request, catalog))
		return a.datasets.Current(ctx)
	}, func(c *dataset.Catalog) string { return c.Hash })
	if err != nil || !slices.ContainsFunc(catalog.Datasets, isAttached) {
		return catalog, nil, err
	}
	faults, err = trace.Read(ctx, "warehouses", nil, func() (map[string]string, error) { return faults, nil })
	return catalog, faults, err
}

// concerned plans the request once off the record and with no model, so that one about anything else waits for no server.
func (a *Agent) concerned(ctx context.Context, request Request, catalog *dataset.Catalog) (all []*dataset.Dataset) {
	ctx = new(trace.Run).Start(ctx)
	s, err := a.observeWith(ctx, request, func() (*dataset.Catalog, map[string]string, error) { return catalog, nil, nil })
	if err != nil || request.Call != nil || s.refusal(request) != nil {
		return nil // there will be no plan
	}
	reread := s.models != nil // a model's reading may lead to any dataset
	s.models = nil
	steps := a.understand(ctx, request, s)
	for _, d := range catalog.Datasets {
		// What is asked back may name a value that only the warehouse knows yet.
		doubts := func(s step) bool {
			return s.doubt != nil && (s.doubt.Dataset == d || s.doubt.Analysis != "" && d.Kind.IsTraffic() || s.doubt.Open && reread)
		}
		if isAttached(d) && slices.ContainsFunc(steps, func(s step) bool { return doubts(s) || s.reads(d) }) {
			all = append(all, d)
		}
	}
	return all
}

// reads reports whether a step's answer may rest on a dataset. An analysis may read any table of the road network.
func (s step) reads(d *dataset.Dataset) bool {
	if s.Query != nil {
		return s.Query.Dataset == d.Name
	}
	return d.Kind.IsTraffic() && s.doubt == nil && (s.Analysis != "" || s.reported != nil)
}

func (a *Agent) catchUp(ctx context.Context, datasets []*dataset.Dataset) map[string]string {
	var all sync.WaitGroup
	errs := make([]error, len(datasets))
	for i, d := range datasets {
		all.Go(func() { errs[i] = warehouse.CatchUp(ctx, a.datasets, d) })
	}
	all.Wait()
	faults := map[string]string{}
	for i, err := range errs {
		if err != nil {
			faults[datasets[i].Name] = message.Explain(err).Text(message.LangOf(ctx))
		}
	}
	return faults
}

// orWithheld asks back a question on the records that was taken for one on the rules only because it needs a withheld column.
func (s situation) orWithheld(request Request, steps plan) plan {
	if len(steps) != 1 || steps[0].Intent != knowledgeQA || steps[0].Confidence == certain || !slices.ContainsFunc(s.catalog.Datasets, isAttached) {
		return steps
	}
	if _, doubt := s.grammar.Read(s.question(request)); doubt != nil && strings.HasPrefix(doubt.Why.ID, "warehouse.withheld_") {
		return plan{{Intent: intentOf("", doubt.Dataset, query.Query{}), Confidence: unsure, doubt: doubt}}
	}
	return steps
}

// withFreshness has each step say how fresh the attached datasets are that it reads. A query on one that could not be
// checked is not run, since it may have been read against an old last day.
func (s situation) withFreshness(steps plan) plan {
	for i := range steps {
		step := &steps[i]
		for _, d := range s.catalog.Datasets {
			fault, unchecked := s.faults[d.Name]
			switch {
			case !isAttached(d):
			case unchecked && step.reads(d) && step.Query != nil:
				step.failure = message.Fail("common.text", fault)
			case unchecked && (step.reads(d) || step.doubt != nil && step.doubt.Dataset == d):
				step.notes = append(slices.Clip(step.notes), message.New("warehouse.unchecked", d.Title, fault))
			case step.reads(d) && (step.Query != nil || d.Kind == dataset.TrafficMetrics):
				step.notes = append(slices.Clip(step.notes), s.freshness(d))
			}
		}
	}
	return steps
}

func (s situation) freshness(d *dataset.Dataset) message.Message {
	now := s.now.Format("2006-01-02 15:04")
	if d.Remote.Watched == nil {
		return message.New("warehouse.live", d.Title, now)
	}
	return message.New("warehouse.live_partly", d.Title, now, answer.DayName(*d.Remote.Watched), d.Remote.SurveyedAt)
}
