# Small talk calls no tool.
labelled: model
expect:
  intents: [general_chat]
  tools: []
cases:
  - id: hello
    ask: 下午好呀
  - id: who
    ask: 你是干什么用的
  - id: abilities
    ask: 你都能帮我做哪些事
  - id: thanks
    ask: 好的，多谢了
  - id: bye
    ask: 先这样，再见
  - id: how
    ask: 头一回用，该从哪儿下手
  - id: english
    ask: "Hi, what can you help me with?"
  - id: there
    ask: 有人在吗
