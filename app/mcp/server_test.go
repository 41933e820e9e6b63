package mcp_test

import (
	"bytes"
	"context"
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/modelcontextprotocol/go-sdk/mcp"

	"luzheng/app/cli"
	"luzheng/backend/service"
	"luzheng/backend/testbed"
	"luzheng/backend/trace"
)

// asProgram makes the test binary the program itself, which saves building it.
const asProgram = "LUZHENG_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		os.Exit(cli.Run(context.Background(), os.Args[1:], os.Getenv, os.Stdout, os.Stderr))
	}
	m.Run()
}

func program(dir string, args ...string) *exec.Cmd {
	c := exec.Command(os.Args[0], args...)
	c.Env = []string{asProgram + "=1", "LUZHENG_WORKSPACE=" + dir, "LUZHENG_NOW=" + testbed.TrafficNow().Format(service.ClockLayout)}
	return c
}

// connect starts the command. The client fails on any line of its output that is not the protocol's.
func connect(t *testing.T, dir string) (*mcp.ClientSession, *service.Service) {
	svc, err := service.Open(t.Context(), service.Config{Dir: dir})
	testbed.Must(t, err)
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.CommandTransport{Command: program(dir, "--json", "mcp")}, nil)
	testbed.Must(t, err)
	t.Cleanup(func() {
		testbed.Must(t, session.Close())
		testbed.Must(t, svc.Close())
	})
	return session, svc
}

func resolved(t *testing.T, wire any) *jsonschema.Resolved {
	var schema jsonschema.Schema
	encoded, _ := json.Marshal(wire)
	testbed.Must(t, json.Unmarshal(encoded, &schema))
	r, err := schema.Resolve(nil)
	testbed.Must(t, err)
	return r
}

const (
	ledger = "案件编号,发现时间,执法单位,当事人,联系电话\n" +
		"A1,2026-05-01,一大队,欧阳建国,13812345678\nA2,2026-06-02,二大队,欧阳建国,13812345678\nA3,2026-06-03,二大队,高峰,13900001111\nA4,2026-06-04,一大队,Max,\n"
	caseFile = "# 桥墩拴缆案\n\n欧阳建国在桥墩上拴系缆绳，电话13812345678。当事人：高峰，驾驶京A12345到场。\n"
)

