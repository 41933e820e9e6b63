# The verdict, and the clauses that follow it.
confirmed: {zh: 确认违法, en: Violation confirmed}
not_confirmed: {zh: 未确认违法, en: No violation confirmed}
undetermined: {zh: 无法确定, en: Undetermined}
verdict: {zh: "{0}：{1}。", en: "{0}: {1}."}
clauses: {zh: "{0}；{1}", en: "{0}; {1}"}
proven: {zh: "{0}的各项要件均已查明，证据已经审核", en: "every element of {0} is established, and the evidence has been checked"}
proven_unpermitted:
  zh: "{0}的各项要件均已查明，经核查未取得许可，证据已经审核"
  en: "every element of {0} is established, the records hold no permit, and the evidence has been checked"
by_guide: {zh: 所据为业务指南，作出处理前须核对法规原文, en: "this rests on a guide, so read the law itself before acting"}
no_standard: {zh: "未查到{0}的认定依据", en: "no standard was found for {0}"}
no_standards: {zh: 未查到认定依据, en: no standard was found to judge by}
permitted: {zh: "经核查已有许可或养护任务，不属于{0}", en: "a permit or work order was verified, so this is not {0}"}
refuted: {zh: "{0}的要件{1}不成立", en: "the element {1} of {0} is contradicted"}
not_shown: {zh: "现有材料不足以判断是否存在{0}的行为", en: "there is too little to tell whether there is {0}"}
all_cleared: {zh: 所列各类违法行为均已排除, en: each of the listed violations is ruled out}
maintenance: {zh: 经核查属于有任务安排的养护作业, en: it was verified to be maintenance under a work order}
suspicion: {zh: "存在{0}的嫌疑，需进一步核实", en: "{0} is suspected, and needs further checking"}
also_suspicion: {zh: "另存在{0}的嫌疑，需进一步核实", en: "{0} is suspected besides, and needs further checking"}
like_maintenance:
  zh: 现场有养护作业的外观，但仅凭锥桶、反光服等不能认定为合法养护
  en: it looks like maintenance, but cones and vests alone do not prove it lawful
defect: {zh: "所见{0}属于养护事项，本身不是违法行为", en: "{0} is a matter for maintenance, and no violation in itself"}
none_suspected: {zh: 尚未确定涉嫌的违法行为, en: no violation is suspected yet}
presumed: {zh: "涉嫌行为按关联案件{0}登记的类型“{1}”确定，不是从照片上看出的。", en: "The suspected act is that of the linked case {0}, “{1}”. It was not read from the photo."}
not_presumed: {zh: "关联案件{0}登记的类型“{1}”不在核对清单之内。", en: "The type of the linked case {0}, “{1}”, is not on the checklist."}
referral:
  zh: "建议将{0}转交管养单位：核实桩号和范围，设置警示标志，及时修复。"
  en: "Refer the {0} to the maintenance unit, to locate it, put up warning signs and repair it."

# What can be seen.
visible_seen: {zh: "{0}（{1}）", en: "{0} ({1})"}
visible_contradicted: {zh: "不成立：{0}（{1}）", en: "Contradicted: {0} ({1})"}
by_model: {zh: 模型判读, en: read by the model}
by_model_noted: {zh: "模型所见：{0}", en: "the model saw: {0}"}
by_person: {zh: 人工认定, en: settled by a person}
by_other_evidence: {zh: 凭照片以外的证据人工认定, en: settled by a person from other evidence}
by_person_noted: {zh: "人工认定；模型所见：{0}", en: "settled by a person; the model saw: {0}"}

# What is missing, and how to get it.
gap_standard: {zh: 认定依据, en: A standard to judge by}
how_standard: {zh: 补充适用的法规或判定标准后重新研判。, en: "Add the law or standard that applies, and assess again."}
how_doubted:
  zh: 模型认为不成立，但它可能把养护外观当成了合法作业，须由复核人对照原图认定。
  en: The model contradicts it, but may have taken the look of maintenance for lawful work. The reviewer settles it from the original.
gap_element: {zh: "“{0}”尚待证实", en: "“{0}” is not established"}
gap_permit: {zh: 是否取得许可, en: Whether there is a permit}
how_permit: {zh: "许可无法从照片上看出，须由人工核查并登记结果。{0}", en: "A photo never shows a permit. A person checks the records and enters the result. {0}"}
gap_other: {zh: "是否构成{0}", en: "Whether there is {0}"}
how_other: {zh: "另按{0}的构成要件逐项核对。", en: "Go through the elements of {0} as well."}
gap_act: {zh: 涉嫌的违法行为, en: The suspected act}
how_act: {zh: 对照照片和现场记录确定涉嫌的行为，再逐项核对其构成要件。, en: "Settle it from the photo and the site records, then go through its elements."}
gap_maintenance: {zh: 是否属于养护作业, en: Whether it is maintenance}
how_maintenance:
  zh: 向管养单位核对当日的养护计划、合同或任务单，比对作业单位、桩号、时间和内容，把结果登记在许可核查中。
  en: Ask the maintenance unit for the day's plan, contract or work order. Compare crew, place, time and work, and enter the result as the permit check.
