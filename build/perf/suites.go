//go:build linux

package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"time"
)

// size is a workspace to generate. Cases are counted in samples of about 6,070, and readings in districts of about 160,000.
type size struct {
	name                                                string
	samples, districts, laws, photoWidth, traces, turns int
	labels                                              labels
}

type labels struct{ cases, readings, articles, photo, traces, turns string }

var (
	small = size{"small", 2, 1, 10, 1600, 100, 20, labels{"12,000 cases", "160,000 readings", "990 articles", "2 MP", "100 traces", "20 turns"}}
	large = size{"large", 166, 13, 500, 4000, 10_000, 500, labels{"1M cases", "2M readings", "49,500 articles", "12 MP", "10,000 traces", "500 turns"}}
)

const (
	importCases, importReadings = "Import cases", "Import readings"
	// slowestGrowth is how many times as long ten times the rows may take.
	slowestGrowth = 13
)

// targets are those of the large workspace, by the work's name. A page has its own.
var targets = map[string]*target{
	importCases:            {door: byCommand, time: 20 * time.Second, mb: 500},
	importCases + " again": {door: byCommand, time: 20 * time.Second, mb: 500},
	"Ready for typing":     {door: byWindow, time: time.Second, mb: 400},
	"Ledger question":      {door: byCommand, time: 150 * time.Millisecond},
}

// on gives work its input, and its target if it has one at this size.
func (s size) on(input string, w work) work {
	if w.input, w.target = cmp.Or(input, w.input), cmp.Or(w.target, targets[w.name]); s != large {
		w.target = nil
	}
	return w
}

func (b *bench) features(ctx context.Context) error {
	if err := b.workspace(ctx, small); err != nil {
		return err
	}
	return b.workspace(ctx, large)
}

// workspace fills one, and times everything on it, a door at a time.
func (b *bench) workspace(ctx context.Context, s size) error {
	dir := b.path(s.name)
	if err := b.fill(ctx, s, dir); err != nil {
		return err
	}
	photo, err := b.photo(s.photoWidth)
	if err != nil {
		return err
	}
	report, err := b.past(ctx, s, dir)
	if err != nil {
		return err
	}
	var works []work
	for _, p := range pages(s) {
		works = append(works, s.on("", p.opening()), s.on("", p.scrolling()))
	}
	works = append(works, s.on(s.labels.photo, addingPhoto(photo)))
	for _, q := range script.Questions {
		works = append(works, s.on(s.name, q.work()))
	}
	works = append(works, s.on(s.name, statement()), s.on(s.name, exporting(report, b.path("report.docx"))), s.on(s.name, backingUp(b.path("backups"))))
	ready := s.on(s.name, work{name: "Ready for typing"})
	_, _ = b.measure(ready, byWindow, func() (timing, error) {
		w, err := b.open(ctx, dir)
		if err != nil {
			return timing{}, err
		}
		defer w.close()
		return w.opening, nil
	})
	// The pages go first, while the history ends as it was filled, and the photo, while no other waits in the queue.
	// Then the window goes last, to show what the others were told.
	first := 2*len(pages(s)) + 1
	return cmp.Or(b.throughWindow(ctx, dir, works[:first]...), b.throughHTTP(ctx, dir, works...), b.throughCommands(ctx, dir, works...), b.throughWindow(ctx, dir, works[first:]...))
}

// fill imports the cases through each door, and the rest into the workspace that the command made.
func (b *bench) fill(ctx context.Context, s size, dir string) error {
	log.Printf("Generating the %s inputs from seed %d", s.name, b.seed)
	cases, badCases := b.ledger(ctx, s.samples)
	city, badCity := b.city(ctx, s.districts)
	laws, badLaws := b.laws(s.laws)
	if err := cmp.Or(badCases, badCity, badLaws); err != nil {
		return err
	}
	first, spare := s.on(s.labels.cases, importing(importCases, cases, false)), b.path("spare")
	if err := cmp.Or(b.throughWindow(ctx, spare, first), os.RemoveAll(spare), b.throughHTTP(ctx, spare, first), os.RemoveAll(spare)); err != nil {
		return err
	}
	for _, w := range []work{
		first,
		s.on(s.labels.cases, importing(importCases+" again", cases, true)),
		s.on(s.labels.readings, importing(importReadings, city, false)),
		s.on(s.labels.articles, addingLaws(laws)),
	} {
		if _, err := b.command(ctx, dir, w); err != nil {
			return err
		}
	}
	return nil
}

// past gives a workspace its history, and returns the trace of a report in it.
func (b *bench) past(ctx context.Context, s size, dir string) (report string, err error) {
	log.Printf("Asking %d questions", s.traces)
	srv, err := b.serve(ctx, dir)
	if err != nil {
		return "", err
	}
	defer srv.stop()
	var drafted answer
	reply, _, err := srv.call(ctx, "ask", asking{Query: script.Report})
	err = cmp.Or(err, json.Unmarshal(reply, &drafted), fillHistory(ctx, srv, s.traces, s.turns))
	return drafted.TraceID, err
}

func (b *bench) throughCommands(ctx context.Context, dir string, works ...work) error {
	for _, w := range works {
		if w.args != nil && ctx.Err() == nil {
			_, _ = b.command(ctx, dir, w) // a failure is kept
		}
	}
	return ctx.Err()
}

func (b *bench) throughHTTP(ctx context.Context, dir string, works ...work) error {
	s, err := b.serve(ctx, dir)
	if err != nil {
		return err
	}
	defer s.stop()
	for _, w := range works {
		if w.method != "" && ctx.Err() == nil {
			b.request(ctx, s, w)
		}
	}
	return ctx.Err()
}

func (b *bench) throughWindow(ctx context.Context, dir string, works ...work) error {
	win, err := b.open(ctx, dir)
	if err != nil {
		return err
	}
	defer win.close()
	for _, w := range works {
		if w.drive != nil && ctx.Err() == nil {
			b.drive(win, w)
		}
	}
	return ctx.Err()
}

// tenfoldLedger compares two imports of the same run.
func (b *bench) tenfoldLedger(ctx context.Context) error {
	var million timing
	for _, samples := range []int{large.samples, 10 * large.samples} { // the second takes the first's row
		cases, err := b.ledger(ctx, samples)
		if err != nil {
			return err
		}
		w := importing(importCases, cases, false)
		if w.input = "10M cases"; samples > large.samples {
			words := fmt.Sprintf("%d times the %s of 1M in the same run", slowestGrowth, duration(million.elapsed))
			w.target = &target{door: byCommand, time: slowestGrowth * million.elapsed, words: words}
		}
		if million, err = b.command(ctx, b.path(fmt.Sprint("ledger-", samples)), w); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) tenfoldCity(ctx context.Context) error {
	const districts, label = 63, "10M readings"
	dir := b.path("city")
	city, err := b.city(ctx, districts)
	if err != nil {
		return err
	}
	w := importing(importReadings, city, false)
	w.input = label
	if _, err := b.command(ctx, dir, w); err != nil {
		return err
	}
	var works []work
	for _, q := range script.Questions {
		if w := q.work(); q.Traffic {
			w.input = label
			works = append(works, w)
		}
	}
	return cmp.Or(b.throughHTTP(ctx, dir, works...), b.throughCommands(ctx, dir, works...), b.throughWindow(ctx, dir, works...))
}
