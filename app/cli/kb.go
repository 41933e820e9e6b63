package cli

import (
	"context"
	"fmt"
	"os"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"luzheng/backend/knowledge"
	"luzheng/backend/message"
	"luzheng/backend/progress"
	"luzheng/backend/service"
)

// shownRunes is how much of a passage is printed for people.
const shownRunes = 80

func (in *invocation) kbCommand(ctx context.Context) *cobra.Command {
	return family(ctx, "kb", "kb.root",
		command(ctx, "add PATH...", "kb.add", cobra.MinimumNArgs(1), in.using(in.addDocuments)),
		in.searchCommand(ctx),
		command(ctx, "list", "kb.list", cobra.NoArgs, in.using(in.listDocuments)),
		command(ctx, "remove ID", "kb.remove", cobra.ExactArgs(1), in.using(in.removeDocument)),
	)
}

func (in *invocation) addDocuments(ctx context.Context, svc *service.Service, paths []string) error {
	added, err := svc.AddDocuments(progress.With(ctx, in.showProgress), service.AddDocumentsRequest{Paths: expand(paths)})
	in.showProgress(progress.Progress{})
	if err != nil {
		return err
	}
	var lines []string
	for _, f := range added.Files {
		if f.Outcome != knowledge.Failed && f.Outcome != knowledge.Skipped {
			lines = append(lines, say(ctx, "kb."+string(f.Outcome), f.File, f.Title, f.Passages))
		}
		if f.Text != "" {
			lines = append(lines, f.Text)
		}
	}
	return in.print(added, printable(append(lines, added.Notes...)))
}

func (in *invocation) searchCommand(ctx context.Context) *cobra.Command {
	var top int
	var batch string
	queries := func(c *cobra.Command, args []string) error {
		if batch != "" {
			return cobra.NoArgs(c, args)
		}
		return cobra.ExactArgs(1)(c, args)
	}
	c := command(ctx, "search (QUERY | --batch FILE)", "kb.search", queries, in.using(func(ctx context.Context, svc *service.Service, queries []string) error {
		if batch != "" {
			text, err := os.ReadFile(batch)
			if err != nil || !utf8.Valid(text) {
				return message.Wrap(err, "kb.bad_batch", batch)
			}
			for line := range strings.Lines(strings.TrimPrefix(string(text), "\ufeff")) {
				queries = append(queries, strings.TrimSpace(line))
			}
		}
		results, notes := make([][]knowledge.Hit, len(queries)), []string{}
		var lines []string
		for i, query := range queries {
			if results[i] = []knowledge.Hit{}; query == "" && batch != "" {
				continue // a blank line keeps its place
			}
			found, err := svc.SearchKnowledge(ctx, service.SearchRequest{Query: query, Top: top})
			if err != nil {
				return err
			}
			results[i], notes = found.Hits, append(notes, found.Notes...)
			lines = append(append(lines, query), describeHits(ctx, found)...)
		}
		return in.print(struct {
			status
			Results [][]knowledge.Hit `json:"results"`
			Notes   []string          `json:"notes"`
		}{succeeded, results, notes}, printable(lines))
	}))
	c.Flags().IntVar(&top, "top", 10, say(ctx, "kb.flag_top"))
	c.Flags().StringVar(&batch, "batch", "", say(ctx, "kb.flag_batch"))
	return c
}

func describeHits(ctx context.Context, found service.SearchResult) (lines []string) {
	for _, hit := range found.Hits {
		place := "《" + hit.Document + "》" + hit.Locator
		if hit.Guide {
			place += " (" + say(ctx, "kb.guide") + ")"
		}
		lines = append(lines, fmt.Sprintf("%7.2f  %s  %.*s", hit.Score, place, shownRunes, hit.Quote))
	}
	if len(lines) == 0 {
		lines = append(lines, say(ctx, "kb.no_hits"))
	}
	return append(lines, found.Notes...)
}

func (in *invocation) listDocuments(ctx context.Context, svc *service.Service, _ []string) error {
	documents, err := svc.Documents(ctx, service.None{})
	if err != nil {
		return err
	}
	lines := make([]string, len(documents))
	for i, d := range documents {
		standing := string(d.Standing)
		if d.Shipped {
			standing = "guide"
		}
		lines[i] = fmt.Sprintf("%4d  《%s》  %s  %s  %s %s", d.ID, d.Title, say(ctx, "kb.passages", d.Passages), say(ctx, "kb."+standing), d.Effective, d.Jurisdiction)
	}
	return in.print(struct {
		status
		Documents []knowledge.DocumentInfo `json:"documents"`
	}{succeeded, documents}, printable(lines))
}

func (in *invocation) removeDocument(ctx context.Context, svc *service.Service, args []string) error {
	id, err := strconv.ParseInt(args[0], 10, 64)
	if err != nil {
		return message.Wrap(err, "kb.bad_id", args[0])
	}
	if _, err := svc.RemoveDocument(ctx, service.DocumentRequest{ID: id}); err != nil {
		return err
	}
	return in.print(succeeded, say(ctx, "kb.removed"))
}
