# Questions on logged events.
labelled: model
expect:
  intents: [traffic_event_query]
  tools: [query_data]
cases:
  - id: open
    ask: 还有哪些事件未处理
    tables:
      - sql: select 事件编号 from 交通事件 where 状态 = '未处理'
        rows: [[E038], [E039]]
  - id: processing
    ask: 列一下处理中的交通事件
    tables:
      - sql: select 事件编号 from 交通事件 where 状态 = '处理中'
        rows: [[E010], [E037]]
  - id: unresolved
    ask: 没解决的事件还剩几个
    tables:
      - sql: select count(*) from 交通事件 where 状态 <> '已解决'
        rows: [[4]]
  - id: today
    ask: 今天路网上发生了哪些事件
    tables:
      - sql: select 事件编号 from 交通事件 where 发生时间 like '2026-07-24%'
        rows: [[E035], [E036], [E037], [E038], [E039]]
  - id: crashes
    ask: 7月份一共发生几起交通事故
    tables:
      - sql: select count(*) from 交通事件 where 发生时间 like '2026-07%' and 事件类型 = '事故'
        rows: [[9]]
  - id: region
    ask: R3上周有哪些事件
    tables:
      - sql: select 事件编号 from 交通事件 where 区域 = 'R3' and date(发生时间) between '2026-07-13' and '2026-07-19'
        rows: [[E022], [E027]]
  - id: segment
    ask: S007出过哪些事件
    tables:
      - sql: select 事件编号 from 交通事件 where 路段编号 = 'S007'
        rows: [[E006], [E031], [E036]]
  - id: severe
    ask: 严重程度为高的事件有几起
    tables:
      - sql: select count(*) from 交通事件 where 严重程度 = '高'
        rows: [[4]]
  - id: by-type
    ask: 各类型交通事件分别有多少起
    tables:
      - sql: select 事件类型, count(*) from 交通事件 group by 1
        rows: [[事故, 10], [交通管制, 2], [信号故障, 2], [大流量, 2], [恶劣天气, 3], [抛洒物, 5], [施工, 4], [车辆故障, 6], [违停, 5]]
  - id: most
    ask: 哪个区域的交通事件最多
    tables:
      - sql: select 区域, count(*) from 交通事件 group by 1 order by 2 desc limit 1
        top: true
        rows: [[R3, 13]]
  - id: lookup
    ask: E025是怎么回事
    tables:
      - sql: select 事件编号, 路段编号 from 交通事件 where 事件编号 = 'E025'
        rows: [[E025, S011]]
  - id: status
    ask: E037现在什么状态
    tables:
      - sql: select 状态 from 交通事件 where 事件编号 = 'E037'
        rows: [[处理中]]
  - id: road
    ask: 棠溪路发生过几次违停
    tables:
      - sql: select count(*) from 交通事件 where 路段编号 in (select 路段编号 from 路段信息 where 道路名称 = '棠溪路') and 事件类型 = '违停'
        rows: [[2]]
  - id: nearby
    ask: S015附近发生过几起事故
    tables:
      - sql: select count(*) from 交通事件 where 路段编号 in ('S014', 'S015', 'S016') and 事件类型 = '事故'
        rows: [[4]]
