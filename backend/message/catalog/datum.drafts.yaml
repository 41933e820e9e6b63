# The review of a day's traffic.
peaks: {zh: 高峰, en: Peaks}
covers: {zh: 数据覆盖, en: Data covers}
whole: {zh: 整个时段, en: The whole time}
first: {zh: 最早, en: First}
last: {zh: 最晚, en: Last}
course: {zh: 随时间的变化, en: Course}
graded: {zh: 可分级的路段数, en: Segments graded}
estimated: {zh: 自由流速度为估算的路段数, en: Segments with an estimated free flow}
step_seconds: {zh: 读数间隔（秒）, en: Seconds between readings}
usual_days: {zh: 同类日期的天数, en: Comparable days}
ranked_by: {zh: 排名依据, en: Ranked by}
ranked_by=congestion: {zh: 拥堵指数, en: congestion index}
ranked_by=share: {zh: 速度与自由流速度之比, en: speed against free flow}
ranked_by=flow: {zh: 流量, en: flow}
lowest: {zh: 最慢一刻钟的速度, en: Speed of the slowest quarter of an hour}
unusual: {zh: 与平日差别最大, en: Furthest from its usual}
slowest: {zh: 目前最慢的路段, en: Slowest segments now}
faults: {zh: 检测器异常, en: Detector faults}
faulty: {zh: 检测器异常的路段数, en: Segments with faulty detectors}
stuck: {zh: 读数不变, en: Stuck}
events/resolved: {zh: 已处置完毕, en: Resolved}
events/processing: {zh: 正在处置, en: In progress}
events/open: {zh: 尚未处置, en: Open}
events/earlier: {zh: 此前发生且尚未处置完毕, en: Unresolved from earlier}
