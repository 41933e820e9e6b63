too_much: {zh: 读不懂的地方太多，没有交给模型。, en: Too much was not understood to ask the model about it.}
probe:
  zh: 已请模型解读，但它答错了用来核对的题目，因此不采用它的解读。
  en: The model was asked, but got its check questions wrong, so its reading is not used.
absent: {zh: "模型也没有在数据里找到“{0}”对应的列或值。", en: "The model found no column or value for “{0}” either."}
dropped: {zh: "模型的解读漏掉了“{0}”，因此不采用。", en: "The model's reading left out “{0}”, so it is not used."}
added: {zh: 模型的解读多出了问题里没有的条件，因此不采用。, en: "The model's reading added a condition that the question does not have, so it is not used."}
unclear: {zh: 模型改写后的问题仍然读不懂。, en: The model's restatement was not understood either.}
sql_word: {zh: "语句里不能出现 {0}", en: "the statement may not have {0}"}
sql_scope: {zh: 语句必须读取 matched, en: the statement must read matched}
attempt: {zh: "上一次写的是：{0}\n它不能用：{1}", en: "The last statement was: {0}\nIt failed: {1}"}

read_as: {zh: "这个问题由模型协助解读为“{0}”，数字仍由程序计算，请核对。", en: "A model helped to read this as “{0}”. Code still computed the figures. Please check the reading."}
read_words: {zh: "其中{0}。", en: "There, {0}."}
word: {zh: "“{0}”理解为“{1}”", en: "“{0}” was taken as “{1}”"}
word_ignored: {zh: "“{0}”被当作与统计无关的话", en: "“{0}” was taken as no part of the question"}
saved: {zh: 按你此前确认过的理解作答。, en: Answered as you earlier said this question is to be read.}
sql_lead:
  zh: 下表由**模型编写的 SQL** 算出（{0}），共 {1} 行。程序只核对了筛选条件，算法是否合乎题意请对照 SQL 确认。
  en: The table comes from **SQL that a model wrote** ({0}), and has {1} row(s). Code checked only which records it reads; check the method in the SQL.
sql_all: {zh: 全部记录, en: all records}
sql_failed: {zh: 这个问题超出了内置的统计方法，模型也没能写出可用的 SQL。可以拆开来问，或在“数据”页自己写 SQL。, en: "That is beyond the built-in methods, and the model wrote no usable SQL. Ask it in parts, or write SQL on the Data page."}
nothing_to_confirm: {zh: 这个回答不是由模型解读的，不需要确认。, en: "No model read that question, so there is nothing to confirm."}

worded: {zh: "**模型的归纳**（已核对数字、条文和引语，意思请以原文为准）：{0}", en: "**The model's paraphrase** (figures, articles and quotations are checked; for the meaning, read the source): {0}"}
worded_partly: {zh: "模型另有 {0} 句没有通过核对，已略去。", en: "{0} more of the model's sentences failed the check and are left out."}
not_worded: {zh: 模型的表述没有通过核对，没有采用。, en: The model's wording failed the check and is not used.}
model_failed: {zh: "模型这一步没有完成，其余结果不受影响：{0}", en: "The model's part did not finish, and the rest is unaffected: {0}"}
model_stopped: {zh: 已停止模型的归纳。, en: "The model's paraphrase was stopped."}
summary_needs_model: {zh: 用文字总结需要模型，可以在“设置”页添加。上面的数字和表格不依赖模型。, en: "A summary in words needs a model, which can be set on the Settings page. The figures above do not."}
fault_uncited: {zh: 没有标注编号, en: it cites nothing}
fault_no_such_reference: {zh: "没有编号 {0}", en: "there is no {0}"}
fault_quantity: {zh: "所引材料里没有“{0}”，数字和条号必须连同单位、上下限照抄", en: "the passage does not have “{0}”"}
fault_quotation: {zh: "所引材料里没有“{0}”这段原话", en: "the passage does not have “{0}”"}
fault_value: {zh: "不要自己写出“{0}”，请用编号", en: "“{0}” must come from a reference"}
fault_claim: {zh: "所引材料里没有“{0}”的说法", en: "the passage does not say “{0}”"}
fault_echo: {zh: 只是重复了标题或问题, en: it only repeats a label or the question}
fault_strange: {zh: "“{0}”在材料里没有根据", en: "“{0}” has no ground in the passage"}
