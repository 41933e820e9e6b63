no_ledger:
  zh: 执法报告要依据案件台账，工作区里还没有。请先导入台账：把 Excel 或 CSV 文件拖进窗口，或运行 luzheng import。
  en: An enforcement report is written from a case ledger, and the workspace has none. Drop an Excel or CSV ledger on the window, or run luzheng import.
one_report: {zh: 一次只起草一份报告，请分开提出。, en: One report is drafted at a time. Please ask for each on its own.}
not_a_scope:
  zh: 报告的范围只能是时间、单位、路线、类型这样的条件，{0}不能当作范围。各项分类统计在报告里都有；要分别成文，请一份一份地提出。
  en: A report's scope is conditions, such as a period, a unit, a road or a type, and {0} is none. The report has its own breakdowns. For separate reports, ask for each.
nothing_before:
  zh: 这段对话里还没有可以写成报告的案件统计。请说明报告的范围，例如“生成上个月的执法报告”。
  en: This conversation has no count of cases to write up. Say what the report covers, as in “draft last month's enforcement report”.
no_scope_before:
  zh: 前一个问题是对比或排名，不能直接当作一份报告的范围。请说明报告的时间和单位。
  en: The question before compares or ranks, and so is no single report's scope. Name the report's period and unit.
scope_before: {zh: 报告的范围沿用前一个问题的条件。, en: The report keeps the conditions of the question before.}
every_day: {zh: 没有限定时间，报告涵盖台账里的全部日期。, en: "No period was set, so the report covers every date in the ledger."}
latest_with_rows:
  zh: "没有指明时间，而 {0} 至 {1} 台账里没有记录，改按最近有记录的一期（{2} 至 {3}）起草。"
  en: "No period was named, and the ledger has no rows from {0} to {1}, so the report is for the latest period that has some, {2} to {3}."
last_day: {zh: "没有指明日期，按最近一个完整的日子（{0}）起草。", en: "No day was named, so the report is for the last whole day, {0}."}
last_week: {zh: "没有指明时间，按最近一个完整的周（{0} 至 {1}）起草。", en: "No period was named, so the report is for the last whole week, {0} to {1}."}
last_month: {zh: "没有指明时间，按最近一个完整的月份（{0} 至 {1}）起草。", en: "No period was named, so the report is for the last whole month, {0} to {1}."}
last_quarter: {zh: "没有指明时间，按最近一个完整的季度（{0} 至 {1}）起草。", en: "No period was named, so the report is for the last whole quarter, {0} to {1}."}
last_half: {zh: "没有指明时间，按最近一个完整的半年（{0} 至 {1}）起草。", en: "No period was named, so the report is for the last whole half-year, {0} to {1}."}
last_year: {zh: "没有指明时间，按最近一个完整的年度（{0} 至 {1}）起草。", en: "No period was named, so the report is for the last whole year, {0} to {1}."}
one_day:
  zh: 日报只写一天，或一天里的一个时段；交通运行目前只有日报。请指定某一天，例如“生成昨天早高峰的日报”。
  en: A daily report covers one day or one part of it, and traffic has no other report. Name a day, as in “yesterday's daily report”.
one_region: {zh: 一份日报写全路网，或者一个区域。请只指定一个区域。, en: A daily report covers the whole network or one region. Name one region at most.}
not_in_daily:
  zh: 日报只能按日期、时段和区域限定，不能把{0}当作条件。为了不漏掉条件，先不起草；如果它无关紧要，可以选下面的问法。
  en: A daily report can be narrowed by day, hours and region, and not by {0}. Nothing is drafted, so that no condition is lost.
daily_scope_before:
  zh: 日报只能按日期、时段和区域限定，前一个问题还有别的条件，不能照搬。请直接说明，例如“生成今天的交通运行日报”。
  en: A daily report can be narrowed by day, hours and region alone, and the question before had other conditions. Ask for it directly, as in “today's daily traffic report”.
assess: {zh: 研判照片, en: Assess the attached photos}
no_photo:
  zh: 这个问题需要一张照片。请把照片拖进窗口或粘贴进来，命令行用 --image；已经添加过的照片可以直接写编号，如 P001。
  en: That needs a photo. Drop or paste one, or use --image on the command line. A photo that was added before can be named by its id, such as P001.
unknown_photo: {zh: "没有编号为 {0} 的照片，请在“照片”页核对编号。", en: "There is no photo {0}. The Photos page has the ids."}
no_nth_photo: {zh: "这里只有 {0} 张照片，没有第 {1} 张。", en: "There are {0} photo(s) here, and no number {1}."}
too_many_photos:
  zh: 一次提问最多带 {0} 张照片。更多的照片请拖到“照片”页，排队研判。
  en: A question takes {0} photos at most. Drop more on the Photos page, where they are assessed in turn.
photo_unused: {zh: "这个问题与照片无关，没有用到 {0}。要研判它，可以接着问“这张照片是否违法”。", en: "The question is not about a photo, so {0} was not used. To have it assessed, ask “Is this photo a violation?”"}
ask_assessment: {zh: "判断 {0} 是否违法", en: "Assess {0}"}
