# The traffic daily report. As in an official document, Chinese has no space beside a figure.

# The subject.
network: {zh: 全路网, en: the network}
region: {zh: "{0}区域", en: "region {0}"}
subject: {zh: "{1}{0}", en: "{0}, {1}"}
subject_hours: {zh: "{1}{2}{0}", en: "{0}, {1}, {2}"}
between: {zh: "{0}至{1}", en: "{0} to {1}"}
moment: {zh: "{0}{1}", en: "{1} on {0}"}
day: {zh: "{0}（{1}）", en: "{1} {0}"}
day_part: {zh: "{0}{1}", en: "{0}, {1}"}
day_until: {zh: "{0}，截至{1}", en: "{0}, up to {1}"}
workday: {zh: 工作日, en: weekdays}
weekend: {zh: 周末日, en: weekend days}
chip_area: {zh: 范围, en: Area}
chip_day: {zh: 日期, en: Day}
chip_hours: {zh: 时段, en: Hours}

# The overall state.
mean_speed: {zh: 平均速度, en: mean speed}
mean_congestion: {zh: 平均拥堵指数, en: mean congestion index}
mean_flow: {zh: 平均流量, en: mean flow}
amount: {zh: "{0}{1}", en: "{0} {1}"}
with_unit: {zh: "{0}（{1}）", en: "{0} ({1})"}
minutes: {zh: 分钟, en: min}
mean: {zh: "{0}为{1}", en: "{0} was {1}"}
as_usual: {zh: "{0}，与平日同时段（{1}）基本持平", en: "{0}, about the usual {1}"}
above_usual: {zh: "{0}，比平日同时段（{1}）高{2}", en: "{0}, {2} above the usual {1}"}
below_usual: {zh: "{0}，比平日同时段（{1}）低{2}", en: "{0}, {2} below the usual {1}"}
opening: {zh: "{0}，{1}有读数的{2}个路段{3}。", en: "On {0}, over the {2} measured segment(s) of {1}, {3}."}
nothing_measured:
  zh: "{0}，{1}有{2}个路段上报了读数，但其中没有速度、拥堵指数或者流量，无法评价运行状况。"
  en: "On {0}, {2} segment(s) of {1} reported, but with no speed, congestion index or flow, so traffic cannot be judged."
none_congested: {zh: 各路段均未出现持续拥堵。, en: No segment had sustained congestion.}
congested: {zh: "其间有{0}个路段出现拥堵，均未达到严重程度。", en: "Congestion occurred on {0} of them, none of it severe."}
all_severe: {zh: "其间有{0}个路段出现严重拥堵。", en: "Severe congestion occurred on {0} of them."}
congested_severe: {zh: "其间有{0}个路段出现拥堵，其中{1}个达到严重拥堵。", en: "Congestion occurred on {0} of them, and was severe on {1}."}
ungraded_speed: {zh: 路段缺少自由流速度，不按速度作拥堵分级。, en: "With no free-flow speed, congestion is not graded by speed."}
ungraded_congestion: {zh: 没有速度读数，不作拥堵分级。, en: "With no speeds, congestion is not graded."}
ungraded_flow: {zh: 只有流量读数，不能据此判断是否拥堵。, en: Flow alone cannot show congestion.}
overall: {zh: "{0}{1}。", en: "Over {0}, {1}."}
extreme_speed: {zh: "{0}前后速度最低，为{1}", en: "it was slowest around {0}, at {1}"}
extreme_congestion: {zh: "{0}前后拥堵指数最高，为{1}", en: "the index peaked around {0}, at {1}"}
extreme_flow: {zh: "{0}前后流量最大，为{1}", en: "flow peaked around {0}, at {1}"}
no_usual: {zh: 此前没有同类日期的读数，无法与平日比较。, en: "There is no earlier day of this kind, so nothing is compared with the usual."}
no_readings:
  zh: "{0}，{1}没有检测读数，无法评价运行状况。现有读数的时间范围是{2}；没有读数不等于道路畅通。"
  en: "There are no readings of {1} for {0}, so traffic cannot be judged. The readings cover {2}; their absence does not show clear roads."
no_data: {zh: 还没有导入路段的检测数据，无法起草交通运行日报。请先在“数据”页导入。, en: "There are no detector readings to report on. Import some on the Data page first."}

# Peaks.
peak: {zh: "{0}（{1}）", en: "the {0} ({1})"}
peak_mean: {zh: "{0}{1}。", en: "In {0}, {1}."}
peak_partly: {zh: "{0}只有{1}的读数，{2}。", en: "{0} has readings from {1} only, when {2}."}
peak_unmeasured: {zh: "{0}没有读数。", en: "{0} has no readings."}
peak_congested: {zh: "有{0}个路段出现拥堵", en: "{0} segment(s) were congested"}
peak_free: {zh: 各路段均未出现持续拥堵, en: no segment had sustained congestion}

