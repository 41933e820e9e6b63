unknown:
  zh: 没有读懂{0}：《{1}》里没有对应的列或值。为了不漏掉条件，这个问题先不作答。可以换个说法；如果这是惯用的叫法，可以在“数据”页添加同义词。
  en: "{0} was not understood: {1} has no such column or value. No answer is given, so that no condition is lost. Try other words, or add a synonym on the Data page."
unplaced:
  zh: 不能确定{0}在这句话里的意思。为了不漏掉条件，这个问题先不作答，请换个说法。
  en: It is not clear what {0} does in this question. No answer is given, so that no condition is lost. Try other words.
nothing_asked:
  zh: 没有看出要查什么。请说明想统计的内容，例如“上个月各单位有多少案件”。
  en: It is not clear what to look up. Say what to count, as in “cases by unit last month”.
no_data:
  zh: 工作区里还没有数据。请先导入台账：把 Excel 或 CSV 文件拖进窗口，或运行 luzheng import。
  en: The workspace has no data yet. Drop an Excel or CSV ledger on the window, or run luzheng import.
which_dataset: {zh: "{0}都能回答这个问题，请指明查哪一份。", en: "{0} could each answer that. Which is meant?"}
which_column: {zh: "“{0}”在{1}里都有，请指明是哪一列。", en: "“{0}” is found in {1}. Which column is meant?"}
no_question_before:
  zh: “{0}”指的是上一个问题的结果，但这段对话里还没有可以接着问的统计。请把问题说完整。
  en: “{0}” refers to an earlier result, and this conversation has none. Please ask the whole question.
time_impossible: {zh: "“{0}”不是一个存在的日期或时间，请核对。", en: "“{0}” is not a date or time that exists."}
time_vague:
  zh: “{0}”没有确定的起止，请给出具体的日期或天数，例如“最近7天”。
  en: “{0}” has no definite start and end. Give dates or a number of days, such as “the last 7 days”.
time_no_month:
  zh: 前面的时间跨了几个月，不能确定“{0}”是哪个月的。请说出月份。
  en: The period has several months, so it is not clear which “{0}” is in. Name the month.
year_or_same_dates: {zh: "“{0}”是指同一段时间，还是全年？", en: "Does “{0}” mean the same dates, or the whole year?"}
same_dates_of: {zh: "{0}同期", en: "the same period of {0}"}
all_of: {zh: "{0}全年", en: "all of {0}"}
outside_of_what:
  zh: 不能确定“{0}”以外指哪一段时间。请先说范围，再说要排除的，例如“2025年，不含6月”。
  en: It is not clear what period “{0}” is left out of. Name the period, then the exclusion.
time_unsupported:
  zh: 没有节假日和农历的日历，无法确定“{0}”是哪几天。请直接给出起止日期。
  en: There is no calendar of holidays or lunar dates here, so the days of “{0}” are not known. Give the dates.
search:
  zh: 没有看出要在哪一列里查找什么文字。请把它放在引号里，例如：案情描述里提到“渣土”。
  en: It is not clear what text to look for, or where. Put it in quotation marks, as in description contains “gravel”.
wrong_unit: {zh: "“{0}”的单位不是“{1}”，无法换算。", en: "“{0}” is not measured in “{1}”."}
negation:
  zh: 不能确定“{0}”要排除的是哪些记录。请把要排除的条件单独说，例如“不含超限运输，……”。
  en: It is not clear which records “{0}” leaves out. State the exclusion on its own.
alternatives:
  zh: 这些条件的“或”和“且”有不止一种理解，请分开提问。
  en: Those conditions can be joined in more than one way. Please ask them separately.
conflict:
  zh: 没有记录能同时是“{0}”和“{1}”。如果想分别统计，请说“{0}和{1}各有多少”。
  en: No record can be both “{0}” and “{1}”. For a figure of each, ask for “{0} and {1} separately”.
conflict_apart:
  zh: “{0}”和“{1}”是两次统计，请用逗号分开，各问各的。
  en: “{0}” and “{1}” make two questions. Please ask each in a clause of its own.
limit: {zh: "名次或条数应是 1 到 {0} 之间的整数。", en: "The number to keep must be a whole number from 1 to {0}."}
two_orders: {zh: 一次只能按一种方式排名，请分开提问。, en: A question can rank in one way only. Please ask them separately.}
standing:
  zh: 没有看出“{0}”是谁在哪些对象里的名次。可以这样问：“某单位的案件数在各单位中排第几”或“案件第二多的路线”。
  en: It is not clear whose place “{0}” asks for, or among what. Ask for the whole ranking, as in “rank units by cases”.
share_of_what:
  zh: 没有看出是谁占谁的比例。可以这样问：“通州区的案件中超限运输的占比”或“各违法类型的占比”。
  en: It is not clear what is a share of what. Ask, for example, for the “share of cases by type”.
compare_with_what: {zh: 要和什么比？可以问同比、环比，或说出两段时间。, en: "Compared with what? Ask year on year or month on month, or name two periods."}
same_dates:
  zh: “{0}”只能用于整月或整周。请直接说出要比较的两段日期。
  en: “{0}” applies to a whole month or week only. Name the two periods to compare.
year_before: {zh: 同比, en: "year-on-year "}
period_before: {zh: 环比, en: "month-on-month "}
too_involved:
  zh: 这个问题的几个部分无法合成一次统计，请拆开来问。
  en: The parts of that question do not make one query. Please ask them separately.
