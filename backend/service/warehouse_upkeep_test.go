package service

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/zalando/go-keyring"

	"luzheng/backend/answer"
	"luzheng/backend/dataset"
	"luzheng/backend/message"
	"luzheng/backend/model/modeltest"
	"luzheng/backend/testbed"
	"luzheng/backend/testbed/servers"
	"luzheng/backend/traffic/overview"
	"luzheng/backend/warehouse"
)

const attachedLedger = `
A1,2026-06-01 08:00,一大队,超限运输,100,欧阳琨,雨天超载,13800000001,13800000001
A2,2026-06-02 09:00,一大队,摆摊设点,400,司马翀,路边卖瓜,13800000002,13800000002
A3,2026-07-02 09:00,二大队,超限运输,700,欧阳琨,再次超载,13800000003,13800000003`

func loadLedger(server *servers.Server) {
	server.Load("ledger", `"案号" text, "发现时间" timestamp, "执法单位" text, "违法类型" text, "罚款金额" integer, dsr text, "备注" text, lxdh bigint, "渠道" text`, attachedLedger)
}

func wantCode(t *testing.T, what string, err error, code string) {
	t.Helper()
	if err == nil || message.Explain(err).ID != code {
		t.Errorf("%s: got %v, want %s", what, err, code)
	}
}

func TestLivingWithAWarehouse(t *testing.T) {
	servers.Each(t, func(t *testing.T, server *servers.Server) {
		loadLedger(server)
		r := newRig(t, testbed.File(t, "路段.csv", "路段编号,车道数\nS1,3\n"))
		r.attach(server, "ledger")
		t.Run("roles", func(t *testing.T) { doubtfulColumnsAreWithheld(rig{r.Service, t}, server) })
		t.Run("new rows", func(t *testing.T) { newRowsAreNoticed(rig{r.Service, t}, server) })
		t.Run("a large table", func(t *testing.T) { aLargeTableIsWatchedAtItsEnds(newRig(t), server) })
		t.Run("written SQL", func(t *testing.T) { writtenSQLStaysHome(rig{r.Service, t}, server) })
		t.Run("limits", func(t *testing.T) { statementsAreReadOnlyAndStoppedThere(rig{r.Service, t}, server) })
		if server.Password != "" {
			t.Run("passwords", func(t *testing.T) { passwordsStayWithTheirLogin(rig{r.Service, t}, server) })
		}

		before := r.ask("各大队6月的罚款")
		server.Stop()
		r.wantIdentical(before)
		failed := r.ask("6月有多少案件")
		if r.wantIdentical(failed); failed.Status != answer.Failed || !strings.Contains(failed.Text, "连不上数据仓库 127.0.0.1") {
			t.Errorf("with no server: %s", failed.Text)
		}
		r.expect(expectation{question: "S1有几条车道", rows: "S1 3;", omits: []string{"数据仓库"}})
		_, err := r.RemoveDataset(t.Context(), DatasetRequest{"cases"})
		testbed.Must(t, err)
		if _, err := keyring.Get("luzheng", loginOf(server.Login)); !errors.Is(err, keyring.ErrNotFound) {
			t.Errorf("the password outlives its last dataset: %v", err)
		}
	})
}

func TestTheOverviewOutlivesItsEventsWarehouse(t *testing.T) {
	server := servers.Postgres(t)
	const events = "事件编号,发生时间,路段编号,事件类型\nE1,2026-07-24 08:00,S1,事故\n"
	server.Load("events", servers.Declare(t, events, "", "timestamp"), events)
	r := newRig(t, testbed.File(t, "检测.csv", "路段编号,时间,平均速度\nS1,2026-07-24 08:50,40\nS1,2026-07-24 08:55,30\n"))
	r.attach(server, "events")
	before, err := r.Overview(t.Context(), overview.Focus{})
	if testbed.Must(t, err); before.Events == nil || before.Events.Total != 1 || before.EventsFault != "" {
		t.Fatalf("with the server: %+v", before)
	}
	server.Stop()
	after, err := r.Overview(t.Context(), overview.Focus{})
	if testbed.Must(t, err); after.Events != nil || !strings.Contains(after.EventsFault, "连不上数据仓库") || *after.Speed.Value != 30 {
		t.Errorf("with no server: %+v", after)
	}
}

