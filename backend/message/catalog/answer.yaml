# Joining words.
comma: {zh: "{0}，{1}", en: "{0}, {1}"}
both: {zh: "{0}且{1}", en: "{0} and {1}"}
either: {zh: "{0}或{1}", en: "{0} or {1}"}
pair: {zh: "{0} / {1}", en: "{0} / {1}"}
bracketed: {zh: "{0}（{1}）", en: "{0} ({1})"}
and_more: {zh: "{0}等 {1} 个", en: "{0} and others, {1} in all"}

# What the records are called.
cases_count: {zh: 案件数, en: cases}
cases_unit: {zh: 起, en: ""}
cases_one: {zh: "**{0}** 起案件", en: "**{0}** case"}
cases_many: {zh: "**{0}** 起案件", en: "**{0}** cases"}
cases_list: {zh: 案件明细, en: Cases}
cases_none: {zh: 没有符合条件的案件, en: no case matches}
traffic_events_count: {zh: 事件数, en: events}
traffic_events_unit: {zh: 起, en: ""}
traffic_events_one: {zh: "**{0}** 起事件", en: "**{0}** event"}
traffic_events_many: {zh: "**{0}** 起事件", en: "**{0}** events"}
traffic_events_list: {zh: 事件明细, en: Events}
traffic_events_none: {zh: 没有符合条件的事件, en: no event matches}
road_segments_count: {zh: 路段数, en: segments}
road_segments_unit: {zh: 个, en: ""}
road_segments_one: {zh: "**{0}** 个路段", en: "**{0}** segment"}
road_segments_many: {zh: "**{0}** 个路段", en: "**{0}** segments"}
road_segments_list: {zh: 路段信息, en: Segments}
road_segments_none: {zh: 没有符合条件的路段, en: no segment matches}
records_count: {zh: 记录数, en: records}
records_unit: {zh: 条, en: ""}
records_one: {zh: "**{0}** 条记录", en: "**{0}** record"}
records_many: {zh: "**{0}** 条记录", en: "**{0}** records"}
records_list: {zh: 记录明细, en: Records}
records_none: {zh: 没有符合条件的记录, en: no record matches}

# Times.
day: {zh: "{0}年{1}月{2}日", en: "{2} {3} {0}"}
month: {zh: "{0}年{1}月", en: "{2} {0}"}
quarter: {zh: "{0}年第{1}季度", en: "Q{1} {0}"}
year: {zh: "{0}年", en: "{0}"}
instant: {zh: "{0} {1}", en: "{0} {1}"}
span: {zh: "{0}至{1}", en: "{0} to {1}"}
until: {zh: "截至{0}", en: "up to {0}"}
since: {zh: "{0}起", en: "from {0}"}
outside: {zh: "不含{0}", en: "except {0}"}
hour: {zh: "{0}时", en: "{0}:00"}
hours: {zh: "{0} 至 {1}", en: "{0} to {1}"}
hours_overnight: {zh: "{0} 以后或 {1} 以前", en: "from {0} or before {1}"}
workdays: {zh: 周一至周五, en: Monday to Friday}
weekday_1: {zh: 周一, en: Monday}
weekday_2: {zh: 周二, en: Tuesday}
weekday_3: {zh: 周三, en: Wednesday}
weekday_4: {zh: 周四, en: Thursday}
weekday_5: {zh: 周五, en: Friday}
weekday_6: {zh: 周六, en: Saturday}
weekday_7: {zh: 周日, en: Sunday}
grain_day: {zh: 日期, en: day}
grain_week: {zh: 周, en: week}
grain_month: {zh: 月份, en: month}
grain_quarter: {zh: 季度, en: quarter}
grain_year: {zh: 年份, en: year}
grain_hour: {zh: 小时, en: hour}
grain_weekday: {zh: 星期, en: weekday}
by_kilometre: {zh: "{0}（按公里）", en: "{0} (by kilometre)"}

