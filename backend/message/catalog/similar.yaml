# The answer.
subject_photo: {zh: "照片 {0} ", en: "photo {0}"}
subject_words: {zh: 所述情形, en: what you described}
found:
  zh: 列出与{0}最接近的 {1} 个历史案例：{2}。
  en: "The {1} earlier cases closest to {0}: {2}."
count_review: {zh: "已复核照片 {0} 张", en: "{0} from reviewed photos"}
count_ledger: {zh: "台账案件（线索）{0} 件", en: "{0} from the ledger"}
count_document: {zh: "案例文档 {0} 篇", en: "{0} from case documents"}
none:
  zh: 在已复核的照片、案件台账和案例文档里，没有找到与{0}相似的案例。可以换一种说法，或补充现场的行为和物品。
  en: No reviewed photo, ledger row or case document resembles {0}. Try other words, or say what is being done and with what.
no_clues:
  zh: 照片 {0} 还没有可供检索的线索。请用一句话说出现场的行为、物品或地点（如“路肩上摆摊卖水果”“G101 K72+300”），或把照片关联到案件。
  en: There is nothing to search by for photo {0}. Say what is being done, with what or where (such as "a fruit stall on the shoulder" or "G101 K72+300"), or link the photo to a case.
no_photo:
  zh: 请附上照片或写出照片编号（如 P001），也可以用一句话说出现场的行为、物品或地点（如“路肩上摆摊卖水果”）。
  en: Attach a photo or give its id (such as P001), or say what is being done, with what or where (such as "a fruit stall on the shoulder").
reused:
  zh: "**注意：{0} 与案件 {2} 已使用的照片 {1} 几乎相同。** 请核对是否为同一张照片重复使用；固定机位拍摄的不同照片也可能如此。"
  en: "**{0} is almost the same as photo {1}, already used in case {2}.** Check whether one photo is being used twice; two photos from a fixed camera can also look the same."
described:
  zh: 视觉模型（{0}）的描述，未经核实：{1}。
  en: "As the vision model ({0}) describes it, unverified: {1}."
setting: {zh: "道路环境：{0}", en: "setting: {0}"}
actors: {zh: "主体：{0}", en: "actors: {0}"}
objects: {zh: "物品：{0}", en: "objects: {0}"}
behaviour: {zh: "行为：{0}", en: "behaviour: {0}"}
relations: {zh: "空间关系：{0}", en: "relations: {0}"}
not_described:
  zh: 视觉模型没能描述这张照片，本次没有用到画面内容。{0}
  en: The vision model could not describe the photo, so what it shows was not used. {0}
