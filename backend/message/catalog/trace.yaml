not_found: {zh: "没有编号为 {0} 的运行记录。", en: "There is no trace {0}."}
of_eval:
  zh: "{0} 是一次评测中某个用例的记录，可以查看、重放和导出，但不能单独重跑、删除或存为用例。请重新运行或删除那次评测。"
  en: "{0} is the trace of a case in an eval run. It can be read, replayed and exported, but not rerun, deleted or kept as a case. Run that eval again, or delete it."
diverged:
  zh: 重放与记录不一致：现在的程序在第 {0} 步的第 {1} 次调用（{2}）所要的内容，记录里没有。
  en: "The replay diverges: what today's code asks for at step {0}, call {1} ({2}) is not in the record."
no_endpoint:
  zh: 还没有设置对话模型的接口，无法改用 {0}。请先在“设置”页里设置。
  en: No chat endpoint is set, so {0} cannot be used. Set one on the Settings page first.
identical: {zh: 重放得到的回答与记录完全一致。, en: The replay gives exactly the recorded answer.}
details_differ:
  zh: 重放的结论、正文、表格和引用与记录一致，图表或追问等细节有所不同。
  en: The replay's outcome, text, tables and citations are as recorded. Details such as charts or follow-ups differ.
bad_status: {zh: "没有“{0}”这种状态，可选：{1}。", en: "There is no status “{0}”. There are: {1}."}
bad_intent: {zh: "没有“{0}”这种意图，可选：{1}。", en: "There is no intent “{0}”. There are: {1}."}
bad_day: {zh: "日期应写成 2026-07-24 的样子", en: "a day is written like 2026-07-24"}
nothing_selected: {zh: 请给出要删除的记录编号，或一个日期。, en: "Name the traces to delete, or a day."}

# The command line.
help: {zh: 查找、查看、重放和比较运行记录, en: "Find, read, replay and compare runs"}
help_list: {zh: 列出运行记录，最新的在前；可给出要查找的词, en: "List runs, newest first; words narrow the list"}
help_show: {zh: 按时间线显示一次运行, en: Show a run as a timeline}
help_replay: {zh: 只凭记录重新算出回答，并与记录核对, en: "Compute a run's answer again from its record, and check it"}
help_rerun: {zh: 用现在的数据和别的技能或模型再运行一次，并列出差别, en: "Run it again on today's data, with another skill or model, and list the differences"}
help_diff: {zh: 列出两次运行的差别, en: List the differences between two runs}
help_export: {zh: 把一次运行导出为 JSON 文件, en: Write a run to a JSON file}
help_delete: {zh: 删除运行记录及其在对话里的问答, en: "Delete runs, and the turns that showed them"}
flag_status: {zh: "只列这种状态：{0}", en: "only this status: {0}"}
flag_intent: {zh: 只列这种意图，如 case_query, en: "only this intent, such as case_query"}
flag_from: {zh: 从这一天起，如 2026-07-01, en: "from this day, such as 2026-07-01"}
flag_to: {zh: 到这一天止, en: up to and including this day}
flag_after: {zh: 接着上一页列出，取值见上一页的末尾, en: "go on from an earlier page, whose last line gives the value"}
flag_full: {zh: 连同技能全文、输入、输出和提示词, en: "with the skills' texts, inputs, outputs and prompts"}
flag_skill: {zh: 改用这个技能，可重复；不给出则沿用当时指定的, en: "use this skill; may be repeated; by default those that the run named"}
flag_model: {zh: 改用已设置的接口上的这个对话模型, en: use this chat model at the endpoint that is set}
flag_no_model: {zh: 不用对话模型, en: use no chat model}
flag_out: {zh: 文件名，默认是 trace-编号.json, en: "the file; trace-ID.json by default"}
flag_before: {zh: 删除这一天之前的全部记录, en: delete all runs from before this day}
flag_dry_run: {zh: 只数一数，不删除, en: count them and delete nothing}
no_runs: {zh: 没有符合条件的运行记录。, en: No run matches.}
next_page: {zh: "更早的记录：加上 --after {0}", en: "For earlier runs, add --after {0}"}
rerun_as: {zh: "已重跑，新记录的编号是 {0}。", en: "The rerun is trace {0}."}
exported: {zh: "已导出到 {0}。", en: "Written to {0}."}
deleted: {zh: "已删除 {0} 条运行记录。", en: "Traces deleted: {0}."}
would_delete: {zh: "将删除 {0} 条运行记录。", en: "Traces that would be deleted: {0}."}
