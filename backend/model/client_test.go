package model_test

import (
	"context"
	"database/sql"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"luzheng/backend/model"
	"luzheng/backend/model/modeltest"
	"luzheng/backend/testbed"
	"luzheng/backend/trace"
)

const (
	ledger   = "案件编号,发现时间,当事人,联系电话\nA1,2026-05-01 08:00,欧阳测试,14000000001\n"
	question = "欧阳测试（电话14000000001，另一个13800138000，身份证11010519491231002X）的京A12345怎么处理"
)

func wantMasked(t *testing.T, text string, values ...string) {
	t.Helper()
	for _, value := range append(values, "14000000001", "13800138000", "11010519491231002X", "京A12345") {
		if strings.Contains(text, value) {
			t.Errorf("%s is in %s", value, text)
		}
	}
	if !strings.Contains(text, "怎么处理") {
		t.Errorf("the question is not in %s", text)
	}
}

func TestNoPersonalValueLeaves(t *testing.T) {
	server := modeltest.Server(t, inTurn(reply{Text: "不是 JSON"}, reply{Text: "{}"})).WithEmbedding()
	client := clientIn(testbed.New(t, testbed.File(t, "台账.csv", ledger)), server.Env())
	schema := json.RawMessage(`{"properties":{"who":{"enum":["\u6b27\u9633测试"]},"fine":{"maximum":13900139000}}}`)
	_, err := client.Ask(t.Context(), model.Request{System: question, User: question, Schema: schema})
	wantError(t, err, "")
	_, err = client.Embed(t.Context(), []string{question})
	wantError(t, err, "")
	if len(server.Requests()) != 3 {
		t.Fatalf("%d requests", len(server.Requests()))
	}
	for _, r := range server.Requests() {
		wantMasked(t, r.Body, "欧阳测试", "u6b27")
	}
}

// record runs something as a run, and returns its trace as it is read back.
func record(t *testing.T, bed *testbed.Bed, do func(context.Context)) trace.Record {
	run, store, summary := &trace.Run{}, trace.NewStore(bed.Runs), trace.NewSummary("")
	do(run.Start(t.Context()))
	testbed.Must(t, store.Save(t.Context(), summary, run, nil, nil, func(*sql.Tx, int64) error { return nil }))
	recorded, err := store.Load(t.Context(), summary.ID)
	testbed.Must(t, err)
	return recorded
}

func TestAReplayNeedsNeitherTheModelNorTheSameVault(t *testing.T) {
	server, bed := modeltest.Server(t, always(reply{Text: "依法处理即可。"})).WithVision(), testbed.New(t)
	r := model.Request{Job: "word", User: question, Pictures: [][]byte{pngOf(t, 4, 4)}}
	var live model.Reply
	recorded := record(t, bed, func(ctx context.Context) { live, _ = clientIn(bed, server.Env()).Ask(ctx, r) })
	call := recorded.Calls[0]
	wantMasked(t, string(call.Input)+string(call.Output), modeltest.Key, "base64")
	if call.Name != "model.word" || live.Model != modeltest.VisionModel {
		t.Errorf("%s went to %s", call.Name, live.Model)
	}

	bed.Import(testbed.File(t, "台账.csv", ledger))
	var pieces []string
	r.OnText = func(piece string) { pieces = append(pieces, piece) }
	offline := clientIn(bed, env())
	replayed, err := offline.Ask(trace.Replay(recorded).Start(t.Context()), r)
	if err != nil || replayed != live || fmt.Sprint(pieces) != "[依法处理即可。]" {
		t.Errorf("replayed %+v in %q, %v", replayed, pieces, err)
	}
	for _, other := range []model.Request{{Job: r.Job, User: "别的", Pictures: r.Pictures}, {Job: r.Job, User: r.User, Pictures: [][]byte{pngOf(t, 5, 5)}}} {
		_, err = offline.Ask(trace.Replay(recorded).Start(t.Context()), other)
		wantError(t, err, "trace.diverged")
	}
}

func TestATraceHoldsNoVectors(t *testing.T) {
	bed := testbed.New(t)
	client := clientIn(bed, modeltest.Server(t, always(reply{Vectors: [][]float32{{0.625}}})).WithEmbedding().Env())
	recorded := record(t, bed, func(ctx context.Context) {
		_, err := client.Embed(ctx, []string{question})
		wantError(t, err, "")
	})
	if call := recorded.Calls[0]; call.Name != "model.embed" || strings.Contains(string(call.Output), "625") {
		t.Errorf("%s holds %s", call.Name, call.Output)
	}
	_, err := client.Embed(trace.Replay(recorded).Start(t.Context()), []string{question})
	wantError(t, err, "model.no_recorded_vectors")
}
