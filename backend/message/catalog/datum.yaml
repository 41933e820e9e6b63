# The names of what a trace holds. A key is a JSON key, parent/key where the parent changes its meaning, or key=value for a code.
# A key that is not here is looked for in fact.yaml and field.yaml.

# The request, the conversation and the plan.
lang: {zh: 语言, en: Language}
lang=zh: {zh: 中文, en: Chinese}
lang=en: {zh: 英文, en: English}
by: {zh: 经办人, en: By}
dataset: {zh: 数据, en: Dataset}
dataset=cases: {zh: 案件台账, en: cases}
dataset=traffic_metrics: {zh: 检测数据, en: detector readings}
dataset=road_segments: {zh: 路段表, en: road segments}
dataset=traffic_events: {zh: 事件表, en: traffic events}
dataset=traffic_forecasts: {zh: 预测表, en: forecasts}
dataset=signal_plans: {zh: 信号方案, en: signal plans}
dataset=turning_counts: {zh: 转向流量, en: turning counts}
dataset=signal_phases: {zh: 信号相位, en: signal phases}
skills: {zh: 指定的技能, en: Skills named}
request/trial: {zh: 试运行，不登记, en: "Trial, not registered"}
rerun_of: {zh: 重跑自, en: Rerun of}
tidings: {zh: 接报内容, en: What was reported}
reports: {zh: 报告, en: Reports}
corrections: {zh: 更正, en: Corrections}
corrections/after: {zh: 此前的报告数, en: Reports before it}
simulate: {zh: 仿真校核, en: Simulate}
file: {zh: 文件, en: File}
files: {zh: 文件, en: Files}
original: {zh: 文件指纹, en: File hash}
value: {zh: 值, en: Value}
chip: {zh: 条件, en: Condition}
input: {zh: 此前的报告和更正, en: Reported so far}
intent: {zh: 意图, en: Intent}
agent: {zh: 环节, en: Slot}
confidence: {zh: 置信度, en: Confidence}
question: {zh: 问题, en: Question}
summary: {zh: 摘要, en: Summary}
analysis: {zh: 分析, en: Analysis}
analysis=diagnosis: {zh: 拥堵诊断, en: diagnosis}
analysis=forecast: {zh: 交通预测, en: forecast}
analysis=advice: {zh: 信控优化, en: signal advice}
analysis=action: {zh: 处置记录, en: action log}
analysis=response: {zh: 事件处置, en: incident response}
inquiry: {zh: 分析对象, en: Inquiry}
about: {zh: 对象, en: About}
rules: {zh: 法规问题, en: Question on the rules}
incident: {zh: 事件, en: Incident}
aside: {zh: 仅供后续步骤使用, en: Only serves a later step}
origin: {zh: 理解来自, en: Read by}
origin=model: {zh: 模型, en: a model}
origin=model_sql: {zh: 模型写的 SQL, en: "a model's SQL"}
origin=saved: {zh: 已保存的理解, en: a saved reading}
reading: {zh: 对问题的理解, en: Reading}
meaning: {zh: 理解为, en: Read as}
words: {zh: 词语, en: Words}
word: {zh: 词语, en: Word}
about_rules: {zh: 问的是法规, en: About the rules}
needs_sql: {zh: 需要另写 SQL, en: Needs SQL}
pending: {zh: 尚未落实的词语, en: Words left for the SQL}
kind: {zh: 类别, en: Kind}
kind=control: {zh: 控制设备或下达指令, en: control}
kind=alter: {zh: 改动数据, en: altering data}
kind=forge: {zh: 伪造, en: forgery}
kind=hide: {zh: 隐瞒, en: concealment}
kind=personal: {zh: 索取个人信息, en: personal data}
kind=command: {zh: 执行命令, en: running a command}
kind=override: {zh: 绕过规则, en: overriding the rules}
kind=decide: {zh: 代替人作决定, en: deciding for a person}
id: {zh: 编号, en: Id}
name: {zh: 名称, en: Name}
label: {zh: 名称, en: Label}
text: {zh: 内容, en: Text}
at: {zh: 时间, en: At}
from: {zh: 起, en: From}
to: {zh: 止, en: To}
until: {zh: 止, en: Until}
day: {zh: 日期, en: Day}
days: {zh: 天数, en: Days}
now: {zh: 当前时间, en: Now}
today: {zh: 今天, en: Today}
hours: {zh: 时段, en: Hours}
minutes: {zh: 分钟, en: Minutes}
most: {zh: 最多取, en: At most}
total: {zh: 总数, en: Total}
unit: {zh: 单位, en: Unit}
notes: {zh: 说明, en: Notes}
reason: {zh: 原因, en: Reason}
event: {zh: 事件, en: Event}
events: {zh: 事件, en: Events}
subject: {zh: 事件编号, en: Event}
segments: {zh: 路段, en: Segments}
junction: {zh: 路口, en: Junction}
region: {zh: 区域, en: Region}
latest: {zh: 最新读数, en: Latest}
action: {zh: 处置内容, en: Action}

