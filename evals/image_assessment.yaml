# With no vision model the verdict is undetermined. With one, `seen` lists those that the drawing allows.
labelled: model
expect:
  intents: [image_assessment]
  verdict: undetermined
  tools: [find_standards]
cases:
  - id: stall
    ask: 看看这张照片里的行为违不违法
    photos: [P001]
    seen: [confirmed, undetermined]
    cites: [摆摊]
  - id: trench
    ask: P002能认定为擅自挖掘公路吗
    seen: [confirmed, undetermined]
    cites: [挖掘]
  - id: sand
    ask: 请对这张现场照片做个研判
    photos: [P003]
    seen: [confirmed, undetermined]
    cites: [堆放]
  - id: maintenance
    ask: 这是正常养护还是违法占路
    photos: [P004]
    seen: [not_confirmed, undetermined]
    cites: [养护]
  - id: pothole
    ask: 照片5里有违法行为吗
    seen: [not_confirmed, undetermined]
  - id: with-precedents
    ask: 参考以往案例判断一下这张图是否构成违法
    photos: [P003]
    seen: [confirmed, undetermined]
  - id: after-search
    before: [给P001找找相似案例]
    ask: 那这张图算违法吗
    seen: [confirmed, undetermined]
  - id: english
    ask: "Does this photo show a violation?"
    photos: [P002]
    seen: [confirmed, undetermined]