which_segment: {zh: 请指明是哪个路段，说编号或名称都可以。, en: "Which segment is meant? Give its id or its name."}
which_junction: {zh: 请指明是哪个路口，说编号或名称都可以。, en: "Which junction is meant? Give its id or its name."}
no_place: {zh: "数据里没有“{0}”这个路段、区域或路口，请核对编号。", en: "The data has no segment, region or junction “{0}”."}
no_neighbour: {zh: "路段表里没有“{0}”的{1}。", en: "The road table gives “{0}” no {1}."}
no_readings:
  zh: 工作区里还没有检测器数据。请先导入带时间、路段和速度的表，“数据”页有模板。
  en: The workspace has no detector readings. Import a table with time, segment and speed; the Data page has a template.
no_junctions:
  zh: 工作区里还没有信号配时数据。请先导入配时方案，最好再加上转向流量和相位表，“数据”页有模板。
  en: The workspace has no signal data. Import signal plans, and ideally turning counts and phases; the Data page has templates.
not_signalled: {zh: "配时数据里没有 {0} 通向的路口。请指明要分析哪个路口。", en: "The signal data has no junction that {0} leads into. Which junction is meant?"}
one_day: {zh: "一次只能分析一天里的一个时段，“{0}”超出了这个范围。请指定某一天。", en: "An analysis takes one part of one day, and “{0}” is more. Name a day."}
forecast_of_speed:
  zh: 路证预测的是速度和拥堵程度，不预测流量。
  en: Speed and congestion are forecast, but not flow.
analysis_of_segments:
  zh: 诊断和预测针对的是路段。请先查排名，再问其中最堵的路段。
  en: Diagnosis and forecasts are of segments. Ask for the ranking first, and then about its worst segment.
forecast_reach:
  zh: 预测从最新的读数算起，最远 60 分钟。请问“未来 30 分钟”这样的问题。
  en: A forecast starts at the latest reading and reaches 60 minutes at most. Ask about the next 30 minutes, for example.
not_in_analysis:
  zh: 没有读懂{0}，这项分析也无法把它当作条件。为了不漏掉条件，先不作答；如果它无关紧要，可以选下面的问法。
  en: "{0} was not understood, and this analysis cannot take it as a condition. No answer is given, so that none is lost. If it does not matter, ask without it."
best_by_what:
  zh: 不能确定“{0}”按《{1}》的哪个数来比，它说的不是件数的多少。请写明比什么，如“罚款金额最高”。
  en: It is not clear which figure of “{1}” “{0}” goes by, and it does not mean a count. Name the figure, as in “the highest total fine”.
no_such_length:
  zh: “{0}”问的是时长或长度，没有看出它是《{1}》的哪一列。如果有这样的列，请写出列名。
  en: “{0}” asks for a time or a length, and no column of “{1}” was named for it. If there is one, name it.
which_records:
  zh: 不能确定“{0}”指哪些记录。请写明状态或来源，或者去掉这个词，查全部。
  en: It is not clear which records “{0}” means. Name their status or source, or drop the word to count them all.
first_seen:
  zh: “{0}”要分清哪些是第一次出现的，这样的统计还不支持。去掉这个词，可以数这段时间里一共出现过多少个。
  en: “{0}” needs to know which appeared for the first time, and that cannot be counted yet. Without it, all that appeared in the period are counted.
two_stages:
  zh: 不能确定“{0}”和前一问有什么不同：按现有的列，两问是同一个数。请写明状态等条件。
  en: It is not clear how “{0}” differs from the question before it, which would get the same figure. Name a status or another condition.
guess_of_first:
  zh: 如果只看“{0}”，排第一的总会是它。请去掉这个猜测直接问，如“今年哪个月案件最多”“罚款最高的案件”。
  en: Narrowed to “{0}”, it would always come first. Ask without the guess, as in “which month had the most cases this year”.
no_roll:
  zh: 一条记录也没有的，只能按单位、类型这样的分类或按日期列出，一次一种。可以改问有记录的是哪些。
  en: Those with no records at all can be listed only by one category, such as a unit or a type, or by date. Ask which have some.
whether_reached:
  zh: 不能确定“{0}”说的是合计，还是单独一条记录。请直接问合计是多少，或者问这样的记录有多少起。
  en: It is not clear whether “{0}” is said of the total or of one record. Ask for the total, or for how many such records there are.
not_received:
  zh: “{0}”问的是已经缴来的钱，而“{1}”看不出是否已缴。可以改问“{1}合计”；如果有缴款状态或实缴金额的列，请写明。
  en: “{0}” asks for money that was paid, and “{1}” does not tell whether it was. Ask for its total, or name a column or status of payment if there is one.
whether_all:
  zh: “{0}”问的是有没有例外，一个合计回答不了。请改问不符合的有多少起，如“没有罚款的案件有多少起”。
  en: “{0}” asks whether there is an exception, which a total does not tell. Ask how many are not so, as in “how many cases have no fine”.
flow_rate:
  zh: “{0}”是按{1}记录的流率，把各时刻的值加起来不是车辆数。请改问平均流量或最高流量。
  en: “{0}” is a rate in {1}, and its readings do not add up to vehicles. Ask for the average or the highest flow.
moment_compared:
  zh: “现在”是一个时刻，不能和一整段时间比。请给出两边相同的时段，例如“今天17点到18点的平均速度比昨天”。
  en: “Now” is a moment, and cannot be compared with a whole period. Name the same hours of both days.