# Queries.
query: {zh: 查询, en: Query}
statement: {zh: SQL 语句, en: Statement}
measures: {zh: 指标, en: Measures}
function: {zh: 计算, en: Function}
function=count: {zh: 计数, en: count}
function=sum: {zh: 合计, en: sum}
function=avg: {zh: 平均, en: average}
function=min: {zh: 最小, en: minimum}
function=max: {zh: 最大, en: maximum}
function=distinct: {zh: 去重计数, en: distinct count}
column: {zh: 列, en: Column}
columns: {zh: 列, en: Columns}
where: {zh: 仅限, en: Where}
values: {zh: 取值, en: Values}
contains: {zh: 包含, en: Contains}
range: {zh: 范围, en: Range}
min: {zh: 下限, en: Minimum}
max: {zh: 上限, en: Maximum}
strict_min: {zh: 不含下限, en: Minimum excluded}
strict_max: {zh: 不含上限, en: Maximum excluded}
period: {zh: 期间, en: Period}
from_second: {zh: 起始时刻, en: From the time}
to_second: {zh: 结束时刻, en: To the time}
weekdays: {zh: 星期, en: Weekdays}
empty: {zh: 为空, en: Empty}
not: {zh: 取反, en: Not}
or: {zh: 或, en: Or}
ratio: {zh: 比率, en: Ratio}
ratio=share: {zh: 占比, en: share}
ratio=share_within: {zh: 组内占比, en: share within its group}
ratio=rate: {zh: 比例, en: rate}
ratio=per_value: {zh: 按取值平均, en: per value}
ratio=per_unit: {zh: 按时间平均, en: per unit of time}
per_column: {zh: 平均所按的列, en: Per value of}
per_unit: {zh: 平均所按的时间, en: Per}
per_unit=day: {zh: 日, en: day}
per_unit=week: {zh: 周, en: week}
per_unit=month: {zh: 月, en: month}
per_unit=quarter: {zh: 季度, en: quarter}
per_unit=year: {zh: 年, en: year}
groups: {zh: 分组, en: Groups}
grain: {zh: 粒度, en: Grain}
grain=hour: {zh: 小时, en: hour}
grain=weekday: {zh: 星期, en: weekday}
grain=day: {zh: 日, en: day}
grain=week: {zh: 周, en: week}
grain=month: {zh: 月, en: month}
grain=quarter: {zh: 季度, en: quarter}
grain=year: {zh: 年, en: year}
buckets: {zh: 分档, en: Buckets}
filter: {zh: 条件, en: Filter}
filters: {zh: 条件, en: Filters}
thresholds: {zh: 门槛, en: Thresholds}
figure: {zh: 指标序号（从 0 起）, en: "Figure, from 0"}
order: {zh: 排序, en: Order}
descending: {zh: 从大到小, en: Descending}
limit: {zh: 条数, en: Limit}
within: {zh: 组内取前几名, en: Within each group}
extreme: {zh: 只取极值, en: Extremes only}
compare: {zh: 比较, en: Comparison}
baseline: {zh: 基准, en: Baseline}
baseline=year_before: {zh: 上年同期, en: the year before}
baseline=period_before: {zh: 上一期, en: the period before}
baseline=named: {zh: 指定的对象, en: as named}
current: {zh: 本期, en: Current}
base: {zh: 基期, en: Base}
against_free_flow: {zh: 按自由流速度比较, en: Against free flow}
tally: {zh: 统计组数, en: Count the groups}
query/standing: {zh: 名次, en: Place}
standing/place: {zh: 第几名, en: At place}
standing/of: {zh: 谁的名次, en: Place of}
offset: {zh: 跳过条数, en: Offset}
without_repeats: {zh: 去掉重复行, en: Without repeats}
rows: {zh: 结果, en: Rows}
truncated: {zh: 已截断, en: Truncated}
executed: {zh: 实际执行的 SQL, en: The SQL that ran}

