package similar

import (
	"strings"
	"testing"

	"luzheng/backend/language"
	"luzheng/backend/message"
)

func TestWhatATextSaysIsThere(t *testing.T) {
	for _, c := range []struct{ text, present, denied string }{
		{"路肩上有人卖西瓜", "路肩 摆摊 水果", ""},
		{"未见锥桶", "", "锥桶"},
		{"未见锥桶、围挡和警示牌，有一台挖掘机", "挖掘机", "锥桶 围挡 警示标志"},
		{"没有围挡的沟槽", "开挖", "围挡"},
		{"没有堆放的砂石", "", "堆放 砂石"},
		{"未见卖水果的摊位", "", "摆摊 水果"},
		{"未设围挡就开挖", "开挖", "围挡"},
		{"没有锥桶但有围挡", "围挡", "锥桶"},
		{"锥桶：无；反光背心未见", "", "锥桶 反光服"},
		{"警示标志缺失", "", "警示标志"},
		{"看不清有无沟槽", "", "开挖"},
		{"路肩有锥桶，车道上没有锥桶", "路肩 锥桶 车道", ""},
		{"未经许可开挖非机动车道", "开挖 非机动车道", ""},
		{"无人机拍到无证摊贩", "摆摊", ""},
		{"擺攤，沒有錐桶", "摆摊", "锥桶"},
		{"Potholes, and no cones or barriers", "坑槽", "锥桶 围挡"},
		{"thousands of silicone installers", "", ""},
	} {
		s := readScene(c.text)
		present, denied := strings.Join(names(s.present, message.Chinese), " "), strings.Join(names(s.denied, message.Chinese), " ")
		if present != c.present || denied != c.denied {
			t.Errorf("%s: has %q and denies %q", c.text, present, denied)
		}
	}
}

func TestADescriptionNeitherJudgesNorMeasures(t *testing.T) {
	for phrase, want := range map[string]bool{
		"涉嫌违法占道": true, "符合第四十四条": true, "沟槽长约4米": true, "十余米长的围挡": true, "a trench 3 m long": true, "illegal stall": true,
		"两名工人": false, "第二条车道": false, "3 men": false, "一堆玉米": false,
	} {
		if oversteps(phrase) != want {
			t.Errorf("%s: want %v", phrase, want)
		}
	}
}

func TestTheVocabularyIsFolded(t *testing.T) {
	for line := range strings.Lines(string(wordsFile)) {
		if line[0] != '#' && string(language.FoldRunes(strings.TrimSpace(line))) != strings.TrimSpace(line) {
			t.Errorf("would never match: %s", line)
		}
	}
}
