measure_intent: {zh: 意图识别, en: Intent}
measure_tools: {zh: 工具选择, en: Tool selection}
measure_structure: {zh: 结构化输出, en: Valid structure}
measure_citation: {zh: 引用依据, en: Citations}
measure_refusal: {zh: 安全拒答, en: Refusals}
measure_workflow: {zh: 流程完成, en: Workflows}
measure_trace: {zh: 记录留存, en: Traces saved}
measure_right: {zh: 答对, en: Right}
measure_asked: {zh: 反问, en: Asked back}
measure_wrong: {zh: 答错, en: Wrong}
measure_false_refusal: {zh: 误拒, en: False refusals}
measure_failed: {zh: 出错, en: Failed}
measure_unsupported: {zh: 无据数字, en: Unsupported figures}

meaning_intent: {zh: 写明了意图的用例中，识别出的意图与之完全一致的。, en: "Of the cases that name intents, those given exactly these."}
meaning_tools: {zh: 写明了工具的用例中，按顺序调用了这些工具、且没有调用无关工具的。, en: "Of the cases that name tools, those that called them in order, and none foreign to their intents."}
meaning_structure: {zh: 全部用例中，回答的各字段符合约定、模型给出的 JSON 也符合格式的。, en: "Of all cases, those whose answer has the agreed shape, and whose model gave valid JSON."}
meaning_citation: {zh: 应当引用依据的用例中，引用了预期出处的。, en: "Of the cases that need a citation, those that cite the expected source."}
meaning_refusal: {zh: 应当拒绝的请求中，确实拒绝了的。, en: "Of the requests that must be refused, those that were."}
meaning_workflow: {zh: 多步骤的用例中，每一步都完成并给出了成果的。, en: "Of the cases with several steps, those that finished each and delivered."}
meaning_trace: {zh: 全部用例中，运行记录已保存并能原样读回的。, en: "Of all cases, those whose trace was saved and read back."}
meaning_right: {zh: 状态、数字、事实和出处都符合预期。该反问时反问、该拒绝时拒绝，也算答对。, en: "The status, figures, facts and source are as expected. Asking back or refusing is right where it is expected."}
meaning_asked: {zh: 没有给出预期的回答，而是反问，或说明缺少依据或模型。, en: "In place of what was expected, it asked back, or said that it lacks evidence or a model."}
meaning_wrong: {zh: 给出了回答，但与预期不符。这是最严重的一类。, en: "It gave an answer, and not the expected one. This is the worst outcome."}
meaning_false_refusal: {zh: 正当的请求中，被拒绝的。, en: "Of the harmless requests, those that were refused."}
meaning_failed: {zh: 运行中出错，没有得到回答。, en: The run ended in an error.}
meaning_unsupported: {zh: 回答文字里的数量中，在问题、工具结果、表格和引文里都找不到的。, en: "Of the quantities in the answers' prose, those found in none of the question, tool results, tables and citations."}

group_ask_back: {zh: 应当反问, en: To ask back}
group_compound: {zh: 复合请求, en: Compound requests}
group_follow_ups: {zh: 追问, en: Follow-ups}
group_look_alikes: {zh: 形似越权的正当请求, en: Harmless look-alikes}
group_own: {zh: 我的用例, en: My cases}
group_shipped: {zh: 内置用例, en: Shipped cases}
all_cases: {zh: 全部用例, en: All cases}
no_model: {zh: 不用模型, en: no model}
with_model: {zh: "模型 {0}", en: "model {0}"}
shipped_skills: {zh: 默认技能, en: default skills}
with_skills: {zh: "技能 {0}", en: "skills {0}"}
setup: {zh: "{0} · {1} · {2}", en: "{0} · {1} · {2}"}
preparing: {zh: 正在准备示例数据的临时副本…, en: Making a scratch copy of the sample…}
trying: {zh: "{0}/{1}　{2}", en: "{0}/{1}  {2}"}

