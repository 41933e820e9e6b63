# The words of a scene, in the folded form of package language. The longest word wins, so a longer one can
# keep a shorter one from being misread. Words are parted by blanks; _ stands for a blank within one.
# An English word also matches with s or es after it.

# A notion's first Chinese word and first English word are its names. Two scenes are alike if they share an act or a thing.
acts:
  - 摆摊 摆摊设点 设摊 摊位 摊点 摊贩 摊主 地摊 小摊 摊 售卖 贩卖 叫卖 卖 占道经营 集市 stall vendor selling market
  - 开挖 挖掘 挖 破路 沟槽 挖沟 基坑 掘路 excavation trench digging dug
  - 堆放 堆物 堆料 料堆 堆在 堆着 堆积 堆满 一堆 成堆 堆 pile piled heap stockpile
  - 遗撒 遗洒 抛洒 抛撒 洒落 撒落 散落 撒漏 漏洒 滴漏 污染 带泥 spillage spill spilled scattered
  - 广告标牌 广告牌 广告 招牌 横幅 灯箱 非公路标志 billboard advertisement banner
  - 设施损坏 损坏公路附属设施 撞坏 撞损 刮撞 被撞 撞歪 倒伏 变形 damaged_facility bent knocked_down
  - 养护 修补 摊铺 养护作业 保洁 灌缝 maintenance patching paving repairing
  - 施工 施工作业 roadworks construction roadwork
  - 坑槽 坑洞 坑洼 路面破损 破损路面 大坑 坑 pothole
  - 裂缝 龟裂 开裂 裂纹 网裂 crack cracked
  - 超限 超载 超重 称重 大件运输 overloading overloaded overweight
  - 增设道口 道口 平交道口 开口 出入口 便道 new_access driveway
  - 建房 建筑控制区 控制区 搭建 违建 扩建 building_work
  - 交通事故 事故 碰撞 追尾 侧翻 翻车 相撞 accident crash collision overturned
  - 起火 火灾 着火 燃烧 焚烧 自燃 fire burning
things:
  - 水果 西瓜 苹果 桃子 草莓 樱桃 葡萄 瓜果 fruit watermelon melon
  - 蔬菜 白菜 农产品 土特产 干果 vegetable produce
  - 棚伞 遮阳伞 遮阳棚 雨棚 搭棚 棚子 帐篷 伞 awning umbrella parasol tent canopy
  - 货架 价目牌 电子秤 秤 shelf shelves price_board
  - 挖掘机 挖机 钩机 铲车 装载机 excavator digger backhoe
  - 管线 管道 水管 给水管 燃气管 塑料管 管材 埋管 电缆 光缆 管子 pipe cable
  - 围挡 围栏 水马 hoarding barricade barrier
  - 锥桶 路锥 锥形桶 交通锥 锥形筒 锥筒 反光锥 雪糕筒 cone
  - 反光服 反光背心 反光衣 安全标志服 标志服 vest high-visibility
  - 警示标志 警告标志 施工标志 作业标志 警示牌 warning_sign
  - 作业车 养护车 工程车 压路机 work_truck roller
  - 砂石 砂石料 沙石 沙子 砂子 沙堆 砂堆 沙土 黄沙 碎石 石料 石子 砂料 sand gravel
  - 渣土 弃土 泥土 土方 泥浆 建筑垃圾 soil mud rubble debris
  - 砖块 砖 砖头 brick
  - 木料 木材 树枝 木头 timber log
  - 废品 废旧物品 废纸 垃圾 scrap garbage trash
  - 粮食 晒粮 玉米 麦子 稻谷 grain
  - 油污 机油 oil
  - 混凝土 水泥 concrete cement
