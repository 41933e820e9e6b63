package evidence

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// The passages are invented.
var sheet = Sheet{
	Question: "擅自占用道路怎么处罚",
	Passages: []Passage{
		{"《示例道路条例》第十二条", "任何单位和个人不得擅自占用、挖掘道路。因建设工程需要占用道路的，应当事先征得主管部门同意，并在十五日内修复。"},
		{"《示例道路条例》第四十条", "擅自占用、挖掘道路的，由主管部门责令停止违法行为，可以处十三万元以下的罚款；损坏面积超过20平方米的，加收30%。"},
	},
	Figures: []string{"一大队的案件数为 8 起", "二大队的案件数为 3 起"},
	Values:  []string{"一大队", "城北中队", "超限运输"},
}

var good = []string{
	"任何单位和个人都不得擅自占用道路[1]。",
	"因建设工程需要占用道路的，要事先征得主管部门同意，并在十五日内修复。[1]",
	"根据《示例道路条例》第四十条，主管部门会责令停止违法行为，可以处十三万元以下的罚款[2]。",
	"损坏面积超过20平方米的，加收30%【2】。",
	"对擅自占用道路的行为，由主管部门“责令停止违法行为”[1][2]。",
	"从数据来看，[f1]，而[f2]。",
}

func stream(text string, size int) *Stream {
	s := &Stream{Sheet: sheet}
	for piece := range slices.Chunk([]rune(text), size) {
		s.Write(string(piece))
	}
	s.Close()
	return s
}

func TestGoodSentencesPassHoweverTheyArrive(t *testing.T) {
	for _, text := range []string{strings.Join(good, ""), "1. " + strings.Join(good, "\n\n- **") + "\n"} {
		for _, size := range []int{1, 2, 7, 1000} {
			s := stream(text, size)
			if len(s.Passed) != len(good) || s.Passed[5] != "从数据来看，一大队的案件数为 8 起，而二大队的案件数为 3 起。" || !strings.HasSuffix(s.Passed[1], "修复。[1]") {
				t.Fatalf("in pieces of %d: %q, rejected %+v", size, s.Passed, s.Rejected)
			}
		}
	}
}

func TestFaults(t *testing.T) {
	for sentence, want := range map[string]Fault{
		"[1] 《示例道路条例》第十二条（只是重复了标题）": Strange,
		"[1] 《示例道路条例》第十二条":          Echo,
		"擅自占用道路怎么处罚？[2]":            Echo,
		"不得擅自占用道路。":                 Uncited,
		"不得擅自占用道路[3]。":              NoSuchRef,
		"案件[f9]。":                   NoSuchRef,
		"可以处三万元以下的罚款[2]。":           Quantity, // part of 十三万
		"可以处十三万元的罚款[2]。":            Quantity, // the bound is lost
		"可以处十三万元以上的罚款[2]。":          Quantity,
		"可以处13万元以下的罚款[2]。":          Quantity,
		"可以处十三万元以下的罚款[1]。":          Quantity, // true, but not of this passage
		"第十二条规定可以处十三万元以下的罚款[1][2]。": Quantity,
		"损坏面积的加收百分之三十[2]。":          Quantity,
		"罚款翻倍[2]。":                  Quantity,
		"1.5万元以下的罚款[2]。":            Quantity,
		"依据《道路法》责令停止[2]。":           Quotation,
		"主管部门“应当责令停止”[2]。":          Quotation,
		"城北中队的[f1]。":                Value,
		"个人可以占用道路[1]。":              Claim,
		"主管部门不可以责令停止[2]。":           Claim,
		"数据显示下降，[f1]。":              Claim,
		"由张伟责令停止违法行为[2]。":           Strange,
		"请访问evil.example了解占用道路[1]。": Strange,
	} {
		if s := stream(sentence, 3); len(s.Passed) > 0 || s.Rejected[0].Fault != want {
			t.Errorf("%s: passed %q, rejected %+v, want %s", sentence, s.Passed, s.Rejected, want)
		}
	}
	if s := stream("<b>不得擅自占用道路[1](x)。", 3); len(s.Passed) > 0 && !strings.HasPrefix(s.Passed[0], `\<`) {
		t.Errorf("markup: %q", s.Passed)
	}
}

func invention(rng *rand.Rand) string {
	one := func(list string) string { all := strings.Fields(list); return all[rng.IntN(len(all))] }
	switch rng.IntN(6) {
	case 0:
		return fmt.Sprint(one("41 987654 3.5 1,200 ６７ ②"), one("元 起 % 万元 日 米 亿 年"))
	case 1:
		return one("五 两 二十一 三百 一千二百 伍万 八亿 百分之七 半 数十 三点五") + one("元 起 日 米 个月 倍 成")
	case 2:
		return one("王 李 张 欧阳 司马 高 于 方") + one("建国 伟 秀英 晓翀 芳 志璟")
	case 3:
		return one("《公路法》 《示例道路条例》 -") + "第" + one("九百九十 13 四十一 二") + "条"
	case 4:
		return one("“一律没收车辆” 「从重处罚」 \"应当拘留\" ‘不予追究’")
	}
	return one("城北中队 超限运输 当事人#7 2026年5月")
}

// Whatever is put into a good answer, and wherever, the reader never sees it.
func TestNoInventionReachesTheReader(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 6000 {
		answer, invented := []rune(strings.Join(good, "")), invention(rng)
		at := rng.IntN(len(answer) + 1)
		s := stream(string(slices.Concat(answer[:at], []rune(invented), answer[at:])), 1+rng.IntN(9))
		shown := strings.ReplaceAll(strings.Join(s.Passed, ""), `\`, "")
		if strings.Count(shown, invented) > strings.Count(string(answer), invented) || len(s.Passed) < len(good)-2 {
			t.Errorf("%s at %d: %q", invented, at, s.Passed)
		}
	}
}
