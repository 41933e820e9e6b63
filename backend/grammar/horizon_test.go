package grammar

import (
	"strings"
	"testing"

	"luzheng/backend/testbed"
)

// A + marks a step that asks about the jam's end.
func TestWhenAJamEnds(t *testing.T) {
	g := New(testbed.Traffic(t).Catalog(), nil)
	for text, want := range map[string]string{
		"S001什么时候能恢复": "forecast+", "S001还要堵多久啊": "forecast+", "When will S001 clear up?": "forecast+", "最堵的路段多久才能缓解": " forecast+",
		"S001为什么堵，几点能通": "diagnosis+ forecast+", "昨天S001堵到几点": "diagnosis+", "S001今天几点恢复的": "diagnosis+",
		"S001什么时候通过的车最多": "", "S001一般几点不堵": "?", "拥堵什么时候能消散": "?", "雨天S001什么时候能恢复": "?",
	} {
		steps, doubt := g.Read(Question{Text: text, Now: testbed.TrafficNow()})
		var got []string
		for _, s := range steps {
			got = append(got, string(s.Analysis)+map[bool]string{true: "+"}[s.Inquiry.Recovery])
		}
		if doubt != nil {
			got = []string{"?"}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: %q, want %q", text, got, want)
		}
	}
}
