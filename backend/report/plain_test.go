package report_test

import (
	"slices"
	"strings"
	"testing"

	"luzheng/backend/message"
	"luzheng/backend/report"
)

func TestPlainAlignsByDisplayWidth(t *testing.T) {
	const want = `最多的是 通州_1 队。

不含 <空> &amp; 值。

问题的理解：时间：2026年5月；分组：单位

单位    年份  案件数（起）  占比（%）    增减
------  ----  ------------  ---------  ------
通州_1  2026         1,234      66.67      +5
（空）  2025             7     无数据  -1,200
结果不完整：共 1,500 行，只列出了前 2 行。

可以这样问：
  那6月呢
`
	if got := report.Plain(ranking(), message.Chinese); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestPlainShowsTheFirstRows(t *testing.T) {
	a := holding("a")
	a.Tables[0].Rows = slices.Repeat([][]any{{"row"}}, 51)
	got := report.Plain(a, message.English)
	if strings.Count(got, "row\n") != 50 || !strings.Contains(got, "first 50 of 51 rows") {
		t.Errorf("got\n%s", got)
	}
}

func TestPlainCannotCommandATerminal(t *testing.T) {
	got := report.Plain(holding("a\x1b[2J\a\r\u009b\u202e\x9bb"), message.Chinese)
	if want := "a\ufffd[2J\ufffd \ufffd\ufffd\ufffdb"; strings.Count(got, want) != 4 {
		t.Errorf("got %q", got)
	}
}
