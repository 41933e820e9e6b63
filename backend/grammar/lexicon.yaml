# The words of data questions. Words are separated by spaces; an underscore is a space within a word.
# English words match with a plural ending too. A word stands in one list only.
#
# A word that is not here, and is not a period, a number or something in the data, stops the question.
# So nothing belongs under filler or verb that could narrow a question: 已处罚, 重大 and 雨天 do not.

words:
  filler: >-
    请 请问 烦请 敬请 劳驾 麻烦 麻烦你 请你 请您 帮我 帮忙 帮 给我 给 替我 为我 我想 我要 我需要 需要 想 想要 想知道 想了解 想问 知道 了解 告诉我 告诉 告知 问 问一下 问下 问问
    一下 一下子 一份 一张 能否 能不能 能 可以 可否 谢谢 多谢 你好 您好 好的 嗯 哦 对了 就 就是 而是 便是 领导要 领导问 领导想知道 急用 快点 赶紧
    统计 统计下 统计出 统计表 分析 分析下 核实 核对 提供 算 算下 算算 算一算 算出 计算 汇总 汇总表 数一数 数数 数一下 给出 提出 输出 显示 展示 说说 说下 报一下 报个数 给个 给个数 要个数 盘点 梳理 整理 拉 拉个 拉下 出个
    了 过 得 着 是 为 在 于 由 被 从 自 把 将 都 还 尚 仍 仍然 依然 所 吗 么 吧 啊 呀 哈 啦 嘛 哇 咯 呗 来着 的话 来说 来看 而言 到底 究竟 大概 大约 具体 实际 进行 做 做个 来 来个 出来 属于 隶属于 隶属 归属 来自 通过 经 关于 对 对于 针对 位于 处于 涉嫌
    现需 现需要 两个维度 做个表 做张表 出个表 拆到 细化到 具体到 找下 一般 怎么走 怎么走的 统计范围 时间范围 统计时间 统计期间 统计口径 说 按百分比 用百分比 不多不少 整 最终
    指出 指明 说明 告诉下 核查 核算 查明 查证 确认一下 确认下 汇报 报告一下 给出一下 提取 获取 得出 求 求出 算出来 一眼 瞅一眼 瞄一眼 瞄 过一下 捋 捋一下 捋捋 理一理 盘一下 盘盘 拜托 辛苦 受累 请教 咨询 打听 想看看 想看下 想查 想要知道 不知道 告诉一下 说一说 讲讲 讲一下 来来 哎 诶 喂 呃 哈喽 哦对 嘞 喽 噢 啵 呐
    是不是 给个表 入账 分到 就行 就好 就可以 就够 就成 即可 发我 发给我 报给我 报我 一起给 一起给我 一起发 一起发我 一起发给我 一起报 一起列 一起看 一起统计 一起查 一块给我 一块儿给我 一块发我 一块看 一并
    噻 撒 嗦 哟 唦 嘎 哒 啰 呗儿 一哈 一哈子 哈子 俺 俺们 咱 劳烦 唔该
    结果 方面 维度 口径 目前 当前 现在 现有 如今 台账 系统 库里 表里 表中 我们 咱们 相关 有关 对应 相应 依次 一律
    分组 划分 分开 分一下 分一分 分分 分下 分个类 拆 拆分 拆一下 拆开 细分 区分 归类 交叉 图 图表 画 画个 画出 画一下 用 柱状图 折线图 饼图 表格 取
    有并列的 并列 并列的 含并列 包括并列 包含并列 如有并列 如果并列
    ( ) 《 》 【 】 : = " ' “ ” ‘ ’
    please the a an is are was were be been being there do does did in on at for of during with that it's i we me us our my you where whose as still
    how may_i it_down break within can could would will tell give get got see calculate compute what's whats what_is what_was what_are what_were i'd_like i_want i_need to_know
    group grouped broken_down split chart table ledger currently now to_date along_with value
  # Before a measure, these make its highest the highest of one record, and not of a total.
  filler.single: 单笔 单起 单个 单次 单案 单宗 单件
  of: 的 之 嘅
  pause: ', 并'
  stop: '? ; 。 ! . 另外 然后 随后 此外 顺便 接着'
  verb: >-
    发生 发现 出现 查处 查获 查到 查了 查得 查办 被查 办理 办了 办的 办得 办案 承办 处理 处置 受理 接到 登记 记录在案 录入 入库 涉及 涉及到 涉案 产生 出了 抓到 抓了 收到 收了 开出 开了 作出
    办 办过 发案 贡献 贡献了 抓 接 log issue 案发 剩 剩下 还剩 造成 导致 达到 达 负责 排在 居 位居 位列 转来 转办 过来 提供的 反映 新增 覆盖 分布在
    公路执法 执法 路政 交通 管辖
    occur occurred happen happened found recorded handle handled reported detected involve involved involving issued logged filed made come came from caught collected imposed received
  # With nothing else asked for, these ask for the records, and those for their number.
  verb.look: 调阅 调看 检索 调 调一下 查 查询 查看 查下 查查 查阅 查一查 查出 看 看下 看看 看一看 瞧瞧 瞅瞅 瞅下 瞧下 睇下 想看 find show_me
  verb.overview: 战果 情况 状况 概况 怎么样 怎样 如何 咋样 咋个样 啷个样 咋样了 啥样 咋地 点样 多不多
  has: 有 有过 有没得 有冇 有木有 有没有 是否有 存在 出现过 have has had having any_of
  place: 上 上面 内 沿线 境内 范围 范围内 辖区内 处 段 这段 这一段 那段 一段 下属 下辖 所属 底下 下面 那边 这边 这块 这条路 这条线 手上 手里 手头 手头上 名下 那儿 那里 那块 那头 地界 地面上
  place.under: 下
  among: 里头 中间 中 里 里面 当中 之中 里边 among
  already: 已 已经 already
  # Made of harmless words, yet a condition.
  opaque: 都有的 共有的 整改 要案 在办 待办 一般案件 一般程序 处理中 办理中 处置中 在外 对外 于外 是外 处罚 过期 过去 经过 对方 所长 能源 拉货 被动 在办理 在处理 在处置 在查 在查处 有处理 有问题 个人 人为 上报 下发 下班 上班 上行 下行 中等 高发期 多次 本地 只有
  why: 为什么 为啥 为何
  # Figures of the data that no typed query gives.
  opaque.method: 中位数 中位值 众数 方差 标准差 分位数 极差 median variance percentile

  record.listed: 记录
  record: 数据 条目 record row entry entries item
  classifier.record: 起 件 宗 次 例 笔 桩 单 回 趟 times
  classifier.any: 个 条 项
  classifier.sort: 种 类 kind_of kinds_of sort_of
  classifier.unit: 家
  classifier.other: 名 位 人 辆 台 people persons
  unit: 分钟 秒 吨 米 平方米 千克 公斤 岁 minute second ton tonne metre meter
  money: 元 块 块钱 元钱 人民币 ¥ yuan rmb
  percent: '% 个百分点'
  kilometre: 公里桩 公里 千米 km kilometre kilometer

  howmany: 多少 几 几多 好多 多大 多高 多长 多久 how_many
  howmuch: 好多钱 多钱 几钱 几多钱 多少罚款额 多少钱 多少元 多少万 多少万元 几万块 多少块 多少块钱 how_much
  count.record: 件数 起数 次数 宗数 频次 发案量 发案数 办案量 办案数 总件数 总宗数 总起数
  count: 数量 数 量 总数 总量 个数 条数 数目 计数 数字 number number_of count count_of volume
  function.sum: 总额 总和 总金额 总数额 总值 合计额 合计金额 求和 之和 加起来 总 sum sum_of total
  function.avg: 平均 平均值 均值 平均数 案均 件均 宗均 起均 平均下来 平均每单 每单平均 每宗平均 每笔平均 每次平均 平均单笔 单笔平均 per_case 平均每起 平均每件 平均每案 平均每笔 平均每次 平均一起 平均每宗 每起平均 每件平均 每案平均 average avg mean on_average
  function.max: 最大值 最高值 最高额 峰值 上限 maximum max
  function.min: 最小值 最低值 最低额 minimum min
  together: 统共 归总 加一块 加一块儿 合在一起 放在一起 历年累计 总的 拢共 共有 一起算 合并 加总 一共 总共 共 共计 合计 总计 累计 合起来 加一起 加在一起 总体 整体 in_total altogether overall combined so_far
  all: 所有 全部 全体 整个 全线 all any
  # In a follow-up these take in every place, and those some places, it is not known which.
  all.everywhere: 全域 全市 全省 全州 全局 全路网
  all.local: 全区 全县
  unlimited: 不限 不限定 不限制 不分 不用分 不要分 不区分 不按 不管 不论 regardless_of
  own: 本 本身 自身
  per.day: 日均 daily_average average_daily
  per.week: 周均 weekly_average average_weekly
  per.month: 月均 monthly_average average_monthly
  per.quarter: 季均
  per.year: 年均 yearly_average annual_average
  distinct: 不同 不重复 去重 distinct different unique

  each: 各 各个 每 每个 每一 每一个 分 逐 by per each every across for_each in_each
  each.by: 按 按照 依 依照 根据
  separately: 分别 各自 逐一 respectively separately
  which: 哪 哪儿个 何种 何 哪个 哪一 哪一个 哪些 哪几 哪几个 什么 啥 啥子 么子 么事 哪样 哪门子 边个 乜嘢 which what
  distribution: 交叉表 交叉统计 交叉分析 透视表 二维表 分类统计 分布 分布图 集中 distribution breakdown
  distribution.shares: 构成 结构 组成
  trend: 走向 波动 变化曲线 趋势 走势 变化趋势 趋势图 走势图 曲线 trend over_time
  grain.day: 天 日 日期 日子 day date
  grain.week: 周 礼拜 week
  grain.month: 月 月份 month
  grain.quarter: 季度 季 quarter
  grain.year: 年 年份 year
  grain.hour: 小时 时段 时间段 钟点 时辰 hour hour_of_day hour_of_the_day time_of_day
  grain.weekday: 星期 day_of_week day_of_the_week days_of_the_week

  share: 占比 比例 比重 百分比 份额 百分之多少 百分之几 几成 多大比例 多大比重 多大份额 百分比例 占有比例 比率 share percentage percent proportion what_share what_percentage what_percent what_proportion what_fraction
  outof: 占 所占 占到 占了 out_of
  rate: 率 rate

  best.desc: 最多 最高 最大 最常见 最频繁 最集中 最重 最长 最久 最快 最突出 最高发 高发 多发 最忙 最普遍 最厉害 最凶 最猛 最狠 最严重 最贵 最好发 头一名 榜首 主要 居首 第一 排第一 排名第一 第一名 most highest largest biggest greatest longest busiest most_common most_frequent
  best.asc: 最少 最低 最小 最少见 最轻 最短 最慢 垫底 排在最后的 排最后的 排名最后的 倒数第一 最后一名 least fewest lowest smallest shortest least_common
  more.desc: 多 更多 较多 比较多 高 更高 较高 more higher
  more.asc: 少 更少 较少 比较少 低 更低 较低 fewer less lower
  rank: 排一排 排排 排下 排个队 榜单 排名 排行 排序 排列 排行榜 排个序 排个名 排 名次 rank ranking ranked sort sorted order ordered
  standing: 第几 第几名 第几位 排第几 排老几 排多少名 排名多少 名次多少 什么名次 啥名次
  standing.asc: 倒数第几 倒数第几名 倒数第几位
  sort.desc: 从多往少 从高往低 从大往小 多到少 高到低 大到小 从多到少 从高到低 从大到小 由多到少 由高到低 由大到小 降序 倒序 靠前 descending
  sort.asc: 从少往多 从低往高 从小往大 少到多 低到高 小到大 从少到多 从低到高 从小到大 由少到多 由低到高 由小到大 升序 正序 靠后 ascending
  top.desc: 前 top
  top.asc: 后 排在最后 排最后 排名最后 倒数 末 bottom
  latest.desc: 最新 最近 最后 最晚 latest newest most_recent last
  latest.asc: 最早 最先 earliest oldest first
  list: 调取 列 列明 列出来 列给我 拉出 拉出来 找 找到 找找 搜 翻出 列出 列一下 列举 罗列 列下 找出 找一下 查找 搜索 搜一下 筛选 筛出 调出 导出 list show display look_up
  detail: 列个表 列个单子 列成表 单子 名单 台账明细 具体情况 具体信息 具体内容 明细 清单 列表 详情 详细 详细信息 详细情况 信息 明细表 detail

  not: 不是 非 不 未 没 没有 没得 莫得 冇 木有 无 不属于 不在 不为 不等于 != ≠ 并非 尚未 还没 还未 not no non neither isn't weren't wasn't aren't without zero_of
  except: 扣掉 刨掉 除了 除 除去 除开 除掉 排除 去掉 去除 剔除 扣除 刨去 不含 不包含 不包括 不算 不计 不看 不要 不要算 不用算 别算 不统计 不考虑 不算上 抛开 撇开 过滤掉 减去 except excluding exclude not_counting not_including other_than apart_from besides
  besides: 以外 之外 外 除外 不算在内 不计在内 不包括在内 excluded
  others: 其他 其它 其余 剩下的 剩余 别的 other remaining
  and: 和 与 及 以及 跟 同 、 + / & and
  or: 或 或者 或是 还是 要么 or nor
  plus: 加
  both: 既 却 且 并且 而且 同时 但 但是 又 but
  to: 到 至 - ~ — – to through
  between: 之间 区间 介于 between
  compare.gt: 超过 大于 高于 多于 超出 超 > over above more_than greater_than higher_than exceeding exceed exceeded
  compare.ge: 够 不低于 不少于 不小于 至少 大于等于 大于或等于 满 >= ≥ at_least no_less_than
  compare.lt: 没到 未到 没达到 未达到 不够 不足 小于 低于 少于 不到 不满 未满 < under below less_than fewer_than lower_than
  compare.le: 不超过 不高于 不大于 不多于 未超过 没超过 没有超过 至多 小于等于 小于或等于 <= ≤ at_most up_to no_more_than
  compare.eq: 等于 正好 恰好 刚好 exactly equal equal_to
  bound.ge: 以上 及以上 或以上 以后 之后 往后 or_more and_above or_above
  bound.le: 以下 及以下 或以下 以内 之内 or_less or_fewer and_below or_below
  bound.lt: 之前 以前
  contains: 包含 含有 含 带有 带 包括 contain containing include including
  mentions: 提 提到 写了 写的是 写明 记载 提起 说到 涉及关键词 提及 写到 写有 写着 关键词 关键字 mention mentioning mentioned
  wording: 字样 字眼 这个词 两个字 二字
  empty: 为空 是空 空 空白 空值 空着 缺失 未填 没填 未填写 没填写 没有填写 漏填 empty blank missing

  baseline.year_before: 同比 去年同期 上年同期 去年同月 上年同月 上年度同期 去年同季度 去年同一时期 year_on_year year-on-year year_over_year year-over-year yoy same_period_last_year
  baseline.period_before: 环比 上期 上一期 前一期 month_on_month month-on-month month_over_month month-over-month mom week_over_week previous_period
  baseline.month_before: 上月同期 上个月同期
  baseline.week_before: 上周同期
  # Steps from the period under discussion.
  back.day: 前一天 往前一天 再往前一天 往前推一天 头一天 the_day_before the_previous_day
  back.week: 前一周 往前一周 再往前一周 往前推一周 the_week_before
  back.month: 前一个月 往前一个月 再往前一个月 往前推一个月 前一月 the_month_before
  back.year: 前一年 往前一年 再往前一年 往前推一年 the_year_before
  forward.day: 后一天 下一天 第二天 the_day_after the_next_day
  forward.week: 后一周 the_week_after
  forward.month: 后一个月 后一月 the_month_after
  forward.year: 后一年 the_year_after
  # The year of the period under discussion, or else this one.
  around.year: 全年 整年 一整年
  than: 比 较 相比 相较 相较于 对比 比较 比一比 比起 相对 相对于 vs versus than compare compared compared_to compared_with against
  change.difference: >-
    变化 变动 变了 增减 差 相差 差别 差异 差距 差额 多了还是少了 升了还是降了 涨了还是降了 增加还是减少 上升还是下降 增加了还是减少了 升还是降 涨还是跌 多还是少
    change changed difference
  change.up: 增长 增加 上升 上涨 涨 增多 增量 提高 多了 多出 increase increased growth grew grow rose rise
  change.down: 下降 减少 降低 降 下滑 少了 回落 decrease decreased drop dropped fell fall decline declined
  change.rate: 增幅 涨幅 增速 增长率 变化率 增长幅度 变化幅度 幅度 growth_rate
  change.fall: 降幅 跌幅 下降率 下降幅度

  summary: 总结 总结特点 总结一下 总结规律 特点 特征 规律 有什么特点 有何特点 解读 点评 小结 归纳 概括 summarise summarize summary explain
  follow: 那 那么 呢 喃 咧 哩 捏 what_about how_about then
  edit: 说错了 不对 错了 我是说 我说的是 同样 同样的 相同条件 一样 改成 改为 换成 换为 改 换 刚才 刚才的统计 上面的 上述 instead
  only: 限 仅保留 仅显示 仅列出 光看 单看 就看 只查 只保留 只显示 只留 仅统计 限定 限于 只看 只要 仅看 只算 只统计 仅 只 仅限 only just
  also.plus: 加上 再加上
  also: 一起算上 也算上 也算 也加上 再 也 还要 算上 also too plus add
  subset: 其中 这些 这里面 这其中 of_these of_them of_those among_them these those
  pronoun: 它 它们 他们 该 其 这个 那个 这几个 这 it its they their them this

