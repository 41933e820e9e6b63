empty: {zh: 没有可执行的语句。, en: There is no statement to run.}
too_long: {zh: "语句太长，最多 {0} 字节。", en: "The statement is too long; the limit is {0} bytes."}
several: {zh: 一次只能执行一条 SELECT 语句。, en: Only one SELECT statement can be run at a time.}
parameter:
  zh: "语句不能带参数（? $ @ 冒号或 #）。文字请放在单引号里，列名请放在双引号里。"
  en: "A statement cannot have parameters (? $ @ a colon or #). Put text in single quotes and names in double quotes."
brackets: {zh: 语句里的括号或引号没有配对。, en: The statement's brackets or quotes do not pair up.}
too_slow: {zh: "语句运行超过 {0} 秒，已停止。", en: "The statement ran for over {0} seconds and was stopped."}
read_only:
  zh: 这里只能用 SELECT 读取导入的数据表，不能修改数据或读取其他内容。{0}
  en: "Only a SELECT on the imported datasets can be run here; nothing can be changed or otherwise read. {0}"
invalid: {zh: "语句有误：{0}。{1}", en: "The statement is not valid: {0}. {1}"}
tables: {zh: "可用的表：{0}。", en: "Tables: {0}."}
no_tables: {zh: 工作区里还没有导入的数据表，请先导入。, en: The workspace has no imported table yet; import one first.}
