# Entries in the action log, which in a run is the scratch copy's.
labelled: model
expect:
  intents: [action_record]
  tools: [record_action]
cases:
  - id: plain
    ask: 记录E037树枝已清理完毕
    says: [E037, 树枝已清理完毕]
  - id: colloquial
    ask: 帮我记一笔：E039大巴已劝离
    says: [E039, 大巴已劝离]
  - id: register
    ask: 登记一下，E038拖车已到现场
    says: [E038, 拖车已到现场]
  - id: at-the-end
    ask: E010围挡已加装警示灯，记录一下
    says: [E010, 围挡已加装警示灯]
  - id: with-figure
    ask: 给E036添加处置记录：拖车用时12分钟
    says: [E036, "12"]
  - id: read-back
    before: [记录E034钢管已移交路政]
    ask: E034都有哪些处置记录
    shows: [钢管已移交路政]
    tools: [list_actions]
  - id: of-that-event
    before: [E033的详细情况]
    ask: 记录一下已通知保险公司
    says: [E033, 已通知保险公司]
