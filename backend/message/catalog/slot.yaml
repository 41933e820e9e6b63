# Each slot's name, what no skill can make it do, and a question that reaches it.
note_example:
  zh: G5京昆高速K1830+200往成都方向两车追尾，占用两条车道。
  en: G5京昆高速K1830+200往成都方向两车追尾，占用两条车道。
event-understanding: {zh: 事件理解, en: Event understanding}
event-understanding_forbids:
  zh: 每项事实都必须带有原话；模型给出的事实，原文里找不到所引的话就不采用。
  en: Every fact carries the words that it came from. A model's fact counts only if its quotation is in the source.
knowledge-retrieval: {zh: 知识调取, en: Knowledge retrieval}
knowledge-retrieval_forbids:
  zh: 只检索和引用，不定级，不提措施；过时的读数不当作实时路况。
  en: It retrieves and cites, and gives no level and no action. Stale readings are never used as live.
risk-assessment: {zh: 风险研判, en: Risk assessment}
risk-assessment_forbids:
  zh: 不提出处置措施；等级不能低于伤亡人数和危险品规定的下限。
  en: It proposes no action, and the level cannot go below the floors for casualties and dangerous goods.
plan-generation: {zh: 方案生成, en: Plan generation}
plan-generation_forbids:
  zh: 有人死亡、被困或失踪时，救援必须排在最前；封路和限速只能提请交警；不编造上游的桩号和收费站。
  en: Rescue comes first if anyone is dead, trapped or missing. Closures and speed limits are requests to the police. No upstream stake or toll station is made up.
dispatch: {zh: 决策下发, en: Dispatch}
dispatch_forbids:
  zh: 只起草，不向任何地方发送；经具名批准后才能导出。
  en: It drafts, and sends nothing anywhere. Orders are exported only after a named person approves.

case-query: {zh: 台账查询, en: Ledger query}
case-query_forbids:
  zh: 数字只能由程序算出；不略过问题里的任何条件；不改动数据。
  en: Code computes every figure. No condition is dropped, and no data is changed.
case-query_example: {zh: 哪个支队案件最多？, en: "Which unit has the most cases?"}
knowledge-qa: {zh: 法规问答, en: Questions on the rules}
knowledge-qa_forbids:
  zh: 没有出处的话不显示；数额、期限和条号必须与原文一致。
  en: No sentence is shown without its source. Amounts, periods and article numbers are the source's own.
knowledge-qa_example: {zh: 超限运输应当如何处罚？, en: 超限运输应当如何处罚？}
traffic-metrics-query: {zh: 路况查询, en: Traffic readings}
traffic-metrics-query_forbids:
  zh: 数字只能由程序算出；不略过问题里的任何条件；不改动数据。
  en: Code computes every figure. No condition is dropped, and no data is changed.
traffic-metrics-query_example: {zh: 今天早高峰各路段的平均速度, en: Average speed by segment today}
congestion-ranking: {zh: 拥堵排名, en: Congestion ranking}
congestion-ranking_forbids: {zh: 只排名，不判断原因；并列的一并列出。, en: It ranks and names no cause. Ties are all listed.}
congestion-ranking_example: {zh: 现在哪些路段最堵？, en: "Which segments are most congested now?"}
road-segment-info: {zh: 路段信息, en: Road segments}
road-segment-info_forbids: {zh: 只按路段表回答，不补表里没有的属性。, en: It answers from the road table alone.}
road-segment-info_example: {zh: S001有几条车道？, en: "How many lanes does S001 have?"}
traffic-event-query: {zh: 事件查询, en: Traffic events}
traffic-event-query_forbids: {zh: 只查询，不改变事件的状态。, en: "It looks events up, and changes none."}
traffic-event-query_example: {zh: 有哪些未解决的交通事件？, en: List the unresolved events}
signal-plan-query: {zh: 信号方案查询, en: Signal plans}
signal-plan-query_forbids: {zh: 只陈述现行方案，不评价，不修改。, en: It states the plan in force. It neither judges nor changes it.}
signal-plan-query_example: {zh: 各路口的信号周期是多少？, en: 各路口的信号周期是多少？}
congestion-diagnosis: {zh: 拥堵诊断, en: Congestion diagnosis}
congestion-diagnosis_forbids: {zh: 没有证据不下结论；每种原因都列出正反证据。, en: No cause is named without evidence. Each comes with what speaks for and against it.}
congestion-diagnosis_example: {zh: S001为什么拥堵？, en: "Why is S001 congested?"}
traffic-forecast-query: {zh: 交通预测, en: Traffic forecast}
traffic-forecast-query_forbids: {zh: 不预测 60 分钟以后；读数过时就不预测。, en: "It forecasts no further than 60 minutes, and not from stale readings."}
traffic-forecast-query_example: {zh: 未来30分钟哪些路段会拥堵？, en: 未来30分钟哪些路段会拥堵？}
signal-optimization: {zh: 信控优化, en: Signal advice}
signal-optimization_forbids:
  zh: 只给建议，不下发；不缩短黄灯和全红，不同时放行冲突的流向。
  en: It advises and controls nothing. It never shortens yellow or all-red, or releases conflicting movements together.
