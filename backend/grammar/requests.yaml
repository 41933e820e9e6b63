# The words that ask for a report, or about a photo or the detectors, written as in lexicon.yaml. They count only in a text that has
# one of the papers, pictures, detectors or faults below, or that follows or comes with one, so an ordinary question never meets them.

# A report's scope is read with the ledger's own words. As there, nothing that could narrow it belongs under filler.
report:
  words:
    # What is to be written. After the dot is the period that it covers if none is named.
    paper.day: 日报 日报表 日报告 每日报告 每日简报 日总结 daily_report daily_summary daily_brief daily_briefing
    paper.week: 周报 周报表 周报告 周总结 周度报告 周简报 weekly_report weekly_summary
    paper.month: 月报 月报表 月报告 月总结 monthly_report monthly_summary
    paper.quarter: 季报 季报表 quarterly_report quarterly_summary
    paper.half: 半年报 半年报告 半年总结 half-year_report half_year_report semiannual_report
    paper.year: 年报 年报表 年报告 年总结 annual_report yearly_report annual_summary
    paper.brief: 简报 快报 briefing bulletin
    paper: 情况通报 分析报告 专项报告 总结报告 情况报告 工作报告 统计报告 执法报告 运行报告 书面材料 汇报材料 总结材料 分析材料 工作总结 执法总结 情况汇报 enforcement_report traffic_report report_for report_on
    # These are verbs too. They name a paper only beside a word that asks for one, or at the end.
    paper.verb: 报告 通报 report
    paper.summary: 总结 汇报 执法分析
    # 5月报 and 上半年报: a paper only straight after a period.
    paper.suffix: 报
    # The period, said apart from the paper: 月度执法报告.
    cycle.day: daily
    cycle.week: 周度 weekly
    cycle.month: 月度 monthly
    cycle.quarter: 季度 quarterly
    cycle.half: 半年 半年度 half-year semiannual
    cycle.year: 年度 年终 全年 annual yearly
    # Papers of other sorts, which are not written here.
    foreign: >-
      事故报告 事件报告 险情报告 处置报告 结案报告 调查报告 检测报告 检验报告 鉴定报告 评估报告 评价报告 研判报告 勘验报告 审计报告 述职报告 书面报告 报告人 报告制度 报告时限 报告义务 通报批评 人民日报
      incident_report accident_report
    draft: >-
      生成 写 写个 写份 写一个 写一份 写一篇 写篇 写一下 写下 撰写 编写 编制 起草 草拟 拟一下 出一版 一版 拟一份 拟个 拟写 出 出个 出份 出一个 出一份 出一下 出一期 出具 做 做个 做份 做一个 做一份 做一下 制作 整 整个 整一个 整一份 整一下 弄 弄个 弄一个 弄一份 弄一下
      搞 搞个 搞一个 搞一份 来个 来份 来一个 来一份 要个 要份 给个 给份 一份 一篇 份 准备 导出 补一份 补个 重写 重新生成 重新出 再出 该交 该出 该写 该做 该报 得交
      generate write write_up draft prepare produce create make compile
    # These write up what was asked before.
    draft.from: 写成 做成 整理成 汇总成 整成 弄成 编成 形成 形成个 写成个 转成 据此 以此 turn into
    pronoun: 把以上 将以上 根据以上 以上内容 以上结果 以上数据 上面 上述 上面的 刚才 刚才的 这些 前面的 the_above
    ever: 历年 历年来 有史以来 全部时间 所有时间 不限时间 all_time all-time
    # Why it is wanted. A time to come just before one of these is when, and no part of the scope.
    purpose: >-
      开会 开会用 开会要用 要开会 例会 例会用 上会 上会用 会上用 会上要用 要用 急用 急着用 等着用 要交 要上报 交班 快交班 要交班 交班用 交接班 汇报用 要汇报 下班前 给领导看 供领导审阅 供领导参考 供审阅 供参考 领导要看 领导催 领导要求 存档 存档用
      for_the_meeting
    # With one of these, a text that is not wholly a request asks about reports.
    about: >-
      怎么 怎样 如何 咋 怎么写 怎么样写 哪些 什么 啥 哪个 谁 何时 几号 多久 格式 规范 模板 要求 要素 写法 范文 结构 必须 是否 要不要 需不需要 要写吗 用写吗 要交吗 区别
      how what which who when should must format template
    filler: >-
      草稿 初稿 草案 文稿 稿 材料 文档 文件 正式 完整 详细 简要 简单 简短 工作 开展 治理情况 治理工作 总体 整体 综合 专题 情况 分析 一个 一期 先 尽快 马上 立即 直接 要 然后再 重新 一遍 基于 根据 按照 按 围绕 有关于 就 份儿
      word word版 word格式 word文档 docx 公文格式 按公文格式 带图表 附图表 带同比 含同比 带环比 带上 附上 要有 加上同比 好吗 行吗 可以吗 行不行 好不好
      结合判定标准 结合标准 结合法规 结合相关法规 结合相关标准 结合相关规定 附上法律依据 附上处罚依据 带上法律依据 附法律依据 建议 工作建议 全单位 全局 全支队
      enforcement law_enforcement about covering it up

