# The causes are those that the sample's world was given: see docs/sample.md and its events.
labelled: model
expect:
  intents: [congestion_diagnosis]
  tools: [diagnose_congestion]
cases:
  - id: crash
    ask: S016怎么堵成这样了
    opens: [E038]
  - id: queue-behind-crash
    ask: 分析一下S015现在拥堵的原因
    opens: [S016]
  - id: signal
    ask: 青禾大街西段晚高峰堵车是什么原因
    opens: [信号]
  - id: lane-drop
    ask: S009昨天晚高峰为啥堵
    shows: [车道减少]
    avoids: [E038]
  - id: stuck-detector
    ask: S005现在为什么显示拥堵
    opens: [检测器]
  - id: past-crash
    ask: 7月22日上午S007拥堵是什么造成的
    opens: [E031]
  - id: roadworks
    ask: 7月15日S015为什么会堵
    opens: [E022]
  - id: rain
    ask: 7月13日早高峰S008拥堵的原因
    says: [E019]
  - id: signal-fault
    ask: 7月1日早上S002堵车的原因是什么
    opens: [E004]
  - id: this-morning
    ask: 今天早高峰S003为何拥堵
    opens: [E035]
  - id: worst-in-region
    ask: R3现在为什么这么堵
    says: [E038]
    tools: [query_data, diagnose_congestion]
  - id: english
    ask: "Why is S016 so slow right now?"
    opens: [E038]