# These are in too many scenes to make two alike. They only put one match before another.
settings:
  - 占用 占道 侵占 occupying blocking
  - 路肩 硬路肩 shoulder
  - 车道 行车道 机动车道 lane
  - 非机动车道 自行车道 bike_lane
  - 路侧 路边 路旁 道旁 roadside
  - 边沟 排水沟 ditch
  - 边坡 slope
  - 桥梁 桥下 跨线桥 桥 bridge
  - 路口 交叉口 村口 junction intersection
  - 夜间 夜里 夜晚 晚上 night
  - 护栏 波形护栏 隔离栅 guardrail guard_rail
  - 标志牌 交通标志 指路牌 标志杆 road_sign traffic_sign
  - 货车 卡车 渣土车 自卸车 半挂车 罐车 truck lorry

# unseen denies all that follows in its clause. lacking denies the same, but 没有围挡的沟槽 has a trench.
unseen: 未见 没见 不见 未看到 没看到 没有看到 看不到 看不见 看不出 未发现 没发现 没有发现 不是 并非 不属于 不像 不存在 无法确认 无法判断 无法辨认 看不清 不在 排除 不含 不包括 不要 除了 no not cannot neither nor don't doesn't isn't aren't
lacking: 没有 没 无 未 缺少 缺乏 缺 未设 未设置 没设 未摆 未摆放 未放置 未穿 without lacks lacking
# In a record these leave what follows in doubt, which is to deny it. In a question they only ask.
whether: 是否 是不是 有没有 有无 whether
# These deny all that came before in their clause: 锥桶未见.
absent: 缺失 不可见 均未见 均无 都没有 absent missing not_visible
# These end a denial, as a clause's end does.
turns: 但 但是 不过 却 而是 只有 仅有 只见 仅见 就 即 便 but only
# 的 ends a denial by a word of lacking.
of: 的
# Words that say nothing of a scene, or look like a denial or a notion and are none.
fillers: >-
  未经 未经许可 未经批准 未苫盖 未办理 未能 无证 无照 无人机 无论 养护单位 施工单位 路缘石
  了 在 是 有 和 与 及 或 、 也 都 还 又 被 把 着 吗 呢 吧 啊 请 帮 帮我 给我 我 我们 你 他 它 这 那 这个 那个 这张 这些 这是 这里 这种 一个 一下 一些 个 些 张 处 处理 处理过 处置 怎么 如何 什么 哪些 一样 差不多 类似的 同样 情形 发生 发生过 出现 出现过 见过 过
  有人 人 人员 正在 正 已经 好像 可能 疑似 看看 看 查 找 查找 寻找 查询 搜索 检索 先 再 类似 相似 相关 同类 历史 以前 之前 过去 案例 案件 案子 情况 问题 行为 记录 台账
  图 图片 照片 图中 图里 画面 现场 拍 拍摄 拍到 上 里 中 内 旁 旁边 边 附近 一带 路 路上 路面 道路 公路 车 车辆 东西 地点 位置 时间 桩号 任何 明显
  擅自 违法 违规 判断 分析 判定 标准 结合 存在 研判
  a an the of on in at to by for with and or is are there this that it some any photo picture image case similar find road near like someone somebody people earlier past show me please

# A description holds no phrase with one of these.
judging: >-
  违法 违规 违章 违反 违建 非法 合法 合规 擅自 未经 无证 涉嫌 嫌疑 构成 处罚 罚款 应当 责令 许可 条例 法规 公路法 《
  illegal unlawful lawful legal violat unauthori permit penalt fined offence offense article
# Nor one that this pattern finds: an article, or a measurement, which no picture gives. Counts may stand.
figure: '第[0-9零一二三四五六七八九十百]+(?:条(?:[^车]|$)|款)|[0-9一二两三四五六七八九十百千万半几数] ?[余多]? ?(?:[厘毫千]?米|公[里分斤]|平方|立方|千克|[吨斤元%㎡]|(?:[ck]?m|kg|met(?:er|re)s?|feet|foot|inch(?:es)?|ton(?:ne)?s?)\b)'
# In a case document, how it was decided follows one of these, with a colon or as a heading.
decisions: 复核结论 审核结论 处理结果 处理结论 处理决定 处罚决定 处罚结果 查处结果 裁判结果 结论
# A ledger's status with one of these says that the case is not decided yet.
pending: 待 未审 未处理 处理中 办理中 调查中 审核中 pending open