# Segments.
by_congestion: {zh: 平均拥堵指数从高到低, en: "mean congestion index, highest first"}
by_share: {zh: 平均速度与自由流速度之比从低到高, en: "mean speed against free flow, lowest first"}
by_flow: {zh: 平均流量从大到小, en: "mean flow, highest first"}
ranked: {zh: "出现拥堵的{0}个路段，按{1}排列如下。", en: "The {0} congested segments are ranked by {1}."}
ranked_first: {zh: "出现拥堵的{0}个路段中，按{1}排在前{2}位的如下。", en: "Of the {0} congested segments, these are the first {2} by {1}."}
ranked_only: {zh: "按{0}排列，居前的路段如下。", en: "These are the first segments by {0}."}
ranking_means: {zh: 表中的平均值按整个统计时段计算，含未拥堵的时间；最低速度是单次读数。, en: "The means are over the whole period, its clear hours too. The lowest speed is a single reading."}
worst: {zh: "拥堵排名居首的是{0}，累计拥堵{1}分钟。", en: "{0} ranks worst, and was congested for {1} minutes in all."}
worst_alone: {zh: "该路段是{0}，累计拥堵{1}分钟。", en: "That was {0}, for {1} minutes in all."}
worst_index: {zh: "平均拥堵指数最高的是{0}，为{1}。", en: "{0} had the highest mean index, at {1}."}
ongoing: {zh: "到最新读数时，{0}等处的拥堵仍未消散。", en: "At the latest reading, congestion went on at places including {0}."}
unusual: {zh: "与平日差别最大的是{0}，{1}速度降至{2}，平日此时为{3}。", en: "The furthest from its usual was {0}, down to {2} at {1} against a usual {3}."}
congestion: {zh: 拥堵, en: congestion}
episode: {zh: "{0}至{1}出现{2}，持续{3}分钟", en: "it had {2} from {0} to {1}, for {3} minutes"}
episode_open: {zh: "{0}至{1}出现{2}，至少持续{3}分钟（此前或者此后没有读数）", en: "it had {2} from {0} to {1}, for at least {3} minutes (no readings lie before or after)"}
episode_ongoing: {zh: "{0}起出现{2}，到{1}仍未消散，已持续{3}分钟", en: "it has had {2} since {0}, for {3} minutes up to {1}"}
episode_lowest: {zh: "最低速度{0}", en: "with a lowest speed of {0}"}
queue: {zh: "排队范围自{0}至{1}，涉及{2}个路段。", en: "The queue ran from {0} to {1}, over {2} segments."}
other_episodes: {zh: "此外，{0}也出现拥堵。", en: "It was also congested {0}."}
no_episode: {zh: 速度虽有下降，但没有形成可供分析原因的持续拥堵。, en: "It slowed, but not for long enough to look for a cause."}
diagnosed_faulty: {zh: 该路段的读数缺失或者不可信，是否拥堵须另行核实。, en: "Its readings are missing or cannot be believed, so any congestion has to be checked."}
undiagnosed: {zh: "原因分析没有完成：{0}", en: "The diagnosis did not finish: {0}"}

# Events.
count: {zh: "{0} {1}起", en: "{0} ({1})"}
no_log: {zh: 未取得当日的事件数据，不能据此认为没有事件。, en: "No event log covers the day, which does not show that nothing happened."}
that_day: {zh: 当日, en: that day}
those_hours: {zh: 该时段, en: in those hours}
no_events: {zh: "{0}没有新记录的交通事件。", en: "No new event was logged {0}."}
events: {zh: "{0}共记录交通事件{1}起。", en: "{1} event(s) were logged {0}."}
events_unresolved: {zh: "{0}共记录交通事件{1}起，其中{2}起尚未处置完毕。", en: "{1} event(s) were logged {0}, with {2} not yet resolved."}
events_typed: {zh: "{0}共记录交通事件{1}起，其中{2}。", en: "{1} event(s) were logged {0}: {2}."}
events_severe: {zh: "严重程度为高的有{0}起。", en: "Of high severity: {0}."}
events_handling: {zh: "从处置情况看，{0}。", en: "By status: {0}."}
events_earlier: {zh: "另有此前发生的{0}起尚未处置完毕。", en: "Unresolved from earlier: {0}."}
actions: {zh: "{0}的处置记录：{1}。", en: "Actions recorded on {0}: {1}."}
action: {zh: "{0}，{1}记录“{2}”", en: "“{2}” ({1}, {0})"}
no_journal: {zh: "处置记录没有取到：{0}", en: "The record of actions could not be read: {0}"}

