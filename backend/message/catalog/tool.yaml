query_data:
  zh: 对一份已导入的数据执行类型化查询：计数、合计、分组、排名、比较或列出记录。
  en: Runs a typed query on one imported dataset, to count, total, group, rank, compare or list its records.
run_sql:
  zh: 对已导入数据的视图执行一条只读的 SELECT 语句，最长 10 秒，最多 1,000 行。
  en: Runs one read-only SELECT on the views of the imported datasets, for 10 seconds and 1,000 rows at most.
search_knowledge:
  zh: 在知识库里查找回答问题的条文：按条号直查或按词检索，只取当时有效、本地适用的版本，并带上相互引用的条文。
  en: Finds the passages that answer a question, by article number or by words, in the versions and the jurisdiction that apply, with those that they cross-refer to.
free_flow_speeds:
  zh: 给出各路段的自由流速度：取路段表里的值，没有则取近期速度的高分位数。
  en: Gives each segment's free-flow speed, from the road table or else from a high percentile of its recent speeds.
record_action:
  zh: 在处置日志里追加一条某人对某个事件做了什么。不改动任何导入的数据。
  en: Appends to the action log what a person did about an event. It changes no imported data.
list_actions: {zh: 列出一个事件的处置记录。, en: Lists the recorded actions on an event.}
forecast_speed:
  zh: 用路段自己的历史预测 60 分钟以内的速度和区间，附回测误差。
  en: Forecasts speed up to 60 minutes ahead from a segment's own history, with an interval and its backtest.
imported_forecasts: {zh: 读取最近一次发布的导入预测。, en: Reads the latest imported forecasts.}
diagnose_congestion:
  zh: 判断一个路段是否拥堵、队首在哪里，并列出各种原因的正反证据。
  en: Finds whether a segment was congested and where its queue began, and weighs the evidence for each cause.
analyse_signal:
  zh: 按 HCM 方法评价一个路口的现状配时，并在安全限制内给出优化或假设的方案。
  en: Evaluates a junction's present plan by the HCM method, and gives an optimised or a supposed one within the safety limits.
simulate_signal: {zh: 在 SUMO 中用同样的几组随机车流仿真两个配时方案。, en: Runs two signal plans in SUMO on the same random demands.}
read_reports: {zh: 读出工单、扫描件和照片里的文字，个人信息换成代号。, en: "Reads the text of work orders, scans and pictures, with personal values as tokens."}
read_event: {zh: 读取事件表里的一个事件。, en: Reads one row of the events table.}
road_conditions: {zh: 给出事发路段的车道、通行能力、上游路段和未过时的读数。, en: "Gives the lanes, capacity and upstream segments at an incident, and its readings if they are fresh."}
similar_incidents: {zh: 在事件表和已研判的事件里找相似的，并说明相似之处。, en: "Finds like events and assessed incidents, and says what they have in common."}
simulate_blockage: {zh: 在 SUMO 中仿真车道被占用后的排队。, en: Simulates in SUMO the queue behind blocked lanes.}

find_standards:
  zh: 为每种行为取认定依据和罚则：按条号取现行条文，没有时按词检索。
  en: Finds the standards and penalties of each act, by article in the version in force, or else by a search.
latest_review:
  zh: 读取一张照片最近一次复核的结论、复核人和理由。
  en: Returns the verdict, the reviewer and the reason of a photo's latest review.
inspect_photo:
  zh: 请视觉模型对照核对项看一张照片，逐项报告看到、不成立或看不出。不给结论。
  en: Has the vision model report each item as seen, contradicted or not visible in a photo. It gives no verdict.

review_traffic:
  zh: 汇总一天或者一个时段的路况：均值与平日的对比、高峰、拥堵路段、事件和检测器故障。
  en: Sums up a day or some hours of it, with its means against the usual, its peaks, jams, events and faulty detectors.

check_detectors:
  zh: 检查所查时段和路段的检测器，找出读数卡死的和没有上报的。
  en: Checks the detectors of the period and segments asked about, for those that are stuck or have not reported.
survey_detectors:
  zh: 列出某一天读数卡死或中断的检测器，给出起止时间和是否仍在持续。
  en: Lists the detectors that were stuck or silent on a day, with the times and whether each fault is over.

describe_photo:
  zh: 请视觉模型描述一张照片的道路环境、主体、物品、行为和空间关系，不作判断。同一张照片、同一个模型只描述一次。
  en: Has the vision model describe a photo's setting, actors, objects, behaviour and spatial relations, with no judgement, once for each picture and model.
similar_cases:
  zh: 按画面特征、描述、地点、时间和画面比对，在已复核的照片、案件台账和案例文档里查找相似案例，给出相似之处和各案的处理结果。
  en: Finds the reviewed photos, ledger rows and case documents that resemble a photo by features, words, place, time and look, with why each matches and how it was decided.
