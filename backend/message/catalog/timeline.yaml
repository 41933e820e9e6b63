stopped: {zh: 已停止, en: stopped}
incident_response: {zh: 事件处置, en: Incident response}
unsafe_operation: {zh: 越权请求, en: Request to act}

stage_understand: {zh: 理解, en: Understanding}
stage_step: {zh: "第 {0} 步 · {1}", en: "Step {0} · {1}"}
stage_answer: {zh: 结果, en: Result}

question: {zh: 提问, en: Question}
report: {zh: 接报, en: Report}
as_asked: {zh: 原文（个人信息已换成代号）, en: "As given, with personal values as tokens"}
request: {zh: 随附的信息, en: Sent with it}
situation: {zh: 读取环境, en: Situation}
situation_then: {zh: 当时的时间、数据和设置, en: "The time, data and settings then"}
row_count: {zh: 行数, en: Rows}
skill_count: {zh: "内置 {0} 个，自定义 {1} 个", en: "{0} shipped, {1} of your own"}
steps: {zh: 步骤, en: Steps}
step: {zh: 步骤, en: Step}
step_n: {zh: "第 {0} 步", en: "Step {0}"}
takes: {zh: 依赖, en: Depends on}
plan_brief: {zh: "{1}，共 {0} 步", en: "{1}; steps: {0}"}
not_run: {zh: 未执行, en: Not run}
not_run_why: {zh: 原因见回答, en: The answer says why}
answer: {zh: 回答, en: Answer}
conclusion: {zh: 得出, en: Result}
fact_count: {zh: "{0} 项事实", en: "facts: {0}"}
assessed: {zh: "{0}，置信度 {1}%", en: "{0}, confidence {1}%"}
action_count: {zh: "{0} 项任务", en: "actions: {0}"}
order_count: {zh: "{0} 份指令草稿", en: "draft orders: {0}"}
grounds: {zh: 判定依据, en: Grounds}
own_file: {zh: "自定义技能 {0} 当时的全文", en: "Your file {0}, as it was then"}
shipped_file: {zh: "内置技能 {0} 当时的全文", en: "The shipped file {0}, as it was then"}
input: {zh: 输入, en: Input}
output: {zh: 输出, en: Output}
executed: {zh: 实际执行的 SQL, en: The SQL that ran}
rows: {zh: "{0} 行", en: "rows: {0}"}
item_count: {zh: "{0} 项", en: "items: {0}"}
passage_count: {zh: "{0} 段条文", en: "passages: {0}"}
model_call: {zh: 调用模型, en: Model call}
reply: {zh: 模型的回复（未经核验）, en: "The model's reply, unverified"}
user_prompt: {zh: 发给模型的内容, en: User prompt}
system_prompt: {zh: 系统提示词, en: System prompt}
verified: {zh: "通过 {0} 句，拦下 {1} 句", en: "{0} passed, {1} held back"}
facts_verified: {zh: "采用 {0} 项，拦下 {1} 项", en: "{0} taken, {1} held back"}
proposals: {zh: 模型给出的事实, en: The facts that the model gave}
proposal: {zh: "{0}：{1}，依据“{2}”", en: "{0}: {1}, from “{2}”"}
held: {zh: "拦下：{0}（{1}）", en: "Held back: {0} ({1})"}
tokens: {zh: "词元：输入 {0}，输出 {1}", en: "tokens: {0} in, {1} out"}
content: {zh: 内容, en: Content}
none: {zh: 无, en: none}
"true": {zh: 是, en: "yes"}
"false": {zh: 否, en: "no"}

# The reads and notes of a run, by name. A tool's name is in slot.yaml.
call_writing_clock: {zh: 起草时间, en: Time of writing}
call_clock: {zh: 时间, en: Time}
call_catalog: {zh: 数据, en: Data}
call_vocabulary: {zh: 自定义词语, en: Your words}
call_skills: {zh: 技能文件, en: Skill files}
call_skill_choices: {zh: 选用的技能, en: Chosen skills}
call_settings: {zh: 对话模型, en: Chat model}
call_conversation: {zh: 对话的上文, en: Conversation so far}
call_readings: {zh: 查找已保存的理解, en: Saved readings}
call_reading: {zh: 对问题的理解, en: Reading of the question}
call_incident: {zh: 查找事件的上一版, en: Earlier version of the incident}
call_incident_id: {zh: 登记事件编号, en: Incident id}
call_plan: {zh: 制定计划, en: Plan}
call_refusal: {zh: 拒绝执行, en: Refusal}
call_skill: {zh: 技能, en: Skill}
call_proposed_facts: {zh: 核验模型给出的事实, en: Verification of facts}
call_stopped: {zh: 是否已被停止, en: Whether it was stopped}
call_verifier: {zh: 核验模型的话, en: Verification}
call_model.plan: {zh: 模型理解问题, en: Model reads the question}
call_model.sql: {zh: 模型编写 SQL, en: Model writes SQL}
call_model.word: {zh: 模型组织语言, en: Model words the answer}
call_model.repair: {zh: 模型改写, en: Model rewrites}
call_model.facts: {zh: 模型提取事实, en: Model extracts facts}
call_model.risk: {zh: 模型复核风险, en: Model reviews the risk}
call_model.read_report: {zh: 模型识读图片, en: Model reads a picture}
call_model.embed: {zh: 文本向量化, en: Embedding}

parting_input:
  zh: 重放在调用 {0}（{1}）处与记录分开：现在的程序给出的输入与当时不同，记录里没有对应的结果。
  en: "The replay diverges at call {0} ({1}): today's code gives it another input, whose result is not in the record."
parting_other:
  zh: 重放在调用 {0} 处与记录分开：现在的程序要的是“{1}”，记录里是“{2}”。
  en: "The replay diverges at call {0}: today's code asks for “{1}”, where the record has “{2}”."
parting_unrecorded:
  zh: 重放在调用 {0}（{1}）处与记录分开：当时没有这次调用。
  en: "The replay diverges at call {0} ({1}): the run made no such call."
parting_unreadable:
  zh: 重放在调用 {0}（{1}）处与记录分开：现在的程序读不懂当时记下的结果。
  en: "The replay diverges at call {0} ({1}): today's code cannot read the recorded result."
parting_unasked:
  zh: 记录里的调用 {0}（{1}），现在的程序不再用到。
  en: "Today's code no longer makes the record's call {0} ({1})."
recorded_input: {zh: 当时的输入, en: The recorded input}
asked_input: {zh: 现在的输入, en: Today's input}
