# The answer about one segment.
lead: {zh: "预计 {0} 在 {1} 的速度为 **{2}**（{3}）。", en: "{0} is expected to run at **{2}** at {1} ({3})."}
interval: {zh: "{0}% 预测区间 {1} 至 {2}", en: "{0}% interval {1} to {2}"}
state_of: {zh: "届时路况为{0}；{1}", en: "That is {0}. {1}"}
no_free_flow: {zh: 该路段没有自由流速度，无法判断是否拥堵。, en: "It has no free-flow speed, so congestion cannot be judged."}
risk_high: {zh: "其间拥堵风险**高**。", en: "The risk of congestion until then is **high**."}
risk_high_earlier: {zh: "其间拥堵风险**高**，预计 {1} 只有 {0}。", en: "The risk of congestion until then is **high**: {0} is expected at {1}."}
risk_medium:
  zh: "其间拥堵风险**中等**：区间下限在 {1} 为 {0}，低于拥堵线 {2}。"
  en: "The risk of congestion until then is **moderate**: the interval reaches {0} at {1}, under the threshold of {2}."
risk_low:
  zh: "其间拥堵风险**低**，区间下限始终不低于拥堵线 {2}。"
  en: "The risk of congestion until then is **low**: even the interval stays above the threshold of {2}."
high: {zh: 高, en: high}
medium: {zh: 中, en: moderate}
low: {zh: 低, en: low}
sentences: {zh: "{0}{1}", en: "{0} {1}"}
with_unit: {zh: "{0} {1}", en: "{0} {1}"}
basis: {zh: "最新读数是 {0} 的 {1}。", en: "The last reading is {1} at {0}."}
unforeseen:
  zh: 预测只依据检测读数：事故、管制和天气变化，无论是否已经登记，在读数变化之前它都不知道。
  en: "A forecast goes by the readings alone. It knows of no incident, closure or change of weather, logged or not, until they show it."
despite_events: {zh: "**但预测没有考虑下面这些未结束的事件，实际可能更堵。**", en: "**But it takes no account of the open events below, and traffic may be worse.**"}
events_ahead:
  zh: "下游有未结束的事件：{0}。排队一旦蔓延到本路段，速度会远低于预测。"
  en: "There are open events downstream: {0}. If a queue reaches this segment, it will be far slower than forecast."
event_ahead: {zh: "{0}（{2}，{1} 起）", en: "{0} (on {2} since {1})"}
trial_won:
  zh: "本路段回测的均方根误差为 {0}，“沿用最新读数”为 {1}。"
  en: "In the segment's own test the RMSE was {0}, against {1} for repeating the last reading."
trial_lost:
  zh: "回测中，提前 {2} 分钟时模型没有胜过“沿用最新读数”（均方根误差 {0} 对 {1}），所以取两者的平均，请以区间为主。"
  en: "In its test the model did not beat repeating the last reading {2} minutes ahead (RMSE {0} against {1}), so the forecast is the mean of the two: rely on the interval."
events:
  zh: "{0} 有未结束的事件：{1}。模型只看读数，不知道有这些事件，也不知道它们何时结束。"
  en: "{0} has open events: {1}. The model sees only readings, and knows neither of them nor when they will end."
event: {zh: "{0}（{1} 起）", en: "{0} (since {1})"}
more_events: {zh: "另有 {0} 起", en: "{0} more"}
abnormal:
  zh: "最新速度远低于往常这个时候的 {0}，何时恢复难以预测，实际速度更容易落在区间之外。"
  en: "The last speed is far below the usual {0}. The recovery is hard to time, and the speed is more likely to fall outside the interval."
unusable:
  zh: "{0} 在 {1} 还有更新的记录，但速度为空，或为 0 且没有测到车辆，没有采用。如果道路确已中断，请以现场情况为准。"
  en: "{0} has a later record at {1}, which was not used: its speed is empty, or 0 with no vehicles measured. If the road is at a standstill, go by what is seen there."
as_of: {zh: "这是以 {0} 为起点、只用此前读数做出的预测，不是当前的预测。", en: "This is a forecast as of {0}, from the readings up to then. It is not a current one."}

# The answer about the network.
network_lead:
  zh: "未来 {0} 分钟预计最慢的是 **{1}**：{2} 约为 {3}（{4}）。{5}"
  en: "Within {0} minutes **{1}** is expected to be slowest: about {3} at {2} ({4}). {5}"
network_state:
  zh: "这是其自由流速度的 {0}%，为{1}；表中 {2} 个路段里，有 {3} 个预计会拥堵（低于自由流速度的 {4}%）。"
  en: "That is {0}% of its free-flow speed, or {1}. Of the {2} segments listed, {3} are expected to be congested, at under {4}% of theirs."
network_shortlist:
  zh: "只对从 {0} 个路段里筛出的 {1} 个做了完整预测，其他路段也可能拥堵。"
  en: "Only {1} of the {0} segments were picked to be forecast in full; others may be congested too."
