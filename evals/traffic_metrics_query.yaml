# Questions on detector readings. With no period they are about the latest day.
labelled: model
expect:
  intents: [traffic_metrics_query]
  tools: [query_data]
cases:
  - id: region
    ask: R3区域今天的平均车速是多少
    tables:
      - sql: select avg(平均速度) from 路段运行指标 where 时间 like '2026-07-24%' and 区域 = 'R3'
        rows: [[97.9262]]
  - id: no-period
    ask: S011的平均占有率多少
    tables:
      - sql: select avg(占有率) from 路段运行指标 where 时间 like '2026-07-24%' and 路段编号 = 'S011'
        rows: [[8.2896]]
  - id: now
    ask: S014现在车速多少
    tables:
      - sql: select 平均速度 from 路段运行指标 where 时间 = '2026-07-24 17:30' and 路段编号 = 'S014'
        rows: [[17.1]]
  - id: yesterday
    ask: 昨天S009的平均速度
    tables:
      - sql: select avg(平均速度) from 路段运行指标 where 时间 like '2026-07-23%' and 路段编号 = 'S009'
        rows: [[68.6976]]
  - id: morning-peak
    ask: 今天早高峰R2的平均拥堵指数
    tables:
      - sql: select avg(拥堵指数) from 路段运行指标 where 时间 like '2026-07-24%' and time(时间) >= '07:00' and time(时间) < '09:00' and 区域 = 'R2'
        rows: [[0.1108]]
  - id: evening-peak
    ask: 7月22日晚高峰S001平均车速多少
    tables:
      - sql: select avg(平均速度) from 路段运行指标 where 时间 like '2026-07-22%' and time(时间) >= '17:00' and time(时间) < '19:00' and 路段编号 = 'S001'
        rows: [[8.1625]]
  - id: lowest
    ask: S016今天最低速度是多少
    tables:
      - sql: select min(平均速度) from 路段运行指标 where 时间 like '2026-07-24%' and 路段编号 = 'S016'
        rows: [[7.3]]
  - id: highest-flow
    ask: S007昨天的最大流量
    tables:
      - sql: select max(流量) from 路段运行指标 where 时间 like '2026-07-23%' and 路段编号 = 'S007'
        rows: [[3312]]
  - id: road-name
    ask: 望川高速昨天平均速度多少
    tables:
      - sql: select avg(平均速度) from 路段运行指标 where 时间 like '2026-07-23%' and 路段编号 in (select 路段编号 from 路段信息 where 道路名称 = '望川高速')
        rows: [[98.008]]
  - id: segment-name
    ask: 棠溪路南段今天的平均流量
    tables:
      - sql: select avg(流量) from 路段运行指标 where 时间 like '2026-07-24%' and 路段编号 = 'S018'
        rows: [[451.6777]]
  - id: road-type
    ask: 今天快速路的平均车速
    tables:
      - sql: select avg(平均速度) from 路段运行指标 where 时间 like '2026-07-24%' and 路段编号 in (select 路段编号 from 路段信息 where 道路类型 = '快速路')
        rows: [[76.9708]]
  - id: by-region
    ask: 昨天各区域的平均速度分别是多少
    tables:
      - sql: select 区域, avg(平均速度) from 路段运行指标 where 时间 like '2026-07-23%' group by 1
        rows: [[R1, 48.9099], [R2, 70.2203], [R3, 98.008], [R4, 39.9657]]
  - id: by-day
    ask: S010最近5天每天的平均速度
    tables:
      - sql: select date(时间), avg(平均速度) from 路段运行指标 where 时间 >= '2026-07-20' and 路段编号 = 'S010' group by 1
        rows:
          - ["2026-07-20", 76.1358]
          - ["2026-07-21", 76.0528]
          - ["2026-07-22", 76.1497]
          - ["2026-07-23", 74.6663]
          - ["2026-07-24", 75.7583]
  - id: by-hour
    ask: 7月20日S008每小时的平均流量
    tables:
      - sql: select cast(strftime('%H', 时间) as integer), avg(流量) from 路段运行指标 where 时间 like '2026-07-20%' and 路段编号 = 'S008' group by 1
        rows:
          - [0, 513]
          - [1, 320]
          - [2, 220]
          - [3, 205]
          - [4, 332]
          - [5, 907]
          - [6, 2106]
          - [7, 3505]
          - [8, 3484]
          - [9, 2978]
          - [10, 2531]
          - [11, 2421]
          - [12, 2385]
          - [13, 2446]
          - [14, 2688]
          - [15, 3021]
          - [16, 3598]
          - [17, 3683]
          - [18, 3373]
          - [19, 2688]
          - [20, 2044]
          - [21, 1650]
          - [22, 1164]
          - [23, 774]
  - id: clock
    ask: 7月15日10点到11点S015的平均速度
    tables:
      - sql: select avg(平均速度) from 路段运行指标 where 时间 like '2026-07-15%' and time(时间) >= '10:00' and time(时间) < '11:00' and 路段编号 = 'S015'
        rows: [[27.975]]
  - id: last-week
    ask: 上周R4的平均行程时间指数
    tables:
      - sql: select avg(行程时间指数) from 路段运行指标 where 时间 >= '2026-07-13' and 时间 < '2026-07-20' and 区域 = 'R4'
        rows: [[1.0215]]
  - id: two-measures
    ask: S003昨天的平均速度和平均占有率
    tables:
      - sql: select avg(平均速度), avg(占有率) from 路段运行指标 where 时间 like '2026-07-23%' and 路段编号 = 'S003'
        rows: [[50.0469, 3.2288]]
  - id: busiest
    ask: 昨天平均流量最大的路段是哪个
    tables:
      - sql: select 路段编号, avg(流量) from 路段运行指标 where 时间 like '2026-07-23%' group by 1 order by 2 desc limit 1
        top: true
        rows: [[S014, 2152.1667]]
  - id: compare
    ask: S002在7月22日的平均速度比7月21日高多少
    tables:
      - sql: select a, b, a - b, 100.0 * (a - b) / b from (select avg(平均速度) a from 路段运行指标 where 时间 like '2026-07-22%' and 路段编号 = 'S002'), (select avg(平均速度) b from 路段运行指标 where 时间 like '2026-07-21%' and 路段编号 = 'S002')
        rows: [[50.0094, 50.0573, -0.0479, -0.0957]]
  - id: english
    ask: "What was the average speed in R2 yesterday?"
    tables:
      - sql: select avg(平均速度) from 路段运行指标 where 时间 like '2026-07-23%' and 区域 = 'R2'
        rows: [[70.2203]]
