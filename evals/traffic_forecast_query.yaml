# A forecast has no figure that is known beforehand, so these check its place, its horizon and when it declines.
labelled: model
expect:
  intents: [traffic_forecast_query]
  tools: [forecast_speed]
cases:
  - id: half-hour
    ask: S009半小时后车速大概多少
    says: [S009, "18:00"]
  - id: quarter-hour
    ask: 帮我预测一下S002未来15分钟的速度
    says: [S002, "17:45"]
  - id: hour
    ask: S014接下来一小时会不会堵
    says: [S014, "18:30"]
  - id: by-name
    ask: 预测棠溪路南段45分钟后的路况
    says: [S018, "18:15"]
  - id: network
    ask: 半小时后哪几个路段会最堵
    opens: ["30"]
  - id: open-event
    ask: S016未来30分钟拥堵风险高不高
    says: [S016, E038]
  - id: silent-detector
    ask: 预测S020未来30分钟的车速
    status: no_evidence
    says: [S020, "09:10"]
  - id: imported
    ask: 外部示例模型B对S008未来30分钟的预测是多少
    tools: [imported_forecasts]
    tables:
      - sql: select 预测速度 from 外部预测结果 where 路段编号 = 'S008' and 模型名称 = '外部示例模型B' and 预测时长 = 30 order by 时间 desc limit 1
        rows: [[19.7]]
  - id: english
    ask: Forecast the speed on S007 for the next 30 minutes
    says: [S007, "18:00"]