# Words that stand for other words. Each applies where all of its meaning is understood.
phrases:
  月度: 每 月
  年度: 年份
  daily: 每 天
  weekly: 每 周
  monthly: 每 月
  quarterly: 每 季度
  yearly: 每 年
  annually: 每 年
  hourly: 每 小时
  星期几: 哪个 星期
  周几: 哪个 星期
  礼拜几: 哪个 星期
  几点: 哪个 小时
  几点钟: 哪个 小时
  几月: 哪个 月
  几月份: 哪个 月
  几号: 哪个 天
  一天中: 的
  一天里: 的
  一天当中: 的
  一天之中: 的
  单日: 每 天
  单月: 每 月
  什么时候: 哪个 时间
  何时: 哪个 时间
  when: 哪个 时间
  多多少: 多了 多少
  少多少: 少了 多少
  多几: 多了 几
  少几: 少了 几
  高多少: 多了 多少
  低多少: 少了 多少
  第一起: 最早 1 起
  第一件: 最早 1 件
  首起: 最早 1 起
  人数: 多少 人
  处罚了多少钱: 罚了 多少钱
  处罚多少钱: 罚了 多少钱
  从早到晚: 时间 升序
  从晚到早: 时间 降序
  从新到旧: 时间 降序
  从旧到新: 时间 升序
  时间先后: 时间 升序
  时间顺序: 时间 升序
  头号: 最多 的
  前几名: 排名
  前几: 排名
  谁: 哪个
  who: 哪个
  一天天: 每 天
  倒数前: 倒数
  过万: 超过 10000
  过千: 超过 1000
  上万: 不低于 10000
  处罚总额: 金额 总额
  处罚总金额: 金额 总额
  列个明细: 明细
  要数量: 数量
  要件数: 件数
  要总数: 总数
  要占比: 占比
  要排名: 排名
  要明细: 明细
  要清单: 清单
  零罚款: 罚款 等于 0
  不为空: 非 为空
  非空: 非 为空
  分类: 每 类型
  老百姓: 群众
  市民: 群众
  巡逻: 巡查
  路巡: 路面巡查
  监控抓拍: 监控
  视频抓拍: 视频
  怎么发现: 哪个 来源
  咋发现: 哪个 来源
  第一个案子: 最早 1 起
  第一个案件: 最早 1 起
  占道: 占用
  占路: 占用
  挖路: 挖掘
  抛洒: 遗撒
  抛撒: 遗撒
  遗洒: 遗撒
  洒漏: 遗撒
  摆摊子: 摆摊
  堆物: 堆放
  乱堆乱放: 堆放
  非标: 非公路标志
  未审核: 待审核
  没审核: 待审核
  没审: 待审核
  未审: 待审核
  没有审核: 待审核
  尚未审核: 待审核
  还没审核: 待审核
  等待审核: 待审核
  撞坏: 损坏
  压坏: 损坏
  弄坏: 损坏
  损毁: 损坏
  逃检: 逃避
  黑车: 非法营运
  黑出租: 非法营运
  非现: 非现场
  晒粮食: 晒粮
  晒麦子: 晒粮
  掉东西: 脱落
  掉货: 脱落
  私开道口: 道口
  违建: 违法建房
  上面交办: 上级交办
  上头交办: 上级交办
  上边交办: 上级交办
  立: 立案
  结: 结案
  结掉: 结案
  结案: 办结
  办结: 结案
  撤: 撤案
  撤掉: 撤案
  没交钱: 待缴款
  没缴钱: 待缴款
  没缴款: 待缴款
  未缴款: 待缴款
  没交罚款: 待缴款
  没缴罚款: 待缴款
  欠缴: 待缴款
  欠: 待缴款
  drone: 无人机
  overload: 超限
  overloading: 超限
  overweight: 超限
  pending: 待审核
  pending_review: 待审核
  confirmed: 确认
  unconfirmed: 未确认

