format:
  zh: 无法从“{0}”看出要导出的格式。请使用以 .docx、.xlsx、.html 或 .md 结尾的文件名。
  en: The export format cannot be told from "{0}". Use a name that ends in .docx, .xlsx, .html or .md.
too_many_rows:
  zh: 结果有 {0} 行，超过了一张工作表能容纳的 {1} 行。请缩小范围后再导出。
  en: The result has {0} rows, and a worksheet holds {1}. Narrow the question and export again.

about: {zh: 说明, en: About}
untitled: {zh: 结果, en: Result}
question: {zh: 问题, en: Question}
answer: {zh: 回答, en: Answer}
reading: {zh: 问题的理解, en: Read as}
table: {zh: 工作表, en: Sheet}
note: {zh: 注意, en: Note}
sql: {zh: SQL, en: SQL}
sources: {zh: 依据, en: Sources}
choices: {zh: 可以这样问, en: You can ask}
files: {zh: 可以用 --out 导出的文件, en: Files to export with --out}
trace: {zh: 运行记录编号, en: Trace ID}

labelled: {zh: "{0}：{1}", en: "{0}: {1}"}
chip_separator: {zh: "；", en: "; "}
with_unit: {zh: "{0}（{1}）", en: "{0} ({1})"}
mark: {zh: "标记（{0}）：{1}", en: "Marked ({0}): {1}"}
citation: {zh: "《{0}》{1}：{2}", en: "{0}, {1}: {2}"}
source_named: {zh: "[{0}]《{1}》{2}", en: "[{0}] {1}, {2}"}

truncated: {zh: "结果不完整：只列出了前 {0} 行。", en: "The result is incomplete: only the first {0} rows are listed."}
truncated_of: {zh: "结果不完整：共 {1} 行，只列出了前 {0} 行。", en: "The result is incomplete: only the first {0} of {1} rows are listed."}
shown:
  zh: 这里显示 {1} 行中的前 {0} 行。用 --json 可以得到全部 {1} 行。
  en: The first {0} of {1} rows are shown here. Use --json to get all {1}.
folded:
  zh: 另有明细“{0}”（{1} 行），用 --json 或导出文件可以查看。
  en: 'Left out here: "{0}". Use --json or export the answer to get its rows ({1}).'
cells_cut:
  zh: 有 {0} 个单元格超过了 Excel 允许的 {1} 个字符，超出的部分没有写入。导出为 .html 可以得到全文。
  en: "Cells cut at Excel's limit of {1} characters: {0}. Export to .html for their full text."

bad_photo: {zh: "照片 {0} 无法读取，文件没有导出。", en: "The photo {0} cannot be read, and nothing was exported."}
needs_name: {zh: 导出不脱敏的文件需要填写姓名，导出会记入日志。, en: "An unmasked export needs a name, and is recorded in the journal."}
unmasked_export: {zh: "导出了第 {0} 版处置指令的不脱敏文件。", en: "Exported the order of version {0} unmasked."}
unmasked_note:
  zh: 本件由{0}导出，未作脱敏，含有个人信息，请妥善保管。仍以“#0”结尾的代号，其原值没有保存，无法还原。
  en: "Exported unmasked by {0}: it holds personal data. A token that still ends in #0 stands for a value that was never stored."
unmasked_name: {zh: "{0}（未脱敏）", en: "{0} (unmasked)"}

# A document.
kind_enforcement_report: {zh: 执法报告, en: Enforcement report}
kind_traffic_daily_report: {zh: 交通运行日报, en: Traffic daily report}
kind_incident_order: {zh: 事件处置指令, en: Incident order}
kind_photo_assessment: {zh: 图片研判意见, en: Photo assessment}
title: {zh: 标题, en: Title}
text: {zh: 正文, en: Text}
closing: {zh: 落款, en: Closing}
draft: {zh: 草稿，待人工复核, en: "Draft, awaiting review"}
bracketed: {zh: "（{0}）", en: "({0})"}
recipient: {zh: "{0}：", en: "To {0}:"}
no_issuer: {zh: （发文单位）, en: (issuing unit)}
no_date: {zh: "　　　年　月　日", en: (date)}
day: {zh: "{0}年{1}月{2}日", en: "{3}"}
blank: {zh: ____________, en: ____________}
signed: {zh: "{0}（{1}）", en: "{0} ({1})"}
signers: {zh: "编制：{0}　复核：{1}", en: "Prepared by {0}  Reviewed by {1}"}
order_signers: {zh: "编制：{0}　批准：{1}", en: "Prepared by {0}  Approved by {1}"}
by_model: {zh: 〔模型润色〕, en: " 〔worded by a model〕"}
by_model_note:
  zh: 标有〔模型润色〕的段落由模型改写措辞，其中的数字由程序计算。
  en: A model reworded the paragraphs that are marked so. Their figures were computed by the program.
original: {zh: 程序原文, en: As the program wrote it}

# A heading's number, from its count in words, in digits, and with those above it.
heading_0: {zh: "{0}、", en: "{2}. "}
heading_1: {zh: "（{0}）", en: "{2} "}
heading_2: {zh: "{1}.", en: "{2} "}
heading_3: {zh: "（{1}）", en: "({1}) "}
numerals: {zh: 一二三四五六七八九十, en: 一二三四五六七八九十}
date_units: {zh: 年月日时, en: 年月日时}
# The words after which, and before which, a long title is best broken.
title_ends:
  zh: &ends 队 局 站 中心 公司 年 月 日 季度 高速 快速路 大街 大道 公路 区 县 市 类 高峰 关于 的 事件 事故
  en: *ends
title_starts:
  zh: &starts 关于 路政 执法 公路 交通 案件 情况 分析 报告 日报 研判 处置 应急 现场 早高峰 晚高峰
  en: *starts

table_number: {zh: "表{0}", en: "Table {0}"}
picture_number: {zh: "图{0}", en: "Figure {0}"}
caption: {zh: "{0}　{1}", en: "{0}. {1}"}
continued: {zh: "{0}（续）", en: "{0} (continued)"}
unit: {zh: 单位, en: Unit}
first_bars: {zh: "图中只画出 {1} 项中的前 {0} 项。", en: "The chart shows the first {0} of {1}."}
chart_elsewhere: {zh: "{0}（图见 Word 或 HTML 文件）", en: "{0} (drawn in the Word and HTML files)"}
photo_elsewhere: {zh: "{0}（照片见 Word 或 HTML 文件）", en: "{0} (shown in the Word and HTML files)"}
photo_absent: {zh: "{0}（照片未随附）", en: "{0} (not attached)"}
word_rows: {zh: "这里只列出 {1} 行中的前 {0} 行，导出为 .xlsx 可以得到全部。", en: "Only the first {0} of {1} rows are listed. Export to .xlsx for all."}
sql_elsewhere: {zh: "{0}。查询语句见该记录，或 HTML、Excel 导出件。", en: "{0}. Each figure's query is in that trace, and in the HTML and Excel exports."}

appendix: {zh: 附录：数字的出处, en: "Appendix: where the figures come from"}
scope: {zh: 统计口径, en: Scope}
figures: {zh: 正文引用, en: Cited in the text}
cited: {zh: "{0} {1}（{2}）", en: "{0} {1} ({2})"}
worked_out: {zh: 由多个单元格算得, en: worked out from several cells}
evidence: {zh: 运行记录中的调用, en: Call in the trace}
shown_as: {zh: 数据见正文, en: Shown in the text as}