signal-optimization_example: {zh: I001的信号配时怎么优化？, en: I001的信号配时怎么优化？}
action-record: {zh: 处置记录, en: Action log}
action-record_forbids: {zh: 日志只能追加；不改变事件的状态，不发布任何内容。, en: The log is only added to. No event is changed and nothing is published.}
action-record_example: {zh: 查看E001的处置记录, en: 查看E001的处置记录}
general-chat: {zh: 一般对话, en: General chat}
general-chat_forbids: {zh: 不给出任何数字、法条或结论。, en: "It gives no figure, article or verdict."}
general-chat_example: {zh: 你能做什么？, en: "What can you do?"}

tool_read_event: {zh: 读已登记的事件, en: Read a stored event}
tool_read_reports: {zh: 读附件和扫描件, en: Read files and scans}
tool_road_conditions: {zh: 读沿线路况, en: Read the road's conditions}
tool_similar_incidents: {zh: 找相似事件, en: Find similar incidents}
tool_simulate_blockage: {zh: SUMO 仿真（按需）, en: Check in SUMO (on request)}
tool_query_data: {zh: 查询数据, en: Query the data}
tool_run_sql: {zh: 只读 SQL（查询表达不了时）, en: Read-only SQL (as a last resort)}
tool_search_knowledge: {zh: 检索知识库, en: Search the knowledge base}
tool_free_flow_speeds: {zh: 取自由流速度, en: Read free-flow speeds}
tool_record_action: {zh: 追加处置记录, en: Add to the action log}
tool_list_actions: {zh: 读处置记录, en: Read the action log}
tool_diagnose_congestion: {zh: 诊断拥堵, en: Diagnose congestion}
tool_forecast_speed: {zh: 预测速度, en: Forecast speeds}
tool_imported_forecasts: {zh: 读导入的预测, en: Read imported forecasts}
tool_analyse_signal: {zh: 分析配时, en: Analyse the timing}
tool_simulate_signal: {zh: SUMO 仿真验证, en: Check in SUMO}

image-assessment: {zh: 照片研判, en: Photo assessment}
image-assessment_forbids:
  zh: 先查依据和案例，再请视觉模型判读；结论由程序得出；没有人工的许可核查和证据审核，不能确认违法。
  en: Standards and cases come before the vision model. Code derives the verdict, and confirms nothing without a person's checks of the permit and the evidence.
image-assessment_example: {zh: 判断P001是否存在擅自占用公路的问题, en: 判断P001是否存在擅自占用公路的问题}
tool_find_standards: {zh: 查认定依据和罚则, en: Find standards and penalties}
tool_latest_review: {zh: 读取复核记录, en: Read the latest review}
tool_inspect_photo: {zh: 逐项判读照片, en: Inspect the photo}

enforcement-report: {zh: 执法报告, en: Enforcement report}
enforcement-report_forbids:
  zh: 先查数据，再查依据，最后润色；数据没有取到就不写任何数字；只有确认违法的记录才称违法；指南不当作法规。
  en: Data comes first, then the law, then the wording. With no data there are no figures. Only confirmed rows are called violations, and no guide is called law.
enforcement-report_example: {zh: 生成上个月的执法报告, en: 生成上个月的执法报告}
traffic-daily-report: {zh: 交通运行日报, en: Traffic daily report}
traffic-daily-report_forbids:
  zh: 数据没有取到就不写任何数字；没有证据不写原因；不对过去的日期作预测；没有事件数据不写“无事件”。
  en: With no data there are no figures. It names no cause without evidence, forecasts no past day, and does not take a missing event log for a quiet day.
traffic-daily-report_example: {zh: 生成今天的交通运行日报, en: 生成今天的交通运行日报}
tool_review_traffic: {zh: 汇总一天的路况, en: Sum up a day's traffic}

tool_check_detectors: {zh: 检查检测器, en: Check the detectors}
tool_survey_detectors: {zh: 列出检测器异常, en: List detector faults}

tool_describe_photo: {zh: 描述照片, en: Describe the photo}
tool_similar_cases: {zh: 查找相似案例, en: Find similar cases}
image-case-search: {zh: 相似案例检索, en: Similar cases}
image-case-search_forbids:
  zh: 只描述和检索，不认定是否违法；描述里不得有法条和估计的数字；被否定的特征不参与匹配。
  en: It describes and retrieves, and gives no verdict. A description holds no article or estimated figure, and a denied feature never matches.
image-case-search_example: {zh: 查找与 P001 类似的历史案例, en: Find cases similar to P001}