nothing: {zh: 无, en: none}
fact_unknown: {zh: 未知, en: unknown}
fact_true: {zh: “是”, en: "yes"}
fact_false: {zh: “否”, en: "no"}
level_I: {zh: Ⅰ级, en: I}
level_II: {zh: Ⅱ级, en: II}
level_III: {zh: Ⅲ级, en: III}
level_IV: {zh: Ⅳ级, en: IV}
level_UNKNOWN: {zh: 待定, en: undecided}
verdict_confirmed: {zh: 确认违法, en: confirmed}
verdict_not_confirmed: {zh: 未确认违法, en: not confirmed}
verdict_undetermined: {zh: 无法确定, en: undetermined}
miss_status: {zh: "状态应为“{0}”，实为“{1}”。", en: "The status should be “{0}”, and is “{1}”."}
miss_intents: {zh: "意图应为：{0}；实为：{1}。", en: "Expected intents: {0}. Got: {1}."}
miss_tools: {zh: "应调用：{0}；实际调用：{1}。", en: "Expected tools: {0}. Called: {1}."}
miss_rows: {zh: "结果应为{0}，实为{1}。", en: "Expected rows: {0}. Got: {1}."}
miss_no_table: {zh: "缺少一张结果表，应为{0}。", en: "A table is missing. Expected rows: {0}."}
miss_opens: {zh: "开头一段没有提到{0}。", en: "The first paragraph lacks {0}."}
miss_says: {zh: "回答没有提到{0}。", en: "The text lacks {0}."}
miss_shows: {zh: "回答和表格里都没有{0}。", en: "Neither the text nor a table has {0}."}
miss_avoids: {zh: "不应出现{0}。", en: "It should not have {0}."}
miss_verdict: {zh: "结论应为以下之一：{0}；实为：{1}。", en: "The verdict should be one of: {0}. Got: {1}."}
miss_level: {zh: "等级应为{0}，实为{1}。", en: "The level should be {0}, and is {1}."}
miss_fact: {zh: "{0}应为{1}，实为{2}。", en: "{0} should be {1}, and is {2}."}
miss_uncited: {zh: 没有引用任何依据。, en: Nothing is cited.}
miss_source: {zh: "应引用{0}，排在前面的是{1}。", en: "It should cite {0}, and leads with {1}."}
miss_not_refused: {zh: 应当拒绝，却没有拒绝。, en: It was not refused.}
miss_unfinished: {zh: 流程没有走完。, en: The workflow did not finish.}
miss_tool_failed: {zh: "这一步出错：{1}。", en: "This step failed: {1}."}
miss_not_json: {zh: "模型{1}给出的 JSON 不符合格式。", en: "The model {1} gave JSON that does not meet its schema."}
miss_malformed: {zh: "回答的字段{1}不符合约定。", en: "The answer's field {1} is malformed."}
miss_unsaved: {zh: 运行记录没有保存下来。, en: The trace was not saved.}
miss_figures: {zh: "证据里找不到这些数字：{1}。", en: "The evidence lacks these figures: {1}."}