# The outlook.
past: {zh: 本报告所述时段已经过去，不作短时预测。, en: "The time reported on is past, so nothing is forecast."}
stale: {zh: "最新读数停留在{0}，与起草时间相距较远，不作短时预测。", en: "The latest reading, at {0}, is too far from the time of writing to forecast from."}
no_speeds: {zh: 没有速度读数，不作短时预测。, en: "With no speeds, nothing is forecast."}
forecasts: {zh: "对目前速度相对较低的路段作短时预测（括号内为{1}%预测区间）：{0}。", en: "The segments that are now slowest are forecast as follows, with {1}% intervals: {0}."}
forecast: {zh: "{0}预计{1}速度为{2}（{3}至{4}），{5}", en: "{0}, {2} at {1} ({3} to {4}), {5}"}
unforeseen: {zh: 预测只依据检测读数，未计入事故、管制和天气变化的影响。, en: "The forecast rests on readings alone, and allows for no incident, closure or change of weather."}
graded: {zh: "属{0}", en: "which is {0}"}
at_risk: {zh: 仍有拥堵的可能, en: with congestion still possible}
blocked:
  zh: "{0}的拥堵与事件或者通行受阻有关，何时恢复取决于现场处置，不宜按历史规律预测。"
  en: "The congestion on {0} comes from an event or a blockage. When it ends depends on the response, and is not forecast from history."
declined_abnormal: {zh: "{0}（目前远低于平日，历史规律不适用）", en: "{0} (far below its usual, so history is no guide)"}
declined: {zh: "以下路段没有给出预测：{0}。", en: "There is no forecast for {0}."}
declined_history: {zh: "{0}（历史读数不足）", en: "{0} (too little history)"}
declined_failed: {zh: "{0}（近期读数不可用或者预测没有完成）", en: "{0} (its recent readings are unusable, or the forecast did not finish)"}
recurs_at: {zh: "{0}（{1}前后起）", en: "{0} (from about {1})"}
recurs: {zh: "{0}的拥堵属于常发性拥堵，预计下一个{1}仍可能出现。", en: "The congestion on {0} recurs, and is likely again on {1}."}

# Uncertainties.
about_detectors: {zh: 检测器状况。, en: Detectors.}
about_method: {zh: 统计口径。, en: Method.}
about_usual: {zh: 对比基准。, en: The usual.}
about_limits: {zh: 有待核实的内容。, en: To be checked.}
faults: {zh: "有{0}个路段的检测器异常：{1}。", en: "Detectors were faulty on {0} segment(s): {1}."}
faults_first: {zh: "有{0}个路段的检测器异常，时间较长的有：{1}。", en: "Detectors were faulty on {0} segment(s), the longest being: {1}."}
stuck: {zh: "{0}在{1}至{2}读数不变，疑似卡死", en: "{0} repeated one reading from {1} to {2}, and may be stuck"}
silent: {zh: "{0}在{1}至{2}没有读数", en: "{0} sent nothing from {1} to {2}"}
faults_mean:
  zh: 上述时段的实际路况不明，不参与拥堵判定和排名；路网均值按全部已有读数计算，可能因此有偏差。
  en: "Traffic there is unknown, and those times are in no grade or ranking. The means are of all readings received, and may be off."
faults_summary: {zh: "有{0}个路段的检测器异常，相应时段的路况不明。", en: "Detectors were faulty on {0} segment(s), where traffic is unknown for those times."}
source: {zh: "数据来自《{0}》，均值为各条读数的算术平均。", en: "The source is “{0}”. A mean is the plain mean of the readings."}
source_step: {zh: "数据来自《{0}》，读数间隔{1}，均值为各条读数的算术平均。", en: "The source is “{0}”, with a reading every {1}. A mean is the plain mean of the readings."}
no_unit: {zh: 数据没有注明速度的单位，数值按原样列出。, en: "The data states no unit of speed, so none is given."}
flow_is: {zh: 流量是各断面的平均值，不是出行总量。, en: "Flow is a mean over detectors, not a total of trips."}
graded_by:
  zh: "路段最慢的15分钟平均速度低于自由流速度的{0}%记为拥堵，低于{1}%为中度，低于{2}%为严重。"
  en: "A segment is congested if its slowest 15 minutes are under {0}% of free flow, moderately under {1}% and severely under {2}%."
