package language

import (
	"strconv"
	"testing"
)

func TestReadNumber(t *testing.T) {
	for want, sources := range map[float64][]string{
		0:         {"0", "零", "zero"},
		1:         {"一", "1›,00", "1›,0000", "1›.", "一›个", "one"},
		2:         {"两", "俩", "2›%", "两›千米", "两›点半"},
		3:         {"三›点五十", "三›点一刻", "3› 5", "1,‹3"},
		3.5:       {"3.5", "三点五", "3.5›.1"},
		5:         {"5›km", "5›kg", "5›千米", "5› k", "five› cases"},
		10:        {"十", "十›支队", "ten", "十›多"},
		12:        {"12", "十二", "一十二", "012", "twelve", "十 二", "12›  "},
		20:        {"twenty", "二十›起"},
		25:        {"twenty-five", "twenty five"},
		110:       {"一百一", "一百一十", "一百十"},
		205:       {"两百零五", "two hundred five"},
		1000:      {"1,000", "１，０００", "1千", "一千", "1k"},
		1005:      {"一千零五"},
		1010:      {"一千零一十", "一千零十"},
		2026:      {"二〇二六", "二零二六", "两千零二十六"},
		3500:      {"三千五", "3千5", "三千五百", "3.5k"},
		10000:     {"1万", "1 万", "壹万›元", "1w", "ten thousand", "1万›5月", "1万› 5个", "1万›2026年", "一万›一共", "1万›十支队"},
		11000:     {"1.1万"},
		12000:     {"一万二", "1万2", "1万2千", "1万2000", "一点二万"},
		100000:    {"十万", "10万", "one hundred thousand"},
		1234567.5: {"1,234,567.5"},
		23050000:  {"两千三百零五万"},
		120000000: {"一亿二", "1亿2千万", "1.2亿"},
	} {
		for _, source := range sources {
			text, at, wantEnd := marked(source)
			if got, end := ReadNumber(text, at); got != want || end != wantEnd {
				t.Errorf("%s: read %q as %v, want %v", source, string(text[at:end]), got, want)
			}
		}
	}
}

func TestReadNumberReadsNothing(t *testing.T) {
	for _, source := range []string{
		"", "‹ 5", "-5", ".5", "七八", "三四十", "十七八", "两三百", "一两", "十几", "二十几", "万", "百分之", "千米", "一共", "一二三四五六七八九一二三四五六七八九",
		"G‹101", "1‹2", "3.‹5", "1,‹000", "十‹二", "of‹ten", "tenth", "one2", "110101199003071234", "5‹",
	} {
		text, at, _ := marked(source)
		if got, end := ReadNumber(text, at); end != at {
			t.Errorf("%s: read %q as %v", source, string(text[at:end]), got)
		}
	}
}

func TestReadNumberReadsEverySpelledNumber(t *testing.T) {
	for n := 1; n < 2_000_000; n += 1 + n/500 {
		text := []rune(spell(n))
		if got, end := ReadNumber(text, 0); got != float64(n) || end != len(text) {
			t.Fatalf("%s: read %q as %v, want %d", string(text), string(text[:end]), got, n)
		}
	}
}

// spell writes a number below 100,000,000 in Chinese.
func spell(n int) (text string) {
	figures, scales := []rune("零一二三四五六七八九"), []string{"", "十", "百", "千"}
	written, gap := strconv.Itoa(n), false
	for i, r := range written {
		place := len(written) - 1 - i
		if r != '0' {
			if gap {
				text += "零"
			}
			text += string(figures[r-'0']) + scales[place%4]
		}
		if gap = r == '0'; place == 4 {
			text += "万"
		}
	}
	return text
}
