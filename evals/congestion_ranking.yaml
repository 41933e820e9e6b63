# Rankings by mean congestion index.
labelled: model
expect:
  intents: [congestion_ranking]
  tools: [query_data]
cases:
  - id: today
    ask: 今天全天堵得最厉害的是哪些路段
    tables:
      - sql: select 路段编号, avg(拥堵指数) from 路段运行指标 where 时间 like '2026-07-24%' group by 1 order by 2 desc limit 3
        top: true
        rows: [[S009, 0.0963], [S001, 0.0692], [S010, 0.0553]]
  - id: now
    ask: 这会儿哪条路段最堵
    tables:
      - sql: select 路段编号, avg(拥堵指数) from 路段运行指标 where 时间 = '2026-07-24 17:30' group by 1 order by 2 desc limit 1
        top: true
        rows: [[S015, 0.93]]
  - id: top-five
    ask: 昨天拥堵前五名的路段
    tables:
      - sql: select 路段编号, avg(拥堵指数) from 路段运行指标 where 时间 like '2026-07-23%' group by 1 order by 2 desc limit 5
        top: true
        rows: [[S009, 0.1473], [S001, 0.1174], [S008, 0.0792], [S010, 0.0713], [S011, 0.0527]]
  - id: in-region
    ask: R2里面今天最堵的两个路段
    tables:
      - sql: select 路段编号, avg(拥堵指数) from 路段运行指标 where 时间 like '2026-07-24%' and 区域 = 'R2' group by 1 order by 2 desc limit 2
        top: true
        rows: [[S009, 0.0963], [S010, 0.0553]]
  - id: regions
    ask: 昨天哪个区域堵得最严重
    tables:
      - sql: select 区域, avg(拥堵指数) from 路段运行指标 where 时间 like '2026-07-23%' group by 1 order by 2 desc limit 1
        top: true
        rows: [[R2, 0.0584]]
  - id: morning-peak
    ask: 今天早高峰拥堵路段排名
    tables:
      - sql: select 路段编号, avg(拥堵指数) from 路段运行指标 where 时间 like '2026-07-24%' and time(时间) >= '07:00' and time(时间) < '09:00' group by 1 order by 2 desc limit 3
        top: true
        rows: [[S009, 0.3962], [S003, 0.2642], [S010, 0.1546]]
  - id: evening-peak
    ask: 周三晚高峰最拥堵的3个路段
    tables:
      - sql: select 路段编号, avg(拥堵指数) from 路段运行指标 where 时间 like '2026-07-22%' and time(时间) >= '17:00' and time(时间) < '19:00' group by 1 order by 2 desc limit 3
        top: true
        rows: [[S001, 0.8362], [S009, 0.725], [S008, 0.495]]
  - id: on-road
    ask: 青禾大街哪一段今天最堵
    tables:
      - sql: select 路段编号, avg(拥堵指数) from 路段运行指标 where 时间 like '2026-07-24%' and 路段编号 in (select 路段编号 from 路段信息 where 道路名称 = '青禾大街') group by 1 order by 2 desc limit 1
        top: true
        rows: [[S001, 0.0692]]
  - id: last-week
    ask: 上周最拥堵的路段Top3
    tables:
      - sql: select 路段编号, avg(拥堵指数) from 路段运行指标 where 时间 >= '2026-07-13' and 时间 < '2026-07-20' group by 1 order by 2 desc limit 3
        top: true
        rows: [[S009, 0.1002], [S001, 0.0952], [S008, 0.0706]]
  - id: rainy-day
    ask: 7月13日各区域拥堵排行
    tables:
      - sql: select 区域, avg(拥堵指数) from 路段运行指标 where 时间 like '2026-07-13%' group by 1 order by 2 desc limit 4
        top: true
        rows: [[R2, 0.0889], [R1, 0.0374], [R3, 0.0145], [R4, 0.0136]]
  - id: freest
    ask: 7月21日最通畅的区域是哪个
    tables:
      - sql: select 区域, avg(拥堵指数) from 路段运行指标 where 时间 like '2026-07-21%' group by 1 order by 2 asc limit 1
        top: true
        rows: [[R4, 0.0142]]
  - id: english
    ask: "Which segments were the most congested yesterday?"
    tables:
      - sql: select 路段编号, avg(拥堵指数) from 路段运行指标 where 时间 like '2026-07-23%' group by 1 order by 2 desc limit 3
        top: true
        rows: [[S009, 0.1473], [S001, 0.1174], [S008, 0.0792]]
