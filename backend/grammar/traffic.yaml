# The words of traffic questions, written as in lexicon.yaml. A dialect adds to the lexicon, and wins over it,
# in the questions that it is for: "traffic" in all of these, a kind in its tables, "analysis" in requests for
# a diagnosis, a forecast or signal advice.

traffic:
  words:
    filler: 查了一下 查了下 请报告 生成 走 哪俩 哪仨 是哪俩 是哪仨 是哪两个 是哪三个 是哪几个 是哪些 儿 片儿 块儿 地界 全 整体上 总体上 综合 大体 数据显示 读数显示 统计值 先 首先 确认 了解下 挑 挑出 认为 用 使用 也就是 接班 交班 快交班 这个指标 那会儿 那会 那阵 那阵子 来一个 来一份 再往 往 交通 城市 路网 道路网 整个路网 这边 那边 那儿 那块 那片 那一片 这片 一带 片区内 编号为 叫 名为 名叫 名称为 水平 数值 值 瞅瞅 瞅 大致 左右 上头 我看看 期间 这段时间 报下 报一报 通报 反馈
    here: 这个路段 该路段 这路段 此路段 这条路 这段路 那条路 那段路 那个路段 这里 这儿 那里 此处 该处 this_segment this_road here
    here.junction: 这个路口 该路口 这路口 此路口 那个路口 这个交叉口 该交叉口 this_junction this_intersection
    neighbour.near: 附近 周边 周围 一带附近 旁边 及周边 及其周边 及附近 及上下游 及其上下游 和上下游 near around
    neighbour.both: 上下游 相邻 邻接 前后 上下游路段 相邻路段 neighbour neighbor adjacent
    neighbour.upstream: 上游 上游路段 上一段 前一段 上一个路段 上一路段 upstream
    neighbour.downstream: 下游 下游路段 下一段 后一段 下一个路段 下一路段 downstream
    # The words for papers, and for what is done to cases alone.
    opaque: 查处 查获 查办 查了 被查 抓到 抓了 办案 立案 日报 周报 月报 简报 快报 运行报告 分析报告 总结报告 份报告 成报告
    ever: 历史 历史上 有史以来 全部数据 所有数据 全部时间 all_time
    unit.speed: km/h kmh kph 公里每小时 公里/小时 千米每小时 码 迈
    all.everywhere: 全网 全城 全部路段 全路段
  phrases:
    仨: 3 个
    俩: 2 个
    哪里: 哪个 路段
    哪儿: 哪个 路段
    哪边: 哪个 路段
    哪块: 哪个 路段
    哪些地方: 哪些 路段
    哪个地方: 哪个 路段
    什么地方: 哪个 路段
    where: 哪个 路段
  fields:
    segment: 路段 路 道路 段 路段编号 地方 地点 位置 点位 检测器 断面 segment road link sensor detector
    district: 区域 区 片区 片 辖区 region area
    intersection: 路口 交叉口 路口编号 junction intersection
    road_type: 道路类型 道路等级 路段类型 路型 道路类别 road_type

traffic_metrics:
  words:
    now: 现在 目前 当前 此刻 眼下 这会儿 这会 实时 最新 当下 此时 现时 刚才 最新时刻 最近一次 now currently right_now at_the_moment
    verb.overview: 路况 运行情况 运行状况 运行状态 运行指标 交通状况 交通情况 指标 各项指标 运行 表现 状态 通行情况 通行状况 traffic
    filler: 很 挺 特别 车辆 车子 掉到 降到 跌到 涨到 冲到 到过 行驶 检测 监测 全天 一整天 整天 厉害 得厉害 得凶
    grain.hour: 时候 时间 时间点 时刻
    jam: 拥堵 堵 堵车 拥堵程度 拥堵情况 拥堵状况 拥堵水平 拥挤 塞车 congested congestion jammed
    jam.whether: 堵不堵 堵吗 堵么 拥堵吗 是否拥堵 堵车吗 堵不堵车 拥不拥堵 畅通吗 是否畅通 通不通畅 好走吗 好不好走 有多堵 多堵 堵成啥样 堵成什么样
    jam.desc: 最堵 最拥堵 最堵车 最为拥堵 最拥挤 最塞 堵得最凶 最差 最糟 最难走 更堵 更拥堵 比较堵 较堵 most_congested worst
    jam.asc: 最为畅通 最为通畅 最畅通 最通畅 最顺畅 最不堵 最不拥堵 最好走 最好 最顺 更畅通 更通畅 least_congested
  phrases:
    堵点: 最堵的 路段
    拥堵点: 最堵的 路段
    多少车: 多少 总 流量
    多少辆车: 多少 总 流量
    车最多: 流量 最高
    车最少: 流量 最低
    多快: 速度 多少
    谁快: 哪个 速度 高
    谁慢: 哪个 速度 低
    哪个快: 哪个 速度 高
    哪个慢: 哪个 速度 低
    百分之多少: 多少
    百分之几: 多少
    慢多少: 少了 多少
    快多少: 多了 多少
    到多少: 多少
    开得最慢: 速度 最低
    跑得最慢: 速度 最低
    开得最快: 速度 最高
    跑得最快: 速度 最高
    均速: 平均 速度
    什么时候: 哪个 小时
    啥时候: 哪个 小时
    何时: 哪个 小时
  fields:
    speed: 跑 能跑 跑到 能跑到 能开 开到 能开到 速度 车速 时速 行驶速度 运行速度 通行速度 行程速度 speed
    flow: 流量 车流量 车流 交通量 交通流量 过车量 通行量 flow volume
    occupancy: 占有率 占用率 时间占有率 车道占有率 道路占有率 occupancy
    congestion: 指数 拥堵指数 拥堵度 拥堵系数 congestion_index
    travel_time_index: 行程时间指数 旅行时间指数 出行时间指数 行程时间比 tti travel_time_index

