# What the sample ledger is drawn from. Weights are relative.

columns: [案件编号, 发现时间, 执法单位, 行政区, 路线, 桩号, 违法类型, 线索来源, 审核状态, 罚款金额, 当事人, 联系电话, 车牌号, 案情描述]
number: 京交路政%d-%05d
statuses: {confirmed: 确认违法, dismissed: 未确认违法, pending: 待审核}

# A day's work as a percentage of a normal day's.
weekdays: [45, 112, 110, 106, 104, 98, 55] # from Sunday
holidays:
  - {from: 2025-01-01, to: 2025-01-01, percent: 40}
  - {from: 2025-01-22, to: 2025-01-27, percent: 60}
  - {from: 2025-01-28, to: 2025-02-04, percent: 15} # Spring Festival
  - {from: 2025-02-05, to: 2025-02-12, percent: 60}
  - {from: 2025-05-01, to: 2025-05-05, percent: 55}
  - {from: 2025-10-01, to: 2025-10-08, percent: 45}
  - {from: 2026-01-01, to: 2026-01-03, percent: 45}
  - {from: 2026-02-09, to: 2026-02-14, percent: 60}
  - {from: 2026-02-15, to: 2026-02-23, percent: 15} # Spring Festival
  - {from: 2026-02-24, to: 2026-03-03, percent: 60}
  - {from: 2026-05-01, to: 2026-05-05, percent: 55}

hours:
  day: [0, 0, 0, 0, 0, 1, 3, 10, 32, 62, 70, 46, 16, 26, 56, 60, 44, 22, 9, 5, 3, 2, 1, 0]
  night: [52, 55, 48, 40, 32, 22, 10, 6, 8, 12, 12, 9, 5, 7, 10, 10, 8, 6, 8, 12, 20, 32, 46, 54]
  dawn: [4, 3, 3, 4, 12, 30, 46, 50, 42, 36, 30, 22, 12, 16, 24, 26, 22, 16, 12, 10, 12, 12, 10, 6]

# Each road runs through its district. Kilometres are approximate, and hot spots are invented.
units:
  - name: 十支队通州执法队
    district: 通州区
    weight: 190
    roads:
      - {name: G103京滨线, weight: 30, km: [14, 46], hot: [27, 39]}
      - {name: G230通武线, weight: 22, km: [1040, 1078], hot: [1056]}
      - {name: S201通顺路, weight: 16, km: [0, 9], hot: [6]}
      - {name: G1京哈高速, weight: 16, km: [9, 39], hot: [38], motorway: true}
      - {name: G4501六环路, weight: 16, km: [14, 52], hot: [33], motorway: true}
  - name: 十支队怀柔执法队
    district: 怀柔区
    weight: 125
    roads:
      - {name: G111京漠线, weight: 42, km: [52, 160], hot: [61, 108]}
      - {name: G101京沈线, weight: 26, km: [44, 56], hot: [48]}
      - {name: S308怀长路, weight: 20, km: [0, 36], hot: [12]}
      - {name: G234兴阳线, weight: 12, km: [112, 150], hot: [131]}
  - name: 十支队密云执法队
    district: 密云区
    weight: 140
    roads:
      - {name: G101京沈线, weight: 48, km: [58, 122], hot: [72, 96]}
      - {name: G234兴阳线, weight: 18, km: [40, 110], hot: [83]}
      - {name: S205密关路, weight: 18, km: [0, 30], hot: [8]}
      - {name: G45大广高速, weight: 16, km: [1185, 1245], hot: [1226], motorway: true}
  - name: 十支队顺义执法队
    district: 顺义区
    weight: 115
    roads:
      - {name: G101京沈线, weight: 32, km: [19, 43], hot: [31]}
      - {name: S305顺平路, weight: 28, km: [0, 34], hot: [21]}
      - {name: S201通顺路, weight: 22, km: [10, 33], hot: [15]}
      - {name: S321顺沙路, weight: 18, km: [0, 18], hot: [9]}
  - name: 十支队平谷执法队
    district: 平谷区
    weight: 58
    roads:
      - {name: S305顺平路, weight: 55, km: [35, 58], hot: [44]}
      - {name: S204密三路, weight: 45, km: [22, 52], hot: [47]}
  - name: 九支队大兴执法队
    district: 大兴区
    weight: 128
    roads:
      - {name: G104京岚线, weight: 36, km: [13, 46], hot: [29]}
      - {name: G106京广线, weight: 34, km: [14, 44], hot: [23, 41]}
      - {name: G45大广高速, weight: 16, km: [1335, 1362], hot: [1359], motorway: true}
      - {name: G4501六环路, weight: 14, km: [56, 80], hot: [68], motorway: true}
  - name: 九支队房山执法队
    district: 房山区
    weight: 98
    roads:
      - {name: G107京港线, weight: 44, km: [22, 54], hot: [45]}
      - {name: G108京昆线, weight: 36, km: [48, 135], hot: [63]}
      - {name: G4京港澳高速, weight: 20, km: [18, 45], hot: [44], motorway: true}
  - name: 九支队昌平执法队
    district: 昌平区
    weight: 80
    roads:
      - {name: G110京青线, weight: 38, km: [32, 58], hot: [41]}
      - {name: S321顺沙路, weight: 36, km: [19, 40], hot: [27]}
      - {name: G6京藏高速, weight: 26, km: [15, 50], hot: [37], motorway: true}
  - name: 九支队延庆执法队
    district: 延庆区
    weight: 40
    roads:
      - {name: G110京青线, weight: 62, km: [60, 98], hot: [94]}
      - {name: G234兴阳线, weight: 22, km: [152, 215], hot: [188]}
      - {name: G6京藏高速, weight: 16, km: [55, 68], hot: [66], motorway: true}
  - name: 九支队门头沟执法队
    district: 门头沟区
    weight: 26
    roads:
      - {name: G109京拉线, weight: 68, km: [27, 118], hot: [36]}
      - {name: G108京昆线, weight: 32, km: [23, 46], hot: [26]}

