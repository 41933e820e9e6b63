not_found: {zh: 没有这份报告，它可能已被删除。, en: There is no such report. It may have been deleted.}
no_report: {zh: 这条回答里没有报告。, en: This answer has no report in it.}
no_version: {zh: "这份报告没有第 {0} 版。", en: "This report has no version {0}."}
no_title: {zh: 请填写报告的标题。, en: The report needs a title.}
too_long: {zh: "报告太长，正文最多 {0} 字。", en: "The report is too long. It may have {0} characters."}
malformed: {zh: 报告的内容不完整，无法保存。请重新打开后再试。, en: The report's content is damaged and cannot be saved. Open it again and retry.}
overtaken: {zh: "{0} 已保存了第 {1} 版，本次操作没有生效。请先看过最新的内容。", en: "{0} has saved version {1} meanwhile, so this was not done. Read the latest first."}
signed: {zh: "第 {0} 版已经有人复核签署。", en: "Version {0} has been signed already."}
unacknowledged: {zh: "还有 {0} 处人工修改的数字没有确认（如“{1}”），逐一确认后才能签署。", en: "{0} figure(s) changed by hand, such as “{1}”, must be acknowledged before signing."}
deletion_unnamed: {zh: 这份报告已经签署，删除时须填写姓名。, en: "This report has been signed, so deleting it takes a name."}
deleted: {zh: "删除了《{0}》。其第 {1} 版由 {2} 于 {3} 签署；追溯编号 {4}。", en: "Deleted “{0}”, whose version {1} was signed by {2} at {3}. Its trace is {4}."}
long_issuer: {zh: "单位名称最多 {0} 个字。", en: "A unit's name may have {0} characters."}
edits: {zh: 人工修改说明, en: Figures changed by hand}
edits_table: {zh: 人工修改的数字, en: Figures that differ from the evidence}
edits_unreviewed: {zh: "本报告有{0}处数字或表述经人工修改，与生成时的证据不一致或没有证据，尚未经复核人确认。", en: "{0} figure(s) in this report were changed or added by hand, and do not match its evidence. No reviewer has acknowledged them."}
edits_acknowledged: {zh: "本报告有{0}处数字或表述经人工修改，与生成时的证据不一致或没有证据，已由复核人{1}逐一确认。", en: "{0} figure(s) in this report were changed or added by hand, and do not match its evidence. The reviewer, {1}, has acknowledged each."}
edit_text: {zh: 修改后为, en: The text says}
edit_was: {zh: 生成时为, en: As written}
edit_sentence: {zh: 所在语句, en: Sentence}
edit_unsupported: {zh: 人工新增，没有证据, en: "Added by hand, with no evidence"}
title: {zh: 标题, en: Title}
recipient: {zh: 主送机关, en: Recipient}
issuer: {zh: 发文机关, en: Issuer}
heading: {zh: "{0} 级标题", en: "Heading, level {0}"}
table: {zh: "表格：{0}", en: "Table: {0}"}
chart: {zh: "图表：{0}", en: "Chart: {0}"}
photo: {zh: "照片：{0}", en: "Photo: {0}"}
