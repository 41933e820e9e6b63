# The verifier's words, in the folded form of package language.

# Characters that make a quantity, beside digits.
numerals: 零〇一二两俩三仨四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟半倍翻
# Words with such a character that are no quantity.
idioms: 一般 一并 一律 一旦 一定 一致 一些 一起 一同 一直 一经 统一 进一步 万一 十分 下一步 同一 逐一 唯一 翻越 翻车 侧翻 零星
# What belongs to a quantity, before and after its numerals: 不超过 and 以下 change it as much as a digit does.
before: 不得超过 不得少于 不得低于 不得高于 不超过 不少于 不低于 不高于 不满 不足 超过 少于 低于 高于 至少 至多 满 百分之 千分之 第
units: 个工作日 个月 小时 分钟 公里 千米 平方米 毫米 厘米 千克 周岁 个百分点
after: 以上 以下 以内 以外 之内 内 左右

# Words that compare, permit, forbid or judge. Code writes those, so a model may use one only where its passage does.
claims: >-
  增加 增长 增多 上升 上涨 提高 减少 下降 降低 下滑 回落 持平 最多 最少 最高 最低 最大 最小 较多 较少 较高 较低 高于 低于 多于 少于 领先 居首 垫底 多数 大部分 少数 过半 集中
  可以 允许 准许 无需 无须 不需要 不必 不用 免予 免除 不予 不得 禁止 严禁 不能 不可以 不应 合法 确认违法 未确认违法 构成 属于违法 不违法
  拘留 吊销 暂扣 没收 判处 徒刑 刑事责任 犯罪 扣留 扣押 记分 警告 罚款

# Words that join others and claim nothing.
glue: >-
  的 了 和 与 及 或 是 在 对 为 由 以 按 并 且 而 但 也 还 都 则 就 其 该 此 这 那 等 有 要 应 须 需 会 将 把 被 从 到 时 后 前 中 上 如 若 即 均 者 于 向
  根据 依据 按照 依照 规定 条文 条款 应当 应该 必须 需要 要求 包括 以及 或者 并且 同时 此外 另外 其中 其次 首先 如果 那么 因此 所以 但是 对于 关于 属于 进行 相关 有关 上述 下列 以下
  情形 情况 行为 条件 内容 方面 方式 具体 主要 分别 满足 符合 取得 获得 经过 事先 提前 否则 面临 受到 给予 处以 承担 说明 表明 显示 来看 总体 数据 统计 本期 期间 建议 关注 值得 核实

surnames: >-
  王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许邓韩冯曹彭曾肖田董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付方邹熊白孟秦邱侯江尹薛闫雷龙黎史陶贺毛段郝顾龚邵万覃武钱戴严莫孔向常汤康易乔赖文欧司诸
