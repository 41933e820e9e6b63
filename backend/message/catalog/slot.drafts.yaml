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
