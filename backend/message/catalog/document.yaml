empty: {zh: "{0} 里没有正文。", en: "{0} has no text."}
scan:
  zh: "{0} 是扫描件：{1} 页都是图片，没有可读取的文字，未导入。在“设置”里配置视觉模型后即可识别；也可以改用带文字的版本。"
  en: "{0} is a scan: none of its {1} page(s) has text, so it was not imported. A vision model, set in Settings, would read it. Or use a version with text."
scan_unread:
  zh: "{0} 是扫描件，视觉模型未能读出其中的文字：{1}"
  en: "{0} is a scan, and the vision model could not read it: {1}"
nothing_read: {zh: "模型没有返回文字。", en: "It returned no text."}
pictures:
  zh: "{0} 里只有图片，没有文字。请另存为 PDF，由视觉模型识别；或改用带文字的版本。"
  en: "{0} has pictures and no text. Save it as a PDF for a vision model to read, or use a version with text."
damaged:
  zh: "{0} 已损坏或不完整。请重新下载或复制。"
  en: "{0} is damaged or incomplete. Download or copy it again."
encrypted:
  zh: "{0} 设有打开密码或已加密。请去掉密码，另存一份后再导入。"
  en: "{0} is encrypted or protected by a password. Save a copy without it and import that."
old_format:
  zh: "{0} 是旧版或其他格式的文档（.doc、.wps、.rtf、.odt、.ofd、网页），无法直接读取。请用 Word 或 WPS 打开，另存为 .docx 后再导入。"
  en: "{0} is in an old or other format (.doc, .wps, .rtf, .odt, .ofd, a web page) that cannot be read. Open it in Word or WPS and save as .docx."
unsupported:
  zh: "{0} 不是可以读取的文档。知识库支持 Markdown、TXT、DOCX 和 PDF。"
  en: "{0} is not a document that can be read. The knowledge base takes Markdown, text, DOCX and PDF."
charset:
  zh: "{0} 含有无法解码的内容：文件已损坏，或编码不是 UTF-8、UTF-16、GBK、Big5。请另存为 UTF-8 文本。"
  en: "{0} has content that cannot be decoded. It is damaged, or not in UTF-8, UTF-16, GBK or Big5. Save it as UTF-8 text."
pdf_engine: {zh: "无法启动 PDF 读取组件：{0}", en: "The PDF reader could not start: {0}"}

too_large: {zh: "{0} 超过 {1} MB 的上限。请拆分后分别导入。", en: "{0} is over the limit of {1} MB. Split it and import the parts."}
too_large_expanded:
  zh: "{0} 的正文解压后超过 {1} MB 的上限。请拆分后分别导入。"
  en: "The text of {0} expands beyond the limit of {1} MB. Split it and import the parts."
too_many_pages:
  zh: "{0} 有 {1} 页，超过 {2} 页的上限。请拆分后分别导入。"
  en: "{0} has {1} pages, over the limit of {2}. Split it and import the parts."

front_matter:
  zh: "{0} 开头两行 --- 之间的 YAML 有误，或缺少结尾的 ---：{1}"
  en: "The YAML between the --- lines at the top of {0} is wrong, or its closing --- is missing: {1}"
type:
  zh: "{0} 开头的 type 是“{1}”，应为 standard、case、guide 或 template。"
  en: "The type at the top of {0} is “{1}”. It must be standard, case, guide or template."
effective:
  zh: "{0} 开头的 effective 是“{1}”，应为 2026-05-01 这样的日期。"
  en: "The effective date at the top of {0} is “{1}”. Write a date such as 2026-05-01."
