package grammar

import "testing"

func TestAPartOfAValueIsAWordOfIt(t *testing.T) {
	for _, c := range []struct {
		value      string
		start, end int
		want       bool
	}{
		{"破坏绿化苗木花卉", 3, 5, false}, // 化苗
		{"破坏绿化苗木花卉", 4, 6, true},  // 苗木
		{"潍坊市寿光路政所", 3, 5, true},  // 寿光
		{"十支队密云执法队", 3, 5, true},  // 密云
	} {
		s := spelling{runes: []rune(c.value)}
		if _, got := s.fit(c.start, c.end); got != c.want {
			t.Errorf("%s in %s: %t", string(s.runes[c.start:c.end]), c.value, got)
		}
	}
}
