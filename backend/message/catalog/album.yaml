not_found: {zh: "没有编号为 {0} 的照片。", en: "There is no photo {0}."}
reviewed: {zh: "照片 {0} 已有复核记录，属于证据，不能删除。", en: "Photo {0} has been reviewed, so it is evidence and cannot be removed."}
original_lost:
  zh: 照片 {0} 的原件已丢失或被改动，与登记的 SHA-256 不符。重新添加同一个文件即可恢复。
  en: The original of photo {0} is lost or has changed, and does not match its SHA-256. Add the same file again to restore it.
not_erased: {zh: "照片 {0} 已移除，但文件 {1} 未能删除，请手动删除。", en: "Photo {0} is removed, but the file {1} could not be deleted. Delete it by hand."}
cannot_keep: {zh: 照片未能写入工作区。请检查磁盘空间和文件夹权限。, en: The photo could not be written to the workspace. Check the disk's space and the folder's permissions.}
no_file: {zh: 找不到这个文件，它可能已被移动或删除。, en: The file is not there. It may have been moved or deleted.}
unreadable: {zh: 无法读取这个文件。请确认它是图片文件，且有读取权限。, en: The file cannot be read. Check that it is a picture and that you may read it.}
too_many: {zh: "一次最多添加 {0} 张照片。请选择小一些的文件夹。", en: "At most {0} photos can be added at once. Pick a smaller folder."}
no_pictures: {zh: 没有找到图片。支持 JPEG、PNG、WebP、HEIC、GIF、BMP 和 TIFF。, en: "No picture was found. JPEG, PNG, WebP, HEIC, GIF, BMP and TIFF can be read."}
file_fault: {zh: "{0}：{1}", en: "{0}: {1}"}
pasted: {zh: 粘贴的图片, en: Pasted picture}
adding: {zh: 正在读取照片, en: Reading photos}
assessing: {zh: "正在研判第 {0} 张，共 {1} 张", en: "Assessing {0} of {1}"}
question: {zh: 判断这张照片是否违法, en: Assess whether this photo shows a violation}
model_failed: {zh: "{0}可以稍后重试，或直接勾选核查清单。", en: "{0} Try again later, or tick the checklist yourself."}
run_failed: {zh: "研判没有完成：{0}", en: "The assessment was not completed: {0}"}
gave_up:
  zh: 连续 {0} 张照片研判失败，已暂停。排除原因后，可以从中断处继续。
  en: "{0} photos in a row could not be assessed, so the queue has paused. Mend the cause, then resume."
not_assessed: {zh: "照片 {0} 还没有研判。请先研判。", en: "Photo {0} has not been assessed. Assess it first."}
other_run: {zh: "运行记录 {1} 中没有照片 {0} 的研判。", en: "Run {1} has no assessment of photo {0}."}
needs_name: {zh: 请填写复核人姓名。, en: Give the reviewer's name.}
needs_reason: {zh: 请填写复核理由。, en: Give a reason for the review.}
too_long: {zh: "姓名最多 {0} 个字，理由最多 {1} 个字。", en: "A name may have {0} characters, and a reason {1}."}
no_ledger: {zh: 还没有带案件编号的案件台账。请先导入台账，再关联案件。, en: There is no case ledger with case numbers yet. Import one before linking.}
no_case: {zh: "台账中没有编号为“{0}”的案件。", en: "The ledger has no case numbered “{0}”."}
linked: {zh: "关联案件 {0}", en: "Linked to case {0}"}
unlinked: {zh: "取消关联案件 {0}", en: "Unlinked from case {0}"}
notice:
  zh: 照片和扫描页将发送到视觉模型服务 {0}（{1}）。发送的是缩小后的副本，不含拍摄时间、位置等元数据，但画面中的人脸、车牌和文字不会遮挡，会一并发送。
  en: Photos and scanned pages will go to the vision endpoint {0} ({1}). A reduced copy is sent, without its time, position or other metadata, but the faces, plates and writing in it are not hidden and go with it.
notice_outdated: {zh: 视觉模型的地址已经改变。请重新确认。, en: The vision endpoint has changed. Confirm again.}