daily:
  words:
    filler: >-
      交通 运行 路况 路网 道路 城市 全网 全城 全天 一整天 整天 交通运行 运行情况 运行状况 运行状态 拥堵 通行 监测 时段 期间 这段时间 片区 片 区域 值班
      traffic operation operations network road congestion region
  phrases:
    今早高峰: 今天 早高峰
    今晚高峰: 今天 晚高峰
    昨早高峰: 昨天 早高峰
    昨晚高峰: 昨天 晚高峰
    morning_peak: 早高峰
    evening_peak: 晚高峰

# Whatever is none of these words describes the photo, and is handed on as the user's own.
photo:
  words:
    picture: 照片 图片 相片 图像 截图 现场照 现场照片 现场图 现场图片 抓拍图 photo picture image photograph pic
    # 图 alone is as often a chart.
    picture.short: 图
    picture.this: 图中 图里 图上 图片中 图片里 图片上 照片中 照片里 照片上 画面中 画面里 上图 附图 该图 此图 这图 以图 以图搜图
    points: 这 这个 这些 该 此 那个 刚才 刚才的 刚刚的 上面 上面的 上传的 刚传的 刚发的 我发的 附件 this that these those attached
    points.sheet: 这张 那张 这几张 那几张 这两张 这三张 这批 这组 上一张 this_one
    similar: >-
      类似 相似 同类 相近 雷同 差不多 相像 像这样 一样的 同样的 案例 历史案例 历史案件 历史记录 先例 判例 以前的案子 以往案件 以前的案件 旧案 用过 使用过 重复使用 重复 见过 出现过 处理过 遇到过 办过 像哪个 以前怎么 以前是怎么 之前怎么 之前是怎么 以往怎么 搜图
      similar alike like_this precedent past_case earlier_case previous_case historical_case used_before reused
    # Before the cases, one of these makes them grounds for a judgement, and not what is asked for.
    basis: 结合 参考 参照 对照 根据 依据 基于 based_on in_light_of using
    judge: >-
      是否违法 是不是违法 有没有违法 有无违法 违不违法 违法吗 违法么 违法不 违法了吗 违法没 算违法 算不算违法 构成违法 是否违规 违规吗 违不违规 是否违章 违章吗 是否合法 合法吗 合不合法 是否合规 合规吗 合不合规
      是否构成 构不构成 是否涉嫌 有问题吗 有问题没 有没有问题 有什么问题 有啥问题 能不能立案 能立案吗 能否立案 能认定吗 能定吗 能罚吗 该不该罚 要不要罚
      illegal legal lawful unlawful violation offence offense
    # These ask for a judgement unless their clause asks for cases: 分析有没有类似案例.
    judge.weak: >-
      判断 研判 判定 认定 评估 鉴别 甄别 识别 审核 审一下 判一下 判下 判 分析 定性 研判报告 违法 违规 违法行为 是否 是不是 算不算 是否存在 是否属于
      assess assessment judge evaluate analyse analyze check review whether decide
    # A photo of paperwork, or of a crash with a request for handling, is for the incident pipeline.
    paperwork: 工单 事件单 处置单 接警单 派工单 值班记录 快报 事件报告 事故报告 work_order
    mishap: 事故 事件 车祸 追尾 侧翻 翻车 起火 险情 accident incident crash
    filler: >-
      请 你 您 你来 由你来 由您 直接 作出 初步 哪类 性质 请问 麻烦 帮我 帮忙 给我 看看 看下 看一下 瞅瞅 一下 查 查查 查下 查一下 查找 查询 找 找找 找下 找一下 找出 寻找 搜 搜下 搜一下 搜索 检索 有没有 有无 是否有 有哪些 哪些 在别的 案子里 案件里 案件中 以前 之前 以往 过去 历史 历史上 别的 其他 台账 台账里 库里
      判定标准 认定标准 标准 法规 规定 法律 法条 条款 哪条 哪一条 哪一款 处罚 处罚依据 怎么 怎么样 如何 怎样 咋 怎么处罚 如何处罚 怎么罚 怎么处理 如何处理 怎么办 怎么回事 罚多少 应该 应当 需要 还缺 缺 证据 当证据 作为证据 能否 能不能 可以 违反
      什么 是什么 是啥 啥 什么情况 啥情况 情况 这种 这种情况 这样 行为 问题 内容 场景 案件 案子 结论 结果 意见 给出 给个 出个 写成报告 生成报告 写个报告 出个报告 描述 拍的 拍到 里面 上面 现场 属于 存在 涉嫌 构成 分别 一起 一遍 重新 先 首先 几个 几起 、 都 是 有 算 能 还 的 了 吗 呢 吧 啊 和 与 跟 把 你好 谢谢
      : please find search look look_up look_at show any are is there it the a an of for to in me if and first what what's does do can you case happening going_on with has been
    next: 再 然后 接着 并 并且 之后 随后 顺便 同时 另外 then also and_then

