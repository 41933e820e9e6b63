package service

import (
	"testing"

	"luzheng/backend/answer"
	"luzheng/backend/query"
	"luzheng/backend/testbed"
	"luzheng/backend/testbed/servers"
	"luzheng/backend/traffic/overview"
)

// 1,200 segments every five minutes for ten days, up to the clock of testbed.TrafficNow.
const cityInPostgres = `
CREATE TABLE readings ("时间" timestamp NOT NULL, "区域" text, "路段编号" text, "平均速度" double precision, "流量" integer, "占有率" double precision);
INSERT INTO readings SELECT at, 'R' || s % 12, 'S' || lpad(s::text, 4, '0'), speed, 1500 - speed * 15, 0.6 - speed / 150
FROM generate_series(timestamp '2026-07-14 17:35', '2026-07-24 17:30', '5 minutes') at, generate_series(1, 1200) s,
  LATERAL (SELECT 50 + abs(hashtext(at::text || s)) % 100 / 10.0 - CASE WHEN s % 10 = 1 AND date_part('hour', at) IN (8, 17) THEN 35 ELSE 0 END AS speed) v
ORDER BY at;
CREATE INDEX ON readings ("时间");
CREATE INDEX ON readings ("路段编号", "时间")`

func BenchmarkWarehouse(b *testing.B) {
	server, ctx := servers.Postgres(b), b.Context()
	server.Exec(cityInPostgres)
	server.Exec("VACUUM ANALYZE readings")
	s, err := Open(ctx, Config{Dir: b.TempDir(), Now: testbed.TrafficNow})
	testbed.Must(b, err)
	defer s.Close()
	timed := func(name string, work func() error) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				testbed.Must(b, work())
			}
		})
	}
	ask := func(question string) error {
		a, err := s.Ask(ctx, AskRequest{Query: question})
		if err == nil && a.Status != answer.Answered {
			b.Errorf("%s: %s", question, a.Text)
		}
		return err
	}
	timed("attach", func() error { _, err := s.AttachWarehouse(ctx, server.Table("readings")); return err })
	for _, question := range []string{"S0001今天的平均速度", "今天早高峰速度最低的10条路段", "最近7天各区域的平均速度", "S0001 为什么拥堵？", "预测S0001未来30分钟的速度"} {
		timed(question, func() error { return ask(question) })
	}
	timed("a question after a new reading", func() error {
		server.Exec(`INSERT INTO readings VALUES ('2026-07-24 17:30', 'R1', 'S0001', 20, 1200, 0.4)`)
		return ask("S0001今天的平均速度")
	})
	timed("browse", func() error {
		_, err := s.Browse(ctx, BrowseRequest{Query: query.Query{Dataset: "traffic_metrics", Limit: 100}})
		return err
	})
	timed("overview", func() error { _, err := s.Overview(ctx, overview.Focus{}); return err })
}
