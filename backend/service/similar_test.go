package service

import (
	"fmt"
	"strings"
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/model/modeltest"
	"luzheng/backend/photo"
	"luzheng/backend/testbed"
	sampledata "luzheng/sample-data"
)

// drawingsRig has the sample's ledger and pictures.
func drawingsRig(t *testing.T) rig {
	r := newRig(t, testbed.Sample())
	for range 2 {
		testbed.Must(t, r.current().addSamplePictures(t.Context()))
	}
	return r
}

func TestEachSamplePictureHasSimilarCasesWithNoModel(t *testing.T) {
	r := drawingsRig(t)
	for i, like := range []string{"摆摊售卖水果", "开挖省道埋管", "砂石临时堆在路肩", "坑槽修补作业", "坑槽修补作业"} {
		a := r.ask(fmt.Sprintf("寻找与P%03d类似的历史案例", i+1))
		if a.Status != answer.Answered || a.Verdict != "" || len(a.Tables) != 1 || !a.Photos[0].Photo.Drawn || a.Photos[0].Reused != nil {
			t.Fatalf("%s: %s", a.Question, a.Text)
		}
		wantAll(t, fmt.Sprint(a.Tables[0].Rows), like, "虚构的教学案例")
		if linked := sampledata.Pictures[i].Case; linked != "" {
			wantAll(t, fmt.Sprint(a.Tables[0].Rows), "案件台账", "类型为")
			wantAll(t, a.Text, "地点")
		}
		r.wantIdentical(a)
	}

	a := r.ask("先查找P002的历史案例，再判断是否违法")
	_, err := r.ReviewPhoto(t.Context(), ReviewPhotoRequest{
		ID: "P002", TraceID: a.TraceID, By: "复核员甲", Reason: "开挖已办许可", Ticks: photo.Ticks{Suspected: new("excavation"), Permit: photo.PermitVerified},
	})
	testbed.Must(t, err)
	wantAll(t, fmt.Sprint(r.ask("P005里有人开挖路面，找类似案例").Tables[0].Rows[0]), "已复核照片", "P002", "未确认违法", "复核员甲", "开挖已办许可")
	r.wantIdentical(a)
}

func TestADescriptionIsSearchedByAndAFailureCostsOnlyThat(t *testing.T) {
	server := modeltest.Server(t, func(request modeltest.Request) modeltest.Reply {
		if !strings.Contains(request.System, "先看位置") {
			t.Errorf("the guide is not in %q", request.System)
		}
		return modeltest.Reply{Text: `{"setting":"公路","actors":[],"objects":["广告牌","未见锥桶"],"behaviour":[],"relations":[]}`}
	}).WithVision()
	plain := drawingsRig(t)
	r := plain.withModel(server)
	for _, calls := range []int{1, 0} {
		a := r.ask("寻找与P004类似的历史案例")
		wantAll(t, a.Text+fmt.Sprint(a.Tables[0].Rows), "未经核实", "不按这些词匹配：锥桶", "擅自设置非公路标志")
		if a.ModelCalls != calls {
			t.Errorf("%d model calls, want %d", a.ModelCalls, calls)
		}
		r.wantIdentical(a)
	}

	failing := plain.withModel(modeltest.Server(t, func(modeltest.Request) modeltest.Reply { return modeltest.Reply{Status: 401} }).WithVision())
	a := failing.ask("寻找与P001类似的历史案例")
	wantAll(t, a.Text, "没能描述", "台账案件")
	failing.wantIdentical(a)
}