# Conditions.
is: {zh: "{0}为{1}", en: "{0} is {1}"}
is_not: {zh: "{0}不是{1}", en: "{0} is not {1}"}
does: {zh: "{0}{1}", en: "{0} {1}"}
does_not: {zh: "排除{0}{1}的", en: "except where {0} {1}"}
has_some: {zh: "有{0}", en: "with {0}"}
has_none: {zh: "{0}为 0 或为空", en: "{0} is 0 or empty"}
is_empty: {zh: 为空, en: is empty}
not_empty: {zh: "{0}不为空", en: "{0} is not empty"}
contains: {zh: "含有{0}", en: "contains {0}"}
equals: {zh: "等于 {0}", en: "= {0}"}
between: {zh: "在 {0} 至 {1} 之间（含两端）", en: "from {0} to {1}"}
over: {zh: "超过 {0}", en: "> {0}"}
under: {zh: "不足 {0}", en: "< {0}"}
at_least: {zh: "不低于 {0}", en: "≥ {0}"}
at_most: {zh: "不超过 {0}", en: "≤ {0}"}

# Figures.
function_sum: {zh: "{0}合计", en: "total {0}"}
function_avg: {zh: "平均{0}", en: "average {0}"}
function_min: {zh: "最低{0}", en: "lowest {0}"}
function_max: {zh: "最高{0}", en: "highest {0}"}
function_distinct: {zh: "不同{0}数", en: "different {0} values"}
distinct_days: {zh: 有记录的天数, en: days with records}
narrowed: {zh: "{1}的{0}", en: "{0} ({1})"}
ratio_share: {zh: "{0}占比", en: "share of {0}"}
ratio_share_within: {zh: "{0}组内占比", en: "share of {0} within the group"}
ratio_rate: {zh: "{0}占比", en: "percentage of {0}"}
ratio_per_value: {zh: "平均每个{1}的{0}", en: "{0} per {1}"}
ratio_per_day: {zh: "日均{0}", en: "{0} per day"}
ratio_per_week: {zh: "周均{0}", en: "{0} per week"}
ratio_per_month: {zh: "月均{0}", en: "{0} per month"}
ratio_per_quarter: {zh: "季均{0}", en: "{0} per quarter"}
ratio_per_year: {zh: "年均{0}", en: "{0} per year"}
amount: {zh: "{0} {1}", en: "{0} {1}"}
percent: {zh: "{0}%", en: "{0}%"}
points: {zh: 个百分点, en: points}
none: {zh: 无, en: none}
attribute: {zh: "{0} {1}", en: "{0} {1}"}
no_figure: {zh: 无数据, en: no data}
numbered: {zh: "{0} {1}", en: "{0} {1}"}
blank: {zh: （空）, en: (empty)}
title: {zh: "按{1}统计的{0}", en: "{0} by {1}"}
difference: {zh: 增减, en: Difference}
change: {zh: 增减幅度, en: Change}
baseline_year_before: {zh: 上年同期, en: A year before}
baseline_period_before: {zh: 上一期, en: The period before}
against_year_before: {zh: 同比, en: year on year}
against_period_before: {zh: 环比, en: against the period before}
against_named: {zh: "（{0}比{1}）", en: "({0} against {1})"}
difference_of: {zh: "{0}{1}增量", en: "difference in {0} {1}"}
change_of: {zh: "{0}{1}增幅", en: "change in {0} {1}"}
most_number: {zh: 最多, en: most}
least_number: {zh: 最少, en: fewest}
most_size: {zh: 最高, en: highest}
least_size: {zh: 最低, en: lowest}
most_time: {zh: 最晚, en: latest}
least_time: {zh: 最早, en: earliest}

