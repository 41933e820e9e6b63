package service

import (
	"testing"

	"luzheng/backend/testbed"
)

// The expected figures were computed from the files with pandas, apart from this program.

func TestTaiwanFreewayAccidents(t *testing.T) {
	newRig(t, testbed.Public(t, "ledgers/112年1-10月交通事故簡訊通報資料.xlsx")).expect([]expectation{
		{question: "一共有多少起事故", rows: "26739;", says: []string{"不计重复行时"}},
		{question: "事故最多的3条国道", rows: "國道1號 16757; 國道3號 7459; 國道2號 1072;"},
		{question: "112年上半年死亡人数", rows: "43;"},
		{question: "A2事故的平均处理分钟", rows: "48.97;"},
		{question: "晚上10点到次日6点的事故数", rows: "1734;"},
		{question: "国道1号里程30到40之间方向为南的事故有多少", rows: "695;", says: []string{"“南向”"}},
		{question: "翻覆事故有多少起", rows: "464;"},
		{question: "周末有人受伤的事故有多少", rows: "419;"},
		{question: "簡訊內容提到“自撞”的有多少", rows: "795;"},
		{question: "处理分钟超过30的事故占比", rows: "3895 26739 14.57;"},
		{question: "2023年10月各分局的事故数", rows: "1 968; 2 426; 3 396; 4 30;"},
		{question: "2023年6月事故数环比", rows: "4873 3830 1043 27.23;"},
		{question: "2023年8月事故数环比", rows: "2738 2902 -164 <nil>;", says: []string{"分局“2”"}},
	}...)
}

func TestMontgomeryTrafficStops(t *testing.T) {
	newRig(t, testbed.Public(t, "ledgers/montgomery_violations.csv")).expect([]expectation{
		{question: "How many stops are there?", rows: "4991;"},
		{question: "How many citations in April 2015?", rows: "1666;"},
		{question: "how many warnings were issued in the 2nd district", rows: "318;"},
		{question: "top 3 makes", rows: "TOYOTA 574; HONDA 559; FORD 415;"},
		{question: "how many stops with Personal Injury", rows: "30;"},
		{question: "share of stops by Gender", rows: "M 3334 66.80; F 1653 33.12;"},
		{question: "stops between 10pm and 6am", rows: "1758;"},
		{question: `how many stops have a description containing "speed"`, rows: "630;"},
		{question: "number of distinct charges", rows: "268;"},
		{question: "which day had the most stops", rows: "2015-04-01 843;"},
		{question: "how many stops on weekends excluding State MD", rows: "156;"},
		{question: "how many stops were in the rain", rows: "clarify"},
	}...)
}
