level_I: {zh: Ⅰ级, en: Level I}
level_II: {zh: Ⅱ级, en: Level II}
level_III: {zh: Ⅲ级, en: Level III}
level_IV: {zh: Ⅳ级, en: Level IV}
level_UNKNOWN: {zh: 待定, en: Undetermined}
provisional: {zh: "{0}（暂定）", en: "{0} (provisional)"}

# What a condition found.
is_deaths: {zh: "{0} 人死亡", en: "{0} dead"}
is_injured: {zh: "{0} 人受伤", en: "{0} injured"}
is_seriously_injured: {zh: "{0} 人重伤", en: "{0} seriously injured"}
is_possibly_serious: {zh: "{0} 名伤者不能排除重伤", en: "{0} injured who may be seriously hurt"}
is_trapped: {zh: "{0} 人被困", en: "{0} trapped"}
is_missing: {zh: "{0} 人失联", en: "{0} missing"}
at_least: {zh: "至少 {0}", en: "at least {0}"}
some_deaths: {zh: 有人死亡（人数待核实）, en: "some dead, number unconfirmed"}
some_injured: {zh: 有人受伤（人数待核实）, en: "some injured, number unconfirmed"}
some_seriously_injured: {zh: 有人重伤（人数待核实）, en: "some seriously injured, number unconfirmed"}
some_possibly_serious: {zh: 有伤者不能排除重伤, en: some injured who may be seriously hurt}
some_trapped: {zh: 有人被困（人数待核实）, en: "some trapped, number unconfirmed"}
some_missing: {zh: 有人失联（人数待核实）, en: "some missing, number unconfirmed"}
is_casualties: {zh: 有人员伤亡或遇险, en: people are hurt or in danger}
is_casualties_unknown: {zh: 伤亡情况不明, en: casualties are unknown}
is_vehicles: {zh: "涉及 {0} 辆车", en: "{0} vehicle(s) involved"}
is_clear_minutes: {zh: "预计清障需要 {0} 分钟", en: "clearing is expected to take {0} min"}
is_lanes_blocked: {zh: "占用 {0} 条车道", en: "{0} lane(s) blocked"}
is_queue_km: {zh: "排队约 {0} 公里", en: "a queue of about {0} km"}
is_hazmat: {zh: 涉及危险货物, en: dangerous goods are involved}
is_leak: {zh: 发生泄漏, en: there is a leak}
is_tank_damaged: {zh: 罐体受损, en: a tank is damaged}
is_critical: {zh: 伤者有伤势危重的迹象, en: an injury shows signs of being critical}
is_fire: {zh: 现场起火, en: there is a fire}
is_fire_out: {zh: 明火已扑灭, en: the fire is out}
is_tunnel: {zh: 位于隧道内, en: it is in a tunnel}
is_suspect_cargo: {zh: 有泄漏或罐体受损，货物性质不明, en: "a load of unknown nature is leaking, or its tank is damaged"}
is_dangerous: {zh: 存在危险货物泄漏、燃爆的风险, en: dangerous goods may escape or ignite}
is_road_closed: {zh: 交通中断, en: the road is closed}
is_shoulder: {zh: 占用应急车道, en: the hard shoulder is blocked}
is_street: {zh: 位于城市道路, en: it is on a street}
is_type: {zh: "事件类型为{0}", en: "the type is {0}"}
is_weather: {zh: "现场天气为{0}", en: "the weather is {0}"}
is_cargo: {zh: "所载货物为{0}", en: "the cargo is {0}"}
is_lanes: {zh: "占用{0}", en: "blocked: {0}"}
is_place: {zh: "位于{0}", en: "it is at {0}"}
is_level: {zh: "响应等级为{0}", en: "the risk is {0}"}

