package privacy_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/privacy"
)

func TestFindSeesALaterImportByAnotherProcess(t *testing.T) {
	dir := t.TempDir()
	vault := privacy.NewVault(open(t, dir))
	const question = "😀张三和京A12345的案件"
	if got := asked(t, vault, question); got != "😀张三和车牌#0的案件" {
		t.Errorf("before the import: %q", got)
	}
	importing(t, open(t, dir), func(tokeniser *privacy.Tokeniser) {
		must(tokeniser.Token(privacy.Name, "张三"))
		must(tokeniser.Token(privacy.Plate, "京A·12345"))
	})
	want := []privacy.Match{{Start: 1, End: 3, Kind: privacy.Name, Token: "当事人#1"}, {Start: 4, End: 11, Kind: privacy.Plate, Token: "车牌#1"}}
	if got := must(vault.Find(t.Context(), question)); !slices.Equal(got, want) {
		t.Errorf("after the import: %v", got)
	}
}

// The tokeniser searches a hash table and the vault a B-tree. A small alphabet makes values that
// overlap and start alike, which is where the two could differ.
func TestVaultAgreesWithTokeniser(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func(pieces []string, most int) (text string) {
		for range 1 + random.IntN(most) {
			text += pieces[random.IntN(len(pieces))]
		}
		return text
	}
	han := strings.Split("张張三李四𠮷", "")
	mixed := append(strings.Split("aB1 -·()、#.\xff", ""), append(han, "13800000000", "京A12345", "电话#1")...)
	var names []string
	masked := map[string]string{}
	db := open(t, t.TempDir())
	importing(t, db, func(tokeniser *privacy.Tokeniser) {
		for range 60 {
			names = append(names, draw(han, 4)+draw(han, 1))
			must(tokeniser.Token(privacy.Name, names[len(names)-1]))
			must(tokeniser.Token(privacy.Name, draw(mixed, 5)))
			must(tokeniser.Token(privacy.Other, draw(mixed, 40)))
		}
		for range 1500 {
			text := draw(slices.Concat(mixed, han, han), 14)
			masked[text] = must(tokeniser.MaskText(text))
		}
	})
	vault := privacy.NewVault(db)
	for text, want := range masked {
		if got := asked(t, vault, text); got != want {
			t.Fatalf("%q is asked as %q but stored as %q", text, got, want)
		}
		if i := slices.IndexFunc(names, func(name string) bool { return strings.Contains(want, name) }); i >= 0 {
			t.Fatalf("%q is stored as %q, which holds %s", text, want, names[i])
		}
	}
}
