package knowledge

import (
	"context"
	"database/sql"
	"io/fs"
	"slices"

	"luzheng/backend/document"
	"luzheng/backend/workspace"
)

// shelveGuides makes the workspace's guides those that this program ships. It looks once in a process,
// and writes only if one has changed.
func (b *Base) shelveGuides(ctx context.Context) error {
	b.guidesMu.Lock()
	defer b.guidesMu.Unlock()
	if b.guidesFresh {
		return nil
	}
	stale, missing, err := b.compareGuides(ctx, b.ws.Knowledge.Read)
	if err == nil && len(stale)+len(missing) > 0 {
		err = b.write(ctx, func(tx *sql.Tx) error {
			stale, missing, err := b.compareGuides(ctx, tx) // another process may have been first
			if err != nil {
				return err
			}
			if err := erase(ctx, tx, stale...); err != nil {
				return err
			}
			return insert(ctx, tx, missing...)
		})
	}
	b.guidesFresh = err == nil
	return err
}

// compareGuides returns the stored guides that are no longer shipped, and the shipped ones that are not stored.
func (b *Base) compareGuides(ctx context.Context, db workspace.Querier) (stale []*entry, missing []*draft, err error) {
	if stale, err = entriesWhere(ctx, db, "shipped"); err != nil {
		return nil, nil, err
	}
	names, err := fs.Glob(b.guides, "*.md")
	if err != nil {
		return nil, nil, err
	}
	for _, name := range names {
		content, err := fs.ReadFile(b.guides, name)
		if err != nil {
			return nil, nil, err
		}
		hash := hashOf(content)
		if at := slices.IndexFunc(stale, func(e *entry) bool { return e.hash == hash }); at >= 0 {
			stale = slices.Delete(stale, at, at+1)
			continue
		}
		guide, err := document.Read(ctx, name, content, document.Options{})
		if err != nil {
			return nil, nil, err
		}
		d := newDraft(guide, name, hash)
		d.shipped, d.effective, d.jurisdiction = true, "", ""
		missing = append(missing, d)
	}
	return stale, missing, nil
}
