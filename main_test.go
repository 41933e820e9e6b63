package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"luzheng/backend/testbed"
)

// grownLedger repeats the sample ledger's rows, each under a number of its own.
func grownLedger(b *testing.B, rows int) string {
	sample, err := os.ReadFile(testbed.Sample())
	testbed.Must(b, err)
	lines := strings.Split(strings.TrimSpace(string(sample)), "\n")
	var grown strings.Builder
	grown.WriteString(lines[0] + "\n")
	for i := range rows {
		_, rest, _ := strings.Cut(lines[1+i%(len(lines)-1)], ",")
		fmt.Fprintf(&grown, "A%07d,%s\n", i, rest)
	}
	return testbed.File(b, "案件台账.csv", grown.String())
}

// BenchmarkColdQuestion times the whole program: start, open, read, query, word, trace and exit.
func BenchmarkColdQuestion(b *testing.B) {
	program := filepath.Join(b.TempDir(), "luzheng.exe")
	testbed.Must(b, exec.CommandContext(b.Context(), "go", "build", "-o", program, ".").Run())
	b.Setenv("LUZHENG_NOW", "2026-07-24T09:00")
	for _, rows := range []int{20_000, 1_000_000} {
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			b.Setenv("LUZHENG_WORKSPACE", b.TempDir())
			testbed.Must(b, exec.CommandContext(b.Context(), program, "import", grownLedger(b, rows)).Run())
			for b.Loop() {
				out, err := exec.CommandContext(b.Context(), program, "--json", "ask", "上个月哪个支队案件最多？请列出各支队数量。").Output()
				if err != nil || !strings.Contains(string(out), `"status":"answered"`) {
					b.Fatalf("%s %v", out, err)
				}
			}
		})
	}
}
