//go:build linux

package main

import (
	"testing"
	"time"
)

func TestARunRewritesOnlyItsOwnRows(t *testing.T) {
	const before = "Above.\n\n" + heading + `| Import | 1M | | 9 s, 1 MB | | | |
| Import | 10M | | 99 s, 1 MB | | | |
| By hand | 1M | | | 3 times | 3 times | Yes |

` + "- `features`, old.\n- `ledger`, kept.\n\nBelow.\n"
	const after = "Above.\n\n" + heading + `| Import | 1M |  | 12 s, 610 MB | 1.5 s, 2 MB | Command: 20 s, 500 MB | **No**: memory |
| Import | 10M |  | 99 s, 1 MB |  |  |  |
| Import | 5M | **failed** |  |  | Window: 200 ms | **No** |
| By hand | 1M |  |  | 3 times | 3 times | Yes |

` + "- `features`, new.\n- `ledger`, kept.\n\nBelow.\n"
	var fresh table
	million := work{name: "Import", input: "1M", target: &target{door: byCommand, time: 20 * time.Second, mb: 500}}
	fresh.record(million, byCommand, timing{12 * time.Second, 610 << 10})
	fresh.record(million, byHTTP, timing{1500 * time.Millisecond, 2 << 10})
	fresh.fail(work{name: "Import", input: "5M", target: &target{door: byWindow, time: 200 * time.Millisecond}}, byWindow)
	for _, page := range []string{before, after} {
		if got, err := merge(page, fresh, "features", "new."); err != nil || got != after {
			t.Errorf("%v\n%s", err, got)
		}
	}
}

func TestOnlyTheSameAnswerPasses(t *testing.T) {
	check := answered("case_query", new(string))
	for _, c := range []struct {
		reply string
		good  bool
	}{
		{`{"status":"answered","intents":["case_query"],"text":"**8** cases.\nA note."}`, true},
		{`{"status":"answered","intents":["case_query"],"text":"**8** cases."}`, true},
		{`{"status":"answered","intents":["case_query"],"text":"**9** cases."}`, false},
		{`{"status":"answered","intents":["general_chat"],"text":"**8** cases."}`, false},
		{`{"status":"clarify","intents":["case_query"],"text":"**8** cases."}`, false},
		{`not JSON`, false},
	} {
		if err := check([]byte(c.reply)); (err == nil) != c.good {
			t.Errorf("%s: %v", c.reply, err)
		}
	}
}
