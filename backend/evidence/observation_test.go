package evidence

import "testing"

func TestObservations(t *testing.T) {
	for note, want := range map[string]Fault{
		"两名工人在一侧车道开挖": "", "一辆三轮车停在路肩": "", "可以看到警告标志和锥桶": "", "货车车牌#12停在半幅路面": "", "": "",
		"沟槽长约3米": Quantity, "宽两米": Quantity, "共987654起": Quantity, "见第九百九十条": Quantity, "见第三条": Quantity, "号牌尾号A1234": Quantity,
		"确认违法": Claim, "確認違法": Claim, "已取得许可": Claim, "属于合法养护": Claim, "依据《公路法》": Claim, "It is ILLEGAL": Claim,
	} {
		var got Fault
		if r := CheckObservation(note, "车牌#12"); r != nil {
			got = r.Fault
		}
		if got != want {
			t.Errorf("%s: %q", note, got)
		}
	}
}
