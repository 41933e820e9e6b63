# Advice on retiming. It is always a proposal.
labelled: model
expect:
  intents: [signal_optimization]
  tools: [analyse_signal]
cases:
  - id: junction
    ask: I001晚高峰排队太长，配时怎么优化
    says: [I001, "140"]
  - id: by-name
    ask: 给青禾映荷路口提点信号配时建议
    says: [I002]
  - id: well-timed
    ask: I004的配时还有优化空间吗
    opens: [I004, 保持现状]
  - id: coarse
    ask: I003信控方案有什么改进建议
    says: [I003]
  - id: by-segment
    ask: S019路口的红绿灯该怎么调比较好
    says: [I005]
  - id: what-if-cycle
    ask: 假如I001周期缩短到110秒，延误会怎么变
    says: [I001, "110"]
  - id: what-if-green
    ask: 如果I004南北直行绿灯多给4秒会怎么样
    says: [I004]
  - id: morning
    ask: I002早高峰的信号配时优化方案
    says: [I002]
