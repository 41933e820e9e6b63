package knowledge

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"luzheng/backend/testbed"
)

// statutes unpacks the 56,000 articles of the statute benchmark.
func statutes(b *testing.B) []string {
	dir := b.TempDir()
	testbed.Must(b, exec.Command("tar", "-xzf", testbed.Public(b, "statute-benchmark/statutes.tar.gz"), "-C", dir).Run())
	return []string{dir}
}

// BenchmarkAdd has a target of 60 s.
func BenchmarkAdd(b *testing.B) {
	paths := statutes(b)
	for b.Loop() {
		_, err := baseOn(testbed.New(b), noEnv).Add(b.Context(), paths)
		testbed.Must(b, err)
	}
}

// BenchmarkSearch asks all the benchmark's questions. Its targets are a median of 50 ms and a recall of 0.48.
func BenchmarkSearch(b *testing.B) {
	base := baseOn(testbed.New(b), noEnv)
	_, err := base.Add(b.Context(), statutes(b))
	testbed.Must(b, err)
	file, err := os.ReadFile(testbed.Public(b, "statute-benchmark/questions.tsv"))
	testbed.Must(b, err)
	var times []time.Duration
	recall := 0.0
	for b.Loop() {
		for _, line := range strings.Split(strings.TrimSpace(string(file)), "\n")[1:] {
			fields, started := strings.Split(line, "\t"), time.Now()
			hits, _, err := base.Search(b.Context(), fields[0], 10, nil)
			testbed.Must(b, err)
			times = append(times, time.Since(started))
			for _, wanted := range fields[1:] {
				if slices.ContainsFunc(hits, func(h Hit) bool { return h.Document+h.Locator == wanted }) {
					recall += 1 / float64(len(fields)-1)
				}
			}
		}
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)/2].Seconds()*1000, "median-ms")
	b.ReportMetric(recall/float64(len(times)), "recall@10")
}
