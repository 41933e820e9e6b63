no_dataset:
  zh: 工作区里没有数据表 {0}，它可能已被移除。
  en: The workspace has no dataset {0}. It may have been removed.
no_column: {zh: "《{0}》里没有“{1}”这一列。", en: "{0} has no column “{1}”."}
no_value: {zh: "“{0}”里没有“{1}”这个值。", en: "“{0}” has no value “{1}”."}
no_time: {zh: "《{0}》没有日期列，无法按时间统计。", en: "{0} has no date column, so it cannot be asked about by time."}
no_clock:
  zh: “{0}”只有日期，没有几点几分，无法按钟点统计。
  en: “{0}” has dates but no times of day, so it cannot be asked about by the hour.
wrong_role:
  zh: “{0}”这一列不能这样统计。如果它的角色识别有误，可以在“数据”页更正。
  en: The column “{0}” cannot be used in that way. If its role is wrong, correct it on the Data page.
too_many_groups: {zh: 一次最多按两项分组，请分开提问。, en: A question can be grouped in two ways at most.}
too_many_filters: {zh: "条件太多，最多 {0} 个。", en: "There are too many conditions; the limit is {0}."}
ratio_needs_total:
  zh: 只有数量和合计才能计算占比或日均。
  en: Only a count or a total can be given as a share or an average over time.
compare_one: {zh: 一次只能比较一个指标，请分开提问。, en: A comparison takes one figure at a time.}
compare_period:
  zh: 同比和环比需要一段连续的时间，例如“2026年5月”。
  en: A change over time needs one unbroken period, such as “May 2026”.
compare_steps:
  zh: 这种时间分组无法与另一段时间逐一对应。可以按月计算同比或环比。
  en: Those groups of time cannot be paired with another period's. Try a change by month.
malformed: {zh: "查询的 {0} 部分不符合格式。", en: "The query's {0} is not well formed."}
