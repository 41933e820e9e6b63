package service

import (
	"strings"
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/model/modeltest"
	"luzheng/backend/testbed"
)

// The exchanges are those of SmolLM2-360M-Instruct behind llama.cpp, a model that can hardly read Chinese.
func TestAWeakRealModelAddsNoWrongAnswer(t *testing.T) {
	r := smallRig(t).withModel(modeltest.Recorded(t, "testdata/smollm2.json"))
	r.expect(expectation{question: "雨天有多少案件", rows: "clarify", says: []string{"不采用"}})

	a, err := r.Ask(t.Context(), AskRequest{Query: "示例道路保护条例第二条"})
	testbed.Must(t, err)
	if a.Status != answer.Answered || a.ModelCalls == 0 || !strings.Contains(a.Text, "> 违反本条例第一条规定") || strings.Contains(a.Text, "模型的归纳") {
		t.Errorf("%s after %d calls: %s", a.Status, a.ModelCalls, a.Text)
	}
}
