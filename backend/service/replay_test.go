package service

import (
	"reflect"
	"strings"
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/message"
	"luzheng/backend/testbed"
)

func TestReplayNeedsOnlyTheRecord(t *testing.T) {
	r := smallRig(t)
	_, err := r.AddWord(t.Context(), Word{"治超", "超限运输"})
	testbed.Must(t, err)
	statement, err := r.SQL(t.Context(), SQLRequest{"select count(*) from cases"})
	testbed.Must(t, err)
	refused, err := r.SQL(t.Context(), SQLRequest{"delete from cases"})
	testbed.Must(t, err)
	originals := []answer.Answer{
		statement, refused, r.ask("上个月治超有多少起"), r.ask("6月各大队案件数", "那7月呢"), r.ask("罚款最高的大队的违法类型分布"),
		r.ask("本月罚款同比和环比"), r.ask("列出欧阳琨的案件"), r.ask("雨天有多少案件"), r.ask("你好"), r.ask("Total fines by unit"),
	}

	_, err = r.RemoveDataset(t.Context(), DatasetRequest{"cases"})
	testbed.Must(t, err)
	testbed.Must(t, r.current().ws.Knowledge.Exec(t.Context(), "DELETE FROM words"))
	testbed.Must(t, r.current().ws.Runs.Exec(t.Context(), "DELETE FROM conversations"))
	r.config.Now = nil // and on another day
	later, err := Open(t.Context(), r.config)
	testbed.Must(t, err)
	defer later.Close()

	for _, want := range originals {
		got, err := later.Replay(t.Context(), TraceRequest{want.TraceID})
		if got.ElapsedMS = want.ElapsedMS; err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %v\n got %+v\nwant %+v", want.Question, err, got, want)
		}
	}
	if traces, _ := later.Traces(t.Context(), TracesRequest{}); len(traces) != len(originals)+1 {
		t.Errorf("%d traces", len(traces))
	}
}

func TestReplayComputesFromTheRecord(t *testing.T) {
	r := smallRig(t)
	alter := func(id, from, to string) (answer.Answer, error) {
		testbed.Must(t, r.current().ws.Runs.Exec(t.Context(), "UPDATE runs SET calls = replace(calls, ?, ?) WHERE id = ?", from, to, id))
		return r.Replay(t.Context(), TraceRequest{id})
	}
	got, err := alter(r.ask("哪个大队案件最多").TraceID, `["三大队",1]`, `["三大队",9]`)
	if err != nil || !strings.Contains(got.Text, "**三大队**，为 9 起") {
		t.Errorf("with another result: %s %v", got.Text, err)
	}
	// On another day the same words are another query, whose result the record does not have.
	if _, err := alter(r.ask("昨天有多少案件").TraceID, `"2026-07-24T`, `"2026-07-23T`); err == nil || message.Explain(err).ID != "trace.diverged" {
		t.Errorf("with another clock: %v", err)
	}
}
