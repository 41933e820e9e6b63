same: {zh: 两次的回答相同。, en: The answers are the same.}
differ: {zh: "两次的回答有不同：{0}。", en: "The answers differ in: {0}."}
labelled: {zh: "{0}：{1}", en: "{0}: {1}"}

outcome: {zh: 结论, en: Outcome}
setup: {zh: 问题、技能与模型, en: "Question, skills and model"}
facts: {zh: 事实, en: Facts}
text: {zh: 正文, en: Text}
actions: {zh: 处置任务, en: Actions}
drafts: {zh: 报告草稿, en: Draft reports}
citations: {zh: 引用, en: Citations}
tables: {zh: 表格, en: Tables}

status: {zh: 状态, en: Status}
level: {zh: 响应等级, en: Level}
grade: {zh: 事故等级, en: Accident grade}
confidence: {zh: 置信度, en: Confidence}
intents: {zh: 意图, en: Intents}
question: {zh: 问题, en: Question}
model: {zh: 对话模型, en: Chat model}
no_model: {zh: 未用模型, en: none}
skill: {zh: "{0}技能", en: "{0} skill"}
skill_text: {zh: "{0} 的内容", en: "Text of {0}"}
action: {zh: "{0}：{1}（{2}，{3} 分钟内，{4}）", en: "{0}: {1} ({2}, within {3} min, {4})"}
due: {zh: "报送{0}，{1}", en: "To {0}, {1}"}
place: {zh: "《{0}》{1}", en: "{0}, {1}"}

checklist: {zh: 照片的构成要件, en: Elements in the photos}
precedents: {zh: 类似案例, en: Similar cases}
report: {zh: 报告, en: Report}
verdict: {zh: "{0} 的结论", en: "Verdict on {0}"}
title: {zh: 标题, en: Title}