# What to ask for a fact.
ask_time: {zh: 几点几分发生的？, en: "When did it happen?"}
ask_road: {zh: 在哪条路上？, en: "On which road is it?"}
ask_stake: {zh: 桩号是多少，或者靠近哪个出入口、桥梁、隧道？, en: "At what stake, or near which exit, bridge or tunnel?"}
ask_direction: {zh: 在哪个行驶方向？, en: "In which direction of travel?"}
ask_place: {zh: 靠近哪个出入口、桥梁或隧道？, en: "Near which exit, bridge or tunnel?"}
ask_segment: {zh: 属于路段表里的哪个路段？, en: "Which segment of the road table is it on?"}
ask_tunnel: {zh: 是否在隧道内？, en: "Is it in a tunnel?"}
ask_type: {zh: 发生了什么：碰撞、侧翻、故障，还是路面障碍？, en: "What happened: a collision, an overturn, a breakdown or an obstacle?"}
ask_weather: {zh: 现场天气和能见度如何？, en: "What are the weather and the visibility?"}
ask_vehicles: {zh: 涉及几辆车，有没有客车？, en: "How many vehicles, and is a coach among them?"}
ask_deaths: {zh: 有没有人死亡，几人？, en: "Has anyone died, and how many?"}
ask_injured: {zh: 有没有人受伤，几人？, en: "Is anyone hurt, and how many?"}
ask_seriously_injured: {zh: 伤者中重伤几人，轻伤几人？, en: "How many are seriously hurt, and how many slightly?"}
ask_slightly_injured: {zh: 轻伤几人？, en: "How many are slightly hurt?"}
ask_trapped: {zh: 有几人被困？, en: "How many are trapped?"}
ask_missing: {zh: 有几人失联？, en: "How many are missing?"}
ask_hazmat: {zh: 有没有车辆载运危险货物？, en: "Does any vehicle carry dangerous goods?"}
ask_cargo: {zh: 货物的品名、联合国编号和装载量是什么？, en: "What are the load's name, UN number and quantity?"}
ask_leak: {zh: 有没有泄漏或异味？, en: "Is there a leak or a smell?"}
ask_tank_damaged: {zh: 罐体或包装是否受损？, en: "Is the tank or the packaging damaged?"}
ask_fire: {zh: 有没有起火或冒烟？, en: "Is there fire or smoke?"}
ask_lanes_blocked: {zh: 占用了哪几条车道，还能否通行？, en: "Which lanes are blocked, and can traffic pass?"}
ask_lanes: {zh: 占用的是哪几条车道？, en: "Which lanes are blocked?"}
ask_lanes_total: {zh: 这个方向共有几条行车道？, en: "How many running lanes has this direction?"}
ask_road_closed: {zh: 道路是否已经中断或封闭？, en: "Is the road closed?"}
ask_queue_km: {zh: 后方排队多长？, en: "How long is the queue?"}
ask_demand: {zh: 这个方向每小时来车多少辆？, en: "How many vehicles an hour come in this direction?"}
ask_clear_minutes: {zh: 预计多久能够清障放行？, en: "How long will clearing take?"}

# Faults of a skill file.
bad_condition:
  zh: "条件“{0}”无法识别。可以写成 tunnel、not fire、lanes_blocked >= 2、weather has 雾 雪、level is I II，用 and 或 or 连接。"
  en: "The condition “{0}” cannot be read. Write it as tunnel, not fire, lanes_blocked >= 2, weather has 雾 雪 or level is I II, joined by and or or."
no_condition: {zh: "没有名为“{0}”的条件。可用的有：{1}。", en: "There is no condition called “{0}”. There are: {1}."}
no_placeholder: {zh: "没有“{0}”这个占位符。可用的有：{1}。", en: "There is no placeholder “{0}”. There are: {1}."}
no_field: {zh: "这里不能写“{0}”。可用的字段有：{1}。", en: "“{0}” does not belong here. The fields are: {1}."}
not_table: {zh: 这里应当每项写成“名称： 内容”，用英文冒号，不能写成列表。, en: "Each entry here should be written as “name: value”, not as a list."}
not_text: {zh: 这里应当是一段文字。以占位符开头的文字要加英文引号。, en: This should be a text. One that starts with a placeholder needs quotation marks.}
mistyped: {zh: "“{0}”里有写错的值：数字不带单位，开关写 true 或 false。", en: "“{0}” has a value of the wrong kind. A number has no unit, and a switch is true or false."}
repeated: {zh: "“{0}”写了两次。", en: "“{0}” is written twice."}
lacks: {zh: "“{0}”缺少 {1}。", en: "“{0}” lacks {1}."}
too_early: {zh: "“{0}”的条件不能用 level：这一步还没有响应等级。", en: "The condition of “{0}” cannot test level, which is not known at this step."}

