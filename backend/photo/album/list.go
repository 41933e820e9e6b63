package album

import (
	"context"
	"database/sql"
	"strings"

	"luzheng/backend/photo"
	"luzheng/backend/workspace"
)

// Stage is how far a photo has come.
type Stage string

// The stages.
const (
	StageWaiting  Stage = "waiting"
	StageAssessed Stage = "assessed"
	StageReviewed Stage = "reviewed"
)

// Filter narrows a list of photos. Its zero value matches all.
type Filter struct {
	Stage Stage `json:"stage,omitempty"`
	// Unreviewed keeps the photos that are waiting or assessed.
	Unreviewed bool          `json:"unreviewed,omitempty"`
	Verdict    photo.Verdict `json:"verdict,omitempty"`
	// Search is a part of an id, a file's name, a case's number, the time taken or a reviewer's name.
	Search string `json:"search,omitempty"`
	// Oldest puts the first added first, as a queue is worked through.
	Oldest bool `json:"oldest,omitempty"`
}

// Entry is a photo in a list.
type Entry struct {
	Photo photo.Photo `json:"photo"`
	Stage Stage       `json:"stage"`
	// Verdict is the latest review's, or else the one proposed. By is that review's person.
	Verdict photo.Verdict `json:"verdict,omitempty"`
	By      string        `json:"by,omitempty"`
	// Thumbnail is a JPEG. It is absent if the photo's files are lost.
	Thumbnail []byte `json:"thumbnail,omitempty"`
}

// Tally counts the whole album by stage.
type Tally struct {
	// Arriving are the dropped files that have not been read yet, because the work was stopped.
	Arriving int `json:"arriving"`
	Waiting  int `json:"waiting"`
	Assessed int `json:"assessed"`
	Reviewed int `json:"reviewed"`
}

// Page is a part of a list.
type Page struct {
	Entries []Entry `json:"entries"`
	// Total counts the photos that match.
	Total int   `json:"total"`
	Tally Tally `json:"tally"`
}

// standing is each photo with its latest proposal and review. It reads their indexes alone.
const standing = `
	WITH proposed AS (SELECT photo, max(number) AS number, verdict, model FROM photo_proposals GROUP BY photo),
	reviewed AS (SELECT photo, max(number), verdict, person FROM photo_reviews GROUP BY photo),
	standing AS (
		SELECT p.number, p.id, p.photo, p.case_number, p.facts, a.number AS proposal, a.model,
			coalesce(r.verdict, a.verdict, '') AS verdict, coalesce(r.person, '') AS person,
			CASE WHEN r.photo IS NOT NULL THEN 'reviewed' WHEN a.photo IS NOT NULL THEN 'assessed' ELSE 'waiting' END AS stage
		FROM photos p LEFT JOIN proposed a ON a.photo = p.id LEFT JOIN reviewed r ON r.photo = p.id
	) `

const matching = ` FROM standing WHERE ?1 IN ('', stage) AND NOT (?2 AND stage = 'reviewed') AND ?3 IN ('', verdict)
	AND (?4 = '' OR instr(lower(concat_ws(' ', id, case_number, person, facts ->> 'name', facts ->> 'taken')), lower(?4)))`

// List returns a page of photos with their thumbnails, the last added first.
func (a Album) List(ctx context.Context, f Filter, offset, limit int) (page Page, err error) {
	args := []any{f.Stage, f.Unreviewed, f.Verdict, strings.TrimSpace(f.Search)}
	if err := a.db.Read.QueryRowContext(ctx, standing+"SELECT count(*)"+matching, args...).Scan(&page.Total); err != nil {
		return page, err
	}
	page.Entries, err = workspace.Collect(ctx, a.db.Read, func(rows *sql.Rows, e *Entry) error {
		return rows.Scan(asJSON{&e.Photo}, &e.Stage, &e.Verdict, &e.By)
	}, standing+"SELECT photo, stage, verdict, person"+matching+" ORDER BY iif(?5, number, -number) LIMIT ?6 OFFSET ?7", append(args, f.Oldest, limit, offset)...)
	if err != nil {
		return page, err
	}
	for i, e := range page.Entries {
		page.Entries[i].Thumbnail, _ = a.Reduced(ctx, e.Photo.ID, Thumbnail) // opening the photo says what is wrong with it
	}
	page.Tally, err = a.Tally(ctx)
	return page, err
}

// Tally counts the photos by stage.
func (a Album) Tally(ctx context.Context) (t Tally, err error) {
	err = a.db.Read.QueryRowContext(ctx, standing+`SELECT (SELECT count(*) FROM photo_arrivals),
		count(*) FILTER (WHERE stage = 'waiting'), count(*) FILTER (WHERE stage = 'assessed'), count(*) FILTER (WHERE stage = 'reviewed')
		FROM standing`).Scan(&t.Arriving, &t.Waiting, &t.Assessed, &t.Reviewed)
	return t, err
}

// Unassessed returns the ids of the photos that wait for a proposal. With a vision model, those whose proposal no
// model had a part in wait too, unless they have been reviewed. They come last, so that they hold no others up.
func (a Album) Unassessed(ctx context.Context, vision bool) ([]string, error) {
	return workspace.Collect(ctx, a.db.Read, workspace.ScanJSON[string],
		standing+"SELECT json_quote(id) FROM standing WHERE stage = 'waiting' OR (? AND stage = 'assessed' AND model = '') ORDER BY proposal NULLS FIRST, number", vision)
}
