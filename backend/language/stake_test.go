package language

import "testing"

// none is the expected stake of a text that has none.
const none = -1

func TestReadStake(t *testing.T) {
	for want, sources := range map[int][]string{
		12300: {
			"K12+300", "k 12 + 300", "Ｋ１２＋３００", "K12.3", "ZK12+300", "YK12+300", "AK12+300", "12K+300", "12.3K", "12公里+300米", "12公里300米",
			"12km+300m", "12+300", "K12+300›处", "K12+300›-K13", "京沈线‹K12+300› 附近",
		},
		12000: {"k12", "K12›+", "K12›到K20", "12公里处", "K12› 300起"},
		12030: {"K12+30", "K12+030"},
		64600: {"64.6K"},
		0:     {"K0+000"},
		none:  {"", "12", "12.3", "12公里", "12km", "12kg", "1+1", "K", "K12a", "OK12", "O‹K12", "1‹2+300", "K12+1300", "K12.3+400", "K20250001"},
	} {
		for _, source := range sources {
			text, at, wantEnd := marked(source)
			got, end := ReadStake(text, at)
			if end == at {
				got, end = none, wantEnd
			}
			if got != want || end != wantEnd {
				t.Errorf("%s: read %q as %d, want %d", source, string(text[at:end]), got, want)
			}
		}
	}
}

func TestParseStake(t *testing.T) {
	for want, cells := range map[int][]string{
		12300: {
			" K12+300 ", "12.3", "12.3公里", "12.3 km", "K12+300處", "K12+300附近", "K12+300（上行）", "上行K12+300左侧", "K12+300往北京方向",
			"K12+300-K13+000", "K12+300～500", "K12+300处至K13+100处", "12.3-13", "约12.3公里处",
		},
		12000: {"12", "k12"},
		none:  {"", "不详", "-3", ".5", "300米", "12吨", "2026-05-01", "2026-05", "20260501", "K12以东300米", "G101"},
	} {
		for _, cell := range cells {
			got, ok := ParseStake(cell)
			if !ok {
				got = none
			}
			if got != want {
				t.Errorf("ParseStake(%q) = %d, want %d", cell, got, want)
			}
		}
	}
}

func TestFormatStake(t *testing.T) {
	if got := FormatStake(105060); got != "K105+060" {
		t.Errorf("FormatStake(105060) = %s", got)
	}
	for metres := 0; metres < 5_000_000; metres += 997 {
		if got, ok := ParseStake(FormatStake(metres)); !ok || got != metres {
			t.Fatalf("%s is read back as %d", FormatStake(metres), got)
		}
	}
}