traffic_events:
  words:
    now: 现在 目前 当前 此刻 眼下 这会儿 now currently
    record: 交通事件 事件 警情 事 事儿 突发事件 路况事件 异常事件 event incident
    filler: 实施 实行 采取 原因 造成 所致 因 因为 引起 导致 新发生 新报 上来 处于 的状态 挂着 级别为 等级为 上报 报 报了 出 还在 仍在 仍 仍然
    opaque: 占有率 占用率
    detail: 怎么回事 什么情况 啥情况 是什么 是啥
  phrases:
    未解决: 不是 已解决
    没解决: 不是 已解决
    未结束: 不是 已解决
    没结束: 不是 已解决
    未办结: 不是 已解决
    没办完: 不是 已解决
    没办结: 不是 已解决
    未关闭: 不是 已解决
    未处理完: 不是 已解决
    没处理完: 不是 已解决
    未处置完: 不是 已解决
    没处置完: 不是 已解决
    unresolved: 不是 已解决
    头一起: 最早 1 起
    几处: 几 起
    多少处: 多少 起
    哪几处: 哪些 事件
    最严重: 高严重度
    处理了吗: 状态
    处理了没: 状态
    处理了没有: 状态
    处理完了吗: 状态
    处理完没: 状态
    处理完了没: 状态
    解决了吗: 状态
    处理得怎么样: 状态
  fields:
    number: 编号 事件编号 事件号
    time: 时间 发生时间
    type: 类型 事件类型 种类 类别 type
    status: 状态 处理状态 处置状态 事件状态 进展 处理进度 处置进展 处理情况 status
    severity: 严重程度 严重度 等级 级别 严重等级 严重级别 严重性 severity
    description: 描述 内容 说明
    ended: 结束时间

road_segments:
  words:
    record: 路段 路 道路 基本信息 基础信息 基本情况 属性 档案 资料 路段信息 segment road
    filler: 包含 包括 是什么 是啥 哪两段 哪两条 哪两个 设 设有 设置 装 连着 连接 接 接着 归 管
    opaque: 占有率 占用率
    detail: 介绍 介绍一下
  phrases:
    叫啥: 名称
    叫什么: 名称
    叫啥名: 名称
    叫啥名字: 名称
    叫什么名: 名称
    叫什么名字: 名称
    什么路: 道路类型
    啥路: 道路类型
    什么类型的路: 道路类型
    有没有红绿灯: 是否信控
    有没有信号灯: 是否信控
    有红绿灯吗: 是否信控
    有信号灯吗: 是否信控
    多长: 长度
    最长: 长度 最高
    最短: 长度 最低
    longest: 长度 最高
    shortest: 长度 最低
  fields:
    segment: 编号
    segment_name: 名称 名字 路名 路段名称 路段名 name
    road_type: 类型 等级 类别
    lanes: 道 车道 车道数 车道数量 lane
    free_flow_speed: 自由流速度 自由流车速 畅通速度
    signalized: 信控 信号控制 信控路口 信号灯 红绿灯 信号控制路口 信控交叉口 信号交叉口 灯控 是否信控 signalized
    length: 长度 路长
    capacity: 通行能力 capacity

