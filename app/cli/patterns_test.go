package cli

import (
	"os"
	"slices"
	"testing"

	"luzheng/backend/testbed"
)

func TestPatternsAreExpanded(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"一月.csv", "二月.csv", "京交[2026]1号.docx"} {
		testbed.Must(t, os.WriteFile(name, nil, 0o600))
	}
	for _, c := range []struct{ given, want []string }{
		{[]string{"*.csv", "别的.xlsx"}, []string{"一月.csv", "二月.csv", "别的.xlsx"}},
		{[]string{"京交[2026]?号.docx"}, []string{"京交[2026]1号.docx"}},
		{[]string{"*.pdf"}, []string{"*.pdf"}},
	} {
		if got := expand(c.given); !slices.Equal(got, c.want) {
			t.Errorf("%q gave %q", c.given, got)
		}
	}
}