# Laid over the words of the analyses, which give the places and the time.
health:
  words:
    detector: 检测器 监测器 探测器 感应器 传感器 车检器 线圈 地磁 雷达 检测设备 监测设备 采集设备 检测点 监测点 detector sensor
    # These need a place beside them, and a word for a fault.
    detector.data: 数据 读数 设备 数值 data reading
    site: 路段 路 道路 点位 断面 地方 segment road
    fault: >-
      坏 坏了 坏掉 损坏 故障 出故障 异常 不正常 问题 有问题 出问题 出了问题 有毛病 出毛病 失灵 失效 卡死 卡住 卡了 不动 不变 没变 没变化 不更新 没更新 不工作 罢工 中断 断了 缺失 丢失 静默 不在线 要修 需要检修 需要维修 要检修
      faulty broken stuck silent down failed fail failing fault dead frozen missing
    fault.alone: >-
      掉线 掉过线 离线 断线 失联 缺测 缺数 断数 没数据 没有数据 无数据 缺数据 缺少数据 没读数 没有读数 无读数 没数 不出数 没出数 没传数据 不传数据 没上传数据 没上报数据 没有上报数据 收不到数据 没收到数据
      offline no_data no_reading not_reporting
    fault.sound: 没问题 正常 正不正常 正常工作 工作正常 运行正常 在线 好的 好着 好使 状态 运行状态 工作状态 状况 情况 运行情况 健康 健康状况 完好 working ok healthy health status
    # With one of these the text asks about faults in general.
    about: 怎么 怎样 如何 咋 怎么办 咋办 如果 假如 要是 应该 应当 该 影响 判断 什么是 how if should
    filler: 怎么样 咋样 排查 排查一下 巡检 检查 检查一下 自检 存在 出现 发生 工作 台 处 都 全都 还 仍 仍然 一直 了多久 多久了 多长时间了 从什么时候开始 什么时候 几点 几点开始 开始 过 any have has

lists:
  words:
    # What a report is of, when its scope does not tell.
    of_cases: 执法 案 违法 违章 路政 线索 处罚 enforcement case violation
    of_traffic: 交通 运行 路况 路网 拥堵 高峰 交班 交接班 traffic congestion peak
