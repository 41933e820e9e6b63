# The report must name the events of its day and region, and no others.
labelled: model
expect:
  intents: [traffic_daily_report]
  tools: [review_traffic]
cases:
  - id: today
    ask: 把今天的交通运行日报写出来
    shows: [E038, E035]
    avoids: [E033]
  - id: yesterday
    ask: 补一份昨天的路网运行日报
    shows: [E033, E034]
    avoids: [E038]
  - id: date
    ask: 生成7月13日的交通日报
    shows: [E019]
    avoids: [E038]
  - id: morning
    ask: 出个今天早高峰的运行简报
    shows: [E035]
    avoids: [E036]
  - id: region
    ask: R2区域7月22日交通运行日报
    shows: [E031]
    avoids: [E032]
  - id: evening
    ask: 7月18日晚高峰交通日报给我来一份
    shows: [E026]
  - id: english
    ask: "Write yesterday's traffic daily report"
    shows: [E033]
