lead: {zh: "拟定 {0} 项任务，先联系{1}。", en: "There are {0} tasks; call {1} first."}
long_ago:
  zh: "事件发生于 {0}，距今已超过一天。任务和时限按现在接报拟定，请先确认是否已经处置完毕。"
  en: "It happened at {0}, over a day ago. The tasks and deadlines take it as just reported, so first check whether it is over."
lead_none: {zh: 所选技能里没有适用于这起事件的任务，请检查它的部门任务表。, en: The chosen skill has no task for this incident. Check its table of departments.}
priority_1: {zh: 特急, en: Immediate}
priority_2: {zh: 紧急, en: Urgent}
priority_3: {zh: 常规, en: Routine}
reason_always: {zh: 接报后的例行任务, en: a standing task for any incident}
source_skill: {zh: 技能文件的部门任务表, en: The skill's table of departments}

queue_unblocked: {zh: 没有占用行车道，不估算排队。, en: "No running lane is blocked, so no queue is estimated."}
queue_needs: {zh: "要估算排队和恢复时间，请补充：{0}。", en: "To estimate the queue and its recovery, give: {0}."}
queue_saturated:
  zh: "来车流量（{0} 辆/小时）已接近或超过正常通行能力（{1} 辆/小时），清障后排队也难以消散，无法估算恢复时间。请核对流量和车道数；属实的应尽早分流。"
  en: "Demand ({0} vehicles/h) is near or above the normal capacity ({1}), so the queue would hardly drain after clearing, and recovery cannot be estimated. Check the flow and the lanes; if they are right, divert early."
queue_none: {zh: 排队估算：剩余车道能够通过现有流量，不会形成持续排队。, en: "Queue estimate: the open lanes can carry the demand, so no lasting queue forms."}
queue_both: {zh: "排队估算：不采取措施，{0}；按本方案，{1}。方案的效果是假设值。", en: "Queue estimate: doing nothing, {0}; under the plan, {1}. The plan's effects are assumed."}
queue_far: {zh: "{0}排队这么长，流量不会保持不变，数字只表示量级。", en: "{0} Demand will not stay steady for such a queue, so take these as orders of magnitude."}
queue_late:
  zh: "{0}接报比事发晚了 {1} 小时以上，这里按“事发即接报”推算，没有计入其间的排队，不代表此刻的路况。请先核对发生时间。"
  en: "{0} It was reported over {1} hours after it happened, and is worked through as if reported at once, so this is not the queue now. Check its time first."
queue_differs: {zh: "{0}现场报告排队 {1} 公里，而同一时刻的估算是 {2} 公里，请以现场为准，并核对发生时间和流量。", en: "{0} The report gives a queue of {1} km where the estimate has {2} km. Trust the report, and check the time and the demand."}
figures: {zh: "队尾最远约 {0} 公里，事发后约 {1} 分钟恢复", en: "the tail reaches about {0} km and traffic recovers about {1} min after the incident"}
figures_none: {zh: 没有形成排队, en: no queue forms}
case_nothing: {zh: 不采取措施, en: Doing nothing}
case_plan: {zh: 按本方案, en: The plan}
case_simulated: {zh: "{0}（SUMO）", en: "{0} (SUMO)"}

by_report: {zh: 报告给出, en: as reported}
by_person: {zh: 人工更正, en: as corrected}
by_table: {zh: 路段表, en: road table}
by_skill: {zh: 技能的默认值, en: the skill's default}
assume_demand: {zh: "来车流量 {0} 辆/小时（{1}），全程不变。", en: "Demand stays at {0} vehicles/h ({1})."}
assume_capacity: {zh: "单向 {0} 条车道（{1}），每条车道的通行能力为 {2} 辆/小时（{3}）。", en: "There are {0} lanes ({1}), each carrying {2} vehicles/h ({3})."}
assume_closed: {zh: 清障完成前没有车辆通过，之后全部车道同时放行。, en: "Nothing passes until it is cleared, and then all lanes open at once."}
assume_remaining: {zh: "占用 {0} 条车道时剩余 {1}% 的通行能力（美国《道路通行能力手册》2010 版，未经本地标定）。", en: "With {0} lane(s) blocked, {1}% of capacity remains (Highway Capacity Manual 2010, not calibrated locally)."}
assume_passing: {zh: "清障前每小时通过 {0} 辆，即通行能力的 {1}%（本路段排队中的最新检测值，以未占用车道的通行能力为限）。", en: "Until it is cleared {0} vehicles an hour pass, {1}% of capacity (the segment's latest readings, from inside the queue, up to what the open lanes can carry)."}
assume_shoulder: {zh: "事故车停在应急车道时剩余 {0}% 的通行能力（美国《道路通行能力手册》2010 版，未经本地标定）。", en: "Beside a crash on the shoulder, {0}% of capacity remains (Highway Capacity Manual 2010, not calibrated locally)."}
assume_remaining_unlisted: {zh: "占用 {0} 条车道时剩余 {1}% 的通行能力（手册没有这种情形，是外推值）。", en: "With {0} lane(s) blocked, {1}% of capacity remains (extrapolated: the manual has no such case)."}
assume_street: {zh: 方法针对高速公路。这里是城市道路，没有计入信号灯和绕行，误差会更大。, en: "The method is for motorways. This is a street, whose signals and side roads are left out, so the error is greater."}
assume_weather: {zh: 没有计入恶劣天气对通行能力的折减，实际排队可能更长。, en: "Capacity is not reduced for the weather, so the queue may be longer."}
assume_waves: {zh: "自由流速度 {0} 公里/小时，停车排队时每公里每车道 {1} 辆；上游没有出入口。", en: "Free flow is {0} km/h, a standing queue has {1} vehicles a km in each lane, and there are no ramps upstream."}
assume_elapsed: {zh: "接报时事件已发生 {0} 分钟，其间车道一直被占用。", en: "The lanes had been blocked for {0} minutes when it was first reported."}
assume_began_now: {zh: 发生时间不明，从接报时算起。, en: "Its time is unknown, so it is counted from the first report."}
assume_clear_stated: {zh: "最近一次报告后 {0} 分钟清障完毕（{1}），两种情形相同。", en: "It is cleared {0} minutes after the latest report ({1}), in both cases."}
assume_clear_usual: {zh: "清障用时未报告，按技能的默认值：不采取措施时接报后 {0} 分钟，按本方案 {1} 分钟。", en: "No time to clear is reported. The skill's default is {0} minutes from the first report, or {1} under the plan."}
assume_diverts: {zh: "{0}的措施在 {1} 分钟后生效，使来车减少 {2}%，直到排队消散（技能的假设值）。", en: "After {1} minutes, the task of {0} cuts arrivals by {2}% until the queue is gone (the skill's assumption)."}

check: {zh: 用 SUMO 校核排队估算, en: Check the queue in SUMO}
checked: {zh: "SUMO 校核（平直路段，每种情形运行 {0} 次）：不采取措施，{1}；按本方案，{2}。{3}", en: "In SUMO (a straight stretch, {0} run(s) of each case): doing nothing, {1}; under the plan, {2}. {3}"}
check_agrees:
  zh: "与估算大致相符。仿真比估算：{0}。两者用的流量和清障时间相同，都不是实测。"
  en: "That broadly agrees with the estimate. SUMO against the estimate: {0}. Both assume the same demand and clearing time, and neither is a measurement."
check_differs:
  zh: "与估算相差较大。仿真比估算：{0}。仿真中每小时有 {1} 辆车通过事故点，估算按 {2} 辆计。布置预警时宜取较长的排队。"
  en: "That does not agree with the estimate. SUMO against the estimate: {0}. In SUMO {1} vehicles an hour passed the scene, and the estimate allows {2}. Place warnings for the longer queue."
gaps: {zh: "{0}，排队长度{1}、恢复用时{2}、总延误{3}", en: "{0}, length {1}, time to recover {2}, delay {3}"}
gaps_no_queue: {zh: "{0}，两者都没有排队", en: "{0}, neither has a queue"}
gaps_one_queue: {zh: "{0}，只有一方形成排队", en: "{0}, only one of them has a queue"}
gaps_both: {zh: "{0}；{1}", en: "{0}; {1}"}
gap_more: {zh: "多 {0}%", en: "{0}% more"}
gap_less: {zh: "少 {0}%", en: "{0}% less"}
gap_same: {zh: 相同, en: the same}
check_overflowed: {zh: 仿真中的排队超出了路段或时长的范围，比估算严重，上面的仿真数字是下限。, en: "The simulated queue outgrew the road or the run. It is worse than the estimate, and these figures are lower bounds."}
not_checked: {zh: "排队估算未经仿真校核。{0}", en: "The estimate was not checked. {0}"}
sumo_shoulder: {zh: 没有行车道被占用，而 SUMO 不模拟驾驶人观望造成的减速。, en: "No running lane is blocked, and SUMO does not model drivers who slow down to look."}
sumo_too_large: {zh: "估算的排队超过 {0} 公里或 {1} 小时，超出了仿真的范围。", en: "The estimated queue is over {0} km or {1} hours, which is too much to simulate."}

title_actions: {zh: 处置任务, en: Tasks}
title_queue: {zh: 排队估算, en: Queue estimate}
title_assumptions: {zh: 排队估算的假设, en: What the estimate assumes}
column_priority: {zh: 优先级, en: Priority}
column_department: {zh: 部门, en: Department}
column_target: {zh: 对象, en: Target}
column_task: {zh: 任务, en: Task}
column_deadline: {zh: 时限, en: Deadline}
column_channel: {zh: 渠道, en: Channel}
column_reason: {zh: 原因, en: Reason}
column_source: {zh: 出处, en: Source}
column_case: {zh: 情形, en: Case}
column_clear: {zh: 清障完毕（事发后分钟）, en: Cleared (min after)}
column_longest: {zh: 队尾最远（公里）, en: Farthest tail (km)}
column_recovery: {zh: 恢复（事发后分钟）, en: Recovered (min after)}
column_delay: {zh: 总延误（车·小时）, en: Delay (vehicle-hours)}
column_assumption: {zh: 假设, en: Assumption}
