# The enforcement report. As in an official document, Chinese has no space beside a figure.

# The scope.
all_time: {zh: 全部期间, en: all dates}
place_within: {zh: "{0} {1}", en: "{0}, {1}"}
title_place: {zh: "{0} {1}", en: "{0}, {1}"}
title_type: {zh: "{0}{1}类", en: "{0}, {1}"}
title_rest: {zh: "{0}（{1}）", en: "{0} ({1})"}
opening_time: {zh: "{0}，", en: "for {0},"}
opening_place: {zh: "{0}，{1}", en: "for {1} in {0},"}
opening_rest: {zh: "{0}在“{1}”的范围内", en: "{0} where {1},"}
records: {zh: 案件（线索）, en: cases (leads)}
records_of: {zh: "{0}案件（线索）", en: "cases (leads) of {0}"}

# The totals.
total: {zh: "{0}共登记{1}{2}起，其中{3}。", en: "{0} the ledger records {2} {1}; by review status: {3}."}
total_unsplit:
  zh: "{0}共登记{1}{2}起，台账未记载审核状态，不能确定其中有多少属于违法。"
  en: "{0} the ledger records {2} {1}; it has no review status, so how many are violations is not known."
count: {zh: "{0} {1}起", en: "{0} ({1})"}
count_share: {zh: "{0} {1}起，占{2}", en: "{0} ({1}, or {2})"}
numbered: {zh: "{0}有", en: "{0}"}
no_status: {zh: 未填写状态的, en: no status}
other_statuses: {zh: 其他状态的, en: other statuses}
status_shares: {zh: "本期登记的{0}起案件（线索）中，{1}。", en: "By review status, the total of {0} divides into: {1}."}
status_absent: {zh: "本期登记案件（线索）{0}起。", en: "The total for the period is {0}."}
amount: {zh: "{0}{1}", en: "{0} {1}"}
fines: {zh: "确认违法案件的罚款合计{0}。", en: "Fines on confirmed violations total {0}."}
fines_none: {zh: 本期没有登记罚款。, en: No fine is recorded.}
fines_unconfirmed:
  zh: "台账登记的罚款金额合计{0}，所涉记录均未标明确认违法。"
  en: "Recorded fines total {0}, none of it on a row marked as a confirmed violation."
fines_both:
  zh: "确认违法案件的罚款合计{0}；其他状态的记录另登记有{1}，未计入。"
  en: "Fines on confirmed violations total {0}. A further {1} stands on rows of other statuses, and is not included."

# No rows.
none: {zh: "{0}没有可查的{1}记录，本报告因此不作统计分析。", en: "{0} no {1} are recorded, so this report has no statistics."}
covers: {zh: "台账现有记录的时间范围是{0}。", en: "The ledger's rows cover {0}."}
none_in_gap: {zh: 这一时段平时都有记录，数据可能缺失。, en: "Rows are usual at such times, so data may be missing."}
none_means: {zh: 没有记录不等于没有发生违法行为。, en: An absence of records does not show an absence of violations.}
none_to_compare: {zh: 统计范围内没有记录，不作同比和环比。, en: "The scope has no rows, so nothing is compared."}
other_units:
  zh: "同期同等条件下，其他单位共登记案件（线索）{0}起。该数字仅作有限参考，不能代替所查单位的情况。"
  en: "Other units recorded {0} under the same conditions. That is a limited reference only, and says nothing of the unit asked about."

# 同比 and 环比.
against_year_before: {zh: 同比, en: year on year}
against_period_before: {zh: 环比, en: on the period before}
base_year_before: {zh: 上年同期, en: the same period a year earlier}
base_period_before: {zh: 上期, en: the period before}
base: {zh: "{0}（{1}）", en: "{0} ({1})"}
level: {zh: 持平, en: level}
up: {zh: "增加{0}起", en: "up {0}"}
down: {zh: "减少{0}起", en: "down {0}"}
up_by: {zh: "增加{0}起，上升{1}", en: "up {0} ({1})"}
down_by: {zh: "减少{0}起，下降{1}", en: "down {0} ({1})"}
no_period: {zh: 统计范围不是一个连续的期间或者未指定期间，不作同比和环比。, en: "The scope names no single period, so it is compared with none."}
like_for_like:
  zh: "本期尚未结束或者数据未到期末，以下用{0}与基期的相同时段比较。"
  en: "The period is unfinished, or the data stops short of its end, so {0} is compared with a like stretch."
