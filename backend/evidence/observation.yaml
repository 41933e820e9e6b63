# What a model's note on a picture may not hold, in the folded form of package language.

# Words that judge, or speak of law, permits and penalties. No picture shows those.
judgements: >-
  违法 违规 违章 违反 合法 非法 合规 依法 擅自 未经 许可 批准 审批 获批 报备 手续 涉嫌 嫌疑 构成 认定 判定 结论
  罚 责令 拘留 没收 吊销 公路法 安全法 条例 法规 法律 条款 规定 《 》
  illegal unlawful lawful legal violat permit authori confirmed undetermined penalt article
# A small count of things in sight is no figure: 两名工人, 一侧. A measure, a sum, a date or an article's number is.
counts: 一 二 两 三 四 五 六 七 八 九 半
counters: 名 个 人 辆 台 处 堆 排 列 侧 边 旁 端 块 根 面 道 段 片 把 顶 座 张 只 袋 箱 车 轮 角 幅 条 层 圈 组
