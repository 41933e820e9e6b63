# Two requests in one message. Both must be served.
labelled: model
cases:
  - id: count-and-part
    ask: 3月一共多少案件，其中待审核的有多少
    intents: [case_query]
    tables:
      - sql: select count(*), sum(审核状态 = '待审核') from 案件台账 where 发现时间 like '2026-03%'
        rows: [[305, 3]]
  - id: two-periods
    ask: 去年罚款总额是多少？今年案件数是多少？
    intents: [case_query]
    tables:
      - sql: select sum(罚款金额) from 案件台账 where 发现时间 like '2025%'
        rows: [[10034100]]
      - sql: select count(*) from 案件台账 where 发现时间 like '2026%'
        rows: [[2093]]
  - id: count-and-law
    ask: 6月摆摊设点有多少起，这类行为依法怎么处罚
    intents: [case_query, knowledge_qa]
    tools: [query_data, search_knowledge]
    cites: [摆摊设点如何处罚]
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026-06%' and 违法类型 = '摆摊设点'
        rows: [[86]]
  - id: leader-and-law
    ask: 今年最多的违法类型是什么，认定它需要哪些证据
    intents: [case_query, knowledge_qa]
    tools: [query_data, search_knowledge]
    cites: [认定超限需要哪些证据]
    tables:
      - sql: select 违法类型, count(*) from 案件台账 where 发现时间 like '2026%' group by 1 order by 2 desc limit 1
        top: true
        rows: [[超限运输, 634]]
  - id: worst-and-why
    ask: R3现在最堵的是哪个路段，原因是什么
    intents: [congestion_ranking, congestion_diagnosis]
    tools: [query_data, diagnose_congestion]
    says: [E038]
    tables:
      - sql: select 路段编号, avg(拥堵指数) from 路段运行指标 where 时间 = '2026-07-24 17:30' and 区域 = 'R3' group by 1 order by 2 desc limit 1
        top: true
        rows: [[S015, 0.93]]
  - id: speed-and-events
    ask: S003今天平均速度多少，今天有哪些事件
    intents: [traffic_metrics_query, traffic_event_query]
    tables:
      - sql: select avg(平均速度) from 路段运行指标 where 时间 like '2026-07-24%' and 路段编号 = 'S003'
        rows: [[48.663]]
      - sql: select 事件编号 from 交通事件 where 路段编号 = 'S003' and 发生时间 like '2026-07-24%'
        rows: [[E035]]
  - id: lanes-and-speed
    ask: S008有几条车道，现在车速多少
    intents: [road_segment_info, traffic_metrics_query]
    tables:
      - sql: select 车道数 from 路段信息 where 路段编号 = 'S008'
        rows: [[3]]
      - sql: select 平均速度 from 路段运行指标 where 时间 = '2026-07-24 17:30' and 路段编号 = 'S008'
        rows: [[21.9]]
  - id: why-and-next
    ask: S015为啥堵，半小时后能缓解吗
    intents: [congestion_diagnosis, traffic_forecast_query]
    tools: [diagnose_congestion]
    says: [S016, "18:00"]
  - id: plan-and-advice
    ask: I005现在周期多少，有没有优化建议
    intents: [signal_plan_query, signal_optimization]
    tools: [query_data, analyse_signal]
    tables:
      - sql: select 周期时长 from 信号方案 where 路口编号 = 'I005'
        rows: [[80]]
  - id: ledger-and-roads
    ask: 昨天有多少起案件，昨天R1平均车速多少
    intents: [case_query, traffic_metrics_query]
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026-07-23%'
        rows: [[18]]
      - sql: select avg(平均速度) from 路段运行指标 where 时间 like '2026-07-23%' and 区域 = 'R1'
        rows: [[48.9099]]
  - id: log-and-report
    ask: 记录E039现场已恢复正常，再生成今天的交通日报
    intents: [action_record, traffic_daily_report]
    tools: [record_action, review_traffic]
    shows: [现场已恢复正常]
  - id: count-and-report
    ask: 查一下5月延庆区有多少案件，再写成报告
    intents: [enforcement_report]
    tools: [query_data, search_knowledge]
    says: ["14"] # select count(*) from 案件台账 where 发现时间 like '2026-05%' and 行政区 = '延庆区'
