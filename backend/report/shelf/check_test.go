package shelf

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/answer"
)

func figures(texts ...string) (all []answer.Figure) {
	for i, text := range texts {
		all = append(all, answer.Figure{Text: text, Label: text, Row: i, Column: 1})
	}
	return all
}

const (
	summary = "2026年5月，全市共登记案件（线索）1,204件，其中确认违法800件，待核实404件。"
	change  = "案件数同比上升12.5%，环比下降3%。罚款由20,000元增至35,000元。"
	units   = "十支队500件，占41.5%；二大队300件，占24.9%。案件总体呈上升趋势。"
	twins   = "G101有40件。环比增加7件。G102有30件。环比增加9件。"
	law     = "依据《公路法》第四十四条，可以处三万元以下的罚款。"
	english = "There were 1,204 cases in May, up 12.5% year on year."
)

func written() answer.Document {
	count := answer.Format{Kind: answer.Number, Unit: "件"}
	return answer.Document{
		Title: "2026年5月执法报告",
		Sections: []answer.Section{
			{Key: "summary", Heading: "摘要", Blocks: []answer.Block{
				{Text: summary, Figures: figures("1,204", "800", "404")},
				{Text: change, Figures: figures("12.5%", "3%", "20,000", "35,000")},
			}},
			{Key: "facts", Heading: "事实", Blocks: []answer.Block{
				{Lead: "单位分布。", Text: units, Figures: []answer.Figure{{Text: "500", Column: 1}, {Text: "41.5%", Column: 2}, {Text: "300", Row: 1, Column: 1}, {Text: "24.9%", Row: 1, Column: 2}}},
				{Text: twins, Figures: figures("40", "7", "30", "9")},
				{Text: law},
				{Table: new(0)},
				{Text: "夜间发现了66件。", ByModel: true, Original: "夜间时段登记66件。", Figures: figures("66")},
			}},
			{Key: "english", Blocks: []answer.Block{{Text: english, Figures: figures("1,204", "12.5%")}}},
		},
		Tables: []answer.Table{{
			Columns: []string{"执法单位", "案件数", "占比"},
			Formats: []answer.Format{{Kind: answer.Label}, count, {Kind: answer.Percent}},
			Rows:    [][]any{{"十支队", 500.0, 41.528}, {"二大队", 300.0, 24.917}, {"三大队", 204.0, 16.944}},
		}},
	}
}

// edited replaces each old text with the new one after it, all at once.
func edited(doc answer.Document, oldNew ...string) Wording {
	w, replacer := WordingOf(doc).tidied(), strings.NewReplacer(oldNew...)
	for _, text := range w.texts() {
		*text = replacer.Replace(*text)
	}
	return w
}

// flags writes each flag as "now<was", with nothing after the < of a figure that has no evidence.
func flags(mentions []Mention) string {
	var all []string
	for _, m := range Flagged(mentions) {
		all = append(all, m.Text+"<"+m.Was)
	}
	return strings.Join(all, " ")
}

