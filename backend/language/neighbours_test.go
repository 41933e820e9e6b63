package language

import (
	"strings"
	"testing"
	"time"
)

// A period must leave alone the words that commonly follow it, though they start like a part of a date.
func TestPeriodsEndBeforeTheirNeighbours(t *testing.T) {
	now := time.Date(2026, 7, 24, 9, 0, 0, 0, time.UTC)
	periods := `上周 本周 上礼拜 上个星期 今年 去年 2025年 上半年 本月 上个月 5月 5月份 2026年5月 一季度 第二季度 昨天 7月23日 7月23号 最近7天 近三个月 5月下旬 周末 工作日 3月到5月 6月以来`
	neighbours := `每天 每日 每一天 每周 每月 每个月 每季度 每小时 各天 各月 各周 哪天 哪个月 哪一天 几点 几起 几月 按天 按月 按周 日均 月均 周均 平均 天数 日期 月份分布 时段
		一共 一大队 二中队 三支队 十支队 一线 前3名 前五名 前十的路线 前10条路线 后3名 最后一名 最后5起 第一名 第一起 3起案件 10起以上 一万元以上 5000元以上 2000元 12328热线 104国道
		中队 上级交办 上报 下降 上升 内环 来源 起诉 末位 初次 底数 到底 到案 至少 和去年同期 比上月 同比 环比 点位 号牌 分别 分布 分局 半挂车 多少 多发 前往 后续 开始时间 日常巡查 周边 夜查`
	for period := range strings.FieldsSeq(periods) {
		for neighbour := range strings.FieldsSeq(neighbours) {
			if when, end := ReadWhen([]rune(period+neighbour), 0, now); end != len([]rune(period)) && when.Problem == "" {
				t.Errorf("%s|%s: read %s", period, neighbour, string([]rune(period + neighbour)[:end]))
			}
		}
	}
}
