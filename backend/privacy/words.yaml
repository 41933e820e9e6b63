# Words are written as keys are: simplified, upper case, without spaces.

# What a token starts with. Tokens are stored in rows, so these never change.
labels: {name: 当事人, phone: 电话, identity: 证件, plate: 车牌, other: 个人信息}

# A plate starts with one of the provinces, and may end with one of the uses.
provinces: 京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼
plate_uses: 挂学警港澳领试超

# A number before one of these is a quantity, and a code before one of the others is a stake.
units: [元, 万元, 亿, 吨, 千克, 公斤, 公里, 千米, 平方, 立方, "%"]
after_stakes: [处, 至, 附近, 路段, 公里]
# A code before one of these is a road, although the word starts like a use.
after_roads: [超限, 超载, 超速, 超车, 警示, 警告, 学校, 试验, 试点]

# Shortly after one of these, a number that could also be a case number is an identity number.
identity_cues: [身份证, 身分证, 证件, 驾驶证, 身份号, IDCARD, IDNO]
# The only letters that may touch a phone or identity number.
number_cues: [TEL, PHONE, MOBILE, ID]

# Cells that name nobody, public hotlines among them.
placeholders: [无, 暂无, 没有, 空, 不详, 未知, 不明, 待查, 待定, 待核实, 待补充, 未查明, 未提供, 未填, 未填写, 未登记, 未留,
  拒绝提供, 不适用, 略, 同上, 其他, 匿名, 无名, 无名氏, 无主, 无人, 无人认领, 无当事人, 当事人不明, 当事人不详, 身份不明, 逃逸,
  个人, 单位, 企业, 公司, 群众, "0", N/A, "#N/A", NA, NAN, NIL, NONE, "NULL", UNKNOWN, ANONYMOUS,
  "110", "119", "120", "122", "12122", "12123", "12328", "12345"]
# Where a number belongs, words that start like this say that there is none: 无牌, 未悬挂号牌.
denials: [无, 未, 不, 没, 拒, 暂, 待]

# Notes beside a value that are no part of it: 张三（司机）, 京A12345（黄）.
remarks: [本人, 个人, 个体, 个体工商户, 单位, 法人, 男, 女, 等, 主办, 协办, 主, 挂, 主车, 挂车, 黄, 蓝, 绿, 黄牌, 蓝牌, 绿牌,
  黄色, 蓝色, 绿色, 和, 及, 与, 或, 转, 微信同号, TEL, AND, OR]
