# Questions that the shipped guides answer. The section that does must be among the first three citations.
labelled: model
expect:
  intents: [knowledge_qa]
  tools: [search_knowledge]
  cites_within: 3
cases:
  - id: overload
    ask: 超限和超载是一回事吗
    cites: [超限与超载有什么区别]
  - id: overload-evidence
    ask: 查超限车要固定哪些证据
    cites: [认定超限需要哪些证据]
  - id: overload-penalty
    ask: 货车超限运输按规定怎么处罚
    cites: [违法超限运输如何处罚]
  - id: evade
    ask: 司机故意绕开治超站逃避检测怎么处理
    cites: [逃避超限检测]
  - id: stall
    ask: 在国道边摆摊卖西瓜会受到什么处罚
    cites: [摆摊设点如何处罚]
  - id: grain
    ask: 村民在公路上晒粮食算不算违法
    cites: [打场晒粮]
  - id: no-owner
    ask: 路上堆的东西找不到主人，能直接清走吗
    cites: [找不到堆放人]
  - id: repair-first
    ask: 水管爆了抢修，可以先挖路再补手续吗
    cites: [先挖后批]
  - id: control-zone
    ask: 离公路多远才允许盖房子
    cites: [建筑控制区的范围]
  - id: billboard
    ask: 未经许可在公路用地立广告牌该怎么罚
    cites: [非公路标志如何处罚]
  - id: crossing
    ask: 私自在公路上开道口有什么法律后果
    cites: [擅自增设道口如何处罚]
  - id: guardrail
    ask: 撞坏护栏除了罚款还要赔偿吗
    cites: [处罚与赔偿]
  - id: spill
    ask: 渣土车遗撒归哪个部门管
    cites: [由哪个部门处理]
  - id: maintenance
    ask: 怎么区分正常养护施工和违法占路
    cites: [如何区分合法养护]
  - id: wrong-way
    ask: 养护车作业时允许逆行吗
    cites: [养护车辆能否逆行]
  - id: camera
    ask: 电子监控拍到的记录能直接作为处罚依据吗
    cites: [监控记录怎样才能]
  - id: leniency
    ask: 什么情况下可以不予处罚
    cites: [不予处罚或者从轻]
  - id: impound
    ask: 扣车需要履行什么程序
    cites: [扣留车辆]
  - id: levels
    ask: 交通拥堵分几个等级，标准是什么
    cites: [拥堵等级如何划分]
  - id: recurring
    ask: 常发性拥堵和偶发性拥堵的区别在哪
    cites: [常发性拥堵与偶发性]
  - id: split
    ask: 绿信比是什么意思
    cites: [绿信比、相位差]
  - id: green-wave
    ask: 做绿波协调要注意什么
    cites: [绿波协调]
  - id: secondary
    ask: 高速上出了事故怎样防止二次事故
    cites: [防止二次事故]
  - id: cordon
    ask: 危化品泄漏时警戒范围该划多大
    cites: [警戒和疏散范围]
  - id: first-report
    ask: 突发事件首报应当包含哪些内容
    cites: [首报模板]
  - id: twin
    ask: 数字孪生能给交通管理带来什么
    cites: [数字孪生在交通管理中]
  - id: out-of-scope
    ask: 个人所得税专项附加扣除的标准是什么
    status: no_evidence
  - id: absent-law
    ask: 《海商法》第二百条是怎么规定的
    status: no_evidence
