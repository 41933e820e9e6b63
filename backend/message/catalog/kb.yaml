root: {zh: "管理和检索知识库", en: "Manage and search the knowledge base"}
add: {zh: "添加文件或文件夹；中断后再运行一次即可继续", en: "Add files or folders; run it again to resume"}
search: {zh: "按相关度列出段落，不设门槛", en: "List passages by relevance, with no cut-off"}
list: {zh: "列出文档", en: "List the documents"}
remove: {zh: "按编号删除文档", en: "Remove a document by its number"}
flag_top: {zh: "每个检索返回几段", en: "how many passages for each search"}
flag_batch: {zh: "一个文本文件，每行一个检索", en: "a text file with one search a line"}
added: {zh: "{0}：已添加《{1}》，{2} 段。", en: "{0}: added 《{1}》, {2} passages."}
replaced: {zh: "{0}：已替换《{1}》，{2} 段。", en: "{0}: replaced 《{1}》, {2} passages."}
unchanged: {zh: "{0}：《{1}》已在库中，{2} 段。", en: "{0}: 《{1}》 is already there, {2} passages."}
removed: {zh: "已删除。", en: "Removed."}
no_hits: {zh: "没有匹配的段落。", en: "No passage matches."}
bad_id:
  zh: "“{0}”不是文档编号，编号见 kb list。"
  en: "“{0}” is not a document's number; kb list shows them."
bad_batch:
  zh: "无法读取 {0}，它应当是 UTF-8 文本文件。"
  en: "{0} cannot be read. It should be a text file in UTF-8."
passages: {zh: "{0} 段", en: "{0} passages"}
guide: {zh: "内置指南", en: "shipped guide"}
in_force: {zh: "现行", en: "in force"}
superseded: {zh: "已被新版本取代", en: "superseded"}
not_yet: {zh: "尚未施行", en: "not yet in force"}
elsewhere: {zh: "其他地区", en: "another jurisdiction"}