func loginOf(server dataset.WarehouseServer) string {
	server.Database = ""
	return warehouse.Address(server)
}

func doubtfulColumnsAreWithheld(r rig, server *servers.Server) {
	t := r.t
	withheld := func() (names []string) {
		all, err := r.Warehouses(t.Context(), None{})
		testbed.Must(t, err)
		for _, c := range all[0].Columns {
			if c.Withheld {
				names = append(names, c.Name)
			}
		}
		return names
	}
	// The header of 渠道 names a category, and only its values show what it is.
	if got := fmt.Sprint(withheld()); got != "[dsr 备注 lxdh 渠道]" {
		t.Errorf("withheld: %s", got)
	}
	r.expect(expectation{question: "备注里提到“超载”的案件有多少", rows: "clarify", says: []string{"“备注”是自由文本"}})
	_, err := r.SetRole(t.Context(), RoleRequest{"cases", "渠道", dataset.Category})
	wantCode(t, "releasing phone numbers", err, "import.stays_personal")
	_, err = r.SetRole(t.Context(), RoleRequest{"cases", "罚款金额", dataset.Time})
	wantCode(t, "a number as a time", err, "warehouse.wrong_type")
	_, err = r.UndoImport(t.Context(), DatasetRequest{"cases"})
	wantCode(t, "undo", err, "warehouse.no_imports")

	sent := strings.Count(server.Log(), "渠道")
	server.Exec(`COMMENT ON COLUMN ledger.dsr IS '当事人姓名'`)
	_, err = r.RefreshWarehouse(t.Context(), RefreshRequest{Dataset: "cases"})
	if testbed.Must(t, err); withheld()[0] != "当事人姓名" || strings.Count(server.Log(), "渠道") != sent {
		t.Errorf("after a refresh: %s", withheld())
	}
	for _, name := range []string{`"dsr"`, "备注", "lxdh"} {
		if strings.Contains(server.Log(), name) {
			t.Errorf("the server was sent %s", name)
		}
	}
	r.holdsNowhere("13800000001")
}

func (r rig) holdsNowhere(text string) {
	r.t.Helper()
	testbed.Must(r.t, filepath.WalkDir(r.config.Dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && strings.Contains(contentOf(r.t, path), text) {
			r.t.Errorf("%s holds %s", path, text)
		}
		return err
	}))
}

func newRowsAreNoticed(r rig, server *servers.Server) {
	r.expect(expectation{question: "三大队有多少案件", rows: "clarify"})
	server.Exec(`INSERT INTO ledger ("案号", "发现时间", "执法单位", "违法类型", "罚款金额") VALUES ('A4', TIMESTAMP '2026-05-01 08:00:00', '三大队', '超限运输', 5)`)
	r.expect(expectation{question: "三大队有多少案件", rows: "1;", says: []string{"2026-07-24 09:00 查询时"}})
	server.Exec(`INSERT INTO ledger ("案号", "发现时间", "执法单位", "违法类型", "罚款金额") VALUES ('A5', TIMESTAMP '2026-06-01 08:00:00', '一大队', '超限超载', 5)`)
	r.expect(expectation{question: "超限的案件有多少", rows: "4;"})
	if server.Login.Engine == dataset.PostgreSQL {
		server.Exec(`UPDATE ledger SET "违法类型" = '夜间摆摊' WHERE "案号" = 'A1'`)
		r.expect(expectation{question: "夜间摆摊的案件有多少", rows: "1;"})
	}
	r.add("案号,发现时间,执法单位,违法类型,罚款金额,当事人\nB1,2026-06-01,一大队,超限运输,1,上官云\n")
	all, err := r.Datasets(r.t.Context(), None{})
	if testbed.Must(r.t, err); len(all) != 3 || all[1].Rows != 5 {
		r.t.Fatal("a file joined the attached table")
	}
	_, err = r.RemoveDataset(r.t.Context(), DatasetRequest{all[2].Name})
	testbed.Must(r.t, err)
}

