# Values that traffic tables spell in Chinese or in English. The first word of each list is the one shown to a reader.
# Words are separated by spaces, and an underscore is a space. A value under kinds is a case of the term, not a name for it.
event:
  accident: {zh: 事故 交通事故 车祸, kinds: 追尾 碰撞 刮擦 剐蹭 侧翻, en: accident crash collision traffic_accident}
  breakdown: {zh: 车辆故障 抛锚 故障车 车辆抛锚, en: breakdown stalled_vehicle disabled_vehicle}
  roadwork: {zh: 施工 道路施工 占道施工 养护施工 施工作业 养护作业 修路, en: roadwork roadworks road_work construction}
  weather: {zh: 恶劣天气 天气 天气影响 气象 不良天气, kinds: 大雾 团雾 暴雨 降雨 降雪 大雪 结冰 积水 大风, en: weather bad_weather}
  illegal_parking: {zh: 违停 违法停车 违章停车 违规停车 乱停车, en: illegal_parking}
  signal_fault: {zh: 信号故障 信号灯故障 红绿灯故障 信号灯坏 红绿灯坏 信号机故障 信控故障, en: signal_fault signal_failure}
  high_demand: {zh: 大流量 高需求 流量过大 车流量大 需求过大 流量激增 高流量, en: high_demand}
  debris: {zh: 抛洒物 路面障碍 遗撒物 障碍物 散落物, en: debris obstruction hazard}
  control: {zh: 交通管制 管制 封路 封闭, en: closure traffic_control}
severity:
  low: {zh: 低 轻微 轻度 较轻 低级 低等 低等级 低级别 低严重度 低严重程度, en: low minor}
  medium: {zh: 中 中等 中度 中级 中等级 中级别 中严重度 中等严重 中等严重程度, en: medium moderate}
  high: {zh: 高 严重 重度 高级 高等级 高级别 高严重度 高严重程度 高严重性, en: high severe major serious}
status:
  open: {zh: 未处理 待处理 未处置 待处置 没处理 没有处理 还没处理 尚未处理 没人处理 还没处置 还未处理, en: open unhandled}
  processing: {zh: 处理中 处置中 正在处理 正在处置 在处理 在处置 还在处理 正在处理中, en: processing in_progress}
  resolved: {zh: 已解决 已处理 已处置 已结束 已办结 已完成 处理完毕 处置完毕 处理完 处置完 已处理完 已处理完毕 已关闭 已恢复 已经解决 已经处理, en: resolved closed cleared}
road:
  arterial: {zh: 主干路 主干道 干道, en: arterial}
  expressway: {zh: 快速路 城市快速路 快速道, en: expressway}
  collector: {zh: 次干路 次干道 集散道路 集散路, en: collector}
  ramp: {zh: 匝道, en: ramp}
  freeway: {zh: 高速公路 高速, en: freeway motorway}
  local: {zh: 支路, en: local}
truth:
  "yes": {zh: 是 有, en: yes true}
  "no": {zh: 否 无, en: no false}
unit:
  yuan: {zh: 元, en: yuan}
  vehicles: {zh: 辆, en: vehicles}
  hourly: {zh: 辆/小时 辆/时 辆每小时, en: veh/h}
  speed: {zh: 公里/小时 千米/小时 公里每小时, en: km/h}