signal_plans: &signals
  words:
    record: 方案 配时 配时方案 信号方案 信号配时 信号配时方案 信控方案 信号控制方案 配时参数 信号参数 配时表 路口 交叉口 signal_plan plan timing junction intersection
    filler: 口子 那个口子 放 归 管 划在 划入 划归 纳入 分在 转 包含 包括 下面 编 编在 灯 那个灯 秒 秒钟 s 信号 信号灯 红绿灯 信控 现行 现状 现用 正在用 在用 用的 采用 执行 运行 是什么 是啥 设 设置 设的 配的 怎么配的 样例 一个 signal second
    neighbour.both: 上下游
  phrases:
    哪个口: 哪个 路口
    啥时候更新: 更新时间
    什么时候更新: 更新时间
    一轮多少秒: 周期
    一轮多久: 周期
    一圈多少秒: 周期
    一圈多久: 周期
    绿信比: 主路绿信比 和 支路绿信比
    主路与支路的绿信比: 绿信比
    主路和支路的绿信比: 绿信比
    主路和支路绿信比: 绿信比
    主路与支路绿信比: 绿信比
    主次路绿信比: 主路绿信比 和 支路绿信比
    主支路绿信比: 主路绿信比 和 支路绿信比
  fields:
    time: 更新时间 更新 上次更新 最后更新 更新日期
    cycle: 周期 信号周期 周期时长 周期长度 cycle cycle_length
    green_main: 主路绿信比 主干道绿信比 主方向绿信比 主向绿信比 主路的绿信比 主线绿信比 主干路绿信比
    green_side: 支路绿信比 次干道绿信比 次方向绿信比 次路绿信比 支路的绿信比 辅路绿信比 次要道路绿信比
    coordination: 协调组 协调分组 协调控制组 绿波组 组 coordination_group
    phase: 相位 相序
    green: 绿灯 绿灯时间 绿灯时长
    yellow: 黄灯 黄灯时间 黄灯时长
    all_red: 全红 全红时间
signal_phases: *signals

turning_counts:
  words:
    record: 转向数据 转向调查 转向计数
  phrases:
    转向流量: 流量 转向数据 各 进口 各 转向
  fields:
    flow: 流量 车流量 交通量
    approach: 进口 进口道 方向
    turn: 转向 流向

traffic_forecasts:
  words:
    record: 预测 预测结果 预测值 预测数据 预测记录 导入的预测 forecast prediction
    filler: 报 报的 导入 导入的 给的 给出的 做的 未来 发布 发布的 生成
  phrases:
    半小时: 30分钟
    半个小时: 30分钟
    一小时: 60分钟
    1小时: 60分钟
    一个小时: 60分钟
    一刻钟: 15分钟
    最堵: 拥堵指数 最高
    最拥堵: 拥堵指数 最高
  fields:
    predicted_speed: 能跑 速度 车速 预测速度 预测车速 speed
    predicted_congestion: 拥堵指数 预测拥堵指数 congestion_index
    horizon: 时长 预测时长 步长 预测步长 时域 horizon
    model: 模型 预测模型 model

