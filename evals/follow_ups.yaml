# Each edits the question before it, or starts afresh.
labelled: model
expect:
  intents: [case_query]
  tools: [query_data]
cases:
  - id: period
    before: [4月份大兴区有多少起案件]
    ask: 2月呢
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026-02%' and 行政区 = '大兴区'
        rows: [[15]]
  - id: place
    before: [4月份大兴区有多少起案件]
    ask: 换成昌平区
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026-04%' and 行政区 = '昌平区'
        rows: [[24]]
  - id: narrow
    before: [4月份大兴区有多少起案件]
    ask: 其中超限运输的呢
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026-04%' and 行政区 = '大兴区' and 违法类型 = '超限运输'
        rows: [[12]]
  - id: group
    before: [4月份大兴区有多少起案件]
    ask: 按线索来源分开看
    tables:
      - sql: select 线索来源, count(*) from 案件台账 where 发现时间 like '2026-04%' and 行政区 = '大兴区' group by 1
        rows: [[12345热线, 2], [交管部门移送, 1], [养护单位上报, 8], [日常巡查, 20], [治超站检查, 2], [群众举报, 2], [联合执法, 4], [视频巡查, 3], [非现场检测, 5]]
  - id: measure
    before: [4月份大兴区有多少起案件, 只算确认违法的]
    ask: 罚款一共多少
    tables:
      - sql: select sum(罚款金额) from 案件台账 where 发现时间 like '2026-04%' and 行政区 = '大兴区'
        rows: [[155900]]
  - id: widen
    before: [4月份大兴区有多少起案件]
    ask: 不限行政区呢
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026-04%'
        rows: [[404]]
  - id: afresh
    before: [4月份大兴区有多少起案件]
    ask: 2025年摆摊设点一共有多少起案件
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2025%' and 违法类型 = '摆摊设点'
        rows: [[595]]
  - id: keeps-year
    before: [2025年2月的案件数]
    ask: 那3月呢
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2025-03%'
        rows: [[304]]
  - id: three-turns
    before: [4月份大兴区有多少起案件, 只要确认违法的, 5月呢]
    ask: 房山区呢
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026-05%' and 行政区 = '房山区' and 审核状态 = '确认违法'
        rows: [[31]]
  - id: records
    before: [7月22日通州区有几起案件]
    ask: 具体是哪几起
    tables:
      - sql: select 案件编号 from 案件台账 where 发现时间 like '2026-07-22%' and 行政区 = '通州区'
        rows: [[京交路政2026-02056], [京交路政2026-02057], [京交路政2026-02061]]
  - id: after-asking-back
    before: [4月份大兴区有多少起案件, 海淀区呢]
    ask: 那1月呢
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026-01%' and 行政区 = '大兴区'
        rows: [[26]]
  - id: segment
    before: [S006昨天平均车速]
    ask: S013呢
    intents: [traffic_metrics_query]
    tables:
      - sql: select avg(平均速度) from 路段运行指标 where 时间 like '2026-07-23%' and 路段编号 = 'S013'
        rows: [[99.0524]]
  - id: peak
    before: [S006昨天平均车速]
    ask: 只看早高峰
    intents: [traffic_metrics_query]
    tables:
      - sql: select avg(平均速度) from 路段运行指标 where 时间 like '2026-07-23%' and time(时间) >= '07:00' and time(时间) < '09:00' and 路段编号 = 'S006'
        rows: [[78.725]]
  - id: ranking
    before: [昨天最堵的三个路段]
    ask: 前天的呢
    intents: [congestion_ranking]
    tables:
      - sql: select 路段编号, avg(拥堵指数) from 路段运行指标 where 时间 like '2026-07-22%' group by 1 order by 2 desc limit 3
        top: true
        rows: [[S001, 0.1431], [S009, 0.1006], [S008, 0.0544]]
  - id: it
    before: [S011今天平均车速多少]
    ask: 它有几条车道
    intents: [road_segment_info]
    tables:
      - sql: select 车道数 from 路段信息 where 路段编号 = 'S011'
        rows: [[2]]
  - id: why
    before: [S016现在的车速]
    ask: 为什么会这么堵
    intents: [congestion_diagnosis]
    tools: [diagnose_congestion]
    opens: [E038]
