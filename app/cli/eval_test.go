package cli

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"luzheng/backend/testbed"
)

func TestEvalCommands(t *testing.T) {
	env, traceID := map[string]string{"LUZHENG_WORKSPACE": t.TempDir()}, ""
	ledger := func(row string) string {
		return testbed.File(t, "台账.csv", "案件编号,发现时间,执法单位\n"+row+"\n")
	}
	for _, c := range []struct {
		line string
		file string
		exit int
		says string
	}{
		{"--json eval list", "", 0, `"runs":[]`},
		{"--json eval show", "", 1, "eval.no_runs"},
		{"--json eval --case own", "", 1, "eval.none_own"},
		{"import", ledger("A1,2026-06-01,一大队"), 0, ""},
		{"--json ask 一共有多少案件", "", 0, "answered"},
		{"eval add TRACE", "", 0, "已存为用例"},
		{"eval cases", "", 0, "一共有多少案件"},
		{"--json eval --case own", "", 0, `"measure":"right","count":1,"of":1`},
		{"import", ledger("A2,2026-06-02,一大队"), 0, ""},
		{"eval --case own --no-model", "", 0, "结果应为“1”，实为“2”。"},
		{"--english eval compare 1 2", "", 0, "Worse  Right → Wrong"},
		{"eval show 1", "", 0, "通过 1/1"},
		{"eval delete 1", "", 0, "已删除"},
		{"--json eval compare 1 2", "", 1, "eval.no_such_run"},
		{"--json eval show last", "", 1, "eval.bad_id"},
		{"--json eval frobnicate", "", 2, "failed"},
	} {
		args := strings.Fields(strings.Replace(c.line, "TRACE", traceID, 1))
		if c.file != "" {
			args = append(args, c.file)
		}
		var out bytes.Buffer
		if exit := Run(t.Context(), args, func(name string) string { return env[name] }, &out, &out); exit != c.exit || !strings.Contains(out.String(), c.says) {
			t.Errorf("%s: exit %d\n%s", c.line, exit, &out)
		}
		var reply struct {
			TraceID string `json:"trace_id"`
		}
		if json.Unmarshal(out.Bytes(), &reply) == nil && reply.TraceID != "" {
			traceID = reply.TraceID
		}
	}
}