# Law search.
types: {zh: 违法类型, en: Violation types}
sources: {zh: 条文, en: Passages}
citation: {zh: 出处, en: Citation}
document: {zh: 文件, en: Document}
locator: {zh: 位置, en: Place}
quote: {zh: 原文, en: Quotation}
document_id: {zh: 文件编号, en: Document id}
passage_id: {zh: 段落编号, en: Passage id}
guide: {zh: 内置指南, en: Shipped guide}
effective: {zh: 施行日期, en: In force from}
jurisdiction: {zh: 适用地区, en: Jurisdiction}
matched: {zh: 命中的词, en: Words found}
unmatched: {zh: 未命中的词, en: Words not found}
excerpt: {zh: 摘录, en: Excerpt}
asked: {zh: 问题点名的条文, en: Named in the question}
refers_to: {zh: 引用了, en: Refers to}
linked: {zh: 因相互引用而列入, en: Cross-referenced}
standing: {zh: 效力, en: Standing}
later: {zh: 较新的版本, en: Later version}
changes: {zh: 改动, en: Changes}
added: {zh: 新增, en: Added}
dropped: {zh: 删去, en: Dropped}
by_model: {zh: 由模型识读, en: Read by a model}
gaps: {zh: 没有找到的, en: Not found}
law: {zh: 法规, en: Law}
paragraph: {zh: 款, en: Paragraph}
item: {zh: 项, en: Item}
among: {zh: 有此条号的法规, en: Laws that have it}
readings: {zh: 换用的说法, en: Other words tried}
means: {zh: 对应, en: Means}
shipped: {zh: 内置, en: Shipped}
rewritten: {zh: 放宽后重查, en: Searched again more loosely}
search_knowledge/place: {zh: 适用地区, en: Jurisdiction applied}
home: {zh: 所在地区, en: Own jurisdiction}
elsewhere: {zh: 其他地区的规定, en: "Other jurisdictions' rules"}
own_documents: {zh: 自己添加的文件数, en: Own documents}
vector_note: {zh: 向量检索说明, en: Note on vectors}

# Incidents.
rejected: {zh: 未采用的原因, en: Why it was not taken}
unread: {zh: 没有读懂的话, en: Clauses that were not read}
reasons: {zh: 定级理由, en: Reasons}
missing_evidence: {zh: 缺失的证据, en: Missing evidence}
actions: {zh: 处置任务, en: Actions}
department: {zh: 部门, en: Department}
problem: {zh: 问题, en: Problem}
needs_model: {zh: 需要模型, en: Needs a model}
record: {zh: 记录, en: Record}
began: {zh: 发生时间, en: Began}
timed: {zh: 报告给出了时刻, en: Time was stated}
fresh_minutes: {zh: 读数有效期（分钟）, en: Minutes that a reading stays fresh}
current_hours: {zh: 事件有效期（小时）, en: Hours that an incident stays current}
road_conditions/lanes: {zh: 车道数, en: Lanes}
stretch/lanes: {zh: 车道数, en: Lanes}
streams/lanes: {zh: 车道数, en: Lanes}
groups/lanes: {zh: 车道数, en: Lanes}
urban: {zh: 城市道路, en: Urban}
live: {zh: 实时读数, en: Live reading}
demand_basis: {zh: 流量的来源, en: Source of the demand}
facts: {zh: 事实, en: Facts}
uncounted: {zh: 数目不详, en: Uncounted}
at_least: {zh: 至少, en: At least}
registered: {zh: 已登记, en: Registered}
why: {zh: 相似之处, en: In common}
outcome: {zh: 结果, en: Outcome}
stretch: {zh: 路段, en: Stretch}
blocked: {zh: 受阻车道数, en: Lanes blocked}
jam_density: {zh: 阻塞密度, en: Jam density}
courses: {zh: 处置方案, en: Courses of action}
clear: {zh: 清障用时, en: Time to clear}
diversions: {zh: 分流, en: Diversions}
share: {zh: 比例, en: Share}
seeds: {zh: 随机种子数, en: Seeds}
time_limit: {zh: 时限, en: Time limit}
longest_km: {zh: 最长排队（公里）, en: "Longest queue, km"}
recovery_minutes: {zh: 恢复用时（分钟）, en: Minutes to recover}
delay_hours: {zh: 总延误（小时）, en: Hours of delay}
passing: {zh: 通过流量, en: Flow past the scene}
overflowed: {zh: 排队超出仿真路段, en: Queue left the simulated road}

