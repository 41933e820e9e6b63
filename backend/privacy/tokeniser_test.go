package privacy_test

import (
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"testing"

	"luzheng/backend/privacy"
)

func TestTokenOfACell(t *testing.T) {
	cells := []struct {
		kind            privacy.Kind
		spellings, want string
	}{
		{privacy.Name, "张三|張三| 张 三 |张三（司机）|车主：张三|张三、", "当事人#1"},
		{privacy.Name, "张三、李四|张三，李四|张三 李四|张三/李四|张三\n李四|张三（李四）|张三（主办）；李四（协办）", "当事人#1、当事人#2"},
		{privacy.Name, "李四、不详", "当事人#2、不详"},
		{privacy.Name, "Smith, John|SMITH,  JOHN", "当事人#3"},
		{privacy.Name, "示例（北京）物流有限公司|示例(北京)物流\n有限公司", "当事人#4"},
		{privacy.Name, "买买提·艾力|买买提•艾力", "当事人#5"},
		{privacy.Phone, "13800000000|138-0000-0000|+86 13800000000|手机：13800000000|13800000000（本人）|13800000000.0", "电话#1"},
		{privacy.Name, "13800000000", "电话#1"},
		{privacy.Name, "张三 13800000000|张三（13800000000）|张三13800000000", "当事人#1、电话#1"},
		{privacy.Phone, "13800000000/010-62345678|13800000000 (010)62345678|13800000000或+86 10 62345678", "电话#1、电话#2"},
		{privacy.Phone, "6234-5678|62345678", "电话#3"},
		{privacy.Plate, "京A·12345|京a12345|京A 12345|京A.12345|京A12345（黄）", "车牌#1"},
		{privacy.Plate, "ABC-1234|abc 1234", "车牌#2"},
		{privacy.Identity, "11010119900101123X|11010119900101123x|'11010119900101123X", "证件#1"},
		{privacy.Other, "示例路3-1-201，东门", "个人信息#1"},
		{privacy.Other, "示例路31-201，东门", "个人信息#2"},
	}
	db := open(t, t.TempDir())
	for range 2 { // the second import finds what the first stored
		importing(t, db, func(tokeniser *privacy.Tokeniser) {
			for _, c := range cells {
				for cell := range strings.SplitSeq(c.spellings, "|") {
					if got := must(tokeniser.Token(c.kind, cell)); got != c.want {
						t.Errorf("%q: got %q, want %q", cell, got, c.want)
					}
				}
			}
		})
	}
}

func TestCellsThatNameNobodyStay(t *testing.T) {
	importing(t, open(t, t.TempDir()), func(tokeniser *privacy.Tokeniser) {
		for _, cell := range []string{"", " ", "无", "無", "不详", "未知", "-", "——", "/", "***", "N/A", "司机", "12345", "未悬挂号牌", "车牌#7", "车牌#7、车牌#8"} {
			if got := must(tokeniser.Token(privacy.Plate, cell)); got != cell {
				t.Errorf("%q became %q", cell, got)
			}
		}
		if _, err := tokeniser.Token("colour", "red"); err == nil {
			t.Error("an unknown kind was accepted")
		}
	})
}

// An import and a question must mask a text alike, or a search would miss its rows.
func TestKnownValuesInProse(t *testing.T) {
	texts := map[string]string{
		"张三丰与张三同行":                      "当事人#2与当事人#1同行",
		"張 三驾驶京a·12345，电话138 0000 0000": "当事人#1驾驶车牌#1，电话电话#1",
		"张三3次被查":                        "当事人#1 3次被查",
		"早高峰":                           "早当事人#3",
		"ann lee, Ann Leeds, Joann":     "当事人#5, 当事人#4 Leeds, Joann",
		"王村路口":                          "王村路口",
		"王":                             "当事人#6",
		"拨打66123或6234-5678":             "拨打66123或电话#3",
		"66123":                         "电话#2",
		"罚款62345678元，编号162345678":       "罚款62345678元，编号162345678",
		"2026-05-03发现":                  "2026-05-03发现",
		"call (301) 555-0123":           "call 电话#5",
		"示例（北京）物流的车":                    "当事人#7的车",
		"当事人#1与电话#1":                    "当事人#1与电话#1",
		"当事人不详":                         "当事人不详",
		"寄往a.b@example.com。":            "寄往个人信息#1。",
		"it's \"张三\"\x00 or 1=1":        "it's \"当事人#1\"\x00 or 1=1",
	}
	db := open(t, t.TempDir())
	importing(t, db, func(tokeniser *privacy.Tokeniser) {
		for kind, cells := range map[privacy.Kind][]string{
			privacy.Name:  {"张三", "张三丰", "高峰", "Ann", "Ann Lee", "王", "示例（北京）物流", "不详"},
			privacy.Phone: {"13800000000", "66123", "62345678", "20260503", "301-555-0123"},
			privacy.Other: {"a.b@example.com"},
		} {
			for _, cell := range cells {
				if err := tokeniser.Learn(kind, cell); err != nil {
					t.Fatal(err)
				}
			}
		}
		for text, want := range texts {
			if got := must(tokeniser.MaskText(text)); got != want {
				t.Errorf("masking %q: got %q, want %q", text, got, want)
			}
		}
	})
	vault := privacy.NewVault(db)
	for text, want := range texts {
		if got := asked(t, vault, text); got != want {
			t.Errorf("asking %q: got %q, want %q", text, got, want)
		}
	}
}

func TestOriginalsAreKeptAsFirstWritten(t *testing.T) {
	db := open(t, t.TempDir())
	importing(t, db, func(tokeniser *privacy.Tokeniser) {
		must(tokeniser.Token(privacy.Name, " 張三、李四"))
		if err := tokeniser.Flush(t.Context()); err != nil {
			t.Fatal(err)
		}
		must(tokeniser.MaskText("张三驾驶京a·12345"))
	})
	var got string
	err := db.Read.QueryRowContext(t.Context(),
		"SELECT group_concat(kind || number || coalesce(original, key), ' ' ORDER BY kind, number) FROM personal_values").Scan(&got)
	if want := "name1張三 name2李四 plate1京a·12345"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestAFailedImportLeavesNoValue(t *testing.T) {
	db, stopped := open(t, t.TempDir()), errors.New("stopped")
	err := db.Write(t.Context(), func(tx *sql.Tx) error {
		tokeniser := must(privacy.NewTokeniser(t.Context(), tx))
		must(tokeniser.Token(privacy.Name, "张三"))
		return errors.Join(tokeniser.Flush(t.Context()), stopped)
	})
	if got := asked(t, privacy.NewVault(db), "张三"); !errors.Is(err, stopped) || got != "张三" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestNumbersContinueAcrossImports(t *testing.T) {
	db := open(t, t.TempDir())
	for _, count := range []int{1500, 3001} {
		importing(t, db, func(tokeniser *privacy.Tokeniser) {
			for i := 1; i <= count; i++ {
				if got := must(tokeniser.Token(privacy.Phone, fmt.Sprint(13900000000-i))); got != fmt.Sprint("电话#", i) {
					t.Fatalf("phone %d is %s", i, got)
				}
			}
		})
	}
}
