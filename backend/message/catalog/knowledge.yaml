# Adding and changing documents.
no_file: {zh: "找不到 {0}。", en: "{0} was not found."}
unreadable:
  zh: "无法读取 {0}，请确认它是普通文件，并且有权限打开。"
  en: "{0} cannot be read. Check that it is an ordinary file that you may open."
too_large: {zh: "{0} 超过 {1} MB，请拆分后再添加。", en: "{0} is over {1} MB. Split it and add the parts."}
too_many_passages: {zh: "{0} 超过 {1} 段，请拆分后再添加。", en: "{0} has over {1} passages. Split it and add the parts."}
skipped:
  zh: "{0} 不是 Markdown、文本、DOCX 或 PDF 文件，已跳过。"
  en: "{0} is not a Markdown, text, DOCX or PDF file, and was skipped."
not_kept:
  zh: "无法保存 {0} 的副本：文件在读取期间有变动，或无法写入磁盘。请确认工作区有空间且可以写入，再重新添加。"
  en: "A copy of {0} could not be kept. It changed while it was read, or could not be written. Check that the workspace has room and can be written to, and add it again."
already_there: {zh: "{0} 已经在知识库里，即《{1}》。", en: "{0} is already in the knowledge base, as 《{1}》."}
no_files:
  zh: "没有找到可以添加的文件。支持 Markdown、文本、DOCX 和 PDF。"
  en: "No file was found that can be added. Markdown, text, DOCX and PDF are supported."
nothing_read: {zh: "没有添加任何文档。{0}", en: "No document was added. {0}"}
stopped:
  zh: "已停止。已经存入的文档都保留着，再添加一次同样的文件就会从中断处继续。"
  en: "Stopped. The documents that were stored stay; add the same files again to resume."
scanned: {zh: "第 {0} 页是扫描页，没有文字，未收入。", en: "Pages {0} are scans with no text, and were left out."}
read_by_model:
  zh: "第 {0} 页由视觉模型识别，引用前请核对原件。"
  en: "Pages {0} were read by the vision model. Check the original before citing them."
dated_first:
  zh: 这份文档没有施行日期，回答采用同名法规中有日期的版本。补上日期后会按日期取舍。
  en: This document has no effective date, so answers use the dated version of the same law. Give it a date to have the two compared.
no_document: {zh: "这份文档已经不在知识库里。", en: "That document is no longer in the knowledge base."}
shipped: {zh: "《{0}》是内置指南，不能修改或删除。", en: "《{0}》 is a shipped guide, and cannot be changed or removed."}
no_title: {zh: "标题不能为空。", en: "The title cannot be empty."}
bad_type: {zh: "没有“{0}”这种文档类型。", en: "“{0}” is not a type of document."}
bad_date:
  zh: "“{0}”不是有效的日期，请写成 2021-07-15 的样子。"
  en: "“{0}” is not a date. Write it like 2021-07-15."
bad_jurisdiction:
  zh: "不认识“{0}”这个地区，请写全称，如 广东省。"
  en: "“{0}” is not a known jurisdiction. Give its full name, such as 广东省."
bad_term:
  zh: "“{0}”不能作为词语：它须含有文字，且不超过 {1} 个字。"
  en: "“{0}” cannot be a term. It needs letters or characters, and {1} at most."
many_means: {zh: "一个日常用语最多对应 {0} 个法规用语。", en: "An everyday word can have {0} law words at most."}

# Vectors.
not_embedded:
  zh: "文档已存入，可以按词检索，但语义向量没有建完：{0}"
  en: "The documents are stored and can be searched by words, but their vectors are not complete: {0}"
bad_vectors:
  zh: "嵌入模型返回的向量无法使用：数量或长度不一致，或全为零。"
  en: "The embedding model's vectors cannot be used. Their number or sizes differ, or one is all zeros."
no_vectors:
  zh: "语义检索这次未能进行，只按词检索：{0}"
  en: "Search by meaning could not be made this time, so only words were used: {0}"
some_vectors:
  zh: "{1} 段中只有 {0} 段有 {2} 的向量，其余只按词检索。可以在“知识库”页补建。"
  en: "Only {0} of {1} passages have vectors from {2}; the rest were searched by words alone. The Knowledge page can complete them."

# Searching.
no_query: {zh: "请输入要检索的内容。", en: "Type something to search for."}
long_query: {zh: "检索内容不能超过 {0} 个字。", en: "A search can have {0} characters at most."}
bad_top: {zh: "返回条数应在 1 到 {0} 之间。", en: "The number of hits must be from 1 to {0}."}
left_out:
  zh: "按{0}检索，其他地区的 {1} 份地方规定未列入。"
  en: "Searched for {0}. Other jurisdictions' rules were left out ({1})."
as_of: {zh: "按 {0} 当时有效的版本查找。", en: "The versions in force on {0} were used."}
no_law: {zh: "知识库里没有《{0}》。", en: "《{0}》 is not in the knowledge base."}
no_article: {zh: "知识库里的《{0}》没有{1}。", en: "《{0}》, as the knowledge base has it, has no {1}."}
no_paragraph: {zh: "《{0}》{1}没有第 {2} 款。", en: "《{0}》{1} has no paragraph {2}."}
no_item: {zh: "《{0}》{1}里没有所问的第 {2} 项。", en: "《{0}》{1} has no such item {2}."}
no_such_article: {zh: "知识库里没有哪部法规有{0}。", en: "No law in the knowledge base has {0}."}
which_law: {zh: "好几部法规都有{0}，请说明是哪一部。", en: "Several laws have {0}. Which one do you mean?"}

