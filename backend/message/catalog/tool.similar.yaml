describe_photo:
  zh: 请视觉模型描述一张照片的道路环境、主体、物品、行为和空间关系，不作判断。同一张照片、同一个模型只描述一次。
  en: Has the vision model describe a photo's setting, actors, objects, behaviour and spatial relations, with no judgement, once for each picture and model.
similar_cases:
  zh: 按画面特征、描述、地点、时间和画面比对，在已复核的照片、案件台账和案例文档里查找相似案例，给出相似之处和各案的处理结果。
  en: Finds the reviewed photos, ledger rows and case documents that resemble a photo by features, words, place, time and look, with why each matches and how it was decided.