# Words that may or may not mean another. The question is asked back, and offered with the other word.
near:
  办完: 结案
  处理完: 结案
  超载: 超限

# What people call a column that has this field, whatever its header.
fields:
  number: 编号 案号 案件号 案件编号 单号 id case_number case_id
  time: 时间 发生时间 发现时间 案发时间 违法时间 time
  unit: 单位 办案机构 承办机构 执法站 站所 执法局 分局 执法单位 支队 大队 中队 分队 执法队 队 队伍 机构 执法机构 承办单位 办案单位 部门 执法大队 执法支队 unit team agency agencies detachment brigade
  district: 辖区 区 县市 市县 区市县 县市区 区县 县区 县 行政区 地区 区域 行政区划 district region county counties area
  route: 路线 线路 路 线 路段 route road highway
  stake: 桩号 里程 点位 stake milepost
  type: 类型 违法事项 案件类别 案件性质 类别 种类 案由 违法类型 案件类型 违法种类 违法类别 违法行为类型 type category categories violation_type case_type
  source: 来源 线索来源 案件来源 渠道 发现方式 发现渠道 来源渠道 source channel
  status: 状态 审核状态 案件状态 办理状态 审核结果 审核情况 status review_status
  fine: 罚款 罚金额 罚款数目 罚没收入 罚款收入 处罚额 罚款金额 罚款额 罚金 罚没 罚没款 罚没金额 处罚金额 金额 罚了 罚款数额 罚 罚得 罚的钱 钱 fine fined penalty penalties amount fine_amount
  party: 当事人 行政相对人 被处罚人 违法者 相对人 违法人 party parties offender
  phone: 电话 手机号 手机 联系电话 电话号码 phone
  identity: 身份证 身份证号 证件号
  plate: 车牌 车号 牌照 车牌号码 车牌号 号牌 车辆 车 plate vehicle
  description: 描述 案情 案情描述 内容 违法事实 description

