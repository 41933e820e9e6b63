package model

import (
	"math/rand/v2"
	"testing"
)

func TestThinkingIsRemovedHoweverItIsSplit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for reply, want := range map[string]string{
		"<think>想想 a<b</think>\n\n答案。\n":     "答案。",
		"想想，想想</think>\n答案。":                 "答案。",
		"<think></think>答<think>再想</think>案": "答案",
		"载重 <49 吨，且 a<b <<th":                "载重 <49 吨，且 a<b <<th",
		"  一\n\n二 <":                         "一\n\n二 <",
	} {
		for round := range 200 {
			shown := ""
			f := thinkingFilter{onText: func(piece string) { shown += piece }, onRetract: func() { shown = "" }, hold: round%2 == 0}
			if f.hold {
				f.onRetract = func() { t.Errorf("%q: held text was shown", reply) }
			}
			for rest := []rune(reply); len(rest) > 0; {
				size := 1 + random.IntN(min(len(rest), 9))
				f.write(string(rest[:size]))
				rest = rest[size:]
			}
			if got := f.finish(); got != want || shown != want {
				t.Fatalf("%q gave %q, and showed %q", reply, got, shown)
			}
		}
	}
}
