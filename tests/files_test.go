//go:build linux

package tests

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math/rand/v2"
	"slices"
	"strings"
	"time"
)

// ledger gives the fine of each case by its number. The rest of a case follows from the number.
type ledger map[int]int

var units = []string{"一大队", "二大队", "三大队", "四大队"}

func cases(from, to, fine int) ledger {
	l := ledger{}
	for n := from; n < to; n++ {
		l[n] = fine + n%7*100
	}
	return l
}

// then is the ledger after a later one has been imported over it.
func (l ledger) then(later ledger) ledger {
	both := ledger{}
	for _, part := range []ledger{l, later} {
		for n, fine := range part {
			both[n] = fine
		}
	}
	return both
}

func (l ledger) csv() string {
	rows := make([]string, 0, len(l))
	for n, fine := range l {
		day := time.Date(2026, 1, 1+n%200, 10, 30, 0, 0, time.UTC).Format(time.DateTime)
		kind := []string{"超限运输", "损坏路面", "堆放物品"}[n%3]
		rows = append(rows, fmt.Sprintf("A%07d,%s,%s,%s,确认违法,%d,140%08d,巡查发现第%d处%s\n", n, day, units[n%len(units)], kind, fine, n, n, kind))
	}
	slices.Sort(rows)
	return "案件编号,立案时间,执法单位,违法类型,审核状态,罚款金额,联系电话,案情描述\n" + strings.Join(rows, "")
}

// The same totals are read from the rollups by a question, and from the rows by SQL.
const (
	totalsQuestion = "各执法单位的案件数和罚款总额"
	totalsSQL      = "SELECT 执法单位, count(*), sum(罚款金额) FROM cases GROUP BY 1"
)

// totals is what totalsOf must give.
func (l ledger) totals() string {
	counts, fines := make([]int, len(units)), make([]int, len(units))
	for n, fine := range l {
		counts[n%len(units)]++
		fines[n%len(units)] += fine
	}
	var rows []any
	for i, unit := range units {
		rows = append(rows, []any{unit, counts[i], fines[i]})
	}
	return totalsOf(reply{object{"tables": []any{object{"rows": rows}}}})
}

// totalsOf writes an answer's table in a fixed order, or else the whole answer.
func totalsOf(answer reply) string {
	var rows []string
	for _, row := range answer.at("tables.0.rows").items() {
		rows = append(rows, row.text(""))
	}
	if slices.Sort(rows); rows == nil {
		return answer.String()
	}
	return strings.Join(rows, "")
}

// totals reads the workspace's ledger both ways.
func (s *server) totals() string {
	s.o.Helper()
	rollups, rows := totalsOf(s.ask(totalsQuestion)), totalsOf(s.call("sql", object{"statement": totalsSQL}))
	if rollups != rows {
		s.o.Errorf("the rollups give %s and the rows %s", rollups, rows)
	}
	return rows
}

// law has this many articles. Only its last has the word that mark gives.
func law(number, articles int) string {
	var text strings.Builder
	fmt.Fprintf(&text, "# %s\n\n", lawTitle(number))
	for n := 1; n < articles; n++ {
		fmt.Fprintf(&text, "第%d条 公路管理机构应当保存第%d号档案，并且每年核对桥梁、隧道和涵洞的技术状况。\n\n", n, number*1000+n)
	}
	fmt.Fprintf(&text, "第%d条 禁止悬挂%s。\n", articles, mark(number))
	return text.String()
}

func lawTitle(number int) string {
	return "示范" + spelt(number, "甲乙丙丁戊己庚辛壬癸") + "桥管理条例"
}
func mark(number int) string { return "zq" + spelt(number, "abcdefghij") }

func spelt(number int, digits string) string {
	return strings.Map(func(digit rune) rune { return []rune(digits)[digit-'0'] }, fmt.Sprint(number))
}

// picture is a PNG unlike that of any other seed.
func picture(seed int) string {
	random, noise := rand.New(rand.NewPCG(uint64(seed), 0)), image.NewGray(image.Rect(0, 0, 96, 72))
	for i := range noise.Pix {
		noise.Pix[i] = byte(random.UintN(256))
	}
	var file bytes.Buffer
	_ = png.Encode(&file, noise) // a buffer takes anything
	return file.String()
}

const segments = "路段编号,道路名称,区域,道路类型,长度(米),车道数,自由流速度(km/h),下游路段\nS001,青禾大街,R1,主干路,800,3,60,S002\nS002,青禾大街,R1,主干路,650,3,60,\n"

// readings are those of both segments for the week up to the clock. S002 is slow on the last morning.
func readings() string {
	text, now := "路段编号,时间,平均速度(km/h),流量(辆/小时),占有率(%)\n", time.Date(2026, 7, 24, 9, 0, 0, 0, time.UTC)
	for ago := range 7 * 96 {
		at, speed := now.Add(time.Duration(-15*ago)*time.Minute), 50+ago%5
		text += fmt.Sprintf("S001,%s,%d,1200,12\n", at.Format(time.DateTime), speed)
		if ago < 6 {
			speed = 15
		}
		text += fmt.Sprintf("S002,%s,%d,1100,%d\n", at.Format(time.DateTime), speed, 70-speed)
	}
	return text
}
