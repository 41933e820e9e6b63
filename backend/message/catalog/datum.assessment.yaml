articles: {zh: 依据条文, en: Articles}
search: {zh: 检索词, en: Search words}
penalties: {zh: 罚则条文, en: Articles on the penalty}
penalty_search: {zh: 罚则检索词, en: Search words for the penalty}
penalty: {zh: 罚则, en: Sets the penalty}
photo: {zh: 照片, en: Photo}
decision: {zh: 复核结论, en: Review}
decision/by: {zh: 复核人, en: Reviewer}
decision/reason: {zh: 理由, en: Reason}
decision/sentence: {zh: 意见, en: Opinion}
verdict=confirmed: {zh: 确认违法, en: confirmed}
verdict=not_confirmed: {zh: 未确认违法, en: not confirmed}
verdict=undetermined: {zh: 无法确定, en: undetermined}
inspect_photo/items: {zh: 核对项, en: Items}
inspect_photo/standards: {zh: 认定依据, en: Standards}
inspect_photo/cases: {zh: 相似案例, en: Similar cases}
inspect_photo/guide: {zh: 技能说明, en: "The skill's guide"}
inspect_photo/model: {zh: 视觉模型, en: Vision model}
inspect_photo/findings: {zh: 判读（未经核验）, en: "Findings, unverified"}
items/key: {zh: 代号, en: Key}
findings/key: {zh: 代号, en: Key}
findings/note: {zh: 模型所见, en: What the model saw}
finding=seen: {zh: 看到, en: seen}
finding=contradicted: {zh: 不成立, en: contradicted}
finding=not_visible: {zh: 看不出, en: not visible}
inspect_photo/withheld: {zh: 照片未发送, en: The photo was not sent}