func aLargeTableIsWatchedAtItsEnds(r rig, server *servers.Server) {
	var csv strings.Builder
	for i := range 3 * 288 * 300 {
		fmt.Fprintf(&csv, "\n%s,S%03d,50", time.Date(2026, 7, 19, 0, i/300*5, 0, 0, time.UTC).Format(time.DateTime), i%300)
	}
	server.Load("readings", `"时间" timestamp, "路段编号" text, "速度" integer`, csv.String())
	r.attach(server, "readings")
	r.expect(expectation{question: "S001的平均速度", rows: "50;", says: []string{"7月21日", "之前的取值清单"}})
	server.Exec(`INSERT INTO readings VALUES (TIMESTAMP '2026-07-22 08:00:00', 'S900', 70), (TIMESTAMP '2026-07-24 08:55:00', 'S001', 20), (TIMESTAMP '2026-07-01 08:00:00', 'S901', 9)`)
	r.expect(
		expectation{question: "S001的平均速度", rows: "20;", says: []string{"7月24日"}},
		expectation{question: "7月22日S900的平均速度", rows: "70;"},
		expectation{question: "7月1日S901的平均速度", rows: "9;"},
	)
	server.Exec(`INSERT INTO readings VALUES (TIMESTAMP '2026-07-24 09:00:00', 'S001', 30)`)
	r.expect(expectation{question: "S001现在的速度", rows: "30;"})
	caughtUp, err := r.Warehouses(r.t.Context(), None{})
	testbed.Must(r.t, err)
	_, err = r.RefreshWarehouse(r.t.Context(), RefreshRequest{Dataset: "traffic_metrics"})
	testbed.Must(r.t, err)
	refreshed, err := r.Warehouses(r.t.Context(), None{})
	testbed.Must(r.t, err)
	if got, want := caughtUp[0], refreshed[0]; !reflect.DeepEqual(got, want) {
		r.t.Errorf("catching up gave\n%+v\nand a refresh\n%+v", got.Remote, want.Remote)
	}
	if server.Login.Engine == dataset.PostgreSQL {
		server.Exec(`DELETE FROM readings WHERE "时间" < '2026-07-20'`)
		r.expect(expectation{question: "7月19日S001的平均速度", rows: "<nil>;", says: []string{"2026年7月20日"}})
		server.Exec(`TRUNCATE readings`)
		r.expect(expectation{question: "S001的平均速度", rows: "clarify"})
	}
	_, err = r.DetachWarehouse(r.t.Context(), DatasetRequest{"traffic_metrics"})
	testbed.Must(r.t, err)
}

func writtenSQLStaysHome(r rig, server *servers.Server) {
	r.attach(server, "ledger") // the password again, which the other workspace took with it
	a, err := r.SQL(r.t.Context(), SQLRequest{"select count(*) + 424242 from cases"})
	if testbed.Must(r.t, err); !strings.Contains(a.Text, "手写的 SQL 不会发到那里") {
		r.t.Errorf("a person's SQL: %s", a.Text)
	}
	model := modeltest.Server(r.t, reader("列出6月的记录", map[string]string{"方差": "METHOD"}, "SELECT 424242 FROM matched"))
	r.withModel(model).expect(expectation{question: "6月罚款的方差", rows: "clarify", says: []string{"模型写的 SQL 不会发到那里"}})
	if strings.Contains(server.Log(), "424242") || len(model.Requests()) != 1 {
		r.t.Errorf("written SQL was sent, or the model was asked %d times", len(model.Requests()))
	}
}

