package document_test

import (
	"slices"
	"testing"

	"luzheng/backend/document"
)

func TestFacts(t *testing.T) {
	const articles = "\n第一条 甲。\n第二条 本条例自2004年7月1日起施行。1987年10月13日发布的《旧条例》同时废止。"
	for _, c := range []struct{ name, text, want string }{
		{"a.md", "# 示例条例\n2004年4月30日 公布" + articles, "示例条例 standard 2004-07-01"},
		{"a.md", "# 示例条例（2016修正）\n2004年4月30日 公布\n2016年2月6日 修正" + articles, "示例条例 standard 2016-02-06"},
		{"示例条例(2019-03-02).md", "# 示例条例\n2016年2月6日 修正" + articles, "示例条例 standard 2019-03-02"},
		{"示例条例_20190302 (1).txt", articles, "示例条例 standard 2019-03-02"},
		{"20250101下载.txt", "示例条例" + articles, "示例条例 standard 2004-07-01"},
		{"中华人民共和国示例法.txt", "示例法" + articles, "中华人民共和国示例法 standard 2004-07-01"},
		{"a.txt", "示例办法\n（2020年1月2日公布，有效期至2025年1月1日）\n第一条 甲。", "示例办法 standard 2020-01-02"},
		{"a.txt", "示例办法\n第一条 甲。\n第二条 本办法自二○○九年三月一日起实施，其中第一条自2012年1月1日起施行。", "示例办法 standard 2009-03-01"},
		{"a.txt", "示例办法\n第一条 本办法自2020年2月30日起施行。", "示例办法 standard -"},
		{"a.txt", "示例办法\n第一条 甲。\n附件1\n示例文书\n2031年1月1日", "示例办法 standard -"},
		{"a.txt", "示例办法\n第一条 本办法经省政府同意，自2020年5月1日起施行。", "示例办法 standard 2020-05-01"},
		{"a.txt", "最高人民法院\n关于审理示例案件适用法律\n若干问题的解释\n法释〔2000〕33号" + articles, "最高人民法院关于审理示例案件适用法律若干问题的解释 standard 2004-07-01"},
		{"a.txt", "中华人民共和国示例法\n实施条例" + articles, "中华人民共和国示例法实施条例 standard 2004-07-01"},
		{"a.txt", "浙江省人民政府令\n第9号\n《示例办法》已经审议通过，现予公布，自2021年3月1日起施行。\n省长 某某\n示例办法\n第一条 甲。", "示例办法 standard 2021-03-01 浙江省"},
		{"a.txt", "江苏省交通运输厅关于印发《示例办法》的通知\n各市：\n请遵照执行。\n2021年3月1日\n示例办法\n第一条 甲。", "示例办法 standard 2021-03-01 江苏省"},
		{"a.txt", "示例条例\n（2003年1月11日广东省第九届人民代表大会常务委员会通过）" + articles, "示例条例 standard 2004-07-01 广东省"},
		{"a.txt", "示例条例\n（2003年1月11日日照市人民政府公布）" + articles, "示例条例 standard 2004-07-01 日照市"},
		{"a.txt", "深圳经济特区示例条例" + articles, "深圳经济特区示例条例 standard 2004-07-01 深圳市"},
		{"a.txt", "长阳土家族自治县示例条例" + articles, "长阳土家族自治县示例条例 standard 2004-07-01 长阳土家族自治县"},
		{"a.txt", "安吉县农村公路管理办法" + articles, "安吉县农村公路管理办法 standard 2004-07-01 安吉县"},
		{"a.txt", "城市道路管理条例" + articles, "城市道路管理条例 standard 2004-07-01"},
		{"a.txt", "上海航运示例规定" + articles, "上海航运示例规定 standard 2004-07-01"},
		{"a.txt", "示例规定\n各省、自治区、直辖市人民政府：\n北京市交通委员会的请示收悉。" + articles, "示例规定 standard 2004-07-01"},
		{"a.txt", "ICS 93.080\nDB44/T 100—2020\n示例养护指南\n2020-01-02 发布 2020-04-01 实施\n1 范围\n1.1 甲。\n1.2 乙。", "示例养护指南 standard 2020-04-01 广东省"},
		{"a.txt", "示例条例（征求意见稿）" + articles, "示例条例（征求意见稿） guide -"},
		{"a.txt", "养护合同范本\n第一条 甲。\n第二条 乙。", "养护合同范本 template -"},
		{"a.txt", "某公司擅自挖掘公路案\n2020年1月2日，巡查发现。", "某公司擅自挖掘公路案 case -"},
		{"a.txt", "除雪工作方案\n甲。", "除雪工作方案 guide -"},
		{"巡查.md", "## 准备\n甲。\n## 上路\n乙。", "巡查 guide -"},
		{"a.md", "---\ntitle: 甲\ntype: case\neffective: 2026-05-01\njurisdiction: 广东\n---\n# 乙\n丙。", "甲 case 2026-05-01 广东省"},
		{"a.md", "---\njurisdiction: 全国\n---\n# 北京市示例条例" + articles, "北京市示例条例 standard 2004-07-01"},
	} {
		if got := facts(read(t, c.name, c.text)); got != c.want {
			t.Errorf("%s %q:\ngot  %s\nwant %s", c.name, c.text, got, c.want)
		}
	}
}

func TestWithin(t *testing.T) {
	for _, c := range []struct {
		place, jurisdiction string
		want                bool
	}{
		{"深圳市", "广东省", true}, {"深圳", "广东", true}, {"广东省深圳市南山区", "深圳市", true}, {"广东深圳", "深圳市", true},
		{"北京市", "北京市", true}, {"北京市朝阳区", "北京市", true}, {"北京市", "", true}, {"吉林市", "吉林省", true},
		{"浙江省湖州市安吉县", "安吉县", true}, {"安吉县", "安吉县", true}, {"海南藏族自治州", "青海省", true},
		{"广东省", "深圳市", false}, {"广州市", "深圳市", false}, {"深圳市", "广西壮族自治区", false}, {"", "广东省", false},
		{"吉林省", "吉林市", false}, {"海南藏族自治州", "海南省", false}, {"朝阳区", "辽宁省", false}, {"北京市朝阳区", "朝阳市", false},
	} {
		if got := document.Within(c.place, c.jurisdiction); got != c.want {
			t.Errorf("Within(%q, %q) = %v", c.place, c.jurisdiction, got)
		}
	}
	if all := document.Jurisdictions(); len(all) != 34 || !slices.Contains(all, "广西壮族自治区") {
		t.Errorf("Jurisdictions() = %v", all)
	}
}
