package sheet

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
)

func TestNumbers(t *testing.T) {
	check := func(style NumberStyle, wants map[string]string) {
		for cell, want := range wants {
			got := ""
			if value, unit, ok := style.Parse(cell); ok {
				got = fmt.Sprint(value, unit)
			}
			if got != want {
				t.Errorf("%q: got %q, want %q", cell, got, want)
			}
		}
	}
	check(NumberStyle{}, map[string]string{
		"¥10,000.00": "10000元", "￥ 5": "5元", "-¥5": "-5元", "¥-5": "-5元", "$1,200": "1200美元", "5000元": "5000元", "5000 元整": "5000元",
		"1.2万": "12000", "1.2万元": "12000元", "0.07万": "700", "3千元": "3000元", "3千米": "3千米", "60 km/h": "60km/h", "12%": "12%",
		"(30)": "-30", "（30）": "-30", "30-": "-30", "−30": "-30", "+30": "30", "１２．５": "12.5", "1e3": "1000", "1.5E-2": "0.015",
		".5": "0.5", "1 234": "1234", "1'234.5": "1234.5", "1,234": "1234", "1.234": "1.234", "-0": "0",
		"伍仟元整": "5000元", "人民币壹万贰仟零伍元陆角柒分": "12005.67元", "拾元": "10元", "两万": "20000", "二十": "20",
	})
	for _, cell := range []string{
		"", "NaN", "Inf", "-inf", "1e999", "#DIV/0!", "约500", "500多", "500-1000", "1,2", "12,34.5", "1.2.3", "0x10", "1_000", "--5", "(-5)",
		"G101", "2026-05-03", "8:05", "3号", "元", "万", "三", "三五百", "十支队", "e5", ".", "0,123",
	} {
		check(NumberStyle{}, map[string]string{cell: ""})
	}
	check(NumberStyle{DecimalComma: true}, map[string]string{"1.234,5": "1234.5", "0,5 %": "0.5%", "1 234,50 €": "1234.5欧元", "1.5": ""})
}

func TestNumberStyles(t *testing.T) {
	for column, want := range map[string]string{
		"":                                   "point",
		"1,234 5,678":                        "point",
		"1.234 5.678":                        "point",
		"105 23.456 12.300":                  "point",
		"1,234 0.5":                          "point",
		"1.234 0,5":                          "comma",
		"1,234 1,23":                         "comma",
		"1.234.567 200":                      "comma",
		strings.Repeat("1,234 ", 9) + "1,23": "point",
		strings.Repeat("1.5 ", 20) + "1,5":   "point",
		"1.5 2,5":                            "error",
		"200 500 3.000 10.000":               "error",
		"675 730 1.005":                      "error",
	} {
		got := "point"
		if style, err := DetectNumberStyle(strings.Fields(column)); err != nil {
			got = "error"
		} else if style.DecimalComma {
			got = "comma"
		}
		if got != want {
			t.Errorf("%s: got %s, want %s", column, got, want)
		}
	}
}

func TestScalesBlanksAndLostDigits(t *testing.T) {
	for unit, want := range map[string]string{"万元": "元 4", "億元": "元 8", "百万元": "元 6", "万": " 4", "千米": "千米 0", "元": "元 0", "": " 0"} {
		if base, exponent := ScaleUnit(unit); fmt.Sprint(base, " ", exponent) != want {
			t.Errorf("ScaleUnit(%q) = %q, %d", unit, base, exponent)
		}
	}
	for n := range 100_000 {
		if got := Shift(float64(n)/10000, 4); got != float64(n) {
			t.Fatalf("%d came back as %v", n, got)
		}
	}
	for cell, want := range map[string]bool{"": true, "-": true, "——": true, "／": true, "N/A": true, "NULL": true, "無": true, "0": false, "-1": false, "#N/A": false} {
		if IsBlank(cell) != want {
			t.Errorf("IsBlank(%q) is not %v", cell, want)
		}
	}
	for cell, want := range map[string]bool{"1.10101E+17": true, "1.10101199003071E+17": true, "1.99e+10": true, "1.5E+03": false, "110101199003071234": false, "12+10": false} {
		if LostDigits(cell) != want {
			t.Errorf("LostDigits(%q) is not %v", cell, want)
		}
	}
}

func written(m Moment, ok bool) string {
	switch {
	case !ok:
		return ""
	case m.Second < 0:
		return m.Day.String()
	}
	return m.Day.Time().Add(time.Duration(m.Second) * time.Second).Format(time.DateTime)
}

