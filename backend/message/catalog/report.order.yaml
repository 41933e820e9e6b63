# The incident order as an official document.
order_title: {zh: "{0}事件处置指令", en: "Order for the incident {0}"}
order_opening: {zh: "{0}现将有关情况和处置任务通知如下。", en: "{0} The facts and the tasks follow."}
order_facts: {zh: "事件情况", en: "Facts"}
order_facts_table: {zh: "事件要素", en: "Facts of the incident"}
order_facts_columns: {zh: "要素 内容 依据", en: "Fact Value Source"}
order_from_code: {zh: "接报：{0}", en: "Reported: {0}"}
order_from_model: {zh: "接报（模型识别）：{0}", en: "Reported, as a model read it: {0}"}
order_from_person: {zh: "人工更正 {0}", en: "Corrected {0}"}
order_from_record: {zh: "已有记录：{0}", en: "On record: {0}"}
order_received: {zh: "{0}接报：", en: "Received {0}:"}
order_file: {zh: "见附件“{0}”。", en: "See the file {0}."}
order_level: {zh: "响应等级", en: "Level"}
order_level_is: {zh: "经值班研判，响应等级为{0}。", en: "The duty officer puts the level at {0}."}
order_reasons: {zh: "主要依据：{0}。", en: "Grounds: {0}."}
order_semicolon: {zh: "；", en: ";"}
order_grade: {zh: "事故等级：{0}。", en: "Grade of accident: {0}."}
order_time_layout: {zh: "2006年1月2日15时04分", en: "2006-01-02 15:04"}
order_tasks: {zh: "处置任务", en: "Tasks"}
order_no_tasks: {zh: "现有情况尚不足以拟定处置任务。", en: "Too little is known to plan any task."}
order_feedback: {zh: "请各单位按时限落实，收到请回复，完成后请反馈。", en: "Please act within the time, acknowledge, and report when done."}
order_department: {zh: "{0}（{1}）", en: "{0} ({1})"}
order_due: {zh: "【{0}，{1}前】", en: "[{0}, by {1}]"}
order_gaps: {zh: "待核实事项", en: "To be confirmed"}
order_gaps_table: {zh: "待核实事项", en: "To be confirmed"}
order_gaps_columns: {zh: "事项 核实内容", en: "Item Question"}
order_unread: {zh: "未能识别的内容", en: "Not read"}
order_approval: {zh: "批准情况", en: "Approval"}
order_version: {zh: "本指令为事件{0}的第{1}版，", en: "This is version {1} of the incident {0}."}
order_approved: {zh: "已由{0}于{1}批准。", en: "{0} approved it at {1}."}
order_not_approved: {zh: "尚待具名批准，未向任何单位发送。", en: "It awaits a named person's approval, and has not been sent."}
