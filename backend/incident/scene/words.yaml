# An incident is of a kind if its type or its weather has one of the kind's words in it.
crash: [事故, 车祸, 追尾, 撞, 刮, 剐, 翻, 坠, 落水, 碾压, 冲出]
breakdown: [车辆故障, 故障车, 抛锚, 爆胎]
debris: [抛洒, 抛撒, 遗撒, 洒落, 散落, 障碍, 掉落]
road_damage: [地质灾害, 塌, 垮, 滑坡, 泥石流, 落石, 水毁, 沉陷, 断裂, 坑槽, 损毁, 积水]
# Types in which, as a rule, nobody is hurt.
everyday: [故障, 抛锚, 爆胎, 抛洒, 抛撒, 遗撒, 洒落, 散落, 障碍, 施工, 养护, 违停, 违法停车, 拥堵, 大流量]
low_visibility: [雾, 霾, 沙尘, 暴雨, 暴雪, 能见度]
icy: [雪, 冰, 冻]
bad_weather: [雾, 霾, 沙尘, 能见度, 大雨, 暴雨, 强降雨, 雪, 冰, 冻, 大风, 横风, 台风, 恶劣]
# These are looked for in the names of the blocked lanes.
shoulder: [应急, 路肩, 紧急停车]
# These are looked for in the reports, to tell what is leaking.
own_fluid: [漏油, 机油, 燃油, 油箱, 油污, 油渍, 防冻液, 冷却液, 水箱, 漏水]
tanker: [罐, 槽车, 桶]
# These are looked for in the reports, as signs that an injury which nobody has graded is a serious one.
critical: [昏迷, 休克, 不省人事, 无意识, 失去意识, 意识不清, 意识模糊, 没反应, 大出血, 抢救, 有生命危险, 未脱离, 危急, 病危, 不轻, 不容乐观, 不乐观, 重症, ICU, 甩出, 抛出]
