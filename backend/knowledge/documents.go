package knowledge

import (
	"cmp"
	"context"
	"database/sql"
	"path/filepath"
	"slices"
	"strings"

	"luzheng/backend/document"
	"luzheng/backend/language"
	"luzheng/backend/message"
	"luzheng/backend/model"
	"luzheng/backend/workspace"
)

// Documents lists the user's documents by title, the latest version first, and then the shipped guides.
func (b *Base) Documents(ctx context.Context) (infos []DocumentInfo, err error) {
	var guides []DocumentInfo
	infos = []DocumentInfo{}
	err = b.read(ctx, func(v view) error {
		for _, e := range v.entries {
			if e.shipped {
				guides = append(guides, v.describe(ctx, e))
			} else {
				infos = append(infos, v.describe(ctx, e))
			}
		}
		return nil
	})
	slices.SortStableFunc(infos, func(a, b DocumentInfo) int {
		return cmp.Or(cmp.Compare(a.Title, b.Title), cmp.Compare(b.Effective, a.Effective))
	})
	return append(infos, guides...), err
}

// Document returns a document with its passages in order.
func (b *Base) Document(ctx context.Context, id int64) (info DocumentInfo, passages []Passage, err error) {
	err = b.read(ctx, func(v view) error {
		e := v.byID[id]
		if e == nil {
			return message.Fail("knowledge.no_document")
		}
		info = v.describe(ctx, e)
		passages, err = passagesOf(ctx, v.tx, e)
		return err
	})
	return info, passages, err
}

func (v view) describe(ctx context.Context, e *entry) DocumentInfo {
	notes := e.notes(ctx)
	if e.effective == "" && e.outdated(v.today) {
		notes = append(notes, message.New("knowledge.dated_first").Text(message.LangOf(ctx)))
	}
	return DocumentInfo{
		ID: e.id, Title: e.title, File: filepath.Base(e.path), Type: e.kind, Shipped: e.shipped, Effective: e.effective,
		Jurisdiction: e.jurisdiction, Standing: e.standing(v.today, v.jurisdiction), Passages: e.passages, Notes: notes,
	}
}

func (e *entry) notes(ctx context.Context) []string {
	notes := []string{}
	note := func(id string, pages []int) {
		numbers := make([]message.Message, len(pages))
		for i, page := range pages {
			numbers[i] = message.New("common.text", page)
		}
		if len(pages) > 0 {
			notes = append(notes, message.New(id, numbers).Text(message.LangOf(ctx)))
		}
	}
	note("knowledge.scanned", e.scanned)
	note("knowledge.read_by_model", e.readByModel)
	return notes
}

// ownEntry returns a document that the user may change.
func ownEntry(ctx context.Context, db workspace.Querier, id int64) (*entry, error) {
	entries, err := entriesWhere(ctx, db, "id = ?", id)
	switch {
	case err != nil:
		return nil, err
	case len(entries) == 0:
		return nil, message.Fail("knowledge.no_document")
	case entries[0].shipped:
		return nil, message.Fail("knowledge.shipped", entries[0].title)
	}
	return entries[0], nil
}

// Remove deletes one of the user's documents, and its original.
func (b *Base) Remove(ctx context.Context, id int64) error {
	err := b.write(ctx, func(tx *sql.Tx) error {
		e, err := ownEntry(ctx, tx, id)
		if err != nil {
			return err
		}
		if err := erase(ctx, tx, e); err != nil {
			return err
		}
		return purgeIndex(ctx, tx)
	})
	if err != nil {
		return err
	}
	b.ws.Knowledge.EmptyLog(ctx)
	return b.sweep(ctx)
}

// Update corrects a document's title, type, effective date and jurisdiction.
func (b *Base) Update(ctx context.Context, to DocumentInfo) error {
	to.Title = strings.Join(strings.Fields(to.Title), " ")
	switch {
	case to.Title == "":
		return message.Fail("knowledge.no_title")
	case !slices.Contains([]document.Type{document.Standard, document.Case, document.Guide, document.Template}, to.Type):
		return message.Fail("knowledge.bad_type", to.Type)
	case to.Effective != "" && new(language.Day).UnmarshalText([]byte(to.Effective)) != nil:
		return message.Fail("knowledge.bad_date", to.Effective)
	}
	if err := b.checkJurisdiction(ctx, to.Jurisdiction); err != nil {
		return err
	}
	return b.write(ctx, func(tx *sql.Tx) error {
		e, err := ownEntry(ctx, tx, to.ID)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, "UPDATE documents SET title = ?, type = ?, effective = ?, jurisdiction = ? WHERE id = ?",
			to.Title, to.Type, to.Effective, to.Jurisdiction, to.ID)
		if err != nil || to.Title == e.title {
			return err
		}
		e.title = to.Title
		if err := reindex(ctx, tx, e); err != nil {
			return err
		}
		return purgeIndex(ctx, tx) // of the old title
	})
}

// State is what holds for the whole knowledge base.
type State struct {
	Jurisdiction       string
	Jurisdictions      []string
	EmbeddingModel     string
	Passages, Embedded int
}

// State returns the jurisdiction, and how far the vectors have come.
func (b *Base) State(ctx context.Context) (s State, err error) {
	err = b.read(ctx, func(v view) error {
		s = State{Jurisdiction: v.jurisdiction, Jurisdictions: v.places(), EmbeddingModel: b.models.Model(model.Embedding), Passages: int(v.passages)}
		s.Embedded, err = countVectors(ctx, v.tx, s.EmbeddingModel)
		return err
	})
	return s, err
}

// SetJurisdiction says where the user works. With "" it is not set.
func (b *Base) SetJurisdiction(ctx context.Context, place string) error {
	if err := b.checkJurisdiction(ctx, place); err != nil {
		return err
	}
	return b.exec(ctx, "UPDATE knowledge_state SET jurisdiction = ?", place)
}

func (b *Base) checkJurisdiction(ctx context.Context, place string) error {
	return b.read(ctx, func(v view) error {
		if place != "" && !slices.Contains(v.places(), place) {
			return message.Fail("knowledge.bad_jurisdiction", place)
		}
		return nil
	})
}
