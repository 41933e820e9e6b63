like_for_like:
  zh: 本期尚未结束或数据未到期末，因此按相同天数比较：{0}对比{1}。
  en: "The period is unfinished, or the data stops short of its end, so like is compared with like: {0} against {1}."
no_percentage:
  zh: 所比较的时间有一部分没有数据，相应的增减幅度不予计算：缺少数据不等于数量变化。
  en: Part of the time compared has no data, so no percentage is given for it. Missing data is not a change.
covers_day: {zh: "现有数据只有{0}这一天。", en: "The data is of {0} alone."}
covers: {zh: "现有数据的时间范围是{0}至{1}。", en: "The data runs from {0} to {1}."}
unfinished: {zh: "{0}还没有结束，它的数字不完整。", en: "{0} is not over, so its figure is incomplete."}
gaps:
  zh: 以下时段平时有记录而这里没有，可能是数据缺失：{0}。
  en: "These times have no rows where rows are usual, so data may be missing: {0}."
gap_of: {zh: "{0}“{1}”的{2}", en: "{2} for {0} “{1}”"}
repeats:
  zh: 数据里有 {0} 行与前面的行完全相同，上面的结果包含它们。不计重复行时：{1}可以在“数据”页把重复行排除。
  en: "The data has {0} rows identical to earlier ones, and the result counts them. Without them: {1} They can be set aside on the Data page."
repeats_in_table:
  zh: 数据里有 {0} 行与前面的行完全相同，表中的数字包含它们。可以在“数据”页把重复行排除。
  en: The data has {0} rows identical to earlier ones, and the table counts them. They can be set aside on the Data page.
shared_keys:
  zh: 数据里有 {0} 行的“{1}”与别的行相同而内容不同，这里数的是行数。要按编号计数，可以问“有多少个不同的{1}”。
  en: "{0} row(s) have the “{1}” of another row but other content, and rows are what is counted here. To count numbers, ask for the distinct {1}."
variants_left:
  zh: “{0}”里还有写法相近的{1}，没有当作同一个值。可以在“数据”页合并。
  en: “{0}” also has the near-identical {1}, not taken as the same value. They can be merged on the Data page.
variants_apart:
  zh: “{0}”里写法相近的值是分开统计的：{1}。可以在“数据”页合并。
  en: "Near-identical values of “{0}” are counted apart: {1}. They can be merged on the Data page."
undated: {zh: "全表有 {1} 行没有可用的“{0}”，不属于任何时间段。", en: "{1} row(s) of the dataset have no usable “{0}” and fall in no period."}
unread: {zh: "全表有 {1} 个“{0}”单元格无法读取，按空值处理，详见“数据”页的导入记录。", en: "{1} cell(s) of “{0}” could not be read and count as empty. See the imports on the Data page."}
empty_in_average: {zh: "“{0}”为空的行不参与平均，为 0 的参与。", en: "Rows with no “{0}” are left out of the average; zeros are in it."}
unclocked: {zh: "全表有 {1} 行的“{0}”没有钟点，不属于任何时段。", en: "{1} row(s) of the dataset have no time of day in “{0}” and fall in no hour."}
holidays: {zh: 按星期几计算，未考虑法定节假日和调休。, en: Days count by their weekday; public holidays are not considered.}
divided_by: {zh: "按{2}至{3}的 {0} {1}平均，没有记录的也计算在内。", en: "Averaged over {0} {1} from {2} to {3}, those without records included."}
divided_by_own: {zh: 各自按数据覆盖的日历时间平均，没有记录的日子也计算在内。, en: "Each is averaged over its own calendar days that the data covers, those without records included."}
unit_day: {zh: 天, en: day(s)}
unit_week: {zh: 周, en: week(s)}
unit_month: {zh: 个月, en: month(s)}
unit_quarter: {zh: 个季度, en: quarter(s)}
unit_year: {zh: 年, en: year(s)}
quiet_left_out: {zh: 完全没有记录的时间未列入。, en: Times with no records at all are not listed.}
truncated_list: {zh: "这里只显示 {0} 条，导出可以得到更多。", en: "Only {0} are shown here; an export has more."}
truncated: {zh: "分组太多，只保留前 {0} 组，上面的结论也只基于它们。", en: "There are too many groups. Only the first {0} are kept, and the sentence above speaks of those alone."}
ties_by_time: {zh: "“{0}”相同的，时间晚的排在前面。", en: "Where “{0}” is equal, the later record comes first."}