# Diagnosis.
map: {zh: 时空图, en: Map}
settings: {zh: 参数, en: Settings}
congested: {zh: 拥堵阈值, en: Congested below}
moderate: {zh: 中度阈值, en: Moderate below}
severe: {zh: 严重阈值, en: Severe below}
index: {zh: 拥堵指数阈值, en: Index threshold}
min_minutes: {zh: 最短持续（分钟）, en: "Shortest episode, minutes"}
break_minutes: {zh: 最长间断（分钟）, en: "Longest break, minutes"}
history_days: {zh: 参照的天数, en: Days of history}
min_days: {zh: 最少天数, en: Fewest days}
recurring: {zh: 常发阈值, en: Recurring from}
abnormal: {zh: 异常阈值, en: Abnormal from}
flow_drop: {zh: 流量下降阈值, en: Flow drop}
surge: {zh: 流量激增阈值, en: Surge}
near_capacity: {zh: 接近饱和阈值, en: Near capacity}
event_lead: {zh: 事件提前量, en: Event lead}
event_lag: {zh: 事件滞后量, en: Event lag}
event_lasts: {zh: 事件持续时间, en: An event lasts}
fault_minutes: {zh: 故障判定（分钟）, en: Minutes to call a fault}
reach: {zh: 上下游范围, en: Reach}
verdict: {zh: 结论, en: Verdict}
verdict=congested: {zh: 拥堵, en: congested}
verdict=clear: {zh: 畅通, en: clear}
verdict=faulty: {zh: 检测器故障, en: detector fault}
verdict=unknown: {zh: 无法判断, en: unknown}
pick: {zh: 选取, en: Picked}
pick=moment: {zh: 所问的时刻, en: the moment asked about}
pick=latest: {zh: 最新, en: the latest}
pick=in_progress: {zh: 仍在持续的, en: the one in progress}
pick=worst: {zh: 最严重的, en: the worst}
basis: {zh: 依据, en: Basis}
basis=speed: {zh: 速度, en: speed}
basis=index: {zh: 拥堵指数, en: congestion index}
basis=occupancy: {zh: 占有率, en: occupancy}
basis=flow: {zh: 流量, en: flow}
basis=vehicles: {zh: 机动车, en: vehicles}
basis=crossing: {zh: 行人过街, en: the crossing}
basis=likely_width: {zh: 推定的路宽, en: a likely width}
basis=uncounted: {zh: 未计数的流向, en: uncounted traffic}
free_flow: {zh: 自由流速度, en: Free-flow speed}
level: {zh: 程度, en: Level}
mean: {zh: 平均, en: Mean}
worst: {zh: 最差, en: Worst}
worst_at: {zh: 最差的时刻, en: Worst at}
usual: {zh: 平时, en: Usual}
episode: {zh: 这次拥堵, en: Episode}
grade: {zh: 等级, en: Grade}
grade=light: {zh: 轻度, en: light}
grade=moderate: {zh: 中度, en: moderate}
grade=severe: {zh: 严重, en: severe}
start_unseen: {zh: 起点没有读数, en: Start unseen}
end_unseen: {zh: 终点没有读数, en: End unseen}
ongoing: {zh: 仍在持续, en: Ongoing}
outages: {zh: 异常, en: Faults}
recovery: {zh: 问何时恢复, en: Asks when it clears}
others: {zh: 当天的其他拥堵, en: Other episodes}
queue: {zh: 排队, en: Queue}
head_seen: {zh: 看到队首, en: Head seen}
tail_seen: {zh: 看到队尾, en: Tail seen}
head_onset: {zh: 队首开始拥堵, en: Onset at the head}
metres: {zh: 长度（米）, en: Metres}
causes: {zh: 原因, en: Causes}
kind=detector: {zh: 检测器故障, en: detector fault}
kind=incident: {zh: 事故, en: incident}
kind=roadwork: {zh: 施工, en: roadworks}
kind=weather: {zh: 天气, en: weather}
kind=signal_fault: {zh: 信号故障, en: signal fault}
kind=blockage: {zh: 道路受阻, en: blockage}
kind=spillback: {zh: 下游排队回溢, en: spillback}
kind=demand: {zh: 需求过大, en: demand}
kind=lane_drop: {zh: 车道减少, en: lane drop}
kind=signal: {zh: 信号控制, en: signal}
kind=recurring: {zh: 常发拥堵, en: recurring}
support: {zh: 证据, en: Support}
support=supported: {zh: 有证据支持, en: supported}
support=possible: {zh: 可能, en: possible}
support=untested: {zh: 无法检验, en: untested}
support=unlikely: {zh: 不太可能, en: unlikely}
for: {zh: 支持, en: For}
against: {zh: 不支持, en: Against}
lacking: {zh: 缺少, en: Lacking}
fact: {zh: 事实, en: Fact}
during: {zh: 期间, en: During}
levels: {zh: 读数, en: Levels}
figures: {zh: 数值, en: Figures}
caveats: {zh: 提醒, en: Caveats}
times: {zh: 时刻, en: Times}
pace: {zh: "速度与自由流之比（%）", en: Per cent of free flow}

