tool_describe_photo: {zh: 描述照片, en: Describe the photo}
tool_similar_cases: {zh: 查找相似案例, en: Find similar cases}
image-case-search: {zh: 相似案例检索, en: Similar cases}
image-case-search_forbids:
  zh: 只描述和检索，不认定是否违法；描述里不得有法条和估计的数字；被否定的特征不参与匹配。
  en: It describes and retrieves, and gives no verdict. A description holds no article or estimated figure, and a denied feature never matches.
image-case-search_example: {zh: 查找与 P001 类似的历史案例, en: Find cases similar to P001}