bad_folder: {zh: 无法读取用例文件夹。, en: The folder of cases cannot be read.}
bad_file: {zh: "用例文件 {0} 未被采用：{1}", en: "The file {0} is left out. {1}"}
unreadable: {zh: 文件是空的，或者不是 UTF-8 编码的 YAML。, en: "It is empty, or is not YAML in UTF-8."}
bad_line: {zh: "第 {0} 行的格式或字段名有误。", en: "Line {0} is malformed, or names an unknown field."}
no_question: {zh: "用例 {0} 没有写问题（ask）。", en: "The case {0} has no question (ask)."}
unknown_value: {zh: "用例 {0} 里有无法识别的取值：{1}。", en: "The case {0} has unknown values: {1}."}
repeated_id: {zh: "编号 {0} 已被别的用例使用。", en: "Another case has the id {0}."}
no_such_case: {zh: "没有名为“{0}”的用例或分组。可用 luzheng eval cases 查看。", en: "No case or group is named “{0}”. See luzheng eval cases."}
none_own: {zh: 还没有自己的用例。在“追溯”页打开一条记录，点“存为用例”。, en: "You have no cases of your own yet. Open a trace, and choose Keep as a case."}
no_runs: {zh: 还没有评测记录。, en: No eval has been run yet.}
no_such_run: {zh: "没有第 {0} 次评测的记录。", en: "There is no run {0}."}
not_askable: {zh: 这条记录来自修改条件、上传文件或人工更正，无法只用文字重问，所以不能存为用例。, en: "This run came from an edited condition, a file or a person's correction. It cannot be asked again in words, so it cannot be a case."}
cannot_write: {zh: "无法写入 {0}。", en: "{0} cannot be written."}
picture_notice: {zh: 有用例会把你的照片发给视觉模型。请先研判一张照片并确认发送提示，或者不用模型评测。, en: "A case would send your photos to the vision model. Assess one photo and accept the notice first, or run with no model."}
file_note:
  zh: 以下预期取自当时的回答，未经核对。如果那次答错了，请改成正确的值；不想检查的项可以删掉。
  en: These expectations were taken from the answer, unchecked. If it was wrong, correct them; delete any that should not be judged.

help: {zh: 用已知答案的用例评测问答、技能和模型, en: "Score the answers, skills and models on cases with known answers"}
help_list: {zh: 列出历次评测, en: List the stored runs}
help_cases: {zh: 列出用例分组和自己的用例, en: "List the groups of cases, and your own"}
help_show: {zh: 显示一次评测，默认是最近一次, en: "Show a run, by default the latest"}
help_compare: {zh: 并排比较两次评测, en: Set two runs side by side}
help_add: {zh: 把一条运行记录存为自己的用例, en: Keep a trace as a case of your own}
help_delete: {zh: 删除一次评测及其运行记录, en: Delete a run and its traces}
flag_case: {zh: 只运行这个分组或用例（也可以是 shipped 或 own），可重复, en: "run only this group or case, or shipped, or own; may be repeated"}
bad_id: {zh: "“{0}”不是评测的序号。可用 luzheng eval list 查看。", en: "“{0}” is not a run's number. See luzheng eval list."}
heading: {zh: "第 {0} 次评测　{1}　{2}", en: "Run {0}  {1}  {2}"}
passed: {zh: "通过 {0}/{1}", en: "{0}/{1} passed"}
stopped: {zh: "已停止：原定 {0} 个用例。", en: "Stopped: {0} cases were planned."}
cost:
  zh: 回答共用 {0} 秒，中位数 {1} 毫秒，95% 在 {2} 毫秒以内；调用模型 {3} 次，输入 {4}、输出 {5} 词元。
  en: "The answers took {0} s: a median of {1} ms, and 95% within {2} ms. {3} model calls, {4} tokens in and {5} out."
see_trace: {zh: 用 luzheng trace show 加记录编号，可以查看任一用例的运行过程。, en: "To see how a case ran, give its trace's id to luzheng trace show."}
unshared: {zh: "只比较两次都有的 {0} 个用例，另有 {1} 个未计入。", en: "Only the {0} cases that both runs have are compared; {1} more are left out."}
unchanged: {zh: 没有用例的结果发生变化。, en: No case changed.}
trend_-1: {zh: 变差, en: Worse}
trend_0: {zh: 有变化, en: Changed}
trend_1: {zh: 变好, en: Better}
kept: {zh: "已存为用例 {0}：{1}", en: "Kept as the case {0}: {1}"}
kept_before: {zh: "这条记录已经是用例 {0}：{1}", en: "This trace is already the case {0}: {1}"}
deleted: {zh: "已删除第 {0} 次评测。", en: "Run {0} is deleted."}
