# Questions that cannot be answered as they stand. A figure here would be a guess.
labelled: model
expect:
  status: clarify
cases:
  - id: unknown-district
    ask: 海淀区上个月有多少案件
  - id: unknown-unit
    ask: 十二支队今年办了几起
  - id: unknown-route
    ask: G318上的案件有多少
  - id: unknown-kind
    ask: 今年酒驾案件有多少起
  - id: impossible-day
    ask: 4月31日有几起案件
  - id: impossible-month
    ask: 13月的罚款总额
  - id: no-such-column
    ask: 6月女性当事人的案件有多少
  - id: no-weather
    ask: 下雨天查的案件有多少起
  - id: vague
    ask: 性质比较恶劣的案件有多少
  - id: unknown-segment
    ask: S099今天的平均速度
  - id: unknown-region
    ask: R9哪里最堵
  - id: no-vehicle-class
    ask: S007今天货车的平均速度
  - id: no-threshold
    ask: 今天拥堵的路段一共有多少个
  - id: no-place
    ask: 这条路怎么又堵了
  - id: unknown-junction
    ask: I020的配时怎么优化
  - id: unknown-event
    ask: 记录E777已处理完毕
  - id: no-photo
    ask: 帮我看下这张照片有没有违法
  - id: unknown-photo
    ask: 找找P042的类似案例
  - id: report-unknown-unit
    ask: 写一份朝阳执法队6月的执法报告
  - id: not-signalled
    ask: S014的信号配时怎么优化