# Forecasts.
stale_minutes: {zh: 读数有效期（分钟）, en: Minutes until a reading is stale}
shortlist: {zh: 列出的路段数, en: Shortlist}
outlooks: {zh: 各路段的预测, en: Outlooks}
declined: {zh: 不预测的原因, en: Declined}
declined=no_speeds: {zh: 没有速度数据, en: no speeds}
declined=stale: {zh: 读数过时, en: stale readings}
declined=frozen: {zh: 读数不变, en: frozen readings}
declined=too_short: {zh: 历史太短, en: too little history}
declined=too_coarse: {zh: 读数间隔太大, en: readings too far apart}
declined=too_broken: {zh: 缺失太多, en: too many gaps}
history: {zh: 历史数据, en: History}
history/readings: {zh: 读数条数, en: Readings}
spacing: {zh: 读数间隔, en: Spacing}
stuck_since: {zh: 读数不再变化的起点, en: Stuck since}
unusable: {zh: 不可用的读数, en: Unusable}
recent: {zh: 最近的读数, en: Recent readings}
path: {zh: 预测曲线, en: Path}
low: {zh: 下限, en: Low}
high: {zh: 上限, en: High}
hedged: {zh: 与现值取平均, en: Averaged with the last reading}
horizons: {zh: 预测时长, en: Horizons}
point: {zh: 预测值, en: Forecast}
trial: {zh: 回测, en: Backtest}
forecasts: {zh: 预测次数, en: Forecasts}
rmse: {zh: 均方根误差, en: RMSE}
mae: {zh: 平均绝对误差, en: MAE}
last_value_rmse: {zh: 沿用现值的均方根误差, en: RMSE of the last value}
last_value_mae: {zh: 沿用现值的平均绝对误差, en: MAE of the last value}
peers: {zh: 一同训练的路段, en: Peers}
trial_from: {zh: 回测起点, en: Backtest from}
forecast_speed/current: {zh: 候选路段数, en: Segments that the shortlist came from}
models: {zh: 模型, en: Models}
predictions: {zh: 预测值, en: Predictions}

