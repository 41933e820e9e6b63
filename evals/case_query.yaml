# Questions on the case ledger.
labelled: model
expect:
  intents: [case_query]
  tools: [query_data]
cases:
  - id: all
    ask: 台账里总共登记了多少起案件
    tables:
      - sql: select count(*) from 案件台账
        rows: [[6130]]
  - id: this-year
    ask: 今年到现在一共查了多少件
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026%'
        rows: [[2093]]
  - id: last-year
    ask: 去年全年的案件总数
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2025%'
        rows: [[4037]]
  - id: bare-month
    ask: 3月份案件数是多少
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026-03%'
        rows: [[305]]
  - id: month-not-yet
    ask: 11月有多少起案子
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2025-11%'
        rows: [[362]]
  - id: yesterday
    ask: 昨天新增了几起案件
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026-07-23%'
        rows: [[18]]
  - id: day-before
    ask: 前天发现的案件有几件
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026-07-22%'
        rows: [[12]]
  - id: this-week
    ask: 这周怀柔区有多少案件
    tables:
      - sql: select count(*) from 案件台账 where date(发现时间) between '2026-07-20' and '2026-07-24' and 行政区 = '怀柔区'
        rows: [[1]]
  - id: last-week
    ask: 上周堆放物品的案件数量
    tables:
      - sql: select count(*) from 案件台账 where date(发现时间) between '2026-07-13' and '2026-07-19' and 违法类型 = '堆放物品'
        rows: [[6]]
  - id: last-days
    ask: 近15天查处摆摊设点多少起
    tables:
      - sql: select count(*) from 案件台账 where date(发现时间) between '2026-07-10' and '2026-07-24' and 违法类型 = '摆摊设点'
        rows: [[48]]
  - id: quarter
    ask: 今年二季度大兴区案件数
    tables:
      - sql: select count(*) from 案件台账 where date(发现时间) between '2026-04-01' and '2026-06-30' and 行政区 = '大兴区'
        rows: [[143]]
  - id: half-year
    ask: 2025年下半年超限运输案件有多少
    tables:
      - sql: select count(*) from 案件台账 where date(发现时间) between '2025-07-01' and '2025-12-31' and 违法类型 = '超限运输'
        rows: [[687]]
  - id: ten-days
    ask: 4月中旬共有多少起案件
    tables:
      - sql: select count(*) from 案件台账 where date(发现时间) between '2026-04-11' and '2026-04-20'
        rows: [[117]]
  - id: day-range
    ask: 5月1日到5月5日期间的案件数
    tables:
      - sql: select count(*) from 案件台账 where date(发现时间) between '2026-05-01' and '2026-05-05'
        rows: [[35]]
  - id: before
    ask: 2025年4月之前有多少案件
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 < '2025-04'
        rows: [[603]]
  - id: since
    ask: 6月15日以来顺义区查了多少起
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 >= '2026-06-15' and 行政区 = '顺义区'
        rows: [[65]]
  - id: weekends
    ask: 6月周末发现的案件有多少
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026-06%' and strftime('%w', 发现时间) in ('0', '6')
        rows: [[60]]
  - id: clock
    ask: 今年14点到16点发现的案件有多少
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026%' and time(发现时间) >= '14:00' and time(发现时间) < '16:00'
        rows: [[311]]
  - id: unit-part
    ask: 门头沟执法队今年办了多少案子
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026%' and 执法单位 = '九支队门头沟执法队'
        rows: [[53]]
  - id: detachment
    ask: 九支队去年一共多少案件
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2025%' and 执法单位 like '九支队%'
        rows: [[1477]]
  - id: route-code
    ask: G1上有多少起案件
    tables:
      - sql: select count(*) from 案件台账 where 路线 = 'G1京哈高速'
        rows: [[108]]
  - id: route-name
    ask: 顺平路今年的遗撒案件有几起
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026%' and 路线 = 'S305顺平路' and 违法类型 = '遗撒污染路面'
        rows: [[26]]
  - id: source
    ask: 12328热线转来的案件一共多少
    tables:
      - sql: select count(*) from 案件台账 where 线索来源 = '12328热线'
        rows: [[244]]
  - id: pending
    ask: 房山区还有多少案件待审核
    tables:
      - sql: select count(*) from 案件台账 where 行政区 = '房山区' and 审核状态 = '待审核'
        rows: [[30]]
  - id: not-confirmed
    ask: 今年未确认违法的有多少件
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026%' and 审核状态 = '未确认违法'
        rows: [[341]]
  - id: except
    ask: 6月除了超限运输还有多少案件
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026-06%' and 违法类型 <> '超限运输'
        rows: [[293]]
  - id: stakes
    ask: G101的K60到K80之间有多少案件
    tables:
      - sql: select count(*) from 案件台账 where 路线 = 'G101京沈线' and cast(substr(桩号, 2, instr(桩号, '+') - 2) as integer) * 1000 + substr(桩号, -3) between 60000 and 80000
        rows: [[167]]
  - id: text
    ask: 案情描述里提到“护栏”的案件有多少
    tables:
      - sql: select count(*) from 案件台账 where 案情描述 like '%护栏%'
        rows: [[382]]
  - id: empty-cell
    ask: 今年车牌号为空的案件有多少
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026%' and 车牌号 is null
        rows: [[804]]
  - id: none
    ask: 延庆区G103上有多少案件
    tables:
      - sql: select count(*) from 案件台账 where 行政区 = '延庆区' and 路线 = 'G103京滨线'
        rows: [[0]]
  - id: fine-total
    ask: 今年上半年罚款合计多少钱
    tables:
      - sql: select sum(罚款金额) from 案件台账 where date(发现时间) between '2026-01-01' and '2026-06-30'
        rows: [[4597600]]
  - id: fine-mean
    ask: 擅自占用挖掘公路的案件平均罚款金额是多少
    tables:
      - sql: select avg(罚款金额) from 案件台账 where 违法类型 = '擅自占用挖掘公路'
        rows: [[10829.3515]]
  - id: fine-max
    ask: 平谷区单笔罚款最高是多少
    tables:
      - sql: select max(罚款金额) from 案件台账 where 行政区 = '平谷区'
        rows: [[15000]]
  - id: bound-included
    ask: 罚款5000元以上的案件有多少起
    tables:
      - sql: select count(*) from 案件台账 where 罚款金额 >= 5000
        rows: [[1140]]
  - id: bound-excluded
    ask: 罚款超过五千的案件有多少起
    tables:
      - sql: select count(*) from 案件台账 where 罚款金额 > 5000
        rows: [[830]]
  - id: between
    ask: 去年罚款在1000到3000元之间的有几件
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2025%' and 罚款金额 between 1000 and 3000
        rows: [[1305]]
  - id: distinct
    ask: 昌平区的案件涉及几条路线
    tables:
      - sql: select count(distinct 路线) from 案件台账 where 行政区 = '昌平区'
        rows: [[3]]
  - id: distinct-plates
    ask: 6月超限案件涉及多少个不同的车牌号
    tables:
      - sql: select count(distinct 车牌号) from 案件台账 where 发现时间 like '2026-06%' and 违法类型 = '超限运输'
        rows: [[101]]
  - id: by-unit
    ask: 4月各执法队分别办了多少案件
    tables:
      - sql: select 执法单位, count(*) from 案件台账 where 发现时间 like '2026-04%' group by 1
        rows:
          - [九支队大兴执法队, 47]
          - [九支队延庆执法队, 18]
          - [九支队房山执法队, 41]
          - [九支队昌平执法队, 24]
          - [九支队门头沟执法队, 10]
          - [十支队密云执法队, 63]
          - [十支队平谷执法队, 22]
          - [十支队怀柔执法队, 55]
          - [十支队通州执法队, 78]
          - [十支队顺义执法队, 46]
  - id: by-month
    ask: 今年通州区每个月的案件数
    tables:
      - sql: select substr(发现时间, 1, 7), count(*) from 案件台账 where 发现时间 like '2026%' and 行政区 = '通州区' group by 1
        rows:
          - ["2026-01", 36]
          - ["2026-02", 15]
          - ["2026-03", 57]
          - ["2026-04", 78]
          - ["2026-05", 91]
          - ["2026-06", 73]
          - ["2026-07", 63]
  - id: by-source
    ask: 按线索来源统计一下去年的罚款总额
    tables:
      - sql: select 线索来源, sum(罚款金额) from 案件台账 where 发现时间 like '2025%' group by 1
        rows:
          - [12328热线, 417500]
          - [12345热线, 83000]
          - [交管部门移送, 408700]
          - [养护单位上报, 1159900]
          - [日常巡查, 3113900]
          - [治超站检查, 1340500]
          - [群众举报, 346900]
          - [联合执法, 698000]
          - [视频巡查, 460200]
          - [非现场检测, 2005500]
  - id: two-groups
    ask: 6月按违法类型和审核状态统计密云区的案件
    tables:
      - sql: select 违法类型, 审核状态, count(*) from 案件台账 where 发现时间 like '2026-06%' and 行政区 = '密云区' group by 1, 2
        rows:
          - [堆放物品, 确认违法, 3]
          - [损坏公路附属设施, 确认违法, 2]
          - [摆摊设点, 未确认违法, 7]
          - [摆摊设点, 确认违法, 5]
          - [擅自占用挖掘公路, 未确认违法, 2]
          - [擅自占用挖掘公路, 确认违法, 2]
          - [擅自增设平交道口, 确认违法, 1]
          - [擅自设置非公路标志, 待审核, 3]
          - [擅自设置非公路标志, 未确认违法, 3]
          - [擅自设置非公路标志, 确认违法, 2]
          - [超限运输, 未确认违法, 1]
          - [超限运输, 确认违法, 14]
          - [遗撒污染路面, 待审核, 2]
          - [遗撒污染路面, 未确认违法, 1]
          - [遗撒污染路面, 确认违法, 6]
  - id: most
    ask: 今年哪条路线的案件最多
    tables:
      - sql: select 路线, count(*) from 案件台账 where 发现时间 like '2026%' group by 1 order by 2 desc limit 1
        top: true
        rows: [[G101京沈线, 289]]
  - id: fewest
    ask: 去年哪个区案件最少
    tables:
      - sql: select 行政区, count(*) from 案件台账 where 发现时间 like '2025%' group by 1 order by 2 asc limit 1
        top: true
        rows: [[门头沟区, 96]]
  - id: top-fines
    ask: 罚款总额排前三的执法队
    tables:
      - sql: select 执法单位, sum(罚款金额) from 案件台账 group by 1 order by 2 desc limit 3
        top: true
        rows: [[十支队通州执法队, 3058500], [十支队密云执法队, 2131600], [九支队大兴执法队, 1958500]]
  - id: share
    ask: 今年各违法类型占比是多少
    tables:
      - sql: select 违法类型, 100.0 * count(*) / (select count(*) from 案件台账 where 发现时间 like '2026%') from 案件台账 where 发现时间 like '2026%' group by 1
        rows:
          - [堆放物品, 10.8935]
          - [损坏公路附属设施, 10.0334]
          - [摆摊设点, 13.2346]
          - [擅自占用挖掘公路, 7.119]
          - [擅自增设平交道口, 2.4845]
          - [擅自设置非公路标志, 7.3579]
          - [超限运输, 30.2914]
          - [遗撒污染路面, 18.5858]
  - id: rate
    ask: 怀柔区的案件里摆摊设点占百分之多少
    tables:
      - sql: select 100.0 * sum(违法类型 = '摆摊设点') / count(*) from 案件台账 where 行政区 = '怀柔区'
        rows: [[14.9935]]
  - id: per-day
    ask: 4月平均每天多少起案件
    tables:
      - sql: select count(*) / 30.0 from 案件台账 where 发现时间 like '2026-04%'
        rows: [[13.4667]]
  - id: compare
    ask: 4月比3月多了多少案件
    tables:
      - sql: select a, b, a - b, 100.0 * (a - b) / b from (select count(*) a from 案件台账 where 发现时间 like '2026-04%'), (select count(*) b from 案件台账 where 发现时间 like '2026-03%')
        rows: [[404, 305, 99, 32.459]]
  - id: year-on-year
    ask: 5月超限运输案件同比变化多少
    tables:
      - sql: select a, b, a - b, 100.0 * (a - b) / b from (select count(*) a from 案件台账 where 发现时间 like '2026-05%' and 违法类型 = '超限运输'), (select count(*) b from 案件台账 where 发现时间 like '2025-05%' and 违法类型 = '超限运输')
        rows: [[110, 114, -4, -3.5088]]
  - id: list
    ask: 把7月21日大兴区的案件列出来
    tables:
      - sql: select 案件编号 from 案件台账 where 发现时间 like '2026-07-21%' and 行政区 = '大兴区'
        rows: [[京交路政2026-02039], [京交路政2026-02043], [京交路政2026-02044]]
  - id: lookup
    ask: 京交路政2026-01594是什么案子
    tables:
      - sql: select 案件编号, 违法类型 from 案件台账 where 案件编号 = '京交路政2026-01594'
        rows: [[京交路政2026-01594, 堆放物品]]
  - id: english
    ask: "How many cases were there in April 2026?"
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026-04%'
        rows: [[404]]
  - id: traditional
    ask: 去年順義區超限運輸有多少起
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2025%' and 行政区 = '顺义区' and 违法类型 = '超限运输'
        rows: [[141]]
  - id: hurried
    ask: 通州 6月 摆摊 几起
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026-06%' and 行政区 = '通州区' and 违法类型 = '摆摊设点'
        rows: [[17]]
  - id: chatty
    ask: 麻烦帮我瞅一眼，上个月密云那边一共罚了多少钱啊
    tables:
      - sql: select sum(罚款金额) from 案件台账 where 发现时间 like '2026-06%' and 行政区 = '密云区'
        rows: [[122200]]
  - id: slang
    ask: 上个月大车拉超了的逮着多少
    tables:
      - sql: select count(*) from 案件台账 where 发现时间 like '2026-06%' and 违法类型 = '超限运输'
        rows: [[109]]
  - id: second-most
    ask: 今年案件第二多的是哪个区
    tables:
      - sql: select 行政区, count(*) from 案件台账 where 发现时间 like '2026%' group by 1 order by 2 desc LIMIT 1 OFFSET 1
        top: true
        rows: [[密云区, 281]]
