review_traffic:
  zh: 汇总一天或者一个时段的路况：均值与平日的对比、高峰、拥堵路段、事件和检测器故障。
  en: Sums up a day or some hours of it, with its means against the usual, its peaks, jams, events and faulty detectors.