gap_checks: {zh: 证据审核, en: The check of the evidence}
how_checks:
  zh: 由复核人依照《行政处罚法》第四十一条、第四十六条逐项确认：{0}。
  en: "The reviewer confirms each of these, under 行政处罚法 articles 41 and 46: {0}."

bad_tick: {zh: "核对清单无法接受“{0}”这一项，请重新打开照片后再试。", en: "The checklist cannot take “{0}”. Open the photo again and retry."}

# Why there are no findings from a model.
no_vision: {zh: 没有设置视觉模型，照片的画面未经判读，须由人工对照核对。, en: "No vision model is set, so what the photo shows was not read. A person has to check it."}
withheld: {zh: 照片没有发送给视觉模型，须由人工对照核对。, en: "The photo was not sent to the vision model. A person has to check it."}
unread: {zh: 照片的画面未经判读，各项要件有待复核人核对。, en: "What the photo shows has not been read. Each element awaits the reviewer."}
not_asked: {zh: 没有认定依据，未请视觉模型判读。, en: "With no standard to judge by, the vision model was not asked."}
model_failed: {zh: "视觉模型没有给出可用的判读，核对清单留空，可以自行勾选。原因：{0}", en: "The vision model gave no usable findings, and the checklist is left for you to tick. The reason: {0}"}
standards_failed: {zh: "认定依据未能检索：{0}", en: "The standards could not be searched: {0}"}
review_failed: {zh: "未能读取{0}的复核记录：{1}", en: "The reviews of {0} could not be read: {1}"}
no_photo: {zh: 请附上要研判的照片，或写明照片编号（如 P001）。, en: "Attach the photo to assess, or give its id, such as P001."}
choice: {zh: "判断{0}是否存在{1}的问题", en: "判断{0}是否存在{1}的问题"}

