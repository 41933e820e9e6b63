features: {zh: 画面特征, en: "Features"}
setting: {zh: 道路环境, en: "Setting"}
actors: {zh: 主体, en: "Actors"}
objects: {zh: 物品, en: "Objects"}
behaviour: {zh: 行为, en: "Behaviour"}
relations: {zh: 空间关系, en: "Relations"}
describe_photo/guide: {zh: 技能指南, en: "Guide"}
describe_photo/dropped: {zh: 未采用的描述, en: "Phrases left out"}
similar_cases/words: {zh: 提问中的描述, en: "Words"}
similar_cases/limits: {zh: 检索范围, en: "Limits"}
limits/rows: {zh: 查阅的台账条数, en: "Ledger rows read"}
limits/metres: {zh: 算作同一地点的距离（米）, en: "Metres that count as near"}
clues: {zh: 检索依据, en: "Searched by"}
precedents: {zh: 相似案例, en: "Similar cases"}
precedents/source: {zh: 来源, en: "Source"}
source=review: {zh: 已复核照片, en: "reviewed photo"}
source=ledger: {zh: 案件台账, en: "ledger"}
source=document: {zh: 案例文档, en: "case document"}
precedents/title: {zh: 案例, en: "Case"}
precedents/why: {zh: 相似之处, en: "Why it matches"}
decided: {zh: 处理结果, en: "How it was decided"}
citations: {zh: 引用, en: "Citations"}
reused: {zh: 其他案件里几乎相同的照片, en: "Almost the same, in other cases"}
reused/distance: {zh: 画面差异（位）, en: "Bits that differ"}
sha256: {zh: 文件校验值, en: "Checksum"}
width: {zh: 宽度, en: "Width"}
height: {zh: 高度, en: "Height"}
taken: {zh: 拍摄时间, en: "Taken"}
position: {zh: 位置, en: "Position"}
latitude: {zh: 纬度, en: "Latitude"}
longitude: {zh: 经度, en: "Longitude"}
case: {zh: 关联案件, en: "Linked case"}
drawn: {zh: 示意图, en: "Drawn"}
case_type: {zh: 关联案件的类型, en: "Type of the linked case"}
invented: {zh: 虚构的教学案例, en: "An invented teaching case"}
