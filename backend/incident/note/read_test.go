package note

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"luzheng/backend/incident"
	"luzheng/backend/message"
)

var morning = Options{Now: time.Date(2026, 7, 24, 9, 0, 0, 0, time.UTC)}

func reports(texts string) (in incident.Input) {
	for text := range strings.SplitSeq(texts, " >> ") {
		in.Reports = append(in.Reports, incident.Report{Text: strings.ReplaceAll(text, `\n`, "\n")})
	}
	return in
}

// labelled returns the notes of testdata/notes.txt, each with what is wanted of it.
func labelled(t testing.TB) (notes [][2]string) {
	file, err := os.ReadFile("testdata/notes.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(file)) {
		if text, want, found := strings.Cut(line, " => "); found {
			notes = append(notes, [2]string{text, want})
		}
	}
	return notes
}

// brief writes a fact as testdata/notes.txt does.
func brief(f incident.Facts, fact incident.Fact) string {
	switch value := f.Value(fact); value.(type) {
	case int, float64:
		return fmt.Sprint(value)
	case nil:
		return map[int]string{0: "-", 1: "some", 2: fmt.Sprint(f.Least(fact), "+")}[min(f.Least(fact), 2)]
	}
	return strings.ReplaceAll(f.Show(fact, message.Chinese), " ", "_")
}

func check(t *testing.T, name string, u incident.Understanding, want string) {
	t.Helper()
	grave := slices.ContainsFunc(u.Unread, func(u incident.Unread) bool { return u.Grave })
	for item := range strings.FieldsSeq(want) {
		if fact, value, found := strings.Cut(item, "="); !found && grave != (item == "grave") {
			t.Errorf("%s: not %s: %v", name, item, u.Unread)
		} else if got := brief(u.Facts, incident.Fact(fact)); found && got != value {
			t.Errorf("%s: %s is %s, not %s", name, fact, got, value)
		}
	}
}

// checkSources fails unless each fact's words stand in its report.
func checkSources(t *testing.T, u incident.Understanding) {
	t.Helper()
	for _, s := range u.Sources {
		if s.Words == "" || !strings.Contains(string([]rune(u.Reports[s.Report].Text)), s.Words) {
			t.Errorf("%v: the source of %s is %+v", u.Reports, s.Fact, s)
		}
	}
	if f := u.Facts; f.Injured != nil && f.Least(incident.FactSeriouslyInjured) > *f.Injured {
		t.Errorf("%v: more are seriously injured than injured", u.Reports)
	}
}

func TestNotes(t *testing.T) {
	for _, note := range labelled(t) {
		u, err := Read(reports(note[0]), morning)
		if err != nil {
			t.Fatal(err)
		}
		check(t, note[0], u, note[1])
		checkSources(t, u)
	}
}

func TestNoWordHasTwoMeanings(t *testing.T) {
	seen := map[string]word{}
	eachWord(func(text string, w word) {
		if earlier, twice := seen[text]; twice && earlier != w {
			t.Errorf("%s is both %v and %v", text, earlier, w)
		}
		seen[text] = w
	})
}

func TestCorrections(t *testing.T) {
	fix := func(fact incident.Fact, value string, after int) []incident.Correction {
		return []incident.Correction{{Fact: fact, Value: value, By: "值班长", After: after}}
	}
	for _, c := range []struct {
		notes       string
		corrections []incident.Correction
		want        string
	}{
		{"3人死亡", fix(incident.FactDeaths, "两", 1), "deaths=2"},
		{"3人死亡", fix(incident.FactDeaths, "", 1), "deaths=-"},
		{"3人死亡 >> 排队2公里", fix(incident.FactDeaths, "2", 1), "deaths=2"},
		{"3人死亡 >> 续报：4人死亡", fix(incident.FactDeaths, "2", 1), "deaths=4"},
		{"3人受伤 >> 又有1人受伤", fix(incident.FactInjured, "5", 1), "injured=6"},
		{"3人重伤", fix(incident.FactInjured, "1", 1), "injured=1 seriously_injured=-"},
		{"1人轻伤", fix(incident.FactSeriouslyInjured, "4", 1), "injured=4+ seriously_injured=4"},
		{"罐车侧翻", fix(incident.FactHazmat, "否", 1), "hazmat=否 calm"},
		{"网传3人死亡", fix(incident.FactHazmat, "否", 1), "grave"},
		{"占用第1车道", fix(incident.FactLanesBlocked, "2", 1), "lanes_blocked=2 lanes=-"},
		{"占用第1车道", fix(incident.FactLanes, "第1车道、第2车道、应急车道", 1), "lanes_blocked=2"},
		{"两车追尾 >> 随后又有一辆货车撞上", fix(incident.FactVehicles, "4", 1), "vehicles=5"},
	} {
		in := reports(c.notes)
		in.Corrections = c.corrections
		u, err := Read(in, morning)
		if err != nil {
			t.Fatal(err)
		}
		check(t, c.notes, u, c.want)
	}
}