network_silent: {zh: "有 {0} 个路段最近 {1} 分钟没有速度读数，没有参与。", en: "{0} segment(s) have no speed in the last {1} minutes and were left out."}
network_declined: {zh: "{0} 本应入选，但历史不足或读数异常，无法预测。", en: "{0} would have been among them, but had too little history or faulty readings."}
network_hedged:
  zh: "{0} 的模型在回测中没有胜过“沿用最新读数”，表中取的是模型与最新读数的平均。"
  en: "For {0} the model did not beat repeating the last reading in its test, so the table gives the mean of the two."
network: {zh: 全路网, en: the network}

# Why there is no forecast.
declined: {zh: "本系统无法预测 {0} 的速度：{1}", en: "The speed of {0} cannot be forecast here: {1}"}
declined_network: {zh: "本系统无法预测路网的速度：{0}", en: "The network's speeds cannot be forecast here: {0}"}
no_speeds:
  zh: 起点之前没有可用的速度读数。请导入带平均速度的检测数据，至少 {0} 天，并更新到最近 {1} 分钟以内。
  en: "there are no usable speed readings up to that time. Import detector data with speeds, for at least {0} days and up to the last {1} minutes."
stale:
  zh: 最新的可用读数在 {0}，已过去{1}。需要最近 {2} 分钟以内的速度读数，请导入最新的检测数据。
  en: "the last usable reading is from {0}, {1} ago. A speed from the last {2} minutes is needed: import the latest detector data."
stuck:
  zh: "读数从 {0} 起完全不变，检测器可能有故障。请先核实检测器，读数恢复后即可预测。"
  en: "its readings have not changed at all since {0}, so the detector may be stuck. Check it: forecasts resume when its readings do."
too_short:
  zh: 最近 {4} 天里只有 {0} 天、{1} 个时段有速度读数，至少需要 {2} 天、{3} 个时段，请导入更长的历史。
  en: "in the last {4} days it has speeds on {0} day(s), for {1} interval(s). At least {2} days and {3} intervals are needed: import a longer history."
also_short: {zh: "历史也不够：{0}", en: "The history is also too short: {0}"}
too_coarse:
  zh: 读数每 {0} 分钟才有一条，需要间隔不超过 15 分钟的读数。
  en: "its readings are {0} minutes apart, and 15 is the most that will do."
too_broken:
  zh: 历史读数中断太多，不足以训练和检验模型。需要至少 {0} 天、每天连续数小时的读数。
  en: "its history has too many gaps to fit and test a model. At least {0} days are needed, each with some hours of unbroken readings."
too_far:
  zh: 最多只能预测未来 {0} 分钟，更远的时间无法预测。
  en: "Forecasts reach {0} minutes ahead at most."

# Forecasts that other systems made.
imported:
  zh: "据导入的预测，{1}；该预测于 {0}，本系统没有检验过。"
  en: "By the imported forecasts, {1}; they were {0}, and have not been checked here."
imported_beside:
  zh: "导入的预测另列一表，于 {0}，本系统没有检验过。"
  en: " The imported forecasts have a table of their own; they were {0}, and have not been checked here."
imported_issued: {zh: "{0} 发布", en: "issued at {0}"}
imported_expired:
  zh: "{0} 发布，距今{1}，所预测的时刻已经过去，不代表接下来的路况"
  en: "issued at {0}, {1} ago, for times that have passed, so they say nothing of what comes next"
imported_for: {zh: "{0} 的{1}", en: "{0} has {1}"}
imported_at: {zh: "{0} 在 {1}", en: "{0} at {1}"}
imported_worst: {zh: "最拥堵的 {0}", en: "the most congested segment, {0},"}
imported_or: {zh: "{0}，或{1}", en: "{0}, or {1}"}
imported_both: {zh: "速度为 **{1}**、拥堵指数为 {2}（{0}）", en: "a speed of **{1}** and a congestion index of {2} ({0})"}
imported_speed: {zh: "速度为 **{1}**（{0}）", en: "a speed of **{1}** ({0})"}
imported_congestion: {zh: "拥堵指数为 **{1}**（{0}）", en: "a congestion index of **{1}** ({0})"}
imported_unnamed: {zh: 未注明的模型, en: an unnamed model}
imported_none: {zh: 没有符合条件的导入预测。, en: No imported forecast fits the question.}
imported_horizons: {zh: "已导入的预测时长（分钟）：{0}。", en: "Imported horizons, in minutes: {0}."}
imported_models: {zh: "已导入的模型：{0}。", en: "Imported models: {0}."}

