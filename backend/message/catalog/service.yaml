bad_input:
  zh: 请求的内容不是所需的 JSON：{0}
  en: "The request is not the JSON that was expected: {0}"
no_method: {zh: "没有名为 {0} 的功能。", en: "There is no method called {0}."}
no_title: {zh: 名称不能为空。, en: The title cannot be empty.}
many_words: {zh: "一次最多搜索 {0} 个词。", en: "Search for at most {0} words at once."}
