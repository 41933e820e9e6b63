until: {zh: "{0}（读数到 {1}）", en: "On {0}, with readings to {1}"}
at: {zh: "按 {0} 的最新读数", en: "At the latest reading, {0}"}
during: {zh: "{0} 的 {1} 至 {2}（读数到 {3}）", en: "On {0} from {1} to {2}, with readings to {3}"}
one_sound: {zh: "{0}，{1} 的检测器**没有发现**卡死或中断。", en: "{0}, the detector of {1} was **neither stuck nor silent**."}
one_faulty: {zh: "{0}，检测器**有异常**：{1}。", en: "{0}, the detector was **at fault**: {1}."}
all_sound: {zh: "{0}，{1} 个检测器都**没有发现**卡死或中断。", en: "{0}, **none** of the {1} detectors was stuck or silent."}
some_faulty: {zh: "{0}，{1} 个检测器中 **{2}** 个有异常：{3}。", en: "{0}, **{2}** of {1} detectors had a fault: {3}."}
stuck: {zh: "{0} 在 {1} 至 {2} 读数不变", en: "{0} repeated one reading from {1} to {2}"}
stuck_since: {zh: "{0} 从 {1} 起读数一直不变", en: "{0} kept repeating one reading from {1} on"}
silent: {zh: "{0} 在 {1} 至 {2} 没有读数", en: "{0} sent nothing from {1} to {2}"}
silent_since: {zh: "{0} 从 {1} 起没有读数", en: "{0} sent nothing from {1} on"}
more: {zh: "其余 {0} 次见表", en: "the table has {0} more"}
and: {zh: "{0}；{1}", en: "{0}; {1}"}
method:
  zh: "只查了两种异常：同一读数重复 {0} 分钟以上，和别的检测器都有读数而它没有。读数偏高或偏低查不出来，是设备还是传输的问题也需现场核实。"
  en: "Two faults are looked for: one reading repeated for {0} minutes or more, and none sent while others report. Readings that are merely off are not found, and only a visit tells a device's fault from a link's."
no_readings: {zh: 所问的时间里没有任何检测器的读数，无法判断。请先导入这段时间的数据。, en: "No detector has a reading for that time, so none can be judged. Import its data first."}
never_heard: {zh: "到 {0} 为止，所问的路段从未有过读数，可能没有装检测器。", en: "Up to {0} the segments asked about never had a reading, and may have no detector."}
some_never_heard: {zh: "另有 {0} 个路段从未有过读数，没有计入。", en: "{0} more segment(s) never had a reading, and are left out."}
title: {zh: 检测器异常, en: Detector faults}
segment: {zh: 路段, en: Segment}
name: {zh: 名称, en: Name}
fault: {zh: 异常, en: Fault}
from: {zh: 起, en: From}
to: {zh: 止, en: To}
state: {zh: 状态, en: State}
is_stuck: {zh: 读数卡死, en: Stuck}
is_silent: {zh: 没有读数, en: Silent}
ongoing: {zh: 到最后的读数仍未恢复, en: Not over by the last reading}
over: {zh: 已结束, en: Over}
