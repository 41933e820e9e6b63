image-assessment: {zh: 照片研判, en: Photo assessment}
image-assessment_forbids:
  zh: 先查依据和案例，再请视觉模型判读；结论由程序得出；没有人工的许可核查和证据审核，不能确认违法。
  en: Standards and cases come before the vision model. Code derives the verdict, and confirms nothing without a person's checks of the permit and the evidence.
image-assessment_example: {zh: 判断P001是否存在擅自占用公路的问题, en: 判断P001是否存在擅自占用公路的问题}
tool_find_standards: {zh: 查认定依据和罚则, en: Find standards and penalties}
tool_latest_review: {zh: 读取复核记录, en: Read the latest review}
tool_inspect_photo: {zh: 逐项判读照片, en: Inspect the photo}
