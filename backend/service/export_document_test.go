package service

import (
	"strings"
	"testing"

	"luzheng/backend/incident/register"
	"luzheng/backend/journal"
	"luzheng/backend/message"
	"luzheng/backend/testbed"
)

func TestAnIncidentsOrderFromDraftToUnmasked(t *testing.T) {
	const ledger = "案件编号,发现时间,违法类型,执法单位,当事人\nA1,2026-05-01,超限运输,一队,欧阳建国\n"
	r, ctx := newRig(t, testbed.File(t, "台账.csv", ledger)), t.Context()
	a, err := r.ReportIncident(ctx, IncidentRequest{Text: "G5京昆高速K1830+200两车追尾，2人受伤，占用一条车道。司机欧阳建国在现场。"})
	testbed.Must(t, err)
	id := a.Incident.ID
	expect := func(file File, err error) func(name string, wanted ...string) {
		return func(name string, wanted ...string) {
			t.Helper()
			testbed.Must(t, err)
			if file.Name != name {
				t.Errorf("named %s, want %s", file.Name, name)
			}
			for _, want := range wanted {
				if unwanted, not := strings.CutPrefix(want, "!"); strings.Contains(string(file.Data), unwanted) == not {
					t.Errorf("%s, checking %q:\n%s", name, want, file.Data)
				}
			}
		}
	}
	const title = "G5京昆高速K1830+200追尾事件处置指令"
	expect(r.ExportIncident(ctx, ExportIncidentRequest{ID: id}))(title+".docx", "word/document.xml")
	expect(r.Export(ctx, ExportRequest{TraceID: a.TraceID, Name: "指令.md"}))("指令.md",
		"草稿，待人工复核", "| 受伤人数 | 2人 | 接报：2人受伤 |", "二、响应等级", "医疗急救（电话120）", "尚待具名批准", "当事人#1", "!欧阳建国")

	_, err = r.MarkIncident(ctx, MarkRequest{ID: id, Kind: register.Approved, By: "李敏"})
	testbed.Must(t, err)
	expect(r.ExportIncident(ctx, ExportIncidentRequest{ID: id, Name: ".md"}))(title+".md", "批准：李敏", "!草稿", "!欧阳建国")

	for code, refused := range map[string]ExportIncidentRequest{
		"report.needs_name": {ID: id, Unmasked: true, By: " "}, "report.format": {ID: id, Name: "a.pdf", Unmasked: true, By: "王强"}, "register.not_found": {ID: "none"},
	} {
		if _, err := r.ExportIncident(ctx, refused); err == nil || message.Explain(err).ID != code {
			t.Errorf("want %s, got %v", code, err)
		}
	}
	expect(r.ExportIncident(ctx, ExportIncidentRequest{ID: id, Name: ".md", Unmasked: true, By: "王强"}))(title+"（未脱敏）.md", "司机欧阳建国", "本件由王强导出")
	entries, err := journal.Of(r.current().ws).On(ctx, id)
	if err != nil || len(entries) != 1 || entries[0].By != "王强" {
		t.Errorf("the journal has %+v, %v", entries, err)
	}

	_, err = r.ReportIncident(ctx, IncidentRequest{ID: id, Text: "续报：1人死亡。"})
	testbed.Must(t, err)
	expect(r.ExportIncident(ctx, ExportIncidentRequest{ID: id, Name: ".md"}))(title+".md", "第2版", "草稿，待人工复核", "!李敏")
}