nothing_seen: {zh: 模型的回复里没有可用的画面描述。, en: The model's reply held no usable description.}
not_searched: {zh: "未能检索相似案例。{0}", en: "Similar cases could not be searched for. {0}"}
clues: {zh: "检索依据：{0}。", en: "Searched by: {0}."}
no_verdict:
  zh: 以上案例只供参照。表中的处理结果属于各案例本身，不是对本次情形的认定。
  en: These cases are for reference. Each decision belongs to its own case, and says nothing of this one.
then: {zh: "{0}；{1}", en: "{0}; {1}"}

# The table.
title: {zh: "与{0}相似的案例", en: "Cases like {0}"}
column_source: {zh: 来源, en: Source}
column_case: {zh: 案例, en: Case}
column_facts: {zh: 案情, en: Facts}
column_why: {zh: 相似之处, en: Why it matches}
column_decided: {zh: 该案的处理结果, en: How it was decided}
source_review: {zh: 已复核照片, en: Reviewed photo}
source_ledger: {zh: 案件台账, en: Ledger}
source_document: {zh: 案例文档, en: Case document}

# What was searched by.
clue_words: {zh: "提问中的描述（{0}）", en: "your words ({0})"}
clue_spoken: {zh: "原词{0}", en: "{0} as written"}
clue_features: {zh: "模型描述的画面（{0}）", en: "the model's description ({0})"}
clue_review: {zh: "这张照片的复核记录（{0}）", en: "the photo's own review ({0})"}
clue_case: {zh: "关联案件 {1} 的案情（{0}）", en: "the facts of the linked case {1} ({0})"}
clue_name: {zh: "文件名（{0}）", en: "the file's name ({0})"}
clue_denied: {zh: "不按这些词匹配：{0}", en: "not by what was denied ({0})"}
clue_place: {zh: "地点 {0} {1}", en: "the place {0} {1}"}
clue_position: {zh: 照片的拍摄位置, en: the photo's position}
clue_taken: {zh: "拍摄时间 {0}", en: "the photo's time, {0}"}
clue_case_time: {zh: "关联案件的时间 {0}", en: "the linked case's time, {0}"}
clue_named: {zh: "台账里优先列出“{0}”的案件", en: "in the ledger, those of {0} first"}
clue_alike: {zh: 画面比对, en: the look of the picture}
span: {zh: "{0} 至 {1}", en: "{0} to {1}"}

# What was passed over.
unused: {zh: "这些词在查过的案例里没有出现，没有起作用：{0}。", en: "These words are in none of the cases that were read, and had no effect: {0}."}
no_case: {zh: "台账里没有照片关联的案件 {0}，没有用到它的案情和地点。", en: "The linked case {0} is not in the ledger, so its facts and place were not used."}
no_ledger: {zh: 还没有导入案件台账，只查了已复核的照片和案例文档。, en: "No ledger has been imported, so only reviewed photos and case documents were searched."}
no_route: {zh: "只有桩号 {0}，不知道是哪条路线，没有按地点检索。", en: "The stake {0} has no route, so the place was not searched by."}
personal: {zh: "相似案例不按当事人或车辆检索，没有用到“{0}”。", en: "Similar cases are not searched by person or vehicle, so {0} was not used."}
bad_period: {zh: "“{0}”不是有效的时间，没有用到。", en: "“{0}” is no valid time, and was not used."}
partly:
  zh: 台账共 {0} 条，本次查阅了其中 {1} 条：最新的记录，以及类型相同、地点或时间相近的最新记录。要查更早的案件，请在提问里写上时间段。
  en: "The ledger has {0} rows, and {1} were read: the latest, and the latest of a like type, place or time. To search earlier cases, name a period."

# Why a case matches.
why_shared: {zh: "同样涉及{0}", en: "also has: {0}"}
why_type: {zh: "类型为{0}", en: "its type is {0}"}
why_stake: {zh: "同一路线，桩号相距 {0} 米", en: "same route, {0} m away by stake"}
why_position: {zh: "位置相距约 {0} 米", en: "about {0} m away"}
why_named: {zh: "符合“{0}”", en: "within {0}"}
why_same_day: {zh: 发生在同一天, en: on the same day}
why_minutes: {zh: "时间相差 {0} 分钟", en: "{0} minutes apart"}
why_days: {zh: "时间相隔 {0} 天", en: "{0} days apart"}
why_alike: {zh: 画面几乎相同, en: the picture is almost the same}

# How it was decided.
decided_fined: {zh: "{0}，罚款 {1} 元", en: "{0}, fined {1} yuan"}
decided_unstated: {zh: 未记载处理结果, en: No decision is recorded}
decided_review: {zh: "{0}（{1}，{2} 复核）：{3}", en: "{0} (reviewed by {1} on {2}): {3}"}
decided_invented: {zh: "{0}（虚构的教学案例，不得作为处罚依据）", en: "{0} (an invented teaching case, no ground for a penalty)"}
status_unstated: {zh: 未记载审核状态, en: No status is recorded}
of_drawing: {zh: "{0}（示意图）", en: "{0} (a drawing)"}
of_case: {zh: "{0}（案件 {1}）", en: "{0} (case {1})"}

bad_limits:
  zh: most 不能超过 {0}，near_metres 不能超过 {1}，ledger_rows 不能超过 {2}，都不能是负数。
  en: most is {0} at most, near_metres {1} and ledger_rows {2}. None can be negative.