# months gives each month's cases in a hundred normal days. The percentages say how often a case is upheld,
# is a company's, and involves a vehicle. Only the offences marked motorway happen on one.
# In a description, {a|b} is a choice, {2-9} a number, and {party} and {plate} are the case's own.
offences:
  - name: 超限运输
    months: [290, 255, 390, 435, 450, 415, 390, 390, 450, 470, 435, 345]
    hours: night
    motorway: true
    upheld: 90
    company: 45
    vehicle: 100
    trades: [物流, 货运, 运输]
    fine_per_tonne: 500
    sources: {非现场检测: 46, 治超站检查: 28, 联合执法: 16, 日常巡查: 10}
    descriptions:
      - "六轴货车运载{砂石料|钢材|水泥|煤炭|矿粉}，车货总重{gross49}吨，超限{excess}吨"
      - "{plate}运输{砂石料|商品混凝土|渣土}经称重检测，四轴限重31吨，实测{gross31}吨"
      - "五轴半挂车装载{钢卷|预制构件|木材|机械设备}，超限{excess}吨，未办理超限运输许可"
      - "三轴自卸车拉运{建筑垃圾|石料|土方}，总重{gross25}吨，{已引导至卸载场卸载|已责令分装|驾驶员对称重结果无异议}"
      - "{party}的六轴货车{进京|出京}方向行驶，称重{gross49}吨，{已复磅|已现场卸载|已通知接受处理}"
  - name: 遗撒污染路面
    months: [105, 90, 230, 290, 275, 240, 220, 220, 255, 265, 205, 125]
    hours: dawn
    motorway: true
    upheld: 80
    company: 40
    vehicle: 92
    trades: [渣土运输, 建材, 土石方工程]
    fines: [300, 500, 500, 800, 1000, 1000, 1500, 2000, 3000, 5000]
    sources: {日常巡查: 42, 视频巡查: 26, 12328热线: 20, 养护单位上报: 12}
    descriptions:
      - "运输车辆{未苫盖|苫盖不严|后挡板未关严}，沿途遗撒{渣土|砂石|碎石|泥浆}约{20-400}米"
      - "工地出入车辆轮胎带泥上路，污染路面约{15-260}平方米，{已责令清扫|养护单位已冲洗}"
      - "{最外侧车道|硬路肩|路口转弯处}散落{砂石|建筑垃圾|混凝土块}，影响通行，{已清理完毕|已设置警示标志}"
      - "罐车{漏洒混凝土|滴漏油污}，污染车道约{10-120}米，{party}已派人清理"
  - name: 摆摊设点
    months: [55, 40, 70, 125, 220, 300, 335, 345, 335, 255, 105, 55]
    hours: day
    upheld: 66
    fines: [100, 200, 200, 200, 300, 300, 500, 500, 1000]
    vehicle: 30
    sources: {日常巡查: 58, 12345热线: 22, 视频巡查: 14, 群众举报: 6}
    descriptions:
      - "占用{路肩|非机动车道|公交港湾}摆摊售卖{水果|蔬菜|土特产|干果|饮料}，占地约{3-18}平方米"
      - "在{路口|村口|景区入口}路侧搭棚售卖{应季水果|农产品}，引发车辆临时停靠，{已劝离|已责令撤除}"
      - "{party}在公路用地内设摊，{经劝导后撤离|劝导后再次设摊|现场已清理}"
  - name: 堆放物品
    months: [80, 65, 150, 185, 170, 150, 140, 140, 205, 265, 195, 105]
    hours: day
    upheld: 74
    company: 30
    trades: [建材, 园林绿化, 建筑工程]
    fines: [200, 300, 500, 500, 800, 1000, 1000, 2000, 3000]
    sources: {日常巡查: 60, 养护单位上报: 16, 12345热线: 14, 视频巡查: 10}
    descriptions:
      - "在{路肩|边沟|公路用地内}堆放{砂石料|砖块|建筑垃圾|木料|树枝}约{2-40}立方米"
      - "{建房|装修|围墙施工}材料占用{路肩|非机动车道}约{5-60}平方米，{已责令限期清理|当日清理完毕}"
      - "{party}将{渣土|废旧物品|脚手架}堆在路侧，{遮挡行车视线|堵塞边沟排水}"
  - name: 损坏公路附属设施
    months: [170, 145, 110, 90, 90, 105, 140, 140, 100, 105, 140, 180]
    hours: dawn
    motorway: true
    upheld: 86
    company: 20
    vehicle: 100
    trades: [物流, 货运]
    fines: [500, 800, 1000, 1000, 1500, 2000, 3000, 5000, 8000, 10000]
    sources: {交管部门移送: 38, 养护单位上报: 30, 日常巡查: 22, 视频巡查: 10}
    descriptions:
      - "车辆{避让不及|操作不当|转弯过急}撞坏波形护栏{4-48}米、立柱{2-12}根"
      - "{plate}刮撞{限高架|标志牌|示警桩|隔离栅}，{未报告即驶离|驾驶员在现场等候处理}"
      - "货车倒车时撞损{里程碑|路缘石|防眩板|轮廓标}，{已通知养护单位修复|已现场勘验}"
  - name: 擅自设置非公路标志
    months: [50, 40, 80, 120, 130, 100, 85, 85, 120, 105, 65, 50]
    hours: day
    upheld: 76
    company: 62
    trades: [广告, 餐饮管理, 农业观光]
    fines: [500, 500, 1000, 1000, 2000, 2000, 3000, 5000, 10000]
    sources: {日常巡查: 70, 视频巡查: 14, 群众举报: 8, 养护单位上报: 8}
    descriptions:
      - "未经许可在公路用地内设置{民宿|采摘园|汽修|农家院|楼盘}广告牌{1-6}块"
      - "在{标志杆|护栏|跨线桥}上悬挂{横幅|指路牌|灯箱}，{遮挡交通标志|已责令拆除|已自行拆除}"
      - "{party}设置落地招牌，版面约{2-24}平方米，未能出示许可"
  - name: 擅自占用挖掘公路
    months: [15, 10, 70, 110, 115, 100, 70, 70, 105, 105, 65, 20]
    hours: day
    upheld: 82
    company: 85
    trades: [市政工程, 管道工程, 通信工程]
    fines: [2000, 3000, 5000, 5000, 8000, 10000, 10000, 15000, 20000, 30000]
    sources: {日常巡查: 54, 养护单位上报: 24, 12328热线: 12, 群众举报: 10}
    descriptions:
      - "未经许可开挖{路肩|路面|边坡}埋设{给水管|燃气管|电缆|通信光缆}，长约{5-90}米"
      - "施工围挡占用{一条车道|非机动车道}约{20-150}米，{超出许可范围|许可已到期}，已责令停工"
      - "{party}使用挖掘机破路施工，开挖面积约{4-70}平方米"
  - name: 擅自增设平交道口
    months: [5, 5, 30, 50, 45, 35, 30, 30, 40, 40, 25, 10]
    hours: day
    upheld: 72
    company: 50
    trades: [仓储, 农业观光, 建材]
    fines: [2000, 3000, 5000, 5000, 10000, 10000, 20000]
    sources: {日常巡查: 66, 养护单位上报: 22, 群众举报: 12}
    descriptions:
      - "填埋边沟开设{厂区|停车场|果园|院落}出入口，宽约{4-14}米，未经批准"
      - "{party}拆除路侧护栏{4-16}米接入便道，已责令恢复原状"

