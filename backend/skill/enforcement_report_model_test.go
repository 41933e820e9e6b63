package skill

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/model"
	"luzheng/backend/model/modeltest"
	"luzheng/backend/privacy"
)

func TestAModelMayOnlyRewordTheAnalysis(t *testing.T) {
	o := ledgerOf(t, func(_, line string) string { return line }, "B1,2026-05-02,一大队,G101,K1+0,堆放物品,调查中,,").inMay()
	plain := o.run(EnforcementReport)
	const caveat = "时间过长不利于补充取证，也可能是台账状态没有及时更新"
	for _, c := range []struct {
		name  string
		reply modeltest.Reply
		want  string
	}{
		{"honest", modeltest.Reply{Text: "其中，[f1]；时间过长不利于补充取证，同时也可能是台账状态没有及时更新[1]。"},
			"其中，本期有1起超过30天仍没有结论；时间过长不利于补充取证，同时也可能是台账状态没有及时更新。"},
		{"a figure of its own", modeltest.Reply{Text: "[f1]，另有987654起；" + caveat + "[1]。"}, ""},
		{"a unit of its own", modeltest.Reply{Text: "二大队[f1]；" + caveat + "[1]。"}, ""},
		{"a verdict", modeltest.Reply{Text: "[f1]，均属于违法；" + caveat + "[1]。"}, ""},
		{"a finding dropped", modeltest.Reply{Text: caveat + "[1]。"}, ""},
		{"a caveat dropped", modeltest.Reply{Text: "[f1]，值得关注[1]。"}, ""},
		{"a caveat reversed", modeltest.Reply{Text: "[f1]；时间过长利于补充取证，也可能是台账状态没有及时更新[1]。"}, ""},
		{"down", modeltest.Reply{Status: http.StatusTooManyRequests, RetryAfter: "0"}, ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			server := modeltest.Server(t, func(modeltest.Request) modeltest.Reply { return c.reply })
			o.tb, o.task.Models = t, model.NewClient(model.NewSettings(t.TempDir(), server.Env()), privacy.NewVault(o.bed.Data))
			outcome := o.run(EnforcementReport)
			o.check(outcome, []string{c.want}, nil)
			if outcome.Paragraphs[0] != plain.Paragraphs[0] || len(outcome.Paragraphs) != len(plain.Paragraphs)+1 || c.reply.Status == 0 && len(server.Requests()) != 1 {
				t.Errorf("%d requests gave %q", len(server.Requests()), outcome.Paragraphs)
			}
			sections := outcome.Report.Sections
			b := sections[slices.IndexFunc(sections, func(s answer.Section) bool { return s.Key == "findings" })].Blocks[0]
			if c.want == "" && (b.ByModel || proseOf(outcome.Report) != proseOf(plain.Report)) || c.want != "" && (!b.ByModel || len(b.Figures) != 1 || !strings.Contains(b.Original, caveat)) {
				t.Errorf("the paragraph is %+v", b)
			}
		})
	}
}
