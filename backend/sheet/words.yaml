# The words by which a table's parts are known. All are written as language.Fold leaves them:
# lower case, half width, simplified, with no spaces.

# What stands for no value in a number or date column, besides dashes and slashes.
blanks: [n/a, n.a., na, "null", '\n', (null), <null>, nil, none, (blank), 无, 暂无, 空, (空), (空白), 不详, 未知, 未填, 不适用]

# A cell that is one of these and nothing else marks a total row.
totals: [合计, 小计, 总计, 共计, 总合计, 本页小计, 本页合计, subtotal, sub-total, subtotals, grandtotal]
# These can be data too, so they need more to go on. They count at the end of a label as well (十支队 汇总).
likely_totals: [合计, 小计, 总计, 汇总, total, totals]
# These mark a row only at its start, with its other texts left empty or a figure that adds up.
summaries: [累计, 总和, 总数, 总额, 平均, 平均值, 均值, 总平均, 最大值, 最小值, average, avg, mean, sum]
# What opens a count of the rows, as in 共1500条.
counts: [共, 共计, 合计, 总计, 小计, total]

# What opens a signature or a remark under a table.
footers: [
  填表人, 填报人, 制表人, 制表, 审核人, 审核, 复核人, 复核, 审批人, 批准人, 负责人, 单位负责人, 部门负责人, 分管领导, 经办人, 统计人,
  联系人, 联系电话, 签字, 签名, 盖章, 填报单位, 制表单位, 填表日期, 填报日期, 制表日期, 报出日期, 统计日期, 打印日期, 填表时间,
  填报时间, 制表时间, 打印时间, 导出时间, 导出人, 备注, 注, 说明, 填表说明, 数据来源, 资料来源, 来源, 以下空白,
  note, notes, source, preparedby, checkedby, approvedby, generated, generatedby, exported, exportedby, printed,
]

# The names of a column that only numbers the rows.
serials: [序号, 序, 行号, 项次, "no", no., "#"]

# The ends of the names of sheets that explain a table.
note_sheets: [说明, 须知, 备注, 注释, 目录, 封面, 字典, 代码表, 选项, note, notes, readme, instructions, legend, cover]

# What stands before 1, 2, 3 in the row that numbers the columns of a form.
column_marks: [甲, 乙, 丙, 丁, 栏次]

# What introduces a unit in a title or a header.
unit_labels: [单位, unit, units]
money: [元, 人民币, 人民币元, rmb, cny, yuan, 美元, usd, 欧元, eur, 英镑, gbp, 港元, 港币, hkd, 新台币]
currency_signs: {"¥": 元, rmb: 元, cny: 元, 人民币: 元, "$": 美元, us$: 美元, usd: 美元, "€": 欧元, eur: 欧元, "£": 英镑, nt$: 新台币}
units: [
  "%", "‰", 起, 件, 次, 个, 人, 名, 辆, 台, 处, 条, 项, 宗, 座, 张, 份, 户, 家, 轴, 人次, 车次, 辆次, 台次,
  米, 千米, 公里, 厘米, 毫米, 延米, 平方米, 平米, 立方米, 平方公里, 亩, m, km, cm, mm, m2, m², ㎡, m3, m³, ft, mi, miles,
  吨, 千克, 公斤, 克, 升, t, kg,
  秒, 分, 分钟, 小时, 天, 日, 周, 个月, 岁, s, sec, secs, seconds, ms, min, mins, minutes, h, hr, hrs, hours, days,
  km/h, kph, mph, m/s, pcu, veh, vph, 度, ℃, °c, °, db,
]
# What can follow the slash in a rate, besides a unit.
rate_bases: [时, 月, 年, 车道, d, day, ln, lane, 5min, 15min, 5分钟, 15分钟]
# Units that are no unit after a slash, as in 月/日.
date_parts: [日, 分, 秒]
scales: {百: 2, 千: 3, 万: 4, 十万: 5, 百万: 6, 千万: 7, 亿: 8, 万亿: 12}

# Parts of the names of columns that a title's unit of money applies to.
money_columns: [金额, 款, 费, 价, 额, 损失, 收入, 支出, 成本, 赔偿, 补偿, 罚没, 罚金, 资金, 投资, 预算, amount, fine, fee, cost, price, loss]
# Ends of the names of number columns that a title's unit never applies to, and that money never does.
code_columns: [号, 码, 电话, 年份, 年度, 月份, 日期, 时间, 率, 比, 比例, 倍数, 排名, id, "no", no., year, month, date, rate]
count_columns: [数, 量, 次, 里程, count]

months: [january, february, march, april, may, june, july, august, september, october, november, december]
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
ordinals: [st, nd, rd, th]
# Parts of the day, with the hour at which each one's twelve hours start.
day_parts: {am: 0, a.m.: 0, 凌晨: 0, 早上: 0, 早晨: 0, 清晨: 0, 上午: 0, 中午: 10, pm: 12, p.m.: 12, 下午: 12, 傍晚: 12, 晚上: 13, 夜间: 18}
