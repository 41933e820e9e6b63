package privacy_test

import (
	"runtime"
	"strconv"
	"testing"

	"luzheng/backend/privacy"
	"luzheng/backend/workspace"
)

// millionRows tokenises 1,000,000 phones, 200,000 names and 300,000 plates, and a note for each row,
// of which one in ten holds a name and a plate. It returns the size of the heap before they are stored.
func millionRows(b *testing.B, db *workspace.Database) (megabytes float64) {
	b.Helper()
	surnames := []rune("王李张刘陈杨赵黄周吴徐孙马朱胡郭何林高罗")
	importing(b, db, func(tokeniser *privacy.Tokeniser) {
		for i := range 1_000_000 {
			n := i * 7919 % 1_000_000
			name := string([]rune{surnames[n%20], rune('伟' + n/20%100), rune('明' + n/2000%100)})
			plate := "京A" + strconv.Itoa(100_000 + n%100_000)[1:]
			plate = [...]string{"京", "冀", "津"}[n/100_000%3] + plate[len("京"):]
			note := "2026年5月3日巡查至G101京沈线K72+300处，发现货车沿途遗撒砂石约120米，已责令清理"
			if i%10 == 0 {
				note = name + "驾驶" + plate + note
			}
			must(tokeniser.Token(privacy.Name, name))
			must(tokeniser.Token(privacy.Phone, strconv.Itoa(13_000_000_000+n*997)))
			must(tokeniser.Token(privacy.Plate, plate))
			must(tokeniser.MaskText(note))
		}
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		megabytes = float64(memory.HeapAlloc) / 1e6
	})
	return megabytes
}

func BenchmarkImportMillionRows(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(millionRows(b, open(b, b.TempDir())), "live-MB")
	}
}

func BenchmarkWithMillionRowsStored(b *testing.B) {
	dir := b.TempDir()
	db := open(b, dir)
	millionRows(b, db)
	const plain = "2026 年 7 月 23 日哪个支队案件最多？请列出各支队数量。"
	for name, question := range map[string]string{"plain": plain, "personal": "王伟明和京A00001今年有多少案件？"} {
		b.Run("find/"+name, func(b *testing.B) {
			vault := privacy.NewVault(db)
			for b.Loop() {
				must(vault.Find(b.Context(), question))
			}
		})
	}
	b.Run("find/new-connection", func(b *testing.B) {
		for b.Loop() {
			b.StopTimer()
			w := must(workspace.Open(b.Context(), dir))
			b.StartTimer()
			must(privacy.NewVault(w.Data).Find(b.Context(), plain))
			b.StopTimer()
			_ = w.Close()
			b.StartTimer()
		}
	})
	b.Run("next-import", func(b *testing.B) {
		for b.Loop() {
			importing(b, db, func(tokeniser *privacy.Tokeniser) { must(tokeniser.Token(privacy.Name, "张三")) })
		}
	})
}
