empty: {zh: 请输入问题。, en: Type a question.}
too_long: {zh: "问题太长，最多 {0} 个字。", en: "The question is too long; the limit is {0} characters."}
skipped: {zh: 后续的一步依赖上面没有完成的结果，已跳过。, en: "A later step needed a result that did not come, and was skipped."}
word_empty: {zh: 同义词和它的意思都不能为空。, en: A synonym needs both a word and its meaning.}
word_meaning:
  zh: 没有读懂“{0}”。同义词的意思要写成数据里的列名或值，或者提问时本来就能读懂的说法。
  en: “{0}” was not understood. A synonym's meaning is a column or a value of the data, or words that a question can already use.
