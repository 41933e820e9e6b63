name: {zh: "{0}-证据包.zip", en: "{0}-evidence.zip"}
unmasked_name: {zh: "{0}-证据包-未脱敏.zip", en: "{0}-evidence-unmasked.zip"}
assessment_name: {zh: "{0}-研判意见.docx", en: "{0}-assessment.docx"}
needs_name: {zh: 导出未脱敏的证据包须填写导出人姓名，这次导出会记入日志。, en: "An unmasked pack needs the name of who exports it, and goes into the journal."}
too_large: {zh: "证据包超过 {0} MB。请取消关联该案件中无关的照片后再试。", en: "The pack would be over {0} MB. Unlink the photos that the case does not need, and try again."}
unmasked_export: {zh: "导出未脱敏的证据包（SHA-256：{0}）", en: "Exported an unmasked evidence pack (SHA-256 {0})"}
title: {zh: 现场照片证据包, en: Evidence pack of site photos}
made: {zh: "生成时间：{0}", en: "Made: {0}"}
by: {zh: "导出人：{0}", en: "Exported by: {0}"}
case: {zh: "关联案件：{0}（包含关联到该案件的全部照片）", en: "Case: {0} (every photo linked to it is here)"}
originals:
  zh: 注意：照片原件未作任何处理，其中的人脸、车牌清晰可见，并带有拍摄时间、GPS 位置、设备型号等元数据。研判意见中的照片副本不含元数据，但同样没有遮挡人脸和车牌。请按含个人信息的案卷材料保管和传递。
  en: "Note: the originals are untouched. They show faces and plates, and hold metadata such as the time, GPS position and camera. The copy in the assessment has no metadata, but hides no face or plate either. Keep and pass on this pack as a case file with personal data."
masked:
  zh: 文字已脱敏：姓名、电话、身份证号和车牌号以代号表示，如“当事人#417”。台账中没有、前面也没有称谓的姓名可能未被识别。复核人和导出人的姓名不脱敏。
  en: "The text is masked: names, phones, identity numbers and plates are tokens such as 当事人#417. A name that no ledger has and no label announces may have passed. Reviewers and the exporter are named."
unmasked:
  zh: 文字未脱敏：由{0}导出，已记入日志。编号为 0 的代号没有保存原值，无法还原。参考案例涉及他人，运行记录须保持原样，二者仍使用代号。
  en: "The text is unmasked. {0} exported it, which is in the journal. A token numbered 0 has no stored value, and stays. Other cases, and the traces, keep their tokens."
line: {zh: "{0}（{1}）：{2}\n  原件 SHA-256：{3}", en: "{0} ({1}): {2}\n  Original's SHA-256: {3}"}
not_assessed: {zh: 尚未研判。, en: Not assessed.}
draft: {zh: "{0}。草稿，待人工复核。", en: "{0}. A draft, not yet reviewed."}
reviewed: {zh: "{0}。复核人：{1}，{2}。", en: "{0}. Reviewed by {1}, {2}."}
drawn: {zh: "{0}这是绘制的示例图，不是照片。", en: "{0} This is a drawn sample, not a photograph."}
pruned: {zh: "{0}运行记录 {1} 已被清理，未能收入。", en: "{0} The trace {1} had been deleted, and is not here."}
files:
  zh: |-
    每张照片一个文件夹，其中：
      original.*       照片原件，与添加时逐字节相同
      photo.json       文件名、拍摄时间、位置，以及关联案件和导出的日志
      assessment.docx  研判意见
      assessment.json  核查清单和结论，以及复核前的初步意见
      reviews.json     历次复核记录，以最后一次为准
      sources.txt      所依据条文的原文和参考案例
      trace-*.json     研判的运行记录，包括每一次检索和模型调用
    尚未研判的照片只有前两项。拍摄时间和位置读自文件的元数据，可以被修改，须另行核实。
  en: |-
    Each photo has a folder:
      original.*       the file, byte for byte as it was added
      photo.json       its name, time and position, and the journal of its links and exports
      assessment.docx  the assessment
      assessment.json  the checklist and conclusion, and what was proposed before review
      reviews.json     every review; the last one stands
      sources.txt      the passages relied on, word for word, and the cases referred to
      trace-*.json     the run, with every search and model call
    A photo that has not been assessed has only the first two. Time and position come from metadata, which can be edited; verify them.
verify:
  zh: |-
    SHA256SUMS 列出其余每个文件的 SHA-256。解压后在本文件夹中校验：
      Linux：sha256sum -c SHA256SUMS
      Windows：certutil -hashfile 文件名 SHA256，再与 SHA256SUMS 中的值比对
    哈希值只能证明文件与清单一致，不是电子签名，也不是可信时间戳。
  en: |-
    SHA256SUMS has the SHA-256 of every other file. Unpack, and in this folder run:
      Linux: sha256sum -c SHA256SUMS
      Windows: certutil -hashfile FILE SHA256, and compare with SHA256SUMS
    Hashes show that the files match the list. They are neither a signature nor a trusted timestamp.
standards: {zh: 一、依据（研判时知识库中的原文）, en: 1. Passages (as the knowledge base had them)}
no_standards: {zh: 没有与涉嫌行为对应的条文。, en: There is no passage on a suspected act.}
standard: {zh: "《{0}》{1}\n{2}", en: "{0}, {1}\n{2}"}
guide: {zh: "《{0}》{1}（程序自带的工作指引，不是法律依据）\n{2}", en: "{0}, {1} (a guide that ships with the program, not law)\n{2}"}
precedents: {zh: 二、参考案例（仅供参考，不是认定依据）, en: "2. Earlier cases (for reference, not grounds)"}
precedent: {zh: "{0}\n{1}\n相似之处：{2}\n处理结果：{3}", en: "{0}\n{1}\nAlike in: {2}\nDecided: {3}"}