# Answers.
sentences: {zh: "{0}{1}", en: "{0} {1}"}
article: {zh: "《{0}》{1}", en: "《{0}》{1}"}
section: {zh: "《{0}》“{1}”", en: "《{0}》“{1}”"}
cited: {zh: "{0} [{1}]", en: "{0} [{1}]"}
heading: {zh: "[{0}] {1}", en: "[{0}] {1}"}
tagged_heading: {zh: "[{0}] {1}（{2}）", en: "[{0}] {1} ({2})"}
tag_guide: {zh: "内置指南，不是法律", en: "a shipped guide, not law"}
tag_local: {zh: "仅适用于{0}", en: "applies in {0} only"}
tag_version: {zh: "{0} 起的版本", en: "the version from {0}"}
omitted: {zh: "……", en: "…"}
lead:
  zh: "与这个问题最相关的是{0}。各条之下引用的是原文，未作改写。"
  en: "The passages that bear most on this are {0}. Each is quoted under its number, word for word."
lead_guide:
  zh: "内置指南{0}讲到了这个问题，它不是法律。各条之下引用的是原文，未作改写。"
  en: "The shipped guide {0} covers this; it is not law. It is quoted below, word for word."
lead_asked: {zh: "下面引用{0}的原文。", en: "{0} is quoted below, word for word."}
lead_asked_many: {zh: "下面引用{0}等 {1} 条的原文。", en: "{1} articles, from {0} on, are quoted below, word for word."}
see_also: {zh: "另见{0}。", en: "See also {0}."}
not_here: {zh: "《{0}》是{1}的规定，不适用于{2}。", en: "《{0}》 is a rule of {1}, and does not apply in {2}."}
too_new:
  zh: "注意：知识库里《{0}》最早的版本始于 {1}，晚于 {2}，当时的条文可能不同。"
  en: "Note that the oldest version of 《{0}》 here dates from {1}, after {2}; the text may have differed then."
not_yet: {zh: "注意：《{0}》自 {1} 起才施行。", en: "Note that 《{0}》 is not in force until {1}."}
change_added:
  zh: "后来的变化：[{0}] 在 {1} 起的版本里是{2}，改写或新增的文字如下。"
  en: "Later change: in the version from {1}, [{0}] is {2}, with these lines reworded or new."
change_dropped:
  zh: "后来的变化：[{0}] 在 {1} 起的版本里是{2}，不再有以下文字。"
  en: "Later change: in the version from {1}, [{0}] is {2}, without these lines."
change_moved:
  zh: "后来的变化：[{0}] 在 {1} 起的版本里改为{2}，文字未变。"
  en: "Later change: in the version from {1}, [{0}] is {2}, with the same words."
change_gone:
  zh: "后来的变化：在 {1} 起的版本里没有找到与 [{0}] 相近的条文，可能已删除或重写。"
  en: "Later change: the version from {1} has nothing like [{0}]. It may have been deleted or rewritten."
later_version: {zh: "《{0}》另有 {1} 起的新版本。", en: "《{0}》 has a later version, from {1}."}
undated:
  zh: "《{0}》没有标明施行日期，无法确认当时是否有效。"
  en: "《{0}》 has no effective date, so it may not have been in force then."
guide_not_law:
  zh: "内置指南只供参考，不能作为执法依据。"
  en: "Shipped guides are for reference, and cannot ground an enforcement decision."
only_there:
  zh: "尚未设置所在地区；所引{0}的规定只在当地适用。"
  en: "Your jurisdiction is not set. The rules of {0} that are cited apply there only."
elsewhere:
  zh: "{0}也有相关内容，但不适用于{1}，没有引用。"
  en: "{0} also speaks of this, but does not apply in {1} and is not cited."
elsewhere_unset:
  zh: "{0}也有相关内容，没有引用。在“知识库”页设置所在地区，或在问题里写明地点，就会引用当地的规定。"
  en: "{0} also speaks of this, and is not cited. Set your jurisdiction on the Knowledge page, or name the place, to have local rules cited."
by_model:
  zh: "《{0}》有些页面由视觉模型识别，请核对原件。"
  en: "Some pages of 《{0}》 were read by the vision model. Check the original."
matched: {zh: "查到的词：{0}。", en: "Words found: {0}."}
readings: {zh: "按法规用语查找：{0}。", en: "Searched in the law's words: {0}."}
reading: {zh: "“{0}”（{1}）", en: "“{0}” ({1})"}
unmatched: {zh: "没有查到的词：{0}。", en: "Words not found: {0}."}
rewritten:
  zh: "初次检索结果不足，已放宽用词再查过一次。"
  en: "The first search was thin, so it was made once more with looser wording."
not_covered: {zh: "知识库里没有查到能回答这个问题的内容。", en: "Nothing in the knowledge base answers this question."}
no_documents: {zh: "知识库里还没有法规原文。", en: "The knowledge base has no official texts yet."}
where_to_get:
  zh: "官方文本可以从国家法律法规数据库（flk.npc.gov.cn）、中国政府网（gov.cn）的国家规章库，以及交通运输部和本省交通运输主管部门的网站下载，再添加到“知识库”页。"
  en: "Official texts are in the national database of laws (flk.npc.gov.cn), the national library of rules on gov.cn, and on the sites of the Ministry of Transport and your province. Add them on the Knowledge page."