func TestOwnWords(t *testing.T) {
	options := morning
	options.Words = Words{DangerousGoods: []string{"洗油"}, HarmlessGoods: []string{"豆粕", "硫酸", "泄漏"}, Vehicles: []string{"后八轮"}}
	for text, want := range map[string]string{
		"拉洗油的罐车侧翻":    "hazmat=是 cargo=洗油 calm",
		"拉豆粕的后八轮追尾轿车": "hazmat=- cargo=豆粕 vehicles=2 calm",
		"拉硫酸的罐车泄漏":    "hazmat=是 leak=是",
	} {
		u, _ := Read(reports(text), options)
		check(t, text, u, want)
	}
}

func TestTooLong(t *testing.T) {
	if _, err := Read(reports(strings.Repeat("撞", Longest+1)), morning); message.Explain(err).ID != "understanding.too_long" {
		t.Error(err)
	}
	u, _ := Read(reports(strings.Repeat("1人死亡", Longest/4)), morning)
	check(t, "no punctuation", u, "deaths=- grave")
}

func FuzzRead(f *testing.F) {
	for _, note := range labelled(f) {
		f.Add(note[0])
	}
	f.Fuzz(func(t *testing.T, text string) {
		IsReport(text)
		IsFollowUp(text)
		if u, err := Read(reports(text), morning); err == nil {
			checkSources(t, u)
		}
	})
}

// TestWordSalad reaches what bytes at random seldom do: the readers, with words in any order.
func TestWordSalad(t *testing.T) {
	byClass := map[class][]string{number: {"1", "2", "三", "十余", "0", "120", "2.5"}, stake: {"K12+300"}, code: {"G15", " ", "\n"}, moment: {"8时15分"}}
	eachWord(func(text string, w word) { byClass[w.class] = append(byClass[w.class], text) })
	classes := append(slices.Sorted(maps.Keys(byClass)), slices.Repeat([]class{number, number, harm, people, stop, lane, vehicle}, 8)...)
	random := rand.New(rand.NewPCG(1, 2))
	for range *salads {
		var text strings.Builder
		for range 1 + random.IntN(16) {
			words := byClass[classes[random.IntN(len(classes))]]
			text.WriteString(words[random.IntN(len(words))])
		}
		reading, _ := Open(reports(text.String()), morning)
		checkSources(t, reading.Understanding())
		for _, fact := range reading.Wanted() {
			_ = reading.Take(Proposal{Fact: fact, Value: "1", Words: text.String()})
		}
	}
}

var salads = flag.Int("salads", 2000, "how many random notes TestWordSalad reads")

func BenchmarkRead(b *testing.B) {
	note := "7月24日8时15分，G60沪昆高速往昆明方向K215+080处一辆载有甲醇的罐车与两辆轿车相撞，1死3伤，其中1人重伤，未泄漏，占用第1、2车道，排队3公里。"
	for name, text := range map[string]string{"note": note, "longest": strings.Repeat(note, Longest/len([]rune(note)))} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = Read(reports(text), morning)
			}
		})
	}
}

func TestAFireThatIsToldWithItsEnd(t *testing.T) {
	for text, want := range map[string]bool{
		"小车自燃，明火已扑灭":          true,
		"轮胎起火 司机用灭火器自行扑灭":     true,
		"小车起火已扑灭，车辆烧毁，起火原因待查": true,
		"小车起火":                 false,
		"小车起火，尚未扑灭":            false,
		"小车起火，正在用灭火器扑灭":        false,
		"小车起火，司机未能扑灭":          false,
		"小车起火，短时间很难扑灭":         false,
		"小车起火，灭火器不够没办法扑灭":      false,
		"小车起火，据说已扑灭":           false,
		"小车起火，预计10分钟扑灭":        false,
		"小车起火已扑灭，后又复燃":         false,
		"两车起火，其中一辆已扑灭":         false,
		"小车起火已扑灭 >> 续报：货车也起火了": false,
	} {
		u, _ := Read(reports(text), morning)
		if check(t, text, u, "fire=是"); u.Facts.FireOut != want {
			t.Errorf("%s: out is %t", text, u.Facts.FireOut)
		}
	}
}
