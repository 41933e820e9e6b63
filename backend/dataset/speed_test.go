package dataset

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"
)

// bigLedger writes rows from..to of a ledger with a case every 49 seconds.
func bigLedger(f *fixture, from, to int) []string {
	path := filepath.Join(f.TempDir(), "ledger.csv")
	file, err := os.Create(path)
	f.must(err)
	out := bufio.NewWriter(file)
	fmt.Fprintln(out, "案件编号,发现时间,执法单位,行政区,路线,桩号,违法类型,线索来源,审核状态,罚款金额,当事人,联系电话,车牌号,案情描述")
	for i := from; i < to; i++ {
		n := rand.New(rand.NewPCG(uint64(i), 0)).IntN
		at := time.Date(2025, 1, 1, 0, 0, 49*i, 0, time.UTC).Format(time.DateTime)
		fmt.Fprintf(out, "A-%07d,%s,第%d执法队,第%d区,G1%02d线,K%d+%03d,违法类型%d,巡查%d,状态%d,%d,张%c,1990000%04d,京Q%05d,现场见渣土，影响约%d平方米\n",
			i, at, n(10), n(10), n(9), n(150), n(1000), n(8), n(4), n(4), 200*n(50), '丁'+rune(n(200)), n(10000), n(100000), n(90))
	}
	f.must(out.Flush())
	f.must(file.Close())
	return []string{path}
}

// The target for a million rows is 20 s and 500 MB.
func BenchmarkImportMillion(b *testing.B) {
	paths := bigLedger(newFixture(b), 0, 1_000_000)
	for b.Loop() {
		f := newFixture(b)
		_, err := f.Import(b.Context(), paths, Options{}, nil)
		f.must(err)
	}
}

// Each month is 50,000 rows, a fifth of them known already.
func BenchmarkMonthIntoMillion(b *testing.B) {
	f, rows := newFixture(b), 1_000_000
	_, err := f.Import(b.Context(), bigLedger(f, 0, rows), Options{}, nil)
	for f.must(err); b.Loop(); rows += 40_000 {
		b.StopTimer()
		paths := bigLedger(f, rows-10_000, rows+40_000)
		b.StartTimer()
		_, err := f.Import(b.Context(), paths, Options{}, nil)
		f.must(err)
	}
}