# Tables, chips and follow-ups.
title: {zh: "{0} 速度预测", en: "Speed forecast for {0}"}
title_network: {zh: "未来 {0} 分钟预计最慢的路段", en: "Segments expected to be slowest within {0} minutes"}
title_chart: {zh: 最近的读数与预测, en: Recent readings and the forecast}
title_trial: {zh: "本路段的回测（{0} 起）", en: "The segment's own test, from {0}"}
title_imported: {zh: "导入的预测（发布于 {0}）", en: "Imported forecasts, issued at {0}"}
segment: {zh: 路段, en: Segment}
horizon: {zh: 预测时长, en: Horizon}
time: {zh: 时刻, en: Time}
slowest_time: {zh: 最慢时刻, en: Slowest at}
model: {zh: 模型, en: Model}
speed: {zh: 预测速度, en: Predicted speed}
congestion: {zh: 预测拥堵指数, en: Predicted congestion index}
measured: {zh: 实测速度, en: Measured speed}
last: {zh: 最新速度, en: Last speed}
lower: {zh: 区间下限, en: Interval low}
upper: {zh: 区间上限, en: Interval high}
share: {zh: 占自由流速度, en: Share of free flow}
state: {zh: 预计状态, en: Expected state}
risk: {zh: 拥堵风险, en: Risk of congestion}
rmse: {zh: 模型均方根误差, en: Model RMSE}
last_rmse: {zh: 沿用最新读数的均方根误差, en: Last-value RMSE}
mae: {zh: 模型平均绝对误差, en: Model MAE}
last_mae: {zh: 沿用最新读数的平均绝对误差, en: Last-value MAE}
checks: {zh: 回测次数, en: Forecasts tested}
used: {zh: 采用, en: Used}
hedged: {zh: 模型与最新读数的平均, en: Mean of model and last reading}
origin: {zh: 起点, en: From}
unit_minutes: {zh: 分钟, en: min}
chip_minutes: {zh: "{0} 分钟", en: "{0} minutes"}
ask_ahead: {zh: "预测 {0} 未来 {1} 分钟", en: "Forecast {0} for the next {1} minutes"}
ask_network: {zh: "预测未来 {0} 分钟哪些路段最拥堵", en: "Forecast the most congested segments for the next {0} minutes"}
ask_why: {zh: "{0} 为什么拥堵？", en: "Why is {0} congested?"}
ask_events: {zh: "{0} 附近有哪些交通事件？", en: "Events on {0}"}

# The backtest.
command: {zh: 速度预测, en: Speed forecasts}
command_backtest: {zh: 用分割时刻之前的读数训练，用之后的读数检验预测, en: Fit on the readings before a time and score the forecasts on those after it}
flag_split: {zh: "分割时刻，如 2026-07-20T00:00", en: "the time to split at, such as 2026-07-20T00:00"}
bad_split: {zh: "无法读懂分割时刻“{0}”，请写成 2026-07-20T00:00。", en: "“{0}” is not a time to split at. Write it as 2026-07-20T00:00."}
backtest_stage: {zh: "已回测 {0} / {1} 个路段", en: "Tested {0} of {1} segments"}
backtest_no_readings: {zh: 还没有检测数据，请先导入带速度的读数。, en: There are no detector readings. Import some with speeds first.}
backtest_nothing:
  zh: 以 {0} 分割，没有路段可以回测：此前要有至少 {1} 天、{2} 个时段的速度读数，间隔不超过 {3} 分钟，此后也要有读数。现有数据从 {4} 到 {5}。
  en: "No segment can be tested with a split at {0}. One needs speeds on {1} days and for {2} intervals before it, at most {3} minutes apart, and some after it. The data runs from {4} to {5}."
backtest_done:
  zh: 以 {0} 分割，回测了 {1} 个路段，另有 {2} 个因读数不足而跳过。每行汇总该时长以内各步的误差，区间的目标覆盖率为 {3}%。
  en: "With a split at {0}, {1} segment(s) were tested and {2} skipped for too few readings. Each row pools the errors of all steps up to its horizon. Intervals aim to cover {3}%."
coverage: {zh: 区间覆盖率, en: Interval coverage}
not_congested: {zh: "{0} 按最新读数**没有拥堵**：速度 {1}，不低于拥堵线 {2}。", en: "{0} is **not congested** at its latest reading: {1}, against a threshold of {2}."}
recovery_unknown:
  zh: "{0} 何时恢复**无法可靠预测**：最新速度 {1}，这次拥堵不同于往常或伴有未结束的事件，要看现场何时处置完毕。下面的预测只供参考。"
  en: "When {0} will clear **cannot be told reliably**. It runs at {1}, and this jam is unusual or goes with an open event, so it depends on the scene. The forecast below is only a guide."
no_recovery: {zh: "预计 {0} **到 {1} 还不会恢复**到拥堵线 {2} 以上，更远的时间没有预测。", en: "{0} is expected **not to clear by {1}**, staying under {2}. Nothing later was forecast."}
recovery: {zh: "预计 {0} 在 **{1} 前后**恢复到拥堵线 {2} 以上。", en: "{0} is expected to clear at **about {1}**, rising above {2}."}
recovery_sure: {zh: "按预测区间的下限，则是 {0}。", en: "By the low end of the interval, it would be {0}."}
recovery_unsure: {zh: "按预测区间的下限，到 {0} 也可能还在拥堵。", en: "By the low end of the interval, it may still be congested at {0}."}
