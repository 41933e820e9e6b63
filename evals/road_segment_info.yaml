# Questions on the road table.
labelled: model
expect:
  intents: [road_segment_info]
  tools: [query_data]
cases:
  - id: profile
    ask: 介绍一下S012这个路段的基本情况
    tables:
      - sql: select 路段编号, 路段名称 from 路段信息 where 路段编号 = 'S012'
        rows: [[S012, 杏园入口匝道]]
  - id: lanes
    ask: S010是几车道
    tables:
      - sql: select 车道数 from 路段信息 where 路段编号 = 'S010'
        rows: [[2]]
  - id: length
    ask: 望川高速东湾段有多长
    tables:
      - sql: select 长度 from 路段信息 where 路段编号 = 'S017'
        rows: [[1800]]
  - id: free-flow
    ask: S019的自由流速度是多少
    tables:
      - sql: select 自由流速度 from 路段信息 where 路段编号 = 'S019'
        rows: [[40]]
  - id: capacity
    ask: 杏园入口匝道的通行能力是多少
    tables:
      - sql: select 通行能力 from 路段信息 where 路段编号 = 'S012'
        rows: [[1400]]
  - id: downstream
    ask: S014的下游是哪个路段
    tables:
      - sql: select 下游路段 from 路段信息 where 路段编号 = 'S014'
        rows: [[S015]]
  - id: in-region
    ask: R4都有哪些路段
    tables:
      - sql: select 路段编号 from 路段信息 where 区域 = 'R4'
        rows: [[S018], [S019], [S020]]
  - id: count
    ask: 云栖快速路一共分几个路段
    tables:
      - sql: select count(*) from 路段信息 where 道路名称 = '云栖快速路'
        rows: [[7]]
  - id: total-length
    ask: 青禾大街总长度多少米
    tables:
      - sql: select sum(长度) from 路段信息 where 道路名称 = '青禾大街'
        rows: [[3850]]
  - id: threshold
    ask: 列出长度超过1300米的路段
    tables:
      - sql: select 路段编号 from 路段信息 where 长度 > 1300
        rows: [[S011], [S013], [S014], [S017]]
  - id: by-type
    ask: 每种道路类型各有几个路段
    tables:
      - sql: select 道路类型, count(*) from 路段信息 group by 1
        rows: [[主干路, 5], [匝道, 1], [快速路, 6], [次干路, 3], [高速公路, 5]]
  - id: longest
    ask: 最长的路段是哪一个
    tables:
      - sql: select 路段编号, 长度 from 路段信息 order by 2 desc limit 1
        top: true
        rows: [[S017, 1800]]