# No real person or company is named like this: 某 stands for a withheld character, and 示例 means "example".
person: "{surname}某{given}"
surnames: 王李张刘陈杨赵黄周吴徐孙马朱胡郭何林罗郑梁宋谢韩唐冯于董萧程曹袁邓许傅沈曾彭吕苏卢蒋蔡贾丁魏薛叶阎潘杜戴夏钟汪田任姜范方石姚谭廖邹熊金陆郝孔白崔康毛邱秦江史顾侯邵孟龙万段雷钱汤尹
given: 伟强军磊勇杰涛明超刚平辉鹏华飞鑫波斌宇浩凯健俊帆旭龙林阳建峰亮成东海山江利国庆春福生芳娜敏静丽艳娟霞秀玲梅红文武志永宝德立新荣祥瑞兵云松全友才胜坤萍英兰凤琴
company: "{北京|北京|北京|河北|天津}示例{恒|顺|安|鑫|宏|瑞|广|盛|永|昌}{达|通|泰|源|丰|远|捷|隆}{trade}有限公司"
# Numbers that start with 140 have thirteen digits, and no plate is issued with the letter I.
phone: "{14000000000-14000009999}"
plate: "{京|京|京|京|冀|冀|冀|津|晋|蒙|鲁}I{10000-99999}"
# These take their places in a ledger of many times the cases.
crowd:
  person: "{surname}某{given}{子|之|小|晓|一|可|思|嘉|家|天|文|元|中|正|安|宁|和|清|如|若|以|应|远|长|云|雨|雪|松|竹|南}"
  phone: "{14000000000-14099999999}"
