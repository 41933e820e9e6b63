check_detectors:
  zh: 检查所查时段和路段的检测器，找出读数卡死的和没有上报的。
  en: Checks the detectors of the period and segments asked about, for those that are stuck or have not reported.