# Opening sentences.
sentence: {zh: "{0}。", en: "{0}."}
sentence_in: {zh: "{0}，{1}。", en: "{0}: {1}."}
in_all: {zh: "共有 {0}", en: "{0} in all"}
figure: {zh: "{0}为 **{1}**", en: "{0}: **{1}**"}
rate: {zh: "{0}共 {1}，其中{2}的有 {3}，占 **{4}**", en: "{2} in {3} of {1} {0}, or **{4}**"}
compared: {zh: "{0}的{1}为 **{2}**，与{3}（{4}）相比{5}", en: "{1} for {0}: **{2}**, {5} against {3} ({4})"}
side_by_side: {zh: "{0}的{1}为 **{2}**，{3}为 {4}", en: "{1} for {0}: **{2}**; for {3}: {4}"}
up: {zh: "增加 {0}", en: "up {0}"}
down: {zh: "减少 {0}", en: "down {0}"}
more: {zh: "多 {0}", en: "{0} more"}
fewer: {zh: "少 {0}", en: "{0} less"}
more_by: {zh: "{0}，即多 **{1}%**", en: "{0} (**{1}%**)"}
fewer_by: {zh: "{0}，即少 **{1}%**", en: "{0} (**{1}%**)"}
level: {zh: 持平, en: level}
up_by: {zh: "{0}，增幅 **{1}%**", en: "{0} (**{1}%**)"}
down_by: {zh: "{0}，降幅 **{1}%**", en: "{0} (**{1}%**)"}
leader: {zh: "{0}{1}的{2}是 **{3}**，为 {4}", en: "the {2} with the {1} {0} is **{3}**, with {4}"}
leaders: {zh: "{0}{1}的{2}是 **{3}**，并列，均为 {4}", en: "**{3}** tie as the {2} with the {1} {0}, with {4} each"}
spread: {zh: "{0}；{1}的是 {2}，为 {3}", en: "{0}; the {1}: {2}, with {3}"}
each: {zh: "{0}：{1}", en: "{0}: {1}"}
top: {zh: "{0}{1}的{3}，前 {2} 名依次是 {4}", en: "by {3}, the {2} with the {1} {0} are {4}"}
top_tied: {zh: "{0}{1}的{3}，前 {2} 名（含并列）依次是 {4}", en: "by {3}, the {2} with the {1} {0}, ties included, are {4}"}
standing: {zh: "各{0}按{1}排，{2}", en: "ranking each {0} by {1}, {2}"}
place_of: {zh: "{0}排**第 {1} 名**（{2}）", en: "{0} is **number {1}** ({2})"}
at_place: {zh: "第 {1} 名是 **{0}**，为 {2}", en: "number {1} is **{0}**, with {2}"}
tied_at_place: {zh: "**{0}** 并列第 {1} 名，均为 {2}", en: "**{0}** tie as number {1}, with {2} each"}
no_place: {zh: "有数据的不足 {0} 个", en: "fewer than {0} have a figure"}
unplaced: {zh: "{0}没有数据，不在排名中", en: "{0} has no figure, and so no place"}
within: {zh: "每个{0}中{1}{2}的{4}（前 {3} 名，含并列）见下表，共 {5} 行", en: "for each {0}, the table has the {3} {4} with the {2} {1}, ties included: {5} rows"}
kept: {zh: "{0}的{1}有 **{2}** 个：{3}", en: "**{2}** by {1} have {0}: {3}"}
kept_none: {zh: "没有{0}的{1}", en: "no {1} has {0}"}
listed: {zh: "共有 {0}，明细如下", en: "{0} in all, listed below"}
listed_first: {zh: "共有 {0}，下表是其中{1}{2}的 {3} 条", en: "of {0}, the table has the {3} with the {2} {1}"}
listed_extreme: {zh: "{0}{1}为 **{2}**，共 {3}", en: "the {1} {0} is **{2}**, in {3}"}
listed_leaders: {zh: "{0}{1}的是 **{3}**，为 {2}", en: "the {1} {0} is {2}, at **{3}**"}
listed_within: {zh: "每个{0}中{1}{2}的 {3} 条见下表，并列的一并列出，共 {4}", en: "for each {0}, the table has the {3} with the {2} {1}, ties included: {4}"}

sql_title: {zh: 查询结果, en: Result}
sql_rows: {zh: "查询返回 {0} 行。", en: "The statement returned {0} row(s)."}
sql_truncated: {zh: "结果太多，只保留前 {0} 行。", en: "The result is too long; its first {0} rows are kept."}
figure_of: {zh: "{0}的{1}为 {2}", en: "{1} for {0}: {2}"}
