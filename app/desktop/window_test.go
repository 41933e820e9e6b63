//go:build window && linux

package desktop

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/trace"
)

const question = "2026 年 7 月 23 日哪个支队案件最多？请列出各支队数量。"

// barPixels is more colour than an answer has without its chart.
const barPixels = 8000

// TestWindowAnswers drives the program in LUZHENG_BINARY as a user would, and leaves window.png beside it.
func TestWindowAnswers(t *testing.T) {
	program := os.Getenv("LUZHENG_BINARY")
	if program == "" {
		t.Fatal("set LUZHENG_BINARY to a build with the window, or run go run ./build test")
	}
	home := t.TempDir()
	sample := filepath.Join(home, "sample")
	s := newScreen(t, "LUZHENG_SAMPLE_WORKSPACE="+sample, "LUZHENG_WORKSPACE="+filepath.Join(home, "own"),
		"XDG_DATA_HOME="+home, "XDG_CACHE_HOME="+home, "XDG_CONFIG_HOME="+home)
	app := exec.Command(program, "demo")
	app.Stderr = t.Output()
	s.start(app)
	shoot := sync.OnceFunc(func() { s.save(filepath.Join(filepath.Dir(program), "window.png")) })
	defer shoot()

	var window string
	s.waitFor("the window", func() bool {
		window = s.run("xdotool", "search", "--onlyvisible", "--name", "^路证$")
		return window != ""
	})
	s.run("xdotool", "windowfocus", window) // there is no window manager to do it
	s.waitFor("the page", func() bool { return s.coloured() > 0 })
	// On a busy machine xdotool loses Chinese characters, so the box is read back.
	s.waitFor("the question to be in its box", func() bool {
		s.run("xdotool", "key", "ctrl+a", "type", "--delay", "80", question)
		return s.selectAll() == question
	})
	s.run("xdotool", "key", "End", "sleep", "0.3")
	before := s.coloured()
	s.run("xdotool", "key", "Return")

	// A command reads the workspace that the window has open.
	inspect := func(into any, args ...string) {
		printed := s.run("env", append([]string{"LUZHENG_WORKSPACE=" + sample, program, "--json", "trace"}, args...)...)
		if err := json.Unmarshal([]byte(printed), into); err != nil {
			t.Fatalf("trace %s printed %q: %v", args, printed, err)
		}
	}
	var list struct{ Traces []trace.Summary }
	s.waitFor("a trace", func() bool {
		inspect(&list, "list")
		return len(list.Traces) > 0
	})
	run := list.Traces[0]
	var got answer.Answer
	inspect(&got, "replay", run.ID)
	if run.Status != string(answer.Answered) || got.Question != question || len(got.Tables) == 0 || len(got.Tables[0].Rows) < 2 {
		t.Fatalf("the run %+v gave %+v", run, got)
	}

	s.waitFor("the chart's bars", func() bool { return s.coloured() > before+barPixels })
	s.run("xdotool", "sleep", "1") // the bars grow
	shoot()
	s.run("xdotool", "mousemove", "--window", window, "700", "50", "click", "1") // leaves the question box
	page := s.selectAll()
	opening, _, _ := strings.Cut(strings.ReplaceAll(got.Text, "**", ""), "\n")
	for _, want := range []string{opening, got.Tables[0].Columns[1], got.Tables[0].Rows[1][0].(string)} {
		if !strings.Contains(page, want) {
			t.Errorf("the window does not show %q:\n%s", want, page)
		}
	}

	// The menu bar takes the shortcuts, and must go on doing so once it has changed its language.
	s.run("xdotool", "mousemove", "--window", window, "30", "638", "click", "1")
	s.waitFor("the English title", func() bool { return s.run("xdotool", "getwindowname", window) == "Luzheng" })
	s.run("xdotool", "key", "F1")
	s.waitFor("the guide", func() bool { return strings.Contains(s.selectAll(), "The guide is in Chinese") })
}
