# What the timed user says, and what the window must then show.

questions:
  - {name: Ledger question, intent: case_query, ask: 上个月哪个支队案件最多？请列出各支队数量。}
  - {name: Text search, intent: case_query, ask: 案情描述包含“护栏”的案件有多少}
  - {name: Law, intent: knowledge_qa, ask: 在公路上摆摊设点如何处罚？}
  - {name: Traffic question, intent: congestion_ranking, ask: 今天哪些路段最拥堵, traffic: true}
  - {name: Diagnosis, intent: congestion_diagnosis, ask: S015为什么拥堵？, traffic: true}
  - {name: Forecast, intent: traffic_forecast_query, ask: 预测S001未来60分钟, traffic: true}
  - {name: Signal advice, intent: signal_optimization, ask: I001有什么信控优化建议？}
  - {name: Incident, intent: incident_response, card: Ⅱ级, ask: 望川高速K52+300，一辆载有20吨液化天然气的槽罐车侧翻并泄漏，主线全封，司机轻伤。}
  - {name: Cases like a photo, intent: image_case_search, ask: 寻找与P001类似的摆摊案例}
  - {name: Enforcement report, intent: enforcement_report, ask: &report 生成2026年6月的执法报告}
  - {name: Traffic daily report, intent: traffic_daily_report, ask: 生成昨天的交通运行日报, traffic: true}

report: *report
sql: SELECT 违法类型, count(*) AS 案件数, sum(罚款金额) AS 罚款 FROM cases WHERE 发现时间 >= '2026-01-01' GROUP BY 1 ORDER BY 2 DESC

# These fill the history in turn, each with a month of 2025.
history:
  - 2025年%d月各支队的案件数
  - 2025年%d月的罚款总额
  - 2025年%d月各违法类型的案件数
  - 2025年%d月每天的案件数

law:
  title: "示例第%d号公路管理条例\n\n"
  article: "第%d条 %s。\n"
  comma: ，

shown:
  imported: 导入完成
  photo: site-
  backed_up: .zip
  table: 京交路政202