base_is: {zh: "{0}为{1}起，{2}{3}。", en: "{0} had {1}, so the total is {3}."}
base_once: {zh: "不计完全相同的重复行时，基期为{0}起，{1}{2}。", en: "Without repeated rows it had {0}, and the total is {2}."}
short_once: {zh: "{0}（不计重复行时{1}）", en: "{0} (without repeated rows, {1})"}
base_outside: {zh: "{0}不在台账的时间范围内，不作{1}。", en: "{0} lies outside the ledger, so there is no comparison {1}."}
base_incomplete:
  zh: "{0}有记录{1}起，因所比较的时段数据不全，不计算{2}增减。"
  en: "{0} has {1} on record; part of the time compared has no data, so no change {2} is given."
compared: {zh: "从总量看，{0}。", en: "Against earlier periods: {0}."}
short: {zh: "{0}{1}", en: "{1} {0}"}
compared_cut: {zh: "按相同时段比较总量，{0}。", en: "Against like stretches of earlier periods: {0}."}
short_outside: {zh: "{0}没有数据，不作{1}", en: "no data for {0}"}
short_incomplete: {zh: "因数据不全，不计算{0}", en: "no change is given {0}, as data is missing"}
moved: {zh: "{0}{1}", en: "{0} {1}"}
moved_most: {zh: "与{0}相比，变化较大的是：{1}。", en: "Against {0}, the largest changes are: {1}."}
moved_most_of_whole: {zh: "与{0}相比，两期数据齐全的当中，变化较大的是：{1}。", en: "Against {0}, the largest changes where both periods have their data are: {1}."}

# Breakdowns.
ranking: {zh: "{0}，数量居前的是：{1}。", en: "{0}. The leading ones are: {1}."}
ranking_all: {zh: "{0}：{1}。", en: "{0}: {1}."}
ranking_tied: {zh: "{0}，{1}等并列最多，各{2}起。", en: "{0}. {1} and others tie for the most, with {2} each."}
types_spread: {zh: "案件（线索）涉及{0}种类型", en: "Types recorded: {0}"}
types_one: {zh: "案件（线索）的类型均为{0}。", en: "All are of the type {0}."}
units_spread: {zh: "本期有{0}个单位登记了案件（线索）", en: "Units with cases: {0}"}
units_one: {zh: "案件（线索）均由{0}登记。", en: "All were recorded by {0}."}
districts_spread: {zh: "案件（线索）分布在{0}个区域", en: "Districts with cases: {0}"}
districts_one: {zh: "案件（线索）均位于{0}。", en: "All are in {0}."}
units_differ: {zh: 各地管辖里程和交通量不同，数量多少不宜直接用于评价工作。, en: "Their roads and traffic differ, so the counts do not rank their work."}
sources_spread: {zh: "线索来自{0}种渠道", en: "Sources of leads: {0}"}
sources_one: {zh: "线索均来自{0}。", en: "All came from {0}."}
roads_spread: {zh: "案件（线索）分布在{0}条路线", en: "Roads with cases: {0}"}
roads_one: {zh: "案件（线索）均发生在{0}。", en: "All were on {0}."}
leading_type: {zh: "数量最多的类型是{0}，共{1}起，占{2}。", en: "The commonest type is {0}, with {1} ({2})."}

# Time.
by_day: {zh: 分日看, en: By day}
by_month: {zh: 分月看, en: By month}
busiest: {zh: "{0}，{1}登记最多，为{2}起。", en: "{0}, {1} had the most, with {2}."}
busiest_tied: {zh: "{0}，{1}登记最多，均为{2}起。", en: "{0}, {1} had the most, with {2} each."}
hours: {zh: "{0}时至{1}时", en: "{0}:00 to {1}:00"}
hours_overnight: {zh: "{0}时至次日{1}时", en: "{0}:00 to {1}:00"}
busiest_hours: {zh: "分时段看，{0}较为集中，共{1}起，占{2}。", en: "The busiest hours were {0}, with {1} ({2})."}