analysis:
  words:
    why: >-
      因何 怎么回事 咋回事 怎么了 咋了 原因 成因 缘故 缘由 致因 根源 症结 根儿 根子 诊断 溯源 归因 怎么这么 怎么那么 怎么会 怎么又 怎么就 咋这么 咋那么 咋又 咋就 怎么堵 咋堵 怎么老 怎么总 咋老
      怎么造成 怎么引起 怎么形成 什么导致 什么造成 什么引起 啥导致 啥造成 啥引起 问题出在哪 堵在哪 堵了多久 堵多久 堵了多长时间 开始堵 堵到哪 排到哪 排了多长 why diagnose diagnosis cause reason
    # With one of these the asker guesses at a cause, and all the causes are weighed whatever the guess.
    why.guess: 是车多 是车太多 所致 导致 引起 造成 引发 是因为 因为 有关 有关系 有没有关系 闹的 弄的
    cause: 事故 施工 事件 天气 回溢 车多 车太多 流量大 车道减少 瓶颈 故障 高峰 常发 事故影响
    forecast: >-
      预测 预报 预计 预估 预判 会不会 会堵 还会 将会 待会 待会儿 一会 一会儿 过会 过会儿 等会 等会儿 等下 等一下 稍后 接下来 未来 短时 短期 风险
      forecast predict prediction will
    advise: >-
      优化 调优 建议 改善 改进 重新配时 重新算 重算 重配 怎么调 咋调 如何调 怎样调 怎么改 咋改 该调 要不要调 需要调 需不需要调 调整 调一调 调调 合理 合不合理 合适 合不合适 评价 评估 延误 饱和度 服务水平 试算 仿真 模拟 测算
      optimise optimize optimisation optimization advice retime improve delay
    signal: >-
      信号 信控 配时 信号灯 红绿灯 灯 信号配时 信号控制 配时方案 绿信比 signal timing
    jam: >-
      拥堵 堵 堵车 堵死 堵塞 拥挤 塞车 排队 排长队 排起长队 压车 积压 缓行 缓慢 慢 走不动 不动 溢出 低 掉 掉下来 降下来 变慢 堵起来 堵上 卡 畅通 缓解 好转 加重 恶化 消散 通 更堵
      速度 车速 拥堵指数 路况 congested congestion jammed jam slow queue speed
    worst: 最堵 最拥堵 拥堵最严重 堵得最厉害 最严重 most_congested worst
    now: 现在 目前 当前 此刻 眼下 这会儿 now currently right_now at_the_moment
    free: 允许调整周期 允许改周期 允许改变周期 可以调整周期 可以改周期 周期可以改 周期可调 周期也可以调 放开周期 不限周期 不考虑协调 脱离协调 不保持周期 with_a_free_cycle free_cycle
    quantity.cycle: 周期 信号周期 周期时长 周期长度 cycle cycle_length
    quantity.green: 绿灯 绿灯时间 绿灯时长 绿时 green
    quantity.yellow: 黄灯 黄灯时间 黄灯时长 yellow
    quantity.all_red: 全红 全红时间 all_red
    quantity.demand: 流量 车流 车流量 交通量 需求 demand flow volume
    move.to: 改成 改为 改到 调成 调为 调到 调至 调整为 调整到 调整至 调整成 设为 设成 设置为 设置成 换成 变成 变为 定为 加到 增加到 增至 延长到 延长至 拉长到 拉到 提到 提高到 放到 缩短到 缩短至 缩短为 缩到 减到 减少到 降到 降至 降为 压到 压缩到 to set_to
    move.up: 增加 加 延长 加长 拉长 多 多给 多放 长 增长 上升 提高 涨 increase longer
    move.down: 减少 减 缩短 压缩 少 少给 短 降低 降 砍 砍掉 减掉 reduce shorter
    percent.tenth: 成
    opaque: 什么是 是什么意思 的定义 啥是
    seconds: 秒 秒钟 s second
    phase: 相位 phase
    side.east: 东 东进口 东口 东侧 east
    side.south: 南 南进口 南口 南侧 south
    side.west: 西 西进口 西口 西侧 west
    side.north: 北 北进口 北口 北侧 north
    side.east_west: 东西 东西向 东西方向 east-west east_west
    side.north_south: 南北 南北向 南北方向 north-south north_south
    side.main: 主路 主干道 主方向 主线 主干路 main main_road main-road
    side.side: 支路 次路 次干道 次干路 次方向 辅路 side_road side-road
    side.left: 左转 left left_turn
    side.through: 直行 through
    side.right: 右转 right right_turn
    filler: >-
      如果 假如 假设 要是 若 倘若 的话 会 会是 将 后 之后 以后 时 这么 那么 这样 那样 成这样 成那样 成这个样子 如此 太 很 挺 特别 非常 比较 有点 老 老是 总 总是 一直 经常 又 突然 严重 厉害 得很 得慌 得不行 死 好长 起来 下来 下去 继续 持续 越来越
      路段 路 道路 路口 交叉口 方案 办法 措施 意见 思路 方向 空间 余地 效果 影响 变 变得 变化 怎么变 好 更好 些 一点 点 一些 个 下 套 一套 版 一版 主要 根本 背后 可能 可不可能 有可能 概率 大不大 高不高 高 大 程度 走势 趋势 态势 状态 发展
      形成 指数 成啥样 成什么样 多快 多慢 最新一期 最新一次 最近一次 最新一版 最新 出自 导入 导入的 里 报 能跑 跑 一个 更长 更短 解释下 为宜 明显 何在 问题 现行 现有 下一时段 是不是 是否 有无 什么样 啥样 咋 怎么 怎样 咋办 怎么办 该 应该 应当 要 要不要 需不需要 提 提出 提点 出 出个 生成 制定 针对 就 这起 该做些什么 做些 我们 响应 按 救援力量 力量 去 应 判断 诊 排查 查明 找 找找 解释 说明 讲讲 估 估计 估算 看看 试试 跑个 验证 以 以便 减轻 辅助 参考 供参考 模型 内 之内 以内 车子 行不行 行吗 点不 在哪 第
      if what_if by so very happen be like next going minute when_will when_does
