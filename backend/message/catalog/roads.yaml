stale_minutes: {zh: "这是最新的读数，距现在已有 {0} 分钟，不一定是此刻的路况。", en: "This is the latest reading. It is {0} minutes old, and may not be the present state."}
stale_hours: {zh: "这是最新的读数，距现在已有 {0} 小时，不能当作此刻的路况。", en: "This is the latest reading. It is {0} hours old, and is not the present state."}
stale_days: {zh: "这是最新的读数，距现在已有 {0} 天，不能当作此刻的路况。", en: "This is the latest reading. It is {0} days old, and is not the present state."}
ask_why: {zh: "{0} 为什么拥堵？", en: "Why is {0} congested?"}
ask_worst_on: {zh: "{0} 哪些路段最拥堵？", en: "Most congested segments on {0}"}
share_of_free_flow: {zh: 速度占自由流的比例, en: speed as a share of free flow}
slowest: {zh: "按速度占自由流的比例，最拥堵的{0}依次是 {1}", en: "by speed as a share of free flow, the most congested by {0} are {1}"}
freest: {zh: "按速度占自由流的比例，最畅通的{0}依次是 {1}", en: "by speed as a share of free flow, the least congested by {0} are {1}"}
no_index:
  zh: 数据里没有拥堵指数，所以按平均速度占自由流速度的比例排名。自由流速度取自路段表，没有的取该路段近期速度的高分位数。
  en: The data has no congestion index, so places are ranked by mean speed against free flow. That is the road table's, or else a high percentile of the segment's recent speeds.
no_event: {zh: "事件表里没有“{0}”，没有记录任何内容。请核对编号。", en: "The events table has no “{0}”, and nothing was recorded."}
recorded: {zh: "已为 {0} 记录：**{1}**。记录人 {2}，时间 {3}。", en: "Recorded for {0}: **{1}**, by {2} at {3}."}
only_recorded:
  zh: 这条记录只写入处置日志，没有改动导入的事件，也没有发布或下发任何内容。记错了请再记一条更正。
  en: It is in the action log alone. No imported event was changed, and nothing was published or sent. To correct it, record another.
actions: {zh: "{0} 有 **{1}** 条处置记录。", en: "{0} has **{1}** recorded action(s)."}
action_log: {zh: 处置记录, en: Recorded actions}
action_event: {zh: 事件, en: Event}
action_text: {zh: 内容, en: Action}
action_by: {zh: 记录人, en: By}
action_at: {zh: 记录时间, en: Recorded}
segments_of: {zh: "{0}（共 {1} 段）", en: "the {1} of {0}"}
stuck:
  zh: "**检测器可能卡死**，读数一直不变：{0}。这些读数没有剔除，用到它们的数字请先核实。"
  en: "**A detector may be stuck**, repeating one reading: {0}. Those readings were not left out, so check any figure that rests on them."
stuck_run: {zh: "{0}（{1} 至 {2}）", en: "{0} ({1} to {2})"}
checked_from: {zh: "{0} 之前的读数没有检查。", en: "Readings before {0} were not checked."}
unchecked: {zh: 没能检查检测器是否正常，其中可能有卡死或缺失的读数。, en: "The detectors could not be checked, and some readings may be stuck or missing."}
absent_now:
  zh: "这个时刻没有读数、因而**没有计入**的路段：{0}。没有读数不等于畅通。"
  en: "With no reading at this time, these are **left out**: {0}. That is not a clear road."
absent:
  zh: "检测器已中断的路段：{0}。中断期间的路况没有计入，没有读数不等于畅通。"
  en: "These detectors have fallen silent: {0}. Their traffic since is left out, which is not a clear road."
absent_all_day: {zh: "{0}（当天没有读数）", en: "{0} (no reading that day)"}
absent_since: {zh: "{0}（最后一次读数在 {1}）", en: "{0} (last read at {1})"}
absent_late: {zh: "{0}（上一次读数在 {1}，速度 {2}）", en: "{0} (speed {2} at {1}, its last reading)"}
and_more: {zh: "{0}等 {1} 个路段", en: "{0}, of {1} segments in all"}
bad_peak: {zh: "peaks 里的“{0}”是“{1}”，没有读懂。请写成 7:00到9:00 这样的起止时刻。", en: "The peak “{0}” is “{1}”, which is not clock times such as 7:00到9:00."}
unknown_event: {zh: "事件表里没有“{0}”，请核对编号。", en: "The events table has no “{0}”."}
issued_then: {zh: 这里的时间是导入的预测发布的时间，不是所预测的时刻。这些数字来自外部模型，不是实测值。, en: "The time here is when the imported forecasts were issued, not the time that they are for. They come from another model, and were not measured."}
