# Joining words.
comma: {zh: "{0}，{1}", en: "{0}, {1}"}
semicolon: {zh: "{0}；{1}", en: "{0}; {1}"}
sentence: {zh: "{0}。", en: "{0}."}
sentences: {zh: "{0}{1}", en: "{0} {1}"}
and_others: {zh: "{0}等", en: "{0} and others"}
cell: {zh: "{0}：{1}", en: "{0}: {1}"}
point_1: {zh: "一是{0}", en: "1. {0}"}
point_2: {zh: "二是{0}", en: "2. {0}"}
point_3: {zh: "三是{0}", en: "3. {0}"}
point_4: {zh: "四是{0}", en: "4. {0}"}
point_5: {zh: "五是{0}", en: "5. {0}"}
point_6: {zh: "六是{0}", en: "6. {0}"}
point_7: {zh: "七是{0}", en: "7. {0}"}
point_8: {zh: "八是{0}", en: "8. {0}"}
point_9: {zh: "九是{0}", en: "9. {0}"}
point_10: {zh: "十是{0}", en: "10. {0}"}

# What an answer says of its report.
drafted: {zh: "已起草《{0}》（草稿，待人工复核）。", en: "“{0}” is drafted, and awaits review by a person."}
no_figures:
  zh: "数据没有取到，报告没有起草，也不给出任何数字。{0}"
  en: "The data could not be read, so no report was drafted and no figure is given. {0}"
reworded:
  zh: 分析部分有 {0} 段经模型润色，已在报告中标出；其中的数字仍由程序写入。
  en: "A model reworded {0} paragraph(s) of the analysis, which are marked. Their figures are still written by code."

# Faults of a skill file.
no_layout: {zh: title 和 sections 不能为空。, en: "title and sections cannot be empty."}
no_part: {zh: "报告没有“{0}”这个部分。可用的有：{1}。", en: "The report has no part “{0}”. It has: {1}."}
part_twice: {zh: "“{0}”在 sections 里出现了两次。", en: "“{0}” is in sections twice."}
too_deep: {zh: "“{0}”的层级太深，标题最多三级。", en: "“{0}” is nested too deeply; there are three levels of heading."}
no_finding: {zh: "advice 里没有“{0}”这种情形。可用的有：{1}。", en: "There is no finding “{0}” to advise on. There are: {1}."}
no_placeholder: {zh: "不能使用 {0}，只能使用 {1}。", en: "{0} cannot be used; only {1} can."}