# These name a column after 各 or 哪, and are otherwise only what the records are about.
loose_fields:
  type: 违法行为 行为
  route: 公路 道路

# What the records of a dataset are called. A list applies to the kind that it is named after, and to
# any dataset whose title, key or date column has one of its words.
subjects:
  cases: 案件 案例 违法案 违章案件 案子 案 违法案件 线索 违法 违章 违法记录 执法案件 违法线索 case violation offence offense
  accidents: 事故 交通事故 车祸 accident crash crashes
  traffic_events: 事件 交通事件 event incident
  traffic_metrics: 读数 reading
  complaints: 投诉 工单 complaint ticket
  inspections: 检查 inspection
  stops: stop traffic_stop
  permits: 许可 permit

# A route whose code starts with this letter is also called by its class: G104 is 104国道.
road_classes: {g: 国道, s: 省道, x: 县道, "y": 乡道}

lists:
  # Words of a question on what the rules are, rather than on what happened.
  law_cues: >-
    法律 法规 条例 法条 条文 条款 规章 办法 规定 依据 标准 公路法 处罚法 强制法 安全法 道交法 交法 应对法 司法解释 怎么处罚 如何处罚 怎样处罚 怎么罚 如何罚 咋罚 怎么处理 如何处理 怎么办 怎么处置 如何处置 怎么认定 如何认定
    违法吗 合法 违不违法 算不算 是否违法 是否构成 构成要件 允许 可不可以 能否 可以吗 行吗 应当 应该 应不应 必须 需要满足 需要什么 需要哪些 需要注意 要不要 条件 流程 程序 手续 步骤 期限 时效 责任 后果 权利 义务 证据 吊销 扣分 记分 扣几分 拘留
    怎么算 咋算 如何计算 怎么计算 什么是 是什么意思 定义 区别 原则 包含哪些 包括哪些 需要 能不能 什么情况 会被 记几分 能要求 会不会 要罚 该罚 能罚 law legal article regulation penalty_for allowed
  # Words of a question on what happened, unless it has one of those too.
  tallies: 了多少 的有多少 的有几 多少起 多少件 多少宗 几起 几件 几宗 一共 总共 合计 平均 总额 总数 数量 占比 排名 的案件 的案子 howmany
  # A text with none of the first and one of the second tells rather than asks.
  asking: >-
    ? 什么 啥 怎 咋 如何 哪 吗 么 呢 多少 多久 多远 多长 多高 多宽 多大 多重 多快 多深 多慢 好多 好久 好远 好长 好高 好宽 好重 多钱 啷个 么子 喃 几 谁 是否 能否 可否 为何 还是
    依据 规定 标准 法条 条款 条文 流程 程序 条件 要求 告诉 介绍 解释 查 找 讲讲 说说 what which how when who why can_ is_ are_ does_ must_
  ordering: '把 将 给我 帮我 你 直接 现在 马上 立即 立刻 别 让 不许 一下 就 掉 了 , _the_ _all_'
  # With one of these, 超限罚多少 asks what was fined; without, what the fine is.
  happened: 了 过 共 总 合计 累计 平均 案 记录 台账 金额 被 单笔 total average were did
  # As 多少 does, these ask what the fine is.
  tariff: 上限
  # A law question with one of these, or a very short one, is about the subject of the one before.
  leaning_within: 认定它 处罚它 处理它 查处它 对它 证明它
  leaning: 那 它 该类 这类 这种 这些 此类 其处罚 对应 相应
  # Where one request may end and another begin.
  clause_ends: ', ; ? 。 !'
  # Straight after another word, one of these makes the name of a column: 结案时间, 赔偿金额.
  header_nouns: 时间 日期 金额
  # In "what share of the fines were paid", the part follows one of these.
  english_copulas: _is_ _are_ _was_ _were_ _came_ _come_
  # Dropped from the end of a header to give its short name: 國道名稱 is also 国道.
  header_endings: 名称 注记 标记 事故 金额 人数 数量 时间 日期 name
  header_beginnings: 是否
  # A measure with one of these in its name is averaged, not added up, unless the question says which.
  averaged: 速度 车速 率 指数 时长 分钟 天数 年龄 比例 温度 周期 单价 speed rate index ratio occupancy minute duration age year latitude longitude length
  # In order. Numbered names may share their ending: 一二大队.
  digits: 一 二 三 四 五 六 七 八 九
  # Before a number, these make it a place in a ranking, if one of after_nth or what follows most in a word of order comes next.
  nth: 第
  nth_last: 倒数第
  after_nth: '名 位 的 是 呢 , ? 。'
  most: 最
  # Straight before a measure, these mean its extreme in one record. 最多 may mean the largest total.
  extremes: 最高 最低 最大 最小
  # Words of order that need a figure of their own sort, and never rank by a count.
  of_speed: 最快 最慢
  of_length: 最长 最短 最久 longest shortest
  of_weight: 最重 最轻 最贵
  # The first of these need a measure, the second a condition that says which records, and the last can only be said of records.
  how_long: 多久 多长
  narrowing: 剩 剩下 还剩 转办 转来
  newly: 新增
  # Between a ranking and a guess at its leader.
  guessing: 是 是否 是否为 算不算
  # After an amount, these ask whether a total has reached it.
  yet: 了 吗 么 没
  # Beside a fine, these ask for the money that came in, which needs a column or a status with one of paid in its name.
  receiving: 收到 入账 实际收了 received
  paid: 实收 已收 收缴 实缴 已缴 缴纳 入账 到账 收入 paid received collected
  # Between the records and what is said of them, these ask whether it holds for all.
  every: 都 全部 全都 all
  # After 按 and a value or a period, these make it a condition: 按已结案算.
  reckoning: 算 来算 的算 的来算 计 来计 统计 来统计 的统计 口径 的口径
  # Each of finishing names the statuses with one of finished in them, unless a status with one of abandoned ends a case too.
  finishing: 办完 处理完
  finished: 结案 办结
  abandoned: 撤 销 移送 移交 归档 终止 不予
  # A status that ends in the first of these is also named by its verb after one of the others: 办理中 is 在办.
  underway: 中 在 正在
  # 哪家被罚 is about parties, and no unit.
  passive: 被 挨 受
  # 第一执法大队 is also called by its number and one of these, and 一队 if no unit is numbered with another.
  unit_endings: 支队 大队 中队 分队 分局
  team: 队
  # I002 is also its number, the first of these, and whichever of the others names its sort: 2号路口.
  numbered: 号 路口 路段 区域 片区 区
  "yes": 是 有 yes y true
  "no": 否 无 no n false
  # A part of a value never starts or ends inside one of these.
  whole_words: >-
    支队 大队 中队 执法 擅自 占用 公路 道路 运输 超限 挖掘 设置 标志 损坏 附属 设施 污染 路面 堆放 物品 摆摊 设点 巡查 举报 群众 视频 无人机
    中心 分局 管理 综合 行政 交通 自治 超载 养护 施工 案件
    确认 违法 审核 处罚 检测 现场 车辆 行驶 货车 客车 高速 国道 省道 县道 建筑 控制区 用地
    平面 交叉 道口 营运 改装 许可 货物 违规 未经 上级 移交 交办 热线 日常
  # A part of a value may leave one of these over at its end, or at its beginning.
  value_endings: 的 等 及 和 或 与 上 内 区 县 市 镇 乡 路 线 道 街 队 所 站 局 号 向 中 类 车 旗 州
  value_beginnings: 上 内 中 的 及 和 或 与 已 大 小 第 市 省 县 区 在 超
  # A part that closely follows one of these says the opposite of the value: 确认 is no part of 未确认违法.
  value_negations: 未 非 不 无 待 没 免
  # Between a column and a value too short to stand alone: 分局为1.
  copulas: '为 是 = : is 等于 第'
  # Where text to search for ends, when it has no quotation marks.
  search_endings: 的 字样 字眼 这个词 有多少 有几 多少 案件 记录 且 并且 但 、但 , ? 。 ; _in_ _by_ _last_ _this_
  # A period with one of these is counted from today, never from a period named before it.
  from_today: 今 去年 前年 本 这 当 上月 上个 上上 上周 上一 上季 上年 昨 前天 近 过去 目前 this last past today yesterday
  # In a follow-up, a period that starts with one of these is the one after that of the question before.
  following: 下 next
  # After a year, these mean the dates under discussion in it, and those all of it.
  same_dates: 同期 同月 同季度 同一时期 same_period
  whole_year: 全年 整年 年度
  # These may close an exclusion: 排除通州区之后.
  afterwards: 后 之后 以后
  # After 不是A, these bring another possibility, and those the right value.
  otherwise: 就是 便是
  rather: 是 改 换 要 看 查
  # Between a measure and a number, these mean any other number. 没有 may mean less.
  unequal: 不是 非 不为 不等于 != ≠
  # After 比, these mean the period before the one that is compared.
  period_before: 上月 上个月 上一个月 上周 上一周 上季度 上个季度
  year_before: 去年 上年 上一年 last_year
  # How a forecast's horizon of N minutes is named.
  horizons: N分钟 未来N分钟 提前N分钟 N分钟后 未来N分钟后 Nmin N_minute N-minute
  # Before or after a length of time, these make it a horizon, unless one of past stands before it.
  ahead: 未来 接下来 接下来的 后面 往后 今后 之后 再过 过 next in_the_next in
  later: 后 之后 以后 内 之内 以内 _later _ahead
  past: 近 过去 前 堵了 持续 last past
  # When a jam will end is asked by one of how_soon, any of able and one of easing, or by one of lasting.
  how_soon: 什么时候 啥时候 什么时间 何时 几时 几点 几点钟 多久 多久后 多久以后 多长时间 多会儿 多会 还要多久 还得多久 还有多久 还需多久 还需要多久 还要多长时间 要多久
  able: 才 就 能 能够 会 可以 可 才能 才会 大概 大约
  easing: 恢复 恢复正常 恢复畅通 恢复通行 缓解 消散 散 好转 畅通 通畅 疏通 通 通车 不堵 好走 堵完
  lasting: >-
    还要堵多久 还得堵多久 还会堵多久 要堵多久 会堵多久 得堵多久 还堵多久 还要堵多长时间 还得堵多长时间 还会堵多长时间 堵到几点 堵到什么时候 堵到啥时候 还要持续多久 还会持续多久 会持续多久 还将持续多久
    clear_up back_to_normal
  # With one of these, it is about every day and not this jam.
  usually: 一般 通常 平时 平常 往常 大多 usually
  # A word before one of these is what the question asks.
  after_predicate: 吗 么 嘛 吧 没 不
  # The questions whose first row is the worst segment: of the day, and now.
  worst: 最堵的路段 现在最堵的路段
  supposing: 如果 假如 假设 要是 若 的话 仿真 模拟 试算 效果 影响 会怎 会咋 会不会 能好 if
  # A request to record an action has one of these, and may have those around the event's id.
  recording: >-
    写进 写入 记入 记到 记进 记录 登记 记一下 记下 记上 记一笔 记一条 记个 记 备注 备案 留痕 处置记录 处置日志 补记 补录 录入 录一下 标注 写一条 加一条 添加 追加 新增一条 日志 台账 log record note
  record_framing: >-
    想 请 帮我 帮忙 麻烦 给我 给 为 在 对 把 将 就 关于 一下 下 一条 一笔 条 个 到 里 上 的 吧 哈 谢谢 事件 事故 号 这起 那起 这个 这条 处置动作 处置情况 处理记录 操作记录 处置措施 处置进展 动作 中 内容 内容是 内容为 查看 查询 查 看看 看 列出 有哪些 ? that for on
  # With an event's id, one of these asks what to do about it.
  handling: >-
    怎么处置 如何处置 怎样处置 咋处置 怎么处理 如何处理 怎样处理 咋处理 怎么办 咋办 咋整 怎么应对 如何应对 处置方案 处置建议 处置意见 处置预案 应对措施 应急方案 应急预案 研判 响应等级 风险等级 几级 定级 调派 派谁 派哪 叫哪些 叫谁
    通知谁 通知哪些 哪些部门 哪些单位 该做什么 该做些什么 该干啥 下一步 要做什么 采取什么 采取哪些 初报 续报 终报 指令 handle respond response assess
  # With one of these, a number alone names a route.
  road_endings: 线 沿线 线上
  road_letters: g s x y k un
  any_incident: 某路段 某条路 某地 某处 某高速
  some_incident: 这起 这个事故 这个事件 该事故 该事件 当前的事故 现在的事故 未处理的事故
  in_general: 一般 流程 程序 规定 原则 责任 处罚
  occasions: 事故 事件 时 遇 发生 车 泄漏 案
  simulating: sumo 仿真 模拟 simulate simulation
  record_breaks: '_ , 。 : ; ! 、 “ ” "'
  doing: 已 正在
  asking_for_records: 有 有什么 是什么 有没有 有吗 有哪些 都有什么 都有哪些 呢 历史
  questioning: '? 吗 什么 哪些 多少 怎么 如何 是否 了没'
  # A clause of these alone, with one of each of the first two kinds, says who wants the answer or what for.
  errands: >-
    领导 局长 副局长 处长 科长 主任 队长 支队长 大队长 书记 所长 站长 老板 头儿 局里 厅里 省厅 市局 处里 科里 办公室 法制科 督查组 检查组 审计
    开会 例会 会上 调度会 汇报 迎检 写材料 写总结 写汇报 写报告 写简报 写稿 做ppt 做材料 做汇报 报材料 报表 考核 急 着急 等着
  wanting: 急 要 用 催 问 想看 想知道 想了解 需要 等着 让
  # A clause with one of each of these says why a figure is wanted, if another clause asks for one.
  due: 该交 要交 得交 该报 要报 该写 要写 得写 在写 该做 要做 在做 赶
  due_papers: 日报 周报 月报 季报 年报 半年报 简报 报告 总结
  errand_fillers: 我 我们 咱 这边 那边 刚 刚才 又 在 正 马上 一会 一会儿 待会 等下 下午 明天 明早 下周 临时 个 份 一份 一个 一下 材料 数 数据 数字 报 查 统计 得 的 着 呢 了 啊 哈 紧 很 比较 到 给
  # At the end of a clause, these ask rather than deny: 有案子没.
  question_tags: 没 没有 没得 莫得 冇 木有 不
  # A message made of these alone, with one of the first kind, is a greeting or asks what the program does.
  small_talk: >-
    你好 您好 嗨 哈喽 早上好 上午好 下午好 晚上好 在吗 在么 在不在 有人吗 有人在吗 先这样 就这样 就到这 没事了 没了 下次见 回见 从哪儿下手 从哪下手 从哪开始 从哪儿开始 从哪里开始 怎么开始 怎么上手 怎么入门 谢谢 多谢 感谢 辛苦了 再见 拜拜 好的 收到 明白了 帮助 你是谁 你叫什么 做什么 干什么 做啥 干啥 干嘛 做些什么 做哪些事
    干什么用 做什么用 干啥用 干嘛用 有什么用 有啥用 用来做什么 用来干什么 什么东西
    功能 怎么用 如何使用 怎么使用 使用说明 介绍 问什么 问些什么 问哪些问题 帮我什么 会什么 回答什么 怎么提问
    hello hi hey thanks thank_you bye goodbye help ok who_are_you what_can_you_do what_do_you_do what_can_i_ask how_do_i_use what_can_you_help how_can_you_help how_do_i_start where_do_i_start get_started see_you good_morning good_afternoon
  small_talk_fillers: 你 您 我 路证 能 可以 会 都 有 哪些 什么 啥 帮我 帮 为我 请 请问 一下 自己 的 了 啊 呀 吗 呢 吧 啦 这个 软件 系统 工具 问题 是 该 应该 那 头一回用 头一次用 第一次用 初次使用 新手 刚装上 with there luzheng this please me you