# What placeholders stand for. They go into a skill's Chinese text.
comma: {zh: ，, en: ", "}
aside: {zh: "{0}（{1}）", en: "{0} ({1})"}
time_layout: {zh: 2006年1月2日15时04分, en: "2006-01-02 15:04"}
pending: {zh: "{0}待核实", en: "{0} to be confirmed"}
some_incident: {zh: 交通事件（类型待核实）, en: an incident of a type to be confirmed}
some_place: {zh: 事发路段（位置待核实）, en: a place to be confirmed}
some_cargo: {zh: 不明物质（品名待核实）, en: a load to be identified}
casualties_pending: {zh: 伤亡情况待核实, en: casualties to be confirmed}
nobody_hurt: {zh: 无人员伤亡, en: nobody is hurt}
nobody_dead: {zh: 无人死亡, en: nobody died}
nobody_injured: {zh: 无人受伤, en: nobody is injured}
slightly_injured: {zh: "{0} 人轻伤", en: "{0} slightly injured"}
none_serious: {zh: 无人重伤, en: none seriously}
severity_pending: {zh: 伤情待核实, en: severity to be confirmed}
rest_pending: {zh: 其余伤情待核实, en: the others' state to be confirmed}
name_pending: {zh: 品名待核实, en: name to be confirmed}
leak_pending: {zh: 是否泄漏待核实, en: any leak to be confirmed}
no_leak: {zh: 未发现泄漏, en: no leak found}
no_hazmat: {zh: 不涉及危险货物, en: no dangerous goods}
hazmat_pending: {zh: 是否涉及危险货物待核实, en: any dangerous goods to be confirmed}
blockage_pending: {zh: 占道情况待核实, en: blocked lanes to be confirmed}
no_blockage: {zh: 未占用行车道, en: no running lane is blocked}
no_queue: {zh: 没有排队, en: there is no queue}
happened: {zh: "{0} 发生{1}", en: "{1} at {0}"}
unread: {zh: "报告另称{0}，待核实", en: "The report also says {0}, to be confirmed"}
toll_and_cargo: {zh: 伤亡和货物情况, en: casualties and cargo}
unread_item: {zh: "报告所称{0}", en: "the report's words {0}"}
sentence: {zh: "{0}。", en: "{0}. "}
upstream: {zh: 来车方向上游, en: upstream}
upstream_known: {zh: "上游（{0}及以远）", en: "upstream, on {0}"}
sign_crash: {zh: 前方事故, en: Crash ahead}
sign_road_damage: {zh: 前方道路险情, en: Road damaged ahead}
sign_debris: {zh: 前方有障碍物, en: Obstacle ahead}
sign_breakdown: {zh: 前方有故障车, en: Breakdown ahead}
sign_other: {zh: 前方路况异常, en: Incident ahead}
sign_closed: {zh: 道路中断, en: Road closed}
sign_named: {zh: "{0}受阻", en: "{0} blocked"}
sign_counted: {zh: "{0}条车道受阻", en: "{0} lanes blocked"}
sign_care: {zh: 注意观察, en: Take care}
whether: {zh: "是否{0}", en: "whether {0}"}
nothing: {zh: 无, en: none}
change: {zh: "{0}由“{1}”变为“{2}”", en: "{0} changed from “{1}” to “{2}”"}
received_blank: {zh: 【接报时间】, en: 【when the first call came】}
changes_blank: {zh: 【变化情况，前报有误的写明更正】, en: "【what changed, and any correction】"}
recovery_pending: {zh: 恢复通行时间待核实, en: the time of reopening to be confirmed}
