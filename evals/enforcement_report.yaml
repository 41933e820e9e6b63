# The total of the report's scope must be in its text.
labelled: model
expect:
  intents: [enforcement_report]
  tools: [query_data, search_knowledge]
cases:
  - id: month
    ask: 写一份今年4月的执法情况报告
    says: ["404"] # select count(*) from 案件台账 where 发现时间 like '2026-04%'
  - id: monthly
    ask: 该交月报了，帮我生成执法月报
    says: ["402"] # select count(*) from 案件台账 where 发现时间 like '2026-06%'
  - id: unit
    ask: 起草怀柔执法队6月份的案件分析报告
    says: ["48"] # select count(*) from 案件台账 where 发现时间 like '2026-06%' and 行政区 = '怀柔区'
  - id: kind
    ask: 出一份今年一季度摆摊设点专项报告
    says: ["37"] # select count(*) from 案件台账 where date(发现时间) between '2026-01-01' and '2026-03-31' and 违法类型 = '摆摊设点'
  - id: route
    ask: 生成G103去年的执法分析报告
    says: ["308"] # select count(*) from 案件台账 where 发现时间 like '2025%' and 路线 = 'G103京滨线'
  - id: weekly
    ask: 来一份上周的执法周报
    says: ["98"] # select count(*) from 案件台账 where date(发现时间) between '2026-07-13' and '2026-07-19'
  - id: annual
    ask: 2025年执法年报
    says: ["4,037"] # select count(*) from 案件台账 where 发现时间 like '2025%'
  - id: from-question
    before: [大兴区5月份查了多少案件]
    ask: 就按这个范围写成报告
    says: ["46"] # select count(*) from 案件台账 where 发现时间 like '2026-05%' and 行政区 = '大兴区'
  - id: edited
    before: [写一份顺义区4月执法报告]
    ask: 换成3月的
    says: ["35"] # select count(*) from 案件台账 where 发现时间 like '2026-03%' and 行政区 = '顺义区'
