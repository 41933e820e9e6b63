package album

import (
	"context"
	"database/sql"
	"encoding/json"
	"strings"
	"time"
	"unicode/utf8"

	"luzheng/backend/message"
	"luzheng/backend/photo"
	"luzheng/backend/workspace"
)

// The most characters of a reviewer's name and of her reason.
const (
	LongestName   = 50
	LongestReason = 2000
)

// Ruling is what a reviewer says of a proposal. It has no verdict: that follows from the ticks.
type Ruling struct {
	Photo string
	// TraceID picks the proposal. The default is the latest.
	TraceID string
	Ticks   photo.Ticks
	// Reason has its personal values as tokens.
	By, Reason string
	At         time.Time
}

// Check fails if the ruling lacks a name or a reason, or has too much of either.
func (d Ruling) Check() error {
	switch {
	case strings.TrimSpace(d.By) == "":
		return message.Fail("album.needs_name")
	case strings.TrimSpace(d.Reason) == "":
		return message.Fail("album.needs_reason")
	case utf8.RuneCountInString(d.By) > LongestName || utf8.RuneCountInString(d.Reason) > LongestReason:
		return message.Fail("album.too_long", LongestName, LongestReason)
	}
	return nil
}

// Review applies a ruling's ticks to the proposal, derives the verdict, and appends the result with a copy of the run's trace.
func (a Album) Review(ctx context.Context, d Ruling) (review photo.Review, err error) {
	if err := d.Check(); err != nil {
		return review, err
	}
	proposal, err := a.Proposal(ctx, d.Photo, d.TraceID)
	switch {
	case err != nil:
		return review, err
	case proposal == nil && d.TraceID != "":
		return review, message.Fail("album.other_run", d.Photo, d.TraceID)
	case proposal == nil:
		return review, message.Fail("album.not_assessed", d.Photo)
	}
	proposed := proposal.Study.Assessment
	review = photo.Review{Photo: d.Photo, TraceID: proposal.TraceID, By: strings.Join(strings.Fields(d.By), " "), Reason: strings.TrimSpace(d.Reason), At: d.At.Format(time.DateTime)}
	if review.Assessment, err = Ticked(ctx, *proposed, d.Ticks); err != nil {
		return review, err
	}
	review.Overruled = proposed.Model != "" && review.Assessment.Conclusion.Verdict != proposed.Conclusion.Verdict
	encoded, err := json.Marshal(review)
	if err != nil {
		return review, err
	}
	run, err := a.Trace(ctx, proposal.TraceID)
	if err != nil {
		return review, err
	}
	err = a.db.Write(ctx, func(tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, "INSERT INTO photo_reviews (photo, proposal, verdict, person, review, run) VALUES (?, ?, ?, ?, ?, ?) RETURNING number",
			review.Photo, proposal.number, review.Assessment.Conclusion.Verdict, review.By, string(encoded), compressed(run)).Scan(&review.Number)
	})
	return review, err
}

// Ticked returns an assessment with a person's ticks, and the conclusion that the rule draws from them.
func Ticked(ctx context.Context, a photo.Assessment, ticks photo.Ticks) (photo.Assessment, error) {
	a, err := a.With(ticks)
	if err == nil {
		a.Conclusion = photo.Decide(a, message.LangOf(ctx))
	}
	return a, err
}

const numberedReview = "json_set(review, '$.number', r.number)"

// Reviews returns a photo's reviews, oldest first.
func (a Album) Reviews(ctx context.Context, id string) ([]photo.Review, error) {
	return workspace.Collect(ctx, a.db.Read, workspace.ScanJSON[photo.Review], "SELECT "+numberedReview+" FROM photo_reviews r WHERE photo = ? ORDER BY number", id)
}

// LatestReview returns the review that stands, or nil.
func (a Album) LatestReview(ctx context.Context, id string) (*photo.Review, error) {
	return first(workspace.Collect(ctx, a.db.Read, workspace.ScanJSON[photo.Review], "SELECT "+numberedReview+" FROM photo_reviews r WHERE photo = ? ORDER BY number DESC LIMIT 1", id))
}

// Reviewed is a photo that has become a case.
type Reviewed struct {
	Photo photo.Photo
	// Review is in brief: its assessment has the verdict, the permit, and the findings and notes of the acts that have any.
	Review photo.Review
	// Features are the latest model's, or nil.
	Features *photo.Features
}

// Reviewed returns the latest review of each photo, newest first.
func (a Album) Reviewed(ctx context.Context) ([]Reviewed, error) {
	return workspace.Collect(ctx, a.db.Read, func(rows *sql.Rows, r *Reviewed) error {
		return rows.Scan(asJSON{&r.Photo}, asJSON{&r.Review}, asJSON{&r.Features})
	}, `SELECT p.photo, brief, (SELECT features FROM photo_features WHERE photo = p.id ORDER BY number DESC LIMIT 1)
		FROM (SELECT photo, max(number) AS number FROM photo_reviews GROUP BY photo) r
		JOIN photo_review_briefs b ON b.number = r.number JOIN photos p ON p.id = r.photo ORDER BY r.number DESC`)
}
