root: {zh: 路证：公路执法与交通运行的桌面工作台。不带命令时打开窗口。, en: "Luzheng, a desktop workbench for road agencies. With no command it opens the window."}
demo: {zh: 在示例工作区上打开窗口, en: Open the window on the sample workspace}
serve: {zh: 在本机提供同样的界面和 HTTP 接口, en: Serve the same pages and the HTTP API on loopback}
import: {zh: 导入 CSV、TSV 或 XLSX 文件, en: "Import CSV, TSV or XLSX files"}
ask: {zh: 提一个问题, en: Ask a question}
sql: {zh: 对导入的数据执行一条 SELECT, en: Run one SELECT on the imported data}
trace: {zh: 查看和重放运行记录, en: Look at runs and replay them}
skill: {zh: 查看技能, en: Look at skills}
mcp: {zh: 通过标准输入输出向其他程序提供只读的 MCP 工具, en: Offer read-only MCP tools to another program over standard input and output}
doctor: {zh: 检查工作区、模型和 SUMO，并给出处理办法, en: "Check the workspace, the models and SUMO, with the remedy for each"}
backup: {zh: 把工作区备份为一个 ZIP 文件，使用中也可以, en: "Write the workspace to one ZIP file, even while it is in use"}
restore: {zh: 用备份替换工作区，原有内容会先备份, en: "Put a backup in place of the workspace, which is backed up first"}
issuer: {zh: 查看或设置报告和指令的落款单位, en: Show or set the unit whose name closes reports and orders}
skill_list: {zh: 列出内置技能和工作区里的技能, en: List the shipped skills and the workspace's own}

flag_json: {zh: 输出一个 JSON 对象, en: print one JSON object}
flag_english: {zh: 用英文输出 (write in English), en: write in English}
flag_program_version: {zh: 显示版本, en: print the version}
flag_conversation: {zh: 对话的名字，用于追问, en: "the conversation's name, for follow-ups"}
flag_by: {zh: 记录人，默认是系统账户的名字, en: "who is recording an action; by default the system account's name"}
flag_dataset: {zh: 只查这一份数据，如 cases, en: "ask this dataset only, such as cases"}
flag_image: {zh: 随问题附上照片（JPEG、PNG、WebP、HEIC），可重复, en: "attach a photo (JPEG, PNG, WebP or HEIC); may be repeated"}
flag_skill: {zh: 使用这个技能，可重复, en: use this skill; may be repeated}
flag_out: {zh: 把回答另存为 .docx、.xlsx、.html 或 .md, en: "also save the answer as .docx, .xlsx, .html or .md"}
flag_role: {zh: "指定列的角色，如 分局=category；可选 identifier、time、category、measure、stake、personal、text", en: "set a column's role, as in Branch=category: identifier, time, category, measure, stake, personal or text"}
flag_date_order: {zh: 日期两可时的顺序：dmy 或 mdy, en: "the order of dates that could be either: dmy or mdy"}
flag_undo: {zh: 撤销这份数据最近一次导入，如 cases, en: "undo this dataset's latest import, such as cases"}
flag_limit: {zh: 列出多少条，默认 50, en: how many to list; 50 by default}
flag_addr: {zh: 监听的本机地址, en: the loopback address to listen on}
flag_clear_issuer: {zh: 清除落款单位, en: remove the issuing unit}
flag_sample: {zh: 使用示例工作区, en: use the sample workspace}

usage: {zh: "命令有误：{0}。用 luzheng --help 查看用法。", en: "Wrong usage: {0}. See luzheng --help."}
needs_subcommand: {zh: "{0} 后面需要一个它的子命令", en: "{0} needs one of its subcommands"}
no_workspace: {zh: 找不到用户目录，请用 LUZHENG_WORKSPACE 指定工作区文件夹。, en: There is no home folder. Set LUZHENG_WORKSPACE to a folder.}
bad_clock: {zh: "LUZHENG_NOW 应写成 2026-07-24T09:00 的样子，现在是“{0}”。", en: "LUZHENG_NOW is written like 2026-07-24T09:00, not “{0}”."}
cannot_write: {zh: "无法写入 {0}，请确认文件夹存在且文件没有被打开。", en: "{0} cannot be written. Check that its folder exists and the file is not open."}
serving: {zh: "路证已启动，请在浏览器中打开：{0}", en: "Luzheng is running. Open this in a browser: {0}"}
undone: {zh: "已撤销 {0} 最近一次导入。", en: "The latest import of {0} is undone."}
issuer_is: {zh: "落款单位：{0}", en: "Issuing unit: {0}"}
no_issuer: {zh: 还没有设置落款单位。用 luzheng issuer 单位名称 来设置。, en: No issuing unit is set. Set one with luzheng issuer NAME.}
imported: {zh: "{0} → {1}：新增 {2} 行，更新 {3} 行，未变 {4} 行，未能导入 {5} 行。", en: "{0} → {1}: {2} added, {3} updated, {4} unchanged, {5} rejected."}
columns: {zh: "列：{0}", en: "Columns: {0}"}
column: {zh: "{0}（{1}）", en: "{0} ({1})"}
more_problems: {zh: "共有 {0} 处无法读取，其余见“数据”页或 --json 的输出。", en: "{0} could not be read in all; the Data page and --json list more."}

role_identifier: {zh: 编号, en: identifier}
role_time: {zh: 时间, en: time}
role_category: {zh: 类别, en: category}
role_measure: {zh: 数值, en: measure}
role_stake: {zh: 桩号, en: stake}
role_personal: {zh: 个人信息, en: personal}
role_text: {zh: 文本, en: text}
status_answered: {zh: 已回答, en: answered}
status_clarify: {zh: 需澄清, en: clarify}
status_no_evidence: {zh: 无依据, en: no evidence}
status_needs_model: {zh: 需模型, en: needs a model}
status_refused: {zh: 已拒绝, en: refused}
status_failed: {zh: 失败, en: failed}
incident: {zh: 研判一起事件：事实、响应等级、排队估算和各部门的任务, en: "Assess an incident: facts, level, the likely queue and tasks by department"}
flag_incident_file: {zh: 工单或照片（图片、DOCX、PDF），可以重复, en: "a work order or a picture (image, DOCX or PDF); may be repeated"}
flag_incident_id: {zh: 作为这起事件的续报, en: add to this incident}
flag_event: {zh: 事件表里的事件编号, en: the id of a stored event}
flag_correct: {zh: 更正一项事实，例如 deaths=2；可以重复, en: "correct a fact, as in deaths=2; may be repeated"}
flag_simulate: {zh: 用 SUMO 校核排队估算, en: check the queue estimate in SUMO}
incidents: {zh: 查看、批准和跟踪已研判的事件, en: "List, approve and follow assessed incidents"}
incidents_list: {zh: 列出事件, en: List incidents}
incidents_show: {zh: 显示一起事件, en: Show an incident}
incidents_mark: {zh: 批准一起事件，或记下一项任务已传达、已完成, en: "Approve an incident, or record that a task was passed on or done"}
incidents_orders: {zh: 给出已批准的各部门指令，不发送, en: "Print the approved orders; nothing is sent"}
flag_marked_by: {zh: 批准人或记录人的姓名（必填）, en: the person's name (required)}
flag_version: {zh: 所看的是第几版，默认是最新一版, en: the version that was read; by default the latest}
flag_orders_out: {zh: 另存为 JSON 文件, en: also write them to this JSON file}
marked: {zh: 已记录。, en: Recorded.}
incidents_order: {zh: 把一起事件的处置指令写成文件, en: Write an incident's order as a document}
flag_order_out: {zh: "要写的文件：.docx、.html 或 .md", en: "the file to write: .docx, .html or .md"}
flag_order_by: {zh: 导出人姓名, en: who exports it}
order_needs_out: {zh: 请用 --out 指定要写的文件, en: "--out must name the file to write"}
order_written: {zh: "已写入 {0}。", en: "Wrote {0}."}
