# Questions on the signal plans in use.
labelled: model
expect:
  intents: [signal_plan_query]
  tools: [query_data]
cases:
  - id: cycle
    ask: I003的信号周期是多少秒
    tables:
      - sql: select 周期时长 from 信号方案 where 路口编号 = 'I003'
        rows: [[120]]
  - id: by-name
    ask: 棠溪望湖路口的周期多长
    tables:
      - sql: select 周期时长 from 信号方案 where 路口编号 = 'I005'
        rows: [[80]]
  - id: plan
    ask: 看一下I005现在用的信号方案
    tables:
      - sql: select 路口编号, 周期时长 from 信号方案 where 路口编号 = 'I005'
        rows: [[I005, 80]]
  - id: split
    ask: I003主路绿信比是多少
    tables:
      - sql: select 主路绿信比 from 信号方案 where 路口编号 = 'I003'
        rows: [[0.55]]
  - id: group
    ask: 协调组G1包含哪些路口
    tables:
      - sql: select 路口编号 from 信号方案 where 协调组 = 'G1'
        rows: [[I002], [I003]]
  - id: threshold
    ask: 周期小于100秒的路口有哪些
    tables:
      - sql: select 路口编号 from 信号方案 where 周期时长 < 100
        rows: [[I004], [I005]]
  - id: longest
    ask: 哪个路口的信号周期最长
    tables:
      - sql: select 路口编号, 周期时长 from 信号方案 order by 2 desc limit 1
        top: true
        rows: [[I001, 140]]
  - id: mean
    ask: 所有路口的平均周期是多少
    tables:
      - sql: select avg(周期时长) from 信号方案
        rows: [[108]]
  - id: greens
    ask: I004各相位的绿灯时间
    tables:
      - sql: select 绿灯 from 相位配时 where 路口编号 = 'I004'
        rows: [[26], [8], [18], [8]]
  - id: phases
    ask: I002有几个相位
    tables:
      - sql: select count(*) from 相位配时 where 路口编号 = 'I002'
        rows: [[4]]
