package privacy_test

import (
	"database/sql"
	"testing"

	"luzheng/backend/privacy"
	"luzheng/backend/workspace"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t testing.TB, dir string) *workspace.Database {
	t.Helper()
	w := must(workspace.Open(t.Context(), dir))
	t.Cleanup(func() { _ = w.Close() })
	return w.Data
}

// importing runs work as one import and commits it.
func importing(t testing.TB, db *workspace.Database, work func(*privacy.Tokeniser)) {
	t.Helper()
	err := db.Write(t.Context(), func(tx *sql.Tx) error {
		tokeniser := must(privacy.NewTokeniser(t.Context(), tx))
		work(tokeniser)
		return tokeniser.Flush(t.Context())
	})
	if err != nil {
		t.Fatal(err)
	}
}

func asked(t testing.TB, vault *privacy.Vault, question string) string {
	t.Helper()
	return privacy.Replace(question, must(vault.Find(t.Context(), question)))
}
