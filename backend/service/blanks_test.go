package service

import (
	"testing"

	"luzheng/backend/testbed"
)

func TestTimesWithNoRecordsPassAThreshold(t *testing.T) {
	newRig(t, testbed.File(t, "台账.csv", `案件编号,发现时间,违法类型,罚款金额
A1,2026-07-20 08:00,超限运输,200
A2,2026-07-20 09:00,超限运输,200
A3,2026-07-21 10:00,摆摊设点,0
A4,2026-07-23 11:00,超限运输,0
A5,2026-07-24 08:30,超限运输,100
`)).expect(
		expectation{question: "本周哪天没有案件", rows: "2026-07-22 0;", omits: []string{"未列入", "7月25日"}},
		expectation{question: "本周哪天没有超限案件", rows: "2026-07-21 0; 2026-07-22 0;"},
		expectation{question: "本周有多少天没有罚款", rows: "3;"},
		expectation{question: "本周哪些天超限案件不到2起", rows: "2026-07-21 0; 2026-07-22 0; 2026-07-23 1; 2026-07-24 1;"},
		expectation{question: "本周哪些天案件超过1起", rows: "2026-07-20 2;", omits: []string{"22日"}},
	)
}

func TestRecordsWithNoPlateAreNotOneVehicle(t *testing.T) {
	newRig(t, testbed.File(t, "台账.csv", `案件编号,发现时间,执法单位,车牌号
A1,2026-07-20 08:00,一大队,
A2,2026-07-20 09:00,一大队,
A3,2026-07-21 10:00,二大队,京A00001
`)).expect(
		expectation{question: "哪辆车被查最多", rows: "车牌#1 1;"},
		expectation{question: "哪辆车被查最多 >> 各大队呢", rows: "一大队 2; 二大队 1;"},
	)
}
