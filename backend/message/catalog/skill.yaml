front_matter:
  zh: 技能文件 {0} 开头的 YAML 无法读取，它应当夹在两行 --- 之间：{1}
  en: "The front matter of the skill file {0} cannot be read; it stands between two lines of ---: {1}"
no_slot: {zh: "技能文件 {0} 的 agent 是“{1}”，没有这个位置。", en: "The skill file {0} has agent “{1}”, which is not a slot."}
settings: {zh: "技能文件 {0} 的 settings 有误：{1}", en: "The settings of the skill file {0} are wrong: {1}"}
not_found: {zh: "没有名为 {0} 的技能。", en: "There is no skill called {0}."}
no_leader: {zh: 前一步没有查到任何结果，这一步也就没有可统计的对象。, en: "The step before found nothing, so this one has nothing to be about."}