# The answer and the document.
title: {zh: 现场照片研判意见书, en: Assessment of site photos}
several: {zh: "共研判{0}张照片：{1}。", en: "{0} photos were assessed: {1}."}
counted: {zh: "{0}{1}张", en: "{0} ({1})"}
of_photo: {zh: "照片{0}", en: "Photo {0}"}
photo_lead: {zh: "照片{0}　{1}", en: "Photo {0}. {1}"}
lead: {zh: "{0}：", en: "{0}: "}
stopped: {zh: "{0}。", en: "{0}."}
led: {zh: "{0}：{1}", en: "{0}: {1}"}
heading_conclusion: {zh: 研判结论, en: Conclusion}
heading_photo: {zh: 照片情况, en: The photo}
heading_visible: {zh: 可见事实, en: What can be seen}
heading_missing: {zh: 尚缺的证据及取得方式, en: "What is missing, and how to get it"}
heading_checklist: {zh: 核对清单, en: Checklist}
heading_standards: {zh: 依据与罚则, en: Articles and penalties}
heading_cases: {zh: 相似案例, en: Similar cases}
heading_review: {zh: 复核意见, en: Review}
earlier: {zh: "已由{0}于{1}复核。{2}复核理由：{3}", en: "Reviewed by {0} at {1}. {2} The reason given: {3}"}
proposal: {zh: "本次研判建议（不改变上述复核结论）　{0}", en: "New proposal, which leaves that review as it is. {0}"}
reviewed: {zh: "经{0}于{1}复核，理由为：{2}。", en: "Reviewed by {0} on {1}. The reason given: {2}."}
time_layout: {zh: 2006年1月2日15时04分, en: "2 January 2006 at 15:04"}
overruled: {zh: 复核结论与原研判建议不同，以复核结论为准。, en: "The review differs from what was proposed, and prevails."}
draft: {zh: 以上是辅助研判意见，须经复核人确认，不是行政处罚决定。, en: This is advice for a reviewer to confirm. It is no decision to penalise.}
no_decision: {zh: 本意见书不是行政处罚决定。, en: This assessment is no decision to penalise.}
read_by: {zh: "照片由视觉模型{0}逐项判读，标有“模型”的内容出自该模型，结论由程序按规则得出。", en: "The vision model {0} read the photo element by element. What is marked as the model's is its own; code derived the verdict."}
title_particulars: {zh: 照片原件信息, en: The original file}
column_item: {zh: 项目, en: Item}
column_content: {zh: 内容, en: Details}
item_case: {zh: 关联案件, en: Case}
item_file: {zh: 文件, en: File}
item_taken: {zh: 拍摄时间, en: Time}
item_position: {zh: 拍摄位置, en: Position}
item_hash: {zh: SHA-256, en: SHA-256}
unrecorded: {zh: 文件未记录, en: Not in the file's metadata}
file: {zh: "{0}（{1}×{2}像素）", en: "{0} ({1} by {2} pixels)"}
position: {zh: "纬度{0}，经度{1}", en: "Latitude {0}, longitude {1}"}
drawn: {zh: "{0}是绘制的示意图，不是现场照片，不能作为证据。", en: "{0} is a drawing. It is no photograph, and no evidence."}
reused: {zh: "与其他案件的照片{0}几乎相同，请核实是否重复使用。", en: "It looks the same as {0} of another case. Check whether it was used twice."}
cases_note: {zh: 相似案例只提示调查方向，不是本案的证据。, en: Similar cases suggest what to look into. They are no evidence in this one.}
precedent: {zh: "{0}：{1}。相似之处：{2}。", en: "{0}: {1}. Why it matches: {2}."}
role_standard: {zh: "{0}的依据", en: "Standard for {0}"}
role_penalty: {zh: "{0}的罚则", en: "Penalty for {0}"}
role_caution: {zh: 适用提醒, en: Take care}
role_maintenance: {zh: 区分养护作业的依据, en: What tells it from maintenance}
role_checks: {zh: 证据审核的依据, en: Basis of the check of the evidence}
quotation: {zh: "{0}载明，“{1}”", en: "{0} says, “{1}”"}
cited: {zh: "{0}[{1}]", en: "{0} [{1}]"}
named_law: {zh: "《{0}》{1}", en: "《{0}》{1}"}
named_guide: {zh: "《{0}》（业务指南）", en: "《{0}》 (a guide)"}
brief: {zh: "依据{0}。", en: "judged by {0}."}
only_guides: {zh: "未查到{0}的法规原文，所引为业务指南；作出处理前须核对法规条文。", en: "No text of law was found on {0}, so a guide is cited. Read the law itself before acting."}
no_penalty: {zh: "没有查到{0}的罚则。", en: "No penalty was found for {0}."}

# The checklist as a table.
title_checklist: {zh: 构成要件核对表, en: Elements}
title_acts: {zh: 各类行为的核对要点, en: What to check for each act}
title_checks: {zh: 许可核查与证据审核表, en: Permit and evidence checks}
column_act: {zh: 行为, en: Act}
column_element: {zh: 核对内容, en: What to check}
column_finding: {zh: 结果, en: Finding}
column_ground: {zh: 来源, en: Source}
finding_seen: {zh: 成立, en: Established}
finding_contradicted: {zh: 不成立, en: Contradicted}
finding_not_visible: {zh: 待查, en: Open}
box: {zh: "□{0}", en: "□ {0}"}
permit_unchecked: {zh: 未核查, en: Not checked}
permit_absent: {zh: 经核查未取得, en: None in the records}
permit_verified: {zh: 经核查已取得, en: Verified}
check_passed: {zh: 已确认, en: Confirmed}
check_open: {zh: 未确认, en: Not confirmed}

# Faults of a skill file.
bad_key: {zh: "“{0}”不能用作名称：请只用小写英文字母、数字和下划线，且不与其他行为重名。", en: "“{0}” cannot be a key. Use lower-case letters, digits and underscores, and no other act's key."}
needs_permit: {zh: "“{0}”以未经许可为前提，必须写明 permit（到哪里核查许可），技能不能取消这项核查。", en: "“{0}” is a violation only without a permit, so it needs permit, which says where to check. No skill can drop that check."}
needs_check: {zh: "证据审核项“{0}”是法定要求，不能删除，也不能改变适用范围。", en: "The law requires the check “{0}”. It cannot be dropped, nor its scope changed."}
conduct_first: {zh: "“{0}”的第一个要件应是照片上能看到的行为本身，不能标为 off_photo。", en: "The first element of “{0}” is the conduct that a photo shows, and cannot be off_photo."}
must_be_works: {zh: "“{0}”容易与养护作业混淆，works 不能关闭。", en: "“{0}” can look like maintenance, so works cannot be turned off."}
too_long: {zh: "交给模型判读的要件共{0}字，超过了{1}字，小模型会读不全。请精简。", en: "The elements for the model come to {0} characters. A small model reads {1} at most, so shorten them."}
unauthorised: {zh: 擅自, en: 擅自}