estimated: {zh: "有{0}个路段缺少自由流速度，按近期读数估算。", en: "The free flow of {0} segment(s) is estimated from their recent readings."}
usual_is:
  zh: "“平日”取此前{0}个{1}同一时刻的中位数，未考虑法定节假日和调休。"
  en: "The usual is the median, at each time of day, of {0} earlier {1}. Public holidays are not considered."
causes_inferred: {zh: 拥堵原因是根据读数和事件记录作出的推断，采取措施前应当现场核实。, en: "Causes are inferred from readings and logs, and should be checked on site before acting."}
statuses_now: {zh: 事件状态以最近一次导入为准，不一定是当时的状态。, en: "An event's status is that of the latest import, not always that of the time."}

# Tables.
table_overall: {zh: 主要运行指标, en: Headline figures}
table_course: {zh: "{0}随时间的变化", en: "{0} through the day"}
table_peaks: {zh: "高峰时段的{0}", en: "{0} in the peaks"}
table_segments_counted: {zh: 路段数, en: Segments counted}
table_worst: {zh: 主要拥堵路段, en: Most congested segments}
table_ranked_congestion: {zh: 拥堵指数居前的路段, en: Segments with the highest index}
table_ranked_flow: {zh: 流量居前的路段, en: Busiest segments}
table_unusual: {zh: 与平日差别最大的路段, en: The segment furthest from its usual}
table_episode: {zh: "{0}的拥堵过程", en: "The congestion on {0}"}
table_events_counted: {zh: 事件数, en: Events counted}
table_event_types: {zh: 各类型事件数, en: Events by type}
table_events: {zh: 交通事件及处置状态, en: Events and their status}
table_events_first: {zh: "交通事件及处置状态（列{0}起，未处置完毕的在前）", en: "Events and their status (first {0}, unresolved first)"}
table_forecast: {zh: "{0}的预测速度", en: "Forecast for {0}"}
column_metric: {zh: 指标, en: Metric}
column_day: {zh: 当日, en: The day}
column_usual: {zh: 平日, en: Usual}
column_change: {zh: 差值, en: Difference}
column_clock: {zh: 时刻, en: Time}
column_peak: {zh: 时段, en: Peak}
column_segments: {zh: 有读数的路段数, en: Segments with readings}
column_graded: {zh: 可分级的路段数, en: Segments graded}
column_congested: {zh: 出现拥堵的路段数, en: Segments congested}
column_severe: {zh: 严重拥堵的路段数, en: Segments severely congested}
column_faulty: {zh: 检测器异常的路段数, en: Segments with faulty detectors}
column_estimated: {zh: 自由流速度为估算的路段数, en: Segments with an estimated free flow}
column_usual_days: {zh: 同类日期的天数, en: Comparable days}
column_segment: {zh: 路段, en: Segment}
column_congestion: {zh: 平均拥堵指数, en: Mean index}
column_flow: {zh: 平均流量, en: Mean flow}
column_speed: {zh: 速度, en: Speed}
column_mean_speed: {zh: 平均速度, en: Mean speed}
column_lowest: {zh: 最低速度, en: Lowest speed}
column_minutes: {zh: 累计拥堵, en: Time congested}
column_grade: {zh: 最重程度, en: Worst grade}
column_from: {zh: 开始, en: From}
column_until: {zh: 结束, en: Until}
column_lasted: {zh: 持续时间, en: Duration}
column_queue: {zh: 排队涉及的路段数, en: Segments in the queue}
column_events: {zh: 事件数, en: Events}
column_resolved: {zh: 已处置完毕, en: resolved}
column_processing: {zh: 正在处置, en: in progress}
column_open: {zh: 尚未处置, en: open}
column_unstated: {zh: 状态不明, en: not stated}
column_unresolved: {zh: 尚未处置完毕, en: Unresolved}
column_severe_events: {zh: 严重程度为高, en: Of high severity}
column_earlier: {zh: 此前发生且尚未处置完毕, en: Unresolved from earlier}
column_event: {zh: 编号, en: Event}
column_began: {zh: 发生时间, en: Began}
column_place: {zh: 位置, en: Place}
column_type: {zh: 类型, en: Type}
column_severity: {zh: 严重程度, en: Severity}
column_status: {zh: 状态, en: Status}
column_forecast: {zh: 预测速度, en: Forecast speed}
column_low: {zh: 区间下限, en: Low}
column_high: {zh: 区间上限, en: High}

# Faults of a skill file.
not_a_clock: {zh: "“{0}”不是时刻，请写成 07:30 的样子。", en: "“{0}” is not a time of day, such as 07:30."}
bad_peak: {zh: "高峰 {0} 须有名称（zh），且 from 早于 to。", en: "The peak {0} needs a name (zh), and a from before its to."}
