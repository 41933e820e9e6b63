package privacy_test

import (
	"strings"
	"testing"

	"luzheng/backend/language"
	"luzheng/backend/privacy"
)

func TestPatternsAloneAndInProse(t *testing.T) {
	for kind, values := range map[privacy.Kind]string{
		privacy.Phone: "13800000000,138-0000-0000,138 0000 0000,+86 13800000000,+8613800000000,0086-138-0000-0000,(+86)13800000000," +
			"１３８００００００００,010-62345678,010-12345678,(010)6234 5678,（010）62345678,01062345678,0311-2345678,+86 10 6234 5678,0912-345-678",
		privacy.Identity: "110101199001011234,11010119900101123x,110101 19900101 1234,11010120200101123X",
		privacy.Plate:    "京A12345,京A·12345,京a 12345,京A-12345,京Ａ１２３４５,冀B1C2D3,京AD12345,京A12345F,冀A1234挂,粵B12345,京G10100",
	} {
		for value := range strings.SplitSeq(values, ",") {
			if got, ok := privacy.KindOfValue(" " + value + " "); got != kind || !ok {
				t.Errorf("%q: got %q, want %q", value, got, kind)
			}
			hidden := privacy.Hide(value)
			if got := privacy.Hide("经查" + value + "属实"); !strings.HasSuffix(hidden, "#?") || got != "经查"+hidden+"属实" {
				t.Errorf("%q is hidden as %q, and in prose as %q", value, hidden, got)
			}
			if _, ok := privacy.KindOfValue("经查" + value); ok {
				t.Errorf("%q with more words counts as a whole cell", value)
			}
		}
	}
}

func TestOtherNumbersAreLeftAlone(t *testing.T) {
	for _, text := range []string{
		"", "-", "+", "京", "京A", "11011220260503000123", "110112202605030001", "202605031234567890", "2026050312345", "20260503123",
		"110112260503001", "AJ13800000000", "AJ-13800000000", "2026-13800000000", "13800000000A", "138000000001", "00000000123",
		"G101", "京G101", "京沈线K10", "京沈线K105+200", "京G101K10", "北京G6K105+200", "北京G6K105处", "京藏ZK1050+200", "北京G4501六环路",
		"北京G4501超限检测站", "京A123456", "北京 TRUCKS", "2026-05-03 13:45:00", "2026-05-03 2026-05-04", "0800-1700", "13 05 2026 103",
		"13800000000元", "13800000000.50", "¥13800000000", "116.13800000000", "39.13800000000,116.4", "京交路政2026-00123", "12345",
	} {
		if got := privacy.Hide(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
		if kind, ok := privacy.KindOfValue(text); ok {
			t.Errorf("%q is taken for %q", text, kind)
		}
	}
}

func TestHideInContext(t *testing.T) {
	for text, want := range map[string]string{
		"Tel13800000000, tel:010-62345678.": "Tel电话#?, tel:电话#?.",
		"13800000000/13900000000":           "电话#?/电话#?",
		"13800000000-13900000000":           "电话#?-电话#?",
		"13800000000 13900000000":           "电话#? 电话#?",
		"2026-05-03 13800000000 3次":         "2026-05-03 电话#? 3次",
		"1.13800000000 2.13900000000":       "1.电话#? 2.电话#?",
		"身份证号：110101202001011234":           "身份证号：证件#?",
		"身份证110101900101123":                "身份证证件#?",
		"京A12345冀B1234挂":                    "车牌#?车牌#?",
		"京A12345超限":                         "车牌#?超限",
		"电话#13800000000":                    "电话#电话#?",
		"😀(13800000000)":                    "😀(电话#?)",
	} {
		if got := privacy.Hide(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestReadToken(t *testing.T) {
	for _, c := range []struct {
		text, token string
		kind        privacy.Kind
		end         int
	}{
		{"查当事人#417的案件", "当事人#417", privacy.Name, 8},
		{"查車牌＃０８", "车牌#8", privacy.Plate, 6},
		{"查电话#0", "电话#0", privacy.Phone, 5},
		{"查电话#?", "", "", 1},
		{"查电话#13800000000", "", "", 1},
		{"查当事人", "", "", 1},
		{"查", "", "", 1},
	} {
		if kind, token, end := privacy.ReadToken(language.FoldRunes(c.text), 1); kind != c.kind || token != c.token || end != c.end {
			t.Errorf("%q: got %q, %q, %d", c.text, kind, token, end)
		}
	}
}