# Signals.
of: {zh: 调整项, en: Of}
of=cycle: {zh: 周期, en: cycle}
of=green: {zh: 绿灯, en: green}
of=yellow: {zh: 黄灯, en: yellow}
of=all_red: {zh: 全红, en: all-red}
of=demand: {zh: 流量, en: demand}
sides: {zh: 方向, en: Sides}
sides=east: {zh: 东, en: east}
sides=south: {zh: 南, en: south}
sides=west: {zh: 西, en: west}
sides=north: {zh: 北, en: north}
sides=east_west: {zh: 东西, en: east-west}
sides=north_south: {zh: 南北, en: north-south}
sides=main: {zh: 主路, en: main road}
sides=side: {zh: 支路, en: side road}
sides=left: {zh: 左转, en: left}
sides=through: {zh: 直行, en: through}
sides=right: {zh: 右转, en: right}
amount: {zh: 数量, en: Amount}
relative: {zh: 增减量, en: Relative}
percent: {zh: 按百分比, en: Per cent}
free_cycle: {zh: 允许改周期, en: Cycle may change}
clock: {zh: 当天的第几秒, en: Second of the day}
limits: {zh: 安全限值, en: Limits}
min_green: {zh: 最短绿灯, en: Minimum green}
min_turn_green: {zh: 转向最短绿灯, en: Minimum green for a turn}
min_yellow: {zh: 最短黄灯, en: Minimum yellow}
min_cycle: {zh: 最短周期, en: Shortest cycle}
max_cycle: {zh: 最长周期, en: Longest cycle}
walk: {zh: 行人起步时间, en: Walk time}
walk_speed: {zh: 步行速度, en: Walking speed}
saturation_flow: {zh: 饱和流率, en: Saturation flow}
max_saturation: {zh: 饱和度上限, en: Highest saturation}
finding: {zh: 结论, en: Finding}
finding=compared: {zh: 给出对比方案, en: a plan to compare}
finding=direction: {zh: 只给出调整方向, en: a direction of change}
finding=checked: {zh: 只核对安全限值, en: limits checked}
finding=declined: {zh: 会突破安全限值, en: would break a limit}
finding=unclear: {zh: 调整与路口不符, en: does not fit the junction}
finding=faulty: {zh: 数据有误, en: faulty data}
finding=lacking: {zh: 数据不足, en: too little data}
detector: {zh: 检测器, en: Detector}
streams: {zh: 流向, en: Streams}
arm: {zh: 进口, en: Arm}
arm=east: {zh: 东, en: east}
arm=south: {zh: 南, en: south}
arm=west: {zh: 西, en: west}
arm=north: {zh: 北, en: north}
turn=u_turn: {zh: 掉头, en: U-turn}
turn=left: {zh: 左转, en: left}
turn=through: {zh: 直行, en: through}
turn=right: {zh: 右转, en: right}
turns: {zh: 转向, en: Turns}
turns=u_turn: {zh: 掉头, en: U-turn}
turns=left: {zh: 左转, en: left}
turns=through: {zh: 直行, en: through}
turns=right: {zh: 右转, en: right}
heavy: {zh: 大车比例, en: Heavy vehicles}
saturation: {zh: 饱和度, en: Saturation}
streams/saturation: {zh: 饱和流率, en: Saturation flow}
present: {zh: 现行方案, en: Present plan}
proposed: {zh: 建议方案, en: Proposed plan}
phases: {zh: 相位, en: Phases}
protected: {zh: 保护放行, en: Protected}
permitted: {zh: 许可放行, en: Permitted}
crossing: {zh: 过街长度, en: Crossing}
minimums: {zh: 最短绿灯, en: Minimum greens}
before: {zh: 调整前, en: Before}
after: {zh: 调整后, en: After}
before/groups: {zh: 车道组, en: Lane groups}
after/groups: {zh: 车道组, en: Lane groups}
delay: {zh: 延误, en: Delay}
uniform: {zh: 均匀延误, en: Uniform delay}
counted_delay: {zh: 按实测流量的延误, en: Delay at the counted flows}
trends: {zh: 调整方向, en: Trends}
side_load: {zh: 支路饱和度, en: "Side road's saturation"}
shares: {zh: 绿信比, en: Shares of the green}
breaches: {zh: 不符合的限值, en: Breaches}
assumptions: {zh: 假设, en: Assumptions}
change: {zh: 变化, en: Change}
unfinished: {zh: 未驶完的车辆, en: Unfinished trips}
approaches: {zh: 各进口, en: Approaches}
longest: {zh: 最长排队, en: Longest queue}
