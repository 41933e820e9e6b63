similar_found: {zh: 类似案例, en: Similar cases}
precedent: {zh: 案例, en: Case}
likeness: {zh: 相似之处, en: What it shares}
decided_as: {zh: 处理结果, en: How it was decided}
checklist: {zh: 核对清单, en: Checklist}
act: {zh: 行为, en: Act}
element: {zh: 要件, en: Element}
finding_made: {zh: 结果, en: Finding}
how_to_get: {zh: 取得方式, en: How to get it}
traced_figures: {zh: 数字及其出处, en: Figures and their sources}
figure_text: {zh: 数字, en: Figure}
figure_label: {zh: 含义, en: Meaning}
source_table: {zh: 所在的表, en: Table}
source_call: {zh: 工具调用, en: Tool call}
reworded: {zh: 模型改写的段落, en: Paragraphs that a model reworded}
by_code: {zh: 程序的原文, en: As code wrote it}
as_reworded: {zh: 改写后, en: As reworded}
photos: {zh: 照片, en: Photos}
step/words: {zh: 用户对照片的描述, en: The user's description}
on_photos: {zh: 上一问是关于照片的, en: The last turn was about photos}
analysis=enforcement_report: {zh: 执法报告, en: enforcement report}
analysis=daily_report: {zh: 交通运行日报, en: daily traffic report}
undescribed: {zh: 正在等待对照片的描述, en: Waiting for a description of the photo}
