cases: {zh: 案件, en: cases}
records: {zh: 记录, en: records}
month: {zh: "{0}年{1}月", en: " in {2} {0}"}
year: {zh: "{0}年", en: " in {0}"}
leader: {zh: "{0}哪个{1}的{2}最多？", en: "Which {1} had the most {2}{0}?"}
shares: {zh: "{0}各{1}的{2}占比", en: "Share of {2} by {1}{0}"}
trend: {zh: "{0}每个月的{1}趋势", en: "Monthly trend of {1}{0}"}
change: {zh: "{0}{1}数环比变化", en: "Month-on-month change in {1}{0}"}
top: {zh: "{0}{1}最高的5个{2}", en: "Top 5 {2} by {1}{0}"}
latest: {zh: "最新的10条{0}{1}", en: "The latest 10 {0} {1}"}
count: {zh: "一共有多少{0}？", en: "How many {0} are there?"}
worst: {zh: 现在哪些路段最拥堵？, en: "Which segments are the most congested now?"}
advice: {zh: "{0} 有什么信控优化建议？", en: "Signal advice for {0}"}
open_events: {zh: 有哪些未处理事件？, en: "List the open events"}
forecast: {zh: "预测 {0} 未来 30 分钟", en: "Forecast {0} for the next 30 minutes"}
hourly: {zh: 每小时的平均速度, en: Average speed by hour}
report: {zh: "生成{0}的执法报告", en: "Draft the enforcement report on cases{0}"}
daily: {zh: 生成交通运行日报, en: Draft the daily traffic report}