func TestCheck(t *testing.T) {
	for _, c := range []struct {
		name string
		edit []string
		want string
	}{
		{"untouched", nil, ""},
		{"no separator", []string{"1,204件", "1204 件"}, ""},
		{"full width", []string{"1,204件", "１，２０４件", "12.5%", "１２．５％"}, ""},
		{"Chinese numerals", []string{"1,204件", "一千二百零四件", "上升12.5%", "上升百分之十二点五", "35,000元", "3.5万元", "2026年5月", "二〇二六年五月"}, ""},
		{"synonyms", []string{"上升12.5%", "增长了12.5%", "800件", "800起", "呈上升", "呈增长"}, ""},
		{"an estimate", []string{"1,204件", "约1,200件", "占41.5%", "约占四成"}, ""},
		{"a fraction", []string{"占24.9%", "约占四分之一"}, ""},
		{"a case's number", []string{law, law + "见案件20260501000123。"}, ""},
		{"reworded", []string{summary, "全市5月份有800件已确认违法，另有404件尚待核实，合计1,204件。"}, ""},
		{"reordered", []string{"十支队500件，占41.5%；二大队300件，占24.9%", "二大队300件（24.9%），十支队500件（41.5%）"}, ""},
		{"respectively", []string{"十支队500件，占41.5%；二大队300件，占24.9%", "十支队和二大队分别为500件和300件，分别占41.5%和24.9%"}, ""},
		{"comparisons reordered", []string{"同比上升12.5%，环比下降3%", "较上月减少3%，较去年同期增加12.5%"}, ""},
		{"moved to another section", []string{"罚款由20,000元增至35,000元。", "", law, law + "罚款由20,000元增至35,000元。"}, ""},
		{"moved with its subject", []string{twins, "G102有30件。环比增加9件。G101有40件。环比增加7件。"}, ""},
		{"said again", []string{law, law + "5月确认违法的800件要尽快结案。"}, ""},
		{"deleted", []string{"，待核实404件", ""}, ""},
		{"from the table", []string{"。案件总体", "；三大队204件，占16.9%。案件总体"}, ""},
		{"another row in its place", []string{"二大队300件，占24.9%", "三大队204件，占16.94%"}, ""},
		{"code's original", []string{"夜间发现了66件。", "夜间时段登记66件。"}, ""},
		{"no quantities", []string{law, law + "一是进一步统一标准，二是十分重视G205和五里店这一个点位，当事人#417 的电话#3 已登记。"}, ""},

		{"changed", []string{"800件", "860件"}, "860件<800件"},
		{"changed in Chinese", []string{"800件", "九百件"}, "九百件<800件"},
		{"changed in full width", []string{"41.5%", "４５％"}, "４５％<41.5%"},
		{"changed to another's value", []string{"800件", "500件"}, "500件<800件"},
		{"changed and reworded", []string{"其中确认违法800件", "已有860件被确认违法"}, "860件<800件"},
		{"changed to another's value and reworded", []string{"环比增加9件", "经核对，比上月又增加7件"}, "增加7件<增加9件"},
		{"rounded without saying so", []string{"41.5%", "42%"}, "42%<41.5%"},
		{"a poor estimate", []string{"1,204件", "约1,500件"}, "约1,500件<1,204件"},
		{"made vague", []string{"有40件", "有几十件"}, "几十件<40件"},
		{"made a bound", []string{"800件", "超过800件"}, "超过800件<800件"},
		{"another scale", []string{"35,000元", "35,000万元"}, "35,000万元<35,000元"},
		{"another unit", []string{"下降3%", "下降3个百分点"}, "下降3个百分点<下降3%"},
		{"swapped", []string{"800件", "404件", "404件", "800件"}, "404件<800件 800件<404件"},
		{"swapped in a clause", []string{"20,000", "35,000", "35,000", "20,000"}, "35,000元<20,000元 增至<增至 20,000元<35,000元"},
		{"shares swapped", []string{"41.5%", "24.9%", "24.9%", "41.5%"}, "24.9%<41.5% 41.5%<24.9%"},
		{"swapped between like sentences", []string{"加7件", "加9件", "加9件", "加7件"}, "增加9件<增加7件 增加7件<增加9件"},
		{"swapped and reworded", []string{"其中确认违法800件，待核实404件", "有404件已确认违法，800件尚待核实"}, "404件<800件 800件<404件"},
		{"swapped respectively", []string{"十支队500件，占41.5%；二大队300件，占24.9%", "十支队和二大队分别为300件和500件"}, "300件<500件 500件<300件"},
		{"said of another", []string{"二大队300件，占24.9%", "三大队300件"}, "300件<300件"},
		{"said of another road", []string{"G101有", "G205有"}, "40件<40件"},
		{"said of a unit that no table has", []string{"十支队500件", "朝阳大队500件"}, "500件<500件"},
		{"new, in what starts as an idiom", []string{law, law + "平均用时十分钟，只剩下一件，涉及千万元。"}, "十分钟< 一件< 千万元<"},
		{"changed to a fraction", []string{"占41.5%", "占三分之一"}, "三分之一<41.5%"},
		{"changed to a word", []string{"占41.5%", "占比过半", "上升12.5%", "翻倍"}, "翻倍< 过半<41.5%"},
		{"changed to many digits", []string{"800件", "80000000000件", "404件", "4040000000000000000件"}, "80000000000件<800件 4040000000000000000件<404件"},
		{"a unit that no report has", []string{"35,000元", "35,000美元"}, "35,000美元<35,000元"},
		{"another base", []string{"同比上升12.5%，环比下降3%", "环比上升12.5%"}, "上升12.5%<上升12.5%"},
		{"turned", []string{"同比上升", "同比下降"}, "下降12.5%<上升12.5%"},
		{"turned by its sign", []string{"环比下降3%", "环比+3%"}, "+3%<下降3%"},
		{"turned after the figure", []string{"同比上升12.5%", "同比有12.5%的降幅"}, "12.5%<上升12.5%"},
		{"turned with no figure", []string{"呈上升趋势", "呈下降趋势"}, "下降<上升"},
		{"turned by a short word", []string{"环比下降3%", "比上月多3%"}, "多3%<下降3%"},
		{"a trend that its figures belie", []string{"十支队500件，占41.5%；二大队300件，占24.9%", "由十支队的500件上升到二大队的300件"}, "上升<"},
		{"turned in English", []string{"up 12.5%", "down 12.5%"}, "down 12.5%<up 12.5%"},
		{"the title's month", []string{"5月执法", "6月执法"}, "6月<5月"},
		{"the law", []string{"第四十四条", "第四十五条", "三万元以下", "三万元以上"}, "第四十五条<第四十四条 三万元以上<三万元以下"},
		{"new", []string{law, law + "出动执法人员三百人次，巡查1,204公里。"}, "三百人次< 1,204公里<"},
		{"new, with a value from elsewhere", []string{law, law + "另接到群众投诉404件。"}, "404件<"},
		{"a wrong cell", []string{"。案件总体", "；三大队240件。案件总体"}, "240件<"},
	} {
		if got := flags(Check(written(), edited(written(), c.edit...))); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestANameMayBeShortenedAndNotReplaced(t *testing.T) {
	doc := written()
	doc.Tables[0].Rows[0][0], doc.Tables[0].Rows[1][0] = "十支队通州执法队", "十支队密云执法队"
	doc.Sections[1].Blocks[0].Text = "十支队通州执法队500件。"
	for name, want := range map[string]string{"通州执法队": "", "通州队有": "", "朝阳执法队": "500件<500件"} {
		if got := flags(Check(doc, edited(doc, "十支队通州执法队", name))); got != want {
			t.Errorf("%s: got %q, want %q", name, got, want)
		}
	}
}

func TestMentionsPointAtTheirTextAndTheirCell(t *testing.T) {
	mentions := Check(written(), edited(written(), "十支队500件", "𠮷十支队500件", "。案件总体", "；三大队204件。案件总体"))
	var got []string
	for _, m := range slices.DeleteFunc(mentions, func(m Mention) bool { return m.Place != "facts/0/text" }) {
		got = append(got, fmt.Sprintf("%s %d-%d %d,%d", m.Text, m.Start, m.End, m.Figure.Row, m.Figure.Column))
	}
	if want := "500件 4-8 0,1; 41.5% 10-15 0,2; 300件 19-23 1,1; 24.9% 25-30 1,2; 204件 34-38 2,1"; strings.Join(got, "; ") != want {
		t.Errorf("got %q, want %q", strings.Join(got, "; "), want)
	}
}

func FuzzCheck(f *testing.F) {
	for _, text := range []string{summary, change, law, english, "约-3%以上，K12+300 2026-05-01 8时30分 分别 百分之"} {
		f.Add(text, "第")
	}
	f.Fuzz(func(t *testing.T, text, lead string) {
		w := Wording{Sections: []answer.Section{{Key: "k", Blocks: []answer.Block{{Lead: lead, Text: text}}}}}
		for _, m := range Check(written(), w) {
			in := map[string]string{"k/0/text": text, "k/0/lead": lead}[m.Place]
			if string([]rune(in)[m.Start:m.End]) != m.Text {
				t.Errorf("%+v is not in %q", m, in)
			}
		}
		if got := flags(Check(w.In(written()), w)); got != "" {
			t.Errorf("an untouched text has flags: %s", got)
		}
	})
}