func TestMoments(t *testing.T) {
	for want, cells := range map[string][]string{
		"2026-05-03": {
			"2026-05-03", "2026/5/3", "2026.5.3", "2026. 5. 3.", "20260503", "2026年5月3日", "2026 年 05 月 03 号", "二〇二六年五月三日", "２０２６－５－３",
			"26年5月3日", "26/5/3", "民國115年5月3日", "115/05/03", "3 May 2026", "03-May-26", "May 3rd, 2026", "Sunday, May 3, 2026", "2026年5月3日（星期日）",
		},
		"2026-05-03 08:05:00": {
			"2026-05-03T08:05", "2026-05-03T08:05:00Z", "2026-05-03T08:05:00.750+08:00", "2026-05-03 08:05:00-0500", "2026-05-03 08:05:00 UTC",
			"2026/5/3 8:05", "2026/5/3 8：05", "20260503080500", "202605030805", "20260503 08:05", "20260503T080500Z", "2026年5月3日8时5分许",
			"2026/5/3 上午 8:05:00", "2026年5月3日 周日 八点零五分", "3 May 2026 8:05 am",
		},
		"2026-05-03 15:00:00": {"2026年5月3日 下午3时", "May 3, 2026 3 PM"},
		"2026-05-04 00:00:00": {"2026-05-03 24:00:00", "2026年5月3日晚上12点"},
		"2015-03-31 23:59:00": {"3/31/2015 11:59 PM", "31.03.2015 23:59", "3/31/15 23:59"},
		"2026-12-20":          {"二零二六年十二月二十日"},
		"2024-02-29":          {"2024-02-29"},
		"": {
			"", "2026-02-29", "2026-04-31", "2026-13-01", "2026-05-03 25:00", "2026-05-03 08:60", "03/04/2026", "13/04/26", "2026-05", "2026年5月",
			"5月3日", "46145", "21402606", "19900003608", "110101199003071234", "1.2.10", "K18+515", "0000-00-00", "A2026-05-03", "2026-05-03至05-04",
			"2026-05-03 8:00-9:00", "2026-05-03-001", "2026-05-03 13:00 AM", "192.168.1", "2026/5-3",
		},
	} {
		for _, cell := range cells {
			if got := written(ParseMoment(cell, "")); got != want {
				t.Errorf("%q: got %q, want %q", cell, got, want)
			}
		}
	}
	for cell, want := range map[string]string{"46145": "2026-05-03", "46145.3368055556": "2026-05-03 08:05:00", "500": "", "20260503": "", "NaN": ""} {
		if got := written(ParseSerial(cell)); got != want {
			t.Errorf("serial %q: got %q, want %q", cell, got, want)
		}
	}
}

func TestDateOrders(t *testing.T) {
	for cell, want := range map[string]string{
		"13/04/2026":      "dmy true 2026-04-13 ",
		"04/13/2026":      "mdy true  2026-04-13",
		"03/04/2026":      " true 2026-04-03 2026-03-04",
		"13/04/26":        " true 2026-04-13 ",
		"05/05/2026":      " false 2026-05-05 2026-05-05",
		"2026/3/4":        " false 2026-03-04 2026-03-04",
		"4 March 2026":    " false 2026-03-04 2026-03-04",
		"31/31/2026 8:05": " false  ",
	} {
		order, matters := OrderOf(cell)
		if got := fmt.Sprintf("%s %v %s %s", order, matters, written(ParseMoment(cell, DayFirst)), written(ParseMoment(cell, MonthFirst))); got != want {
			t.Errorf("%q: got %q, want %q", cell, got, want)
		}
	}
}

func TestClocks(t *testing.T) {
	for cell, want := range map[string]string{
		"8:05": "8h5m0s", "08:05:09": "8h5m9s", "8时5分": "8h5m0s", "11:59 PM": "23h59m0s", "12:10 a.m.": "10m0s", "12 pm": "12h0m0s",
		"下午三点半": "15h30m0s", "中午1点": "13h0m0s", "晚上8:00": "20h0m0s", "下午15:00": "15h0m0s", "夜间2点": "2h0m0s",
		"8": "", "8:": "", "24:00": "", "8:61": "", "1:1000": "", "8:00-09:00": "", "2026-05-03 08:05": "", "": "",
	} {
		got := ""
		if second, ok := ParseClock(cell); ok {
			got = (time.Duration(second) * time.Second).String()
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", cell, got, want)
		}
	}
}

func TestFormattedMomentsReadBack(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		moment := time.Unix(random.Int64N(3e9), 0).UTC()
		for _, layout := range []string{time.DateTime, time.RFC3339, time.RFC1123, "2006年1月2日15时4分5秒", "20060102150405", "2/1/2006 3:04:05 PM"} {
			if got := written(ParseMoment(moment.Format(layout), DayFirst)); got != moment.Format(time.DateTime) {
				t.Fatalf("%q read as %q", moment.Format(layout), got)
			}
		}
	}
}
