dataset: {zh: 数据, en: Data}
all_time: {zh: 全部, en: All}
any_of: {zh: 满足其一, en: Any of}
except: {zh: "{0}不含", en: "{0}, except"}
group: {zh: 分组, en: Group by}
measure: {zh: 指标, en: Figure}
threshold: {zh: 只保留, en: Keep}
year_before: {zh: 同比, en: Year on year}
period_before: {zh: 环比, en: Against the period before}
named: {zh: 比较, en: Compare}
against: {zh: "{0} 对比 {1}", en: "{0} against {1}"}
order: {zh: 排序, en: Order}
descending: {zh: "{0}从高到低", en: "{0}, highest first"}
ascending: {zh: "{0}从低到高", en: "{0}, lowest first"}
descending_time: {zh: "{0}从晚到早", en: "{0}, latest first"}
ascending_time: {zh: "{0}从早到晚", en: "{0}, earliest first"}
limit: {zh: 范围, en: Limit}
first: {zh: "前 {0} 名", en: "first {0}"}
first_of_each: {zh: "每组前 {0} 名", en: "first {0} of each"}
standing: {zh: 名次, en: Place}
place: {zh: "第 {0} 名", en: "number {0}"}
periods:
  zh: 今天, 昨天, 本周, 上周, 最近7天, 最近30天, 本月, 上月, 本季度, 今年, 去年
  en: today, yesterday, this week, last week, last 7 days, last 30 days, this month, last month, this quarter, this year, last year
period_hint: {zh: 3月1日到3月15日, en: from March 1 to March 15}
removed: {zh: "去掉条件 {0}：{1}", en: "Remove {0}: {1}"}
changed: {zh: "改为 {0}：{1}", en: "Change to {0}: {1}"}
unknown: {zh: 这个条件不能这样修改，请重新提问。, en: That part cannot be changed in this way. Please ask again.}
not_a_period: {zh: "没有读懂“{0}”是哪几天。可以写“2026年5月”或“3月1日到3月15日”。", en: "“{0}” was not understood as some days. Try “May 2026” or “from March 1 to March 15”."}