func statementsAreReadOnlyAndStoppedThere(r rig, server *servers.Server) {
	t := r.t
	all, err := r.Warehouses(t.Context(), None{})
	testbed.Must(t, err)
	table, write, slow := warehouse.Of(all[0]), `INSERT INTO public.ledger ("案号") VALUES ('X')`, "SELECT pg_sleep(600)"
	if server.Login.Engine == dataset.Trino {
		write, slow = strings.Replace(write, "public", "memory.public", 1),
			"SELECT sum(sin(a * b * c)) FROM UNNEST(sequence(1, 9000)) x(a), UNNEST(sequence(1, 9000)) y(b), UNNEST(sequence(1, 9000)) z(c)"
	} else {
		server.Exec("GRANT INSERT ON ledger TO reader")
	}
	if _, err := table.Rows(t.Context(), write); err == nil || !strings.Contains(err.Error(), "read-only transaction") {
		t.Errorf("a write: %v", err)
	}
	await := func(running int, what string) {
		for deadline := time.Now().Add(30 * time.Second); server.Running() != running; time.Sleep(50 * time.Millisecond) {
			if time.Now().After(deadline) {
				t.Fatal(what)
			}
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() {
		_, err := table.Within(time.Hour).Rows(ctx, slow)
		ended <- err
	}()
	for !strings.Contains(server.Log(), slow) {
		time.Sleep(50 * time.Millisecond)
	}
	await(1, "the statement did not start")
	cancel()
	wantCode(t, "a stop", <-ended, "common.stopped")
	await(0, "a stop did not reach the server")
	_, err = table.Within(time.Second).Rows(t.Context(), slow)
	wantCode(t, "the time limit", err, "warehouse.too_slow")
	await(0, "the time limit did not reach the server")
}

func passwordsStayWithTheirLogin(r rig, server *servers.Server) {
	t := r.t
	for code, change := range map[string]func(*warehouse.Attachment){
		"warehouse.refused":     func(a *warehouse.Attachment) { a.Password += "x" },
		"warehouse.no_tls":      func(a *warehouse.Attachment) { a.Server.TLS = dataset.TLSVerified },
		"warehouse.missing":     func(a *warehouse.Attachment) { a.Table = "nothing" },
		"warehouse.bad_address": func(a *warehouse.Attachment) { a.Server.Host = "/tmp" },
		"warehouse.bad_zone":    func(a *warehouse.Attachment) { a.Zone = "+08" },
	} {
		request := server.Table("ledger")
		change(&request)
		_, err := r.AttachWarehouse(t.Context(), request)
		if wantCode(t, code, err, code); err != nil && strings.Contains(err.Error(), server.Password) {
			t.Errorf("%s shows the password", code)
		}
	}
	r.expect(expectation{question: "7月有多少案件", rows: "1;"})
	r.holdsNowhere(server.Password)

	// A backup from elsewhere names another server, with the same user, and claims that its password is in the keyring.
	other, stranger := servers.Postgres(t), newRig(t)
	loadLedger(other)
	other.Password = server.Password
	other.Exec("ALTER USER reader PASSWORD '" + server.Password + "'")
	stranger.attach(other, "ledger")
	backup := stranger.backup()
	testbed.Must(t, keyring.Delete("luzheng", loginOf(other.Login)))
	t.Setenv("LUZHENG_WAREHOUSE_ADDRESS", warehouse.Address(server.Login))
	t.Setenv("LUZHENG_WAREHOUSE_PASSWORD", server.Password)
	t.Setenv("PGPASSWORD", server.Password)
	restored := newRig(t)
	_, err := restored.Restore(t.Context(), RestoreRequest{Path: backup})
	testbed.Must(t, err)
	restored.expect(expectation{question: "7月有多少案件", rows: "failed", says: []string{"密钥环中没有"}})
	request := other.Table("ledger")
	request.Password = ""
	_, err = newRig(t).TestWarehouse(t.Context(), request)
	wantCode(t, "another server's password", err, "warehouse.no_password")

	t.Setenv("LUZHENG_WAREHOUSE_ADDRESS_2", warehouse.Address(other.Login))
	t.Setenv("LUZHENG_WAREHOUSE_PASSWORD_2", other.Password)
	restored.expect(expectation{question: "7月有多少案件", rows: "1;"})
}