# Roads.
spot: {zh: "{0} {1}", en: "{0} {1}"}
spot_count: {zh: "{0}（{1}起）", en: "{0} ({1})"}
hotspots:
  zh: "以一公里为一段、按起点桩号统计，{0}明显多于所在路线的其他位置。"
  en: "Counted by the kilometre, these have clearly more than the rest of their road: {0}."
no_hotspot: {zh: 按整公里桩号统计，未见明显集中的点位。, en: No kilometre stands out from its road.}

# Repeats.
repeats_party: {zh: "当事人有{0}个", en: "{0} of the parties"}
repeats_party_least: {zh: "当事人至少有{0}个", en: "at least {0} of the parties"}
repeats_plate: {zh: "车辆有{0}辆", en: "{0} of the vehicles"}
repeats_plate_least: {zh: "车辆至少有{0}辆", en: "at least {0} of the vehicles"}
repeats_told: {zh: "本期被登记{0}次以上的{1}，次数居前的是{2}。", en: "{1} came up {0} times or more, led by {2}."}
repeats_all_told: {zh: "本期被登记{0}次以上的{1}，即{2}。", en: "{1} came up {0} times or more: {2}."}
no_repeats: {zh: "本期没有被登记{0}次以上的{1}。", en: "No {1} came up {0} times or more."}
party: {zh: 当事人, en: party}
plate: {zh: 车辆, en: vehicle}
either: {zh: "{0}或者{1}", en: "{0} or {1}"}
repeated: {zh: "{0}（{1}次）", en: "{0} ({1} times)"}
repeated_confirmed: {zh: "{0}（{1}次，其中确认违法{2}次）", en: "{0} ({1} times, {2} confirmed)"}
tokens: {zh: 为保护个人信息，当事人和车辆以代号表示。, en: Parties and vehicles are shown as tokens.}

# Backlog.
undecided: {zh: 尚未办结, en: undecided}
backlog: {zh: "本期案件（线索）中，{0}的有{1}起。", en: "The period has {1} case(s) still “{0}”."}
no_backlog: {zh: "本期没有{0}的案件（线索）。", en: "None of the period's cases is still “{0}”."}
none_overdue: {zh: "截至{0}，登记时间均未超过{1}天。", en: "On {0}, none was over {1} days old."}
overdue: {zh: "截至{0}，已超过{1}天的有{2}起，最长的已有{3}天。", en: "On {0}, {2} had waited over {1} days, the oldest for {3}."}
earlier_backlog: {zh: "此外，本期以前登记的案件（线索）仍有{0}起{1}。", en: "Earlier periods have {0} still “{1}”."}

# Examples.
examples_fined: {zh: 以下为确认违法案件中罚款金额居前的案件，案情摘自台账。, en: "These are the confirmed violations with the highest fines, as the ledger has them."}
examples_latest: {zh: 以下为确认违法案件中时间最近的案件，案情摘自台账。, en: "These are the latest confirmed violations, as the ledger has them."}
example_case: {zh: 登记一起案件, en: a case was recorded}
example_day: {zh: "{0}", en: "on {0}"}
example_typed: {zh: "登记一起{0}案件", en: "a case of {0} was recorded"}
example_at: {zh: "{0}，地点为{1}", en: "{0} at {1}"}
example_by: {zh: "{1}{0}", en: "{0} by {1}"}
example_number: {zh: "编号为{0}", en: "number {0}"}
example_fine: {zh: "处罚款{0}", en: "fined {0}"}
example_quote: {zh: "台账记载：“{0}”。", en: "The ledger says: “{0}”."}
example_quote_cut: {zh: "台账记载：“{0}……”。", en: "The ledger says: “{0}…”."}

