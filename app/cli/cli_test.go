package cli

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"luzheng/app/release"
	"luzheng/backend/testbed"
)

func TestCommandsKeepTheContract(t *testing.T) {
	dir := t.TempDir()
	env := map[string]string{"LUZHENG_WORKSPACE": filepath.Join(dir, "workspace"), "LUZHENG_NOW": "2026-07-24T09:00"}
	ledger := testbed.File(t, "台账.csv", "案件编号,发现时间,执法单位\nA1,2026-06-01,一大队\nA2,2026-07-02,二大队\n")
	out, paper, lastTrace := filepath.Join(dir, "answer.md"), filepath.Join(dir, "report.md"), ""
	for _, c := range []struct {
		args         []string
		exit         int
		status, says string
	}{
		{[]string{"ask", "有多少案件"}, 0, "clarify", "还没有数据"},
		{[]string{"import", ledger}, 0, "ok", `"added":2`},
		{[]string{"import", filepath.Join(dir, "absent.csv")}, 1, "failed", "absent.csv"},
		{[]string{"ask", "--conversation", "c", "上个月有多少案件"}, 0, "answered", `"rows":[[1]]`},
		{[]string{"ask", "--conversation", "c", "--out", out, "那今年呢"}, 0, "answered", `"rows":[[2]]`},
		{[]string{"trace", "replay", "LAST"}, 0, "answered", `"rows":[[2]]`},
		{[]string{"trace", "show", "LAST"}, 0, "ok", "query_data"},
		{[]string{"trace", "list", "--limit", "1"}, 0, "ok", "那今年呢"},
		{[]string{"trace", "show", "nothing"}, 1, "failed", "nothing"},
		{[]string{"ask", "--out", filepath.Join(dir, "a.pdf"), "有多少案件"}, 1, "failed", ".xlsx"},
		{[]string{"sql", "delete from cases"}, 0, "refused", "SELECT"},
		{[]string{"--english", "sql", "select weather from cases"}, 1, "failed", "not valid"},
		{[]string{"issuer"}, 0, "ok", `"issuer":""`},
		{[]string{"issuer", " 某某市交通运输局 "}, 0, "ok", `"issuer":"某某市交通运输局"`},
		{[]string{"issuer", strings.Repeat("局", 61)}, 1, "failed", "60"},
		{[]string{"issuer", "--clear", "某局"}, 2, "failed", "--help"},
		{[]string{"ask", "--out", paper, "生成6月执法报告"}, 0, "answered", ""},
		{[]string{"issuer", "--clear"}, 0, "ok", `"issuer":""`},
		{[]string{"skill", "list"}, 0, "ok", "case-query"},
		{[]string{"--version"}, 0, "ok", `"version":"` + release.Version},
		{[]string{"import", "--undo", "cases"}, 0, "ok", ""},
		{[]string{"ask"}, 2, "failed", "--help"},
		{[]string{"trace"}, 2, "failed", "--help"},
		{[]string{"ask", "--colour", "x"}, 2, "failed", "colour"},
		{[]string{"frobnicate"}, 2, "failed", "frobnicate"},
	} {
		args := []string{"--json"}
		for _, arg := range c.args {
			args = append(args, strings.Replace(arg, "LAST", lastTrace, 1))
		}
		var stdout, stderr bytes.Buffer
		exit := Run(t.Context(), args, func(name string) string { return env[name] }, &stdout, &stderr)
		var printed struct {
			Status  string `json:"status"`
			TraceID string `json:"trace_id"`
		}
		err := json.Unmarshal(stdout.Bytes(), &printed)
		if err != nil || exit != c.exit || printed.Status != c.status || !strings.Contains(stdout.String(), c.says) || stderr.Len() > 0 {
			t.Errorf("%q: exit %d, %v\n%.300s%s", args, exit, err, &stdout, &stderr)
		}
		if printed.TraceID != "" {
			lastTrace = printed.TraceID
		}
	}
	if saved, err := os.ReadFile(out); err != nil || !strings.Contains(string(saved), "那今年呢") {
		t.Errorf("--out wrote %q, %v", saved, err)
	}
	if saved, err := os.ReadFile(paper); err != nil || !strings.Contains(string(saved), "某某市交通运输局") {
		t.Errorf("the report lacks its issuer: %q, %v", saved, err)
	}
}
