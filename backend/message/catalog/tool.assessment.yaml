find_standards:
  zh: 为每种行为取认定依据和罚则：按条号取现行条文，没有时按词检索。
  en: Finds the standards and penalties of each act, by article in the version in force, or else by a search.
latest_review:
  zh: 读取一张照片最近一次复核的结论、复核人和理由。
  en: Returns the verdict, the reviewer and the reason of a photo's latest review.
inspect_photo:
  zh: 请视觉模型对照核对项看一张照片，逐项报告看到、不成立或看不出。不给结论。
  en: Has the vision model report each item as seen, contradicted or not visible in a photo. It gives no verdict.