# Findings: a headline, the figures, and what they do and do not show.
attention: {zh: "需要关注的是：{0}。", en: "To note: {0}."}
too_few: {zh: 本期案件（线索）数量较少，不足以判断趋势和分布规律。, en: There are too few cases to show a trend or a pattern.}
nothing_stands_out: {zh: 在台账能够比较的范围内，未见超出正常波动的增减和明显集中。, en: "As far as the ledger allows a comparison, no change or concentration goes beyond ordinary variation."}
all_cases: {zh: 案件（线索）总量, en: cases in all}
all_cases_subject: {zh: 案件总量, en: the total}
cases_of: {zh: "{0}案件", en: "cases of {0}"}
rise: {zh: "{0}{1}明显增加", en: "{0} rose markedly {1}"}
fall: {zh: "{0}{1}明显减少", en: "{0} fell markedly {1}"}
change_told: {zh: "本期登记{0}起，比{1}的{2}起{3}。", en: "There were {0}, against {2} in {1}: {3}."}
change_also: {zh: "比{0}的{1}起也{2}。", en: "Against {1} in {0}, they are {2} too."}
rise_means:
  zh: 增幅超出正常波动，可能与季节、行为增多或者查处力度加大有关，具体原因待核实。
  en: "That is beyond ordinary variation. It may come from the season, more offending or more enforcement; the cause is yet to be checked."
fall_means:
  zh: 降幅超出正常波动，可能与季节、治理见效、巡查减少或者录入滞后有关，具体原因待核实。
  en: "That is beyond ordinary variation. It may come from the season, less offending, fewer patrols or late entry; the cause is yet to be checked."
leading: {zh: "{0}是最主要的案件类型", en: "{0} is the main type"}
leading_told: {zh: "本期登记{0}起，占总数的{1}，明显多于居第二位的{2}（{3}起）。", en: "It has {0} ({1} of all), well ahead of {2} with {3}."}
rate: {zh: "{0}的确认率偏低", en: "{0} are confirmed less often"}
rate_told: {zh: "已有结论的{0}起中，确认违法{1}起，确认率为{2}，其余案件为{3}。", en: "Of {0} decided, {1} were confirmed ({2}), against {3} of the rest."}
rate_means: {zh: 差距可能与线索质量或者取证条件有关，具体原因待核实。, en: "The quality of the leads or of the evidence may explain it; the cause is yet to be checked."}
hotspot: {zh: "{0}处案件集中", en: "cases gather at {0}"}
hotspot_told: {zh: "{0}共登记{1}起，占总数的{2}。", en: "{0} had {1}, or {2} of all."}
hotspot_type: {zh: "{0}以{1}为主，有{2}起。", en: "Most at {0} are {1} ({2})."}
hotspot_means: {zh: 案件集中也可能与检测站点或者巡查路线的设置有关，应结合现场情况判断。, en: "A checkpoint or a patrol route can also make cases gather, so the site should be looked at."}
repeat: {zh: 部分当事人或者车辆被多次登记, en: some parties or vehicles recur}
repeat_told: {zh: "本期被登记{0}次以上的{1}。", en: "{1} came up {0} times or more."}
repeat_means: {zh: 是否属于屡次违法，应以逐案审核的结论为准。, en: Whether they are repeat offenders depends on the review of each case.}
backlog_found: {zh: 部分案件（线索）长时间没有结论, en: some cases have long been undecided}
backlog_own: {zh: "本期有{0}起超过{1}天仍没有结论", en: "{0} of the period's cases have waited over {1} days"}
backlog_earlier: {zh: "本期以前登记的有{0}起超过{1}天仍没有结论", en: "{0} from earlier periods have waited over {1} days"}
backlog_means: {zh: 时间过长不利于补充取证，也可能是台账状态没有及时更新。, en: "Delay makes evidence harder to get; the ledger's status may also be out of date."}

# Uncertainties.
about_status: {zh: 认定口径。, en: Status.}
about_coverage: {zh: 数据覆盖。, en: Coverage.}
about_repeats: {zh: 重复记录。, en: Repeated rows.}
about_cells: {zh: 填写质量。, en: Missing values.}
about_method: {zh: 适用范围。, en: Limits.}
caveat_no_status: {zh: 台账没有审核状态，所有记录均按案件（线索）统计，不认定为违法。, en: "The ledger has no review status, so every row counts as a case (lead) and none as a violation."}
caveat_no_confirmed:
  zh: "台账的“{0}”中没有明确表示确认违法的状态，各状态按原文列出，均不认定为违法。"
  en: "No value of “{0}” plainly means a confirmed violation, so statuses are given as written and no row is called a violation."
caveat_confirmed:
  zh: "只有“{0}”为{1}的记录才称为违法，状态以台账最近一次导入为准。"
  en: "Only rows whose “{0}” is {1} are called violations. Statuses are those of the latest import."
