# An order prints the grounds over a signature, so none of them speaks of the program or of a skill.
lead: {zh: "响应等级：{0}。主要依据：{1}。", en: "Risk: {0}. The main ground: {1}."}
lead_unknown: {zh: "响应等级：待定。{0}。", en: "Risk: undetermined, since {0}."}
confidence: {zh: "置信度 {0}%（必要信息中已掌握的比例）。", en: "Confidence is {0}%, the share of the required facts that are known."}
graded:
  zh: "法定事故等级（按伤亡人数）：{0}；正式定级由有权机关作出。{1}"
  en: "Statutory grade, by casualties: {0}; only the authority can settle it. {1}"
ask: {zh: "请先问清：{0}", en: "Ask first: {0}"}
model_raised: {zh: "按规则研判为{0}，模型依据报告原文建议上调，请人工复核。", en: "The rules give {0}. A model raised it on the report's words; please review that."}
model_dropped: {zh: 模型给出的理由在报告原文中找不到，没有采用。, en: "A model's reasons were not in the report, and were not used."}

especially_major: {zh: 特别重大事故, en: especially major accident}
major: {zh: 重大事故, en: major accident}
larger: {zh: 较大事故, en: larger accident}
ordinary: {zh: 一般事故, en: ordinary accident}
grade_at_least: {zh: "至少为{0}，伤亡核实后可能上调", en: "{0} at least, pending the final toll"}
grade_pending: {zh: 伤亡核实后确定, en: pending the toll}
grade_none: {zh: 未报告死亡或重伤，不按伤亡定级, en: "none, as no death or serious injury is reported"}

basis_floor: {zh: 等级下限, en: Floor}
basis_caution: {zh: 从严判断, en: Caution}
basis_skill: {zh: 技能规则, en: Skill's table}
basis_model: {zh: 模型意见, en: A model's view}

floor_deaths: {zh: "{0}，达到{1}的标准（死亡 {2} 人以上）", en: "{0}, which makes it a {1} ({2} or more)"}
floor_seriously_injured: {zh: "{0}，达到{1}的标准（重伤 {2} 人以上）", en: "{0}, which makes it a {1} ({2} or more)"}
floor_hazmat: {zh: "{0}，从严按不低于Ⅱ级响应（属值班研判，不是法定等级）", en: "{0}, which as a precaution is level II at least (not a statutory grade)"}
feared_deaths: {zh: "死亡和失联合计 {0} 人，核实前按死亡 {1} 人以上对待", en: "{0} dead or missing, treated as {1} or more dead until confirmed"}
feared_serious: {zh: "{0} 名伤者不能排除重伤，核实前按重伤 {1} 人以上对待", en: "{0} may be seriously hurt, treated as {1} or more seriously injured until confirmed"}
feared_trapped: {zh: "{0} 人被困，核实前按重伤 {1} 人以上对待", en: "{0} trapped, treated as {1} or more seriously injured until confirmed"}
feared_hazmat: {zh: 有泄漏或罐体受损而货物性质不明，核实前按危险货物对待, en: "an unidentified load is leaking or its tank is damaged, and is treated as dangerous until confirmed"}
not_routine: {zh: "{0}，不按日常事件对待", en: "{0}, which is never routine"}
uncounted: {zh: 伤者人数不明，不按日常事件对待, en: "the injured are uncounted, which is never routine"}
every_incident: {zh: 定级规则对这类事件的统一规定, en: the rule for all such incidents}
casualties_unknown: {zh: 伤亡情况不明，也没有其他可据以定级的情况, en: "casualties are unknown, and there is nothing else to go on"}
grave_unread: {zh: "{0}可能涉及伤亡或货物，尚未核实", en: "{0} may concern casualties or cargo, and is unconfirmed"}
unsure: {zh: "必要信息仅掌握 {0}%，低于定级所需的 {1}%", en: "{0}% of the required facts are known, under the {1}% that grading needs"}
routine: {zh: 无人受伤，已知情况未达到上调条件, en: "nobody is injured, and nothing known raises the level"}
routine_injured: {zh: "{0} 人受伤，已知情况未达到上调条件", en: "{0} injured, and nothing known raises the level"}
routine_everyday: {zh: "{0}属于日常事件，报告未提到伤亡", en: "{0} is an everyday event, and the report mentions no casualties"}
unread: {zh: 未核实的表述, en: Unconfirmed words}
file: {zh: 未读出的附件, en: Unread attachment}
file_unread: {zh: "附件{0}未能读出，其中可能有伤亡或货物的情况", en: "the attachment {0} was not read, and may tell of casualties or cargo"}
ask_file: {zh: "附件“{0}”未能读出，其中有没有伤亡或货物的情况？", en: "The attachment “{0}” was not read. Does it tell of casualties or cargo?"}
ask_exactly: {zh: "{0}确切是多少？", en: "{0}: exactly how many?"}
ask_unread: {zh: "报告里的“{0}”能否核实？", en: "Can the report's “{0}” be checked?"}

concern: {zh: "报告称“{0}”，{1}", en: "the report says “{0}”: {1}"}
concern_people: {zh: 可能危及更多人员, en: more people may be in danger}
concern_cargo: {zh: 货物可能有危险, en: the load may be dangerous}
concern_fire: {zh: 可能起火或爆炸, en: there may be a fire or an explosion}
concern_structure: {zh: 道路或桥隧结构可能受损, en: a structure may be damaged}
concern_environment: {zh: 可能危及周边环境, en: the surroundings may be harmed}
concern_traffic: {zh: 交通影响可能扩大, en: the disruption may spread}
concern_weather: {zh: 天气可能加重风险, en: the weather may add to the risk}
concern_other: {zh: 风险可能高于规则的判断, en: the risk may be more than the rules find}

title_reasons: {zh: 风险研判, en: Risk assessment}
title_gaps: {zh: 缺失的证据, en: Missing evidence}
column_level: {zh: 对应等级, en: Level}
column_reason: {zh: 依据, en: Ground}
column_basis: {zh: 类别, en: Kind}
column_gap: {zh: 待核实, en: To confirm}
column_ask: {zh: 怎么问, en: What to ask}

bad_level: {zh: "“{0}”的 level 应为 I、II 或 III：技能只能上调等级，不能下调。", en: "The level of “{0}” should be I, II or III: a skill can raise a level, never lower it."}
