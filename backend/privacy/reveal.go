package privacy

import (
	"context"
	"database/sql"
	"errors"
	"slices"
	"strconv"
	"strings"

	"luzheng/backend/workspace"
)

// Learn stores the personal values in a text that have no token of their own yet. It writes only if there is one.
func Learn(ctx context.Context, db *workspace.Database, text string) error {
	store, err := NewVault(db).lesson(ctx, text)
	if store == nil {
		return err
	}
	return db.Write(ctx, store)
}

// lesson returns the change that stores a text's new values, or nil if it has none.
func (v *Vault) lesson(ctx context.Context, text string) (func(*sql.Tx) error, error) {
	matches, err := v.Find(ctx, text)
	if err != nil || !slices.ContainsFunc(matches, func(m Match) bool { return m.Token == m.Kind.token(0) }) {
		return nil, err
	}
	return func(tx *sql.Tx) error {
		tokeniser, err := NewTokeniser(ctx, tx)
		if err != nil {
			return err
		}
		if _, err := tokeniser.MaskText(text); err != nil {
			return err
		}
		return tokeniser.Flush(ctx)
	}, nil
}

// Revealer returns a function that puts the originals in place of a text's tokens. A token whose value was never
// stored stays. Whoever calls it records who asked.
func (v *Vault) Revealer(ctx context.Context) func(text string) (string, error) {
	originals := map[string]string{}
	return func(text string) (string, error) {
		runes := []rune(text)
		var matches []Match
		for at := 0; at < len(runes); at++ {
			kind, token, end := ReadToken(runes, at)
			if end == at {
				continue
			}
			if _, known := originals[token]; !known {
				_, digits, _ := strings.Cut(token, "#")
				number, _ := strconv.Atoi(digits) // ReadToken has read it
				original := token
				err := v.db.Read.QueryRowContext(ctx, "SELECT coalesce(original, key) FROM personal_values WHERE kind = ? AND number = ?", kind, number).Scan(&original)
				if err != nil && !errors.Is(err, sql.ErrNoRows) {
					return "", err
				}
				originals[token] = original
			}
			matches, at = append(matches, Match{Start: at, End: end, Kind: kind, Token: originals[token]}), end-1
		}
		return Replace(text, matches), nil
	}
}