caveat_pending: {zh: "{0}的案件作出结论后，确认违法数和罚款金额还可能变化。", en: "Violations and fines may change as the cases that are “{0}” are decided."}
caveat_no_dates: {zh: 台账没有可用的日期，无法按期间统计和比较。, en: "The ledger has no usable dates, so nothing can be counted or compared by period."}
caveat_unfinished: {zh: "本期尚未结束，数据截至{0}。", en: "The period is not over; the data runs to {0}."}
caveat_outside: {zh: "台账只覆盖{0}，统计期间超出这一范围的部分没有数据。", en: "The ledger covers only {0}; the rest of the period has no data."}
gap_of: {zh: "{0}在{1}", en: "{0} in {1}"}
caveat_gaps: {zh: "{0}没有任何记录，与平时不符，数据可能缺失，本期数量可能偏少。", en: "There are no rows where rows are usual ({0}), so data may be missing and the counts too low."}
caveat_base_gaps: {zh: "基期中，{0}没有任何记录，数据可能缺失，受影响的增减不予计算。", en: "A base period has no rows where rows are usual ({0}), so the changes that it affects are not given."}
caveat_repeats: {zh: "本期有{0}行与其他行完全相同，均已计入；不计重复行时，总数为{1}起。", en: "Rows identical to another number {0}, and are counted; without them the total is {1}."}
caveat_repeats_aside: {zh: 台账中完全相同的重复行已经排除，没有计入。, en: Rows identical to an earlier one are set aside and not counted.}
caveat_shared_keys: {zh: "台账中存在“{0}”相同而内容不同的记录，本报告按行计数，可能多于实际案件数。", en: "Some rows share a “{0}” but differ otherwise. Rows are counted, and may outnumber cases."}
field_type: {zh: 案件类型, en: type}
field_unit: {zh: 执法单位, en: unit}
field_route: {zh: 路线, en: road}
field_stake: {zh: 桩号, en: stake}
field_fine: {zh: 罚款金额, en: fine}
caveat_lacking: {zh: "台账没有可供统计的{0}，相应内容从略。", en: "The ledger has no usable column for these, which are left out: {0}."}
caveat_unread: {zh: "台账中部分“{0}”无法识别，没有计入合计。", en: "Some cells of “{0}” could not be read, and are in no total."}
blank: {zh: "缺少“{0}”的{1}起", en: "{1} with no “{0}”"}
caveat_blanks: {zh: "本期有{0}，已计入总数，但无法归入相应的分类。", en: "The total includes {0}, which fall in no such group."}
caveat_undated: {zh: "台账中另有记录缺少“{0}”，无法归入任何期间。", en: "Some rows of the ledger have no “{0}”, and fall in no period."}
variants: {zh: "“{0}”（如{1}）", en: "“{0}” (such as {1})"}
caveat_variants: {zh: "{0}存在相近的写法，尚未合并，本报告按不同的值分别统计。", en: "Near-identical values are counted apart in {0}."}
caveat_ledger: {zh: 台账只反映已发现并登记的情况，不等于违法行为的实际发生量。, en: "A ledger shows what was found and recorded, not all that happened."}
caveat_small: {zh: "{0}在所比较的上期或者上年同期不足{1}起，基数较小，只列增减数量，不计算幅度。", en: "Changes in {0} are from a base under {1}, and are given without a percentage."}

# References.
source: {zh: "数据来源：《{0}》，现有记录覆盖{1}，按“{2}”统计。统计条件：{3}。", en: "Source: “{0}”, which covers {1}, counted by “{2}”. Scope: {3}."}
source_undated: {zh: "数据来源：《{0}》。统计条件：{1}。", en: "Source: “{0}”. Scope: {1}."}
articles: {zh: "《{0}》{1}", en: "《{0}》{1}"}
law: {zh: "{0}案件主要涉及{1}。", en: "Cases of {0} mainly fall under {1}."}
law_caveat: {zh: 以上条文以本单位收录的文本为据，个案的适用条款以处理决定为准。, en: These articles are from the texts that the unit holds. Each decision states its own basis.}
law_searched: {zh: "关于{0}，检索到{1}，是否适用尚待核对。", en: "On {0}, a search found {1}; whether it applies is yet to be checked."}
law_none: {zh: "关于{0}，未查到相应的法规原文，本报告不引用条文。", en: "On {0}, no text of law was found, so no article is cited."}
law_failed: {zh: "关于{0}，法规检索没有完成，本报告不引用条文。", en: "On {0}, the search for articles did not finish, so none is cited."}
titles: {zh: "{0}{1}", en: "{0}, {1}"}
guides: {zh: "办理时可以参阅{0}（业务指南，不是法律法规）。", en: "See also {0}, which is a working guide and not law."}