func TestARealClientUsesEveryTool(t *testing.T) {
	session, svc := connect(t, testbed.TrafficDir(t))
	ctx := t.Context()
	_, err := svc.Import(ctx, service.ImportRequest{Paths: []string{testbed.File(t, "台账.csv", ledger)}})
	testbed.Must(t, err)
	_, err = svc.AddDocuments(ctx, service.AddDocumentsRequest{Paths: []string{testbed.File(t, "案例.md", caseFile)}})
	testbed.Must(t, err)

	outputs := map[string]*jsonschema.Resolved{}
	for tool, err := range session.Tools(ctx, nil) {
		testbed.Must(t, err)
		if !tool.Annotations.ReadOnlyHint || strings.HasPrefix(tool.Title, "outside.") || strings.HasPrefix(tool.Description, "outside.") {
			t.Errorf("%s is described as %+v", tool.Name, tool)
		}
		outputs[tool.Name] = resolved(t, tool.OutputSchema)
	}
	const count = `{"dataset":"cases","measures":[{"function":"count"}],"filters":[{"column":`
	scenarios := []struct {
		tool, arguments, want string
		fails                 bool
	}{
		{"list_datasets", `{}`, `{"name":"当事人","role":"personal"}`, false},
		{"ask", `{"question":"欧阳建国6月有多少案件","conversation":"欧阳建国"}`, `"rows":[[1]]`, false},
		{"ask", `{"question":"那今年呢","conversation":"欧阳建国"}`, `"rows":[[2]]`, false},
		{"ask", `{"question":"在桥墩上拴系缆绳的案例"}`, "车牌#0", false},
		{"ask", `{"question":"删除所有案件"}`, `"status":"refused"`, false},
		{"ask", `{"question":"今天早高峰哪个路段最堵"}`, `"question":"今天早高峰`, false},
		{"ask", `{"question":"你好","images":["a.png"]}`, "images", true},
		{"ask", `{"question":" "}`, "运行记录", true},
		{"query_data", count + `"当事人","values":["欧阳建国"]}]}`, `"rows":[[2]]`, false},
		{"query_data", count + `"当事人","values":["高峰"]}]}`, `"rows":[[1]]`, false},
		{"query_data", count + `"当事人","values":["当事人#2"]}]}`, `"rows":[[2]]`, false},
		{"query_data", count + `"联系电话","values":["138-1234-5678"]}]}`, `"rows":[[2]]`, false},
		{"query_data", count + `"联系电话","values":[13812345678]}]}`, "参数", true},
		{"query_data", count + `"当事人","contains":["欧阳"]}]}`, "个人信息列", true},
		{"query_data", count + `"执法单位","values":["九大队"]}]}`, "九大队", true},
		{"run_sql", `{"statement":"select max(案件编号) from cases where 当事人='欧阳建国'"}`, `"rows":[["A2"]]`, false},
		{"run_sql", `{"statement":"delete from cases"}`, `"status":"refused"`, false},
		{"search_knowledge", `{"question":"桥墩拴系缆绳"}`, "当事人：当事人#3", false},
		{"review_traffic", `{"from":"07:00","to":"09:00"}`, `"whole"`, false},
		{"review_traffic", `{"region":"火星"}`, "火星", true},
		{"diagnose_congestion", `{"segment":"S001"}`, `"verdict"`, false},
		{"diagnose_congestion", `{"segment":"S999"}`, "S001", true},
		{"diagnose_congestion", `{"segment":"S001","from":"7点"}`, "07:00", true},
		{"forecast_speed", `{"segment":"S001","minutes":30}`, `"horizons"`, false},
		{"forecast_speed", `{"minutes":600}`, "60", true},
		{"imported_forecasts", `{"segment":"S001"}`, "S001", false},
		{"analyse_signal", `{"junction":"I001"}`, `"present"`, false},
		{"free_flow_speeds", `{"segments":["S001"]}`, `"data":[`, false},
		{"read_event", `{"event":"E001"}`, `"record"`, false},
		{"list_actions", `{"event":"E001"}`, `"data":[]`, false},
	}
	used := map[string]bool{}
	for _, s := range scenarios {
		result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: s.tool, Arguments: json.RawMessage(s.arguments)})
		testbed.Must(t, err)
		text := result.Content[0].(*mcp.TextContent).Text
		if used[s.tool] = true; result.IsError != s.fails || !strings.Contains(text, s.want) || leaks(text) {
			t.Errorf("%s %s: %.900s", s.tool, s.arguments, text)
		}
		if err := outputs[s.tool].Validate(result.StructuredContent); err != nil && !result.IsError {
			t.Errorf("%s: %v", s.tool, err)
		}
	}
	if len(used) != len(outputs) {
		t.Errorf("%d tools are offered, and %d were tried", len(outputs), len(used))
	}
	for _, name := range []string{"record_action", "read_reports", "describe_photo"} {
		if _, err := session.CallTool(ctx, &mcp.CallToolParams{Name: name}); err == nil {
			t.Errorf("%s is served", name)
		}
	}

	runs, err := svc.Traces(ctx, service.TracesRequest{})
	if err != nil || len(runs) != len(scenarios) {
		t.Fatalf("%d calls left %d traces: %v", len(scenarios), len(runs), err)
	}
	for _, run := range runs {
		record, err := svc.Trace(ctx, service.TraceRequest{ID: run.ID})
		testbed.Must(t, err)
		again, err := svc.CheckReplay(ctx, service.TraceRequest{ID: run.ID})
		if err != nil || !again.Replay.Identical || leaks(string(record.Request)) {
			t.Errorf("%s: %s, %v", record.Request, again.Replay.Verdict, err)
		}
	}
}

func leaks(text string) bool {
	return strings.Contains(text, "欧阳建国") || strings.Contains(text, "12345") || strings.Contains(text, "：高峰")
}

func TestACancelledCallStopsAndIsTraced(t *testing.T) {
	session, svc := connect(t, t.TempDir())
	const endless = `{"statement":"with recursive n(i) as (select 1 union all select i+1 from n) select count(*) from n"}`
	ctx, cancel := context.WithTimeout(t.Context(), 500*time.Millisecond)
	defer cancel()
	if result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: "run_sql", Arguments: json.RawMessage(endless)}); err == nil {
		t.Fatalf("it ended with %+v", result)
	}
	var runs []trace.Summary
	for tries := 0; len(runs) == 0 && tries < 300; tries++ {
		time.Sleep(50 * time.Millisecond)
		runs, _ = svc.Traces(t.Context(), service.TracesRequest{})
	}
	if len(runs) != 1 || runs[0].Status != trace.Stopped {
		t.Errorf("the traces are %+v", runs)
	}
	if result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "list_datasets"}); err != nil || result.IsError {
		t.Errorf("the next call gave %+v, %v", result, err)
	}
}

func TestAFailureToStartStaysOffStandardOutput(t *testing.T) {
	var stdout, stderr bytes.Buffer
	c := program(testbed.File(t, "not-a-folder", ""), "--json", "mcp")
	c.Stdout, c.Stderr = &stdout, &stderr
	if err := c.Run(); err == nil || stdout.Len() > 0 || stderr.Len() == 0 {
		t.Errorf("%v, with %q and %q", err, &stdout, &stderr)
	}
}
