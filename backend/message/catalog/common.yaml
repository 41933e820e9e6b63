separator: {zh: "、", en: ", "}
text: {zh: "{0}", en: "{0}"}
stopped: {zh: 已停止，没有改动任何数据。, en: Stopped. Nothing was changed.}
unexpected:
  zh: 操作未能完成。系统给出的原因：{0}
  en: "That could not be completed. The system reported: {0}"
quoted: {zh: "“{0}”", en: "“{0}”"}
setting: {zh: "设置 {0} 应当在 {1} 到 {2} 之间。", en: "The setting {0} must be between {1} and {2}."}