# Tables and figures.
column_cases: {zh: 案件（线索）数, en: Cases}
column_share: {zh: 占比, en: Share}
column_fines: {zh: 罚款金额, en: Fines}
column_confirmed: {zh: 确认违法, en: Confirmed}
table_status: {zh: 案件（线索）审核情况, en: Cases by review status}
table_fines: {zh: 登记的罚款金额, en: Recorded fines}
table_total: {zh: 案件（线索）总数, en: Cases in all}
table_compared: {zh: "案件（线索）总数{0}", en: "Cases in all, {0}"}
table_compared_by: {zh: "各{0}案件（线索）数{1}", en: "Cases by {0}, {1}"}
table_once: {zh: "{0}（不计重复行）", en: "{0}, without repeated rows"}
table_types: {zh: 各类型案件（线索）情况, en: Cases by type}
table_units: {zh: 各单位案件（线索）情况, en: Cases by unit}
table_districts: {zh: 各区域案件（线索）情况, en: Cases by district}
table_sources: {zh: 各来源案件（线索）情况, en: Cases by source}
table_roads: {zh: 各路线案件（线索）情况, en: Cases by road}
table_first: {zh: "{0}（前{1}位）", en: "{0} (first {1})"}
table_other_units: {zh: 其他单位同期情况（仅作有限参考）, en: Other units in the same period (limited reference)}
table_by_day: {zh: 每日案件（线索）数, en: Cases by day}
table_by_month: {zh: 每月案件（线索）数, en: Cases by month}
table_by_hour: {zh: 各时段案件（线索）数, en: Cases by hour}
table_spots: {zh: 案件（线索）较多的整公里路段, en: Kilometres with the most cases}
table_spot_types: {zh: "{0}的案件类型", en: "Types at {0}"}
table_repeats_party: {zh: 被多次登记的当事人, en: Parties that recur}
table_repeats_plate: {zh: 被多次登记的车辆, en: Vehicles that recur}
table_overdue: {zh: "超过{0}天仍{1}的案件数", en: "Cases still “{1}” after {0} days"}
table_earlier: {zh: "本期以前登记仍{0}的案件数", en: "Earlier cases still “{0}”"}
table_oldest: {zh: "{0}时间最长的案件（线索）", en: "The oldest cases still “{0}”"}
table_examples: {zh: 典型案件, en: Example cases}
table_without_repeats: {zh: 不计重复行的案件（线索）数, en: Cases without repeated rows}
table_blanks: {zh: 缺项的记录数, en: Rows with empty cells}
label_total: {zh: 案件（线索）总数, en: Cases in all}
label_fines: {zh: 确认违法案件的罚款合计, en: Fines on confirmed violations}
label_other_fines: {zh: 未标明确认违法的记录的罚款合计, en: Fines on rows not confirmed}
label_values: {zh: "不同{0}的个数", en: "Different values of {0}"}
label_decided: {zh: "{0}中已有结论的数量", en: "Decided {0}"}
label_rate: {zh: "{0}的确认率", en: "Share of decided {0} confirmed"}
label_other_rate: {zh: 其余案件的确认率, en: Share of the other decided cases confirmed}
label_hours: {zh: 最集中时段的案件数, en: Cases in the busiest hours}
label_hours_share: {zh: 最集中时段的占比, en: Share of the busiest hours}
label_spots: {zh: 集中点位的案件数, en: Cases at the kilometres named}
label_spots_share: {zh: 集中点位的占比, en: Share of the kilometres named}
label_age: {zh: 最早一起距今的天数, en: Age of the oldest in days}
label_repeats: {zh: 重复的行数, en: Repeated rows}
no_ledger: {zh: 还没有导入案件台账，无法起草执法报告。请先在“数据”页导入。, en: "There is no case ledger to report on. Import one on the Data page first."}
