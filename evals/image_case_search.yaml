# Searches from the sample's drawings, which have names and linked cases to go by.
labelled: model
expect:
  intents: [image_case_search]
  tools: [similar_cases]
cases:
  - id: stall
    ask: 以前有没有跟这张照片差不多的案子
    photos: [P001]
    shows: [摆摊]
  - id: trench
    ask: 帮我查查P002的相似案例
    shows: [挖]
  - id: sand
    ask: 检索与这张图相近的历史案件
    photos: [P003]
    shows: [堆放]
  - id: by-number
    ask: 照片3有类似的案例吗
    shows: [堆放]
  - id: described
    ask: 路边有人支棚子卖水果，找几个类似案例
    photos: [P001]
    shows: [水果]
  - id: maintenance
    ask: 找一下同类案例
    photos: [P004]
    shows: [养护]
  - id: no-verdict
    ask: 只要P001的类似案例，不用下结论
    shows: [摆摊]
    avoids: [判定为]
  - id: english
    ask: Find past cases similar to this photo
    photos: [P002]
    shows: [挖]
