# The words by which figures are read and recognised, in the folded form of package language.
# Words on one line mean the same. A _ is a space.

units:
  count: 件 起 宗 例 case cases event events
  percent: "% percent per_cent"
  points: 个百分点 百分点 percentage_points percentage_point points
  tenths: 成
  times: 倍 times
  yuan: 元 yuan
  # No report has these. They are known so that a figure which is given one does not pass for having none.
  foreign: ‰ ‱ 美元 欧元 港元 日元 英里 dollars miles mph m/s 米/秒 thousand million billion
  speed: km/h 公里/小时 千米/小时 公里每小时
  km: 公里 千米 km
  metres: 米 metres
  tonnes: 吨 tonnes
  hours: 小时 个小时 hours hour
  minutes: 分钟 min minutes minute
  seconds: 秒 seconds
  days: 天 个工作日 days day
  weeks: 周 weeks week
  months: 个月 months month
  people: 人 名 人次 people
  flow: 辆/小时 辆每小时 veh/h
  vehicles: 辆 台 辆次 vehicles
  items: 个 条 处 项 类 种 家 次 段 支 笔
  year: 年
  month: 月
  day: 日 号
  quarter: 季度
  clock: 时 点
# These tell when or where, and measure nothing.
placing: year month day quarter clock stake ordinal

# Characters of which a run is a quantity even if it has no exact value, as in 十几 and 数百.
numerals: 零〇一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟几数
halves: 一半 半数 half
# Quantities that have no numeral, or no exact value, by their units.
rough:
  percent: 过半 大半 小半
  times: 翻倍 翻番 翻一番 翻了一番 成倍 减半 doubled tripled halved
fraction: 分之
# Words that are no quantity for all their numeral, and those that would make an idiom of the one after them: 剩下一件.
idioms: 剩下 余下 加上 进一步 下一 上一 前一 同一 每一 这一 统一 唯一 逐一 单一 万一 之一 十分 千万 一律 一定 一般 一并 一致 一直 一些 一时 一点 两者 四周 周一 周二 周三 周四 周五 周六 星期一 星期二 星期三 星期四 星期五 星期六

percent_before: 百分之
ordinal_before: 第
# What makes a figure a bound or an estimate. It touches the figure.
before:
  over: 超过 逾 多于 大于 over more_than
  under: 不足 不到 少于 小于 未满 under less_than fewer_than
  at_least: 至少 不少于 不低于 at_least
  at_most: 至多 不超过 不高于 at_most up_to
  about: 约 约为 约占 约有 大约 近 将近 about roughly nearly
after:
  at_least: 以上
  at_most: 以下 以内
  about: 左右
# Between a number and its unit, as in 120余件.
and_more: 余 多

# The way that a figure in the same clause went. A single character counts only before a digit.
trends:
  up: 高 快 偏高 多 增 涨 多了 多出 涨了 上升 增加 增长 增多 上涨 提高 提升 升高 增至 升至 增幅 涨幅 高于 高出 快于 加重 加剧 up rose risen rise rising increased increase higher above
  down: 低 慢 偏低 少 减 降 少了 降了 跌了 下降 减少 降低 下滑 下跌 回落 降至 减至 降幅 跌幅 低于 慢于 减轻 缓解 down fell fallen fall falling decreased decrease lower below
  level: 持平 不变 unchanged
# After a trend, or as its end, this leads to a level and not to a difference: 由10件增加到12件.
reaching: 到 至 to
negations: 未 没有 并未 不 无 not no

# Each group tells figures apart as the values of a column do.
contrasts:
  base: [同比 去年同期 上年同期 year_on_year, 环比 上月 上期 上一期 month_on_month]
  rank: [最多 最高 最大 居首 the_most highest largest, 最少 最低 最小 垫底 fewest lowest smallest]
  peak: [早高峰 morning_peak, 晚高峰 evening_peak]
  review: [确认违法, 未确认违法, 待审核 待核实]
# A figure after one of these is not about what the figure before it was about.
totals: 共 共计 合计 总计 累计 in_all total
# After this, figures follow the order of the names before it.
respectively: 分别
