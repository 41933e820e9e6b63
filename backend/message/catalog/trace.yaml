not_found: {zh: "没有编号为 {0} 的运行记录。", en: "There is no trace {0}."}
diverged:
  zh: 重放与记录不一致：现在的程序在第 {0} 步的第 {1} 次调用（{2}）所要的内容，记录里没有。
  en: "The replay diverges: what today's code asks for at step {0}, call {1} ({2}) is not in the record."
