photo: {zh: 现场照片：添加、研判、复核和导出证据包, en: "Site photos: add, assess, review and pack"}
photo_add: {zh: 添加图片或文件夹；不带参数时继续上次中断的添加, en: "Add pictures or folders; with none, resume a drop that was stopped"}
photo_list: {zh: 列出照片, en: List photos}
photo_assess: {zh: 研判照片；不带编号时研判全部待研判的照片, en: "Assess photos; with no id, all that wait"}
photo_show: {zh: 显示一张照片的核查清单和复核记录, en: Show a photo's checklist and reviews}
photo_link: {zh: 把照片关联到台账中的案件；不带案件编号时取消关联, en: "Link a photo to a case of the ledger; with no case, unlink it"}
photo_review: {zh: 在初步意见上勾选并署名复核，结论由规则得出, en: Tick the proposed checklist under your name; the rule gives the verdict}
photo_pack: {zh: 导出证据包（ZIP）, en: Export an evidence pack (ZIP)}
flag_photo_case: {zh: 同时关联到这个案件编号, en: also link them to the case of this number}
flag_unreviewed: {zh: 只列出未复核的, en: only those not yet reviewed}
flag_photo_offset: {zh: 跳过前面的若干张, en: skip so many}
flag_photo_limit: {zh: 列出的张数，默认 60，最多 500, en: "how many to list: 60, or up to 500"}
flag_reviewer: {zh: 复核人姓名, en: the reviewer's name}
flag_reason: {zh: 复核理由, en: the reason}
flag_act: {zh: 涉嫌的行为，代码见 photo show, en: "the suspected act, by its key in photo show"}
flag_seen: {zh: 已查实的要件，以逗号分隔, en: "elements that are established, with commas"}
flag_contradicted: {zh: 与事实不符的要件, en: elements that are contradicted}
flag_not_visible: {zh: 无法判断的要件, en: elements that cannot be told}
flag_permit: {zh: 许可核查的结果：absent（无许可）或 verified（有许可）, en: "what the permit records show: absent or verified"}
flag_checked: {zh: 已通过的证据审查项, en: evidence checks that have passed}
flag_device: {zh: 照片由电子技术监控设备拍摄, en: a monitoring device took the photo}
flag_pack_out: {zh: 保存到这个文件, en: save to this file}
flag_pack_by: {zh: 导出人姓名, en: who exports it}
flag_unmasked: {zh: 还原文字中的个人信息；须同时给出 --by，并记入日志, en: "give personal values back in the text; needs --by, and goes into the journal"}
ticked_twice: {zh: "要件 {0} 被勾选成了两种结果。", en: "Element {0} is ticked in two ways."}
photos_added: {zh: "共 {0} 张照片；重复的文件 {1} 个，未能读取 {2} 个，略过非图片文件 {3} 个。", en: "Photos: {0}. Files already there: {1}; unreadable: {2}; not pictures: {3}."}
photos_assessed: {zh: "已研判 {0} 张，未完成 {1} 张。", en: "Assessed: {0}. Failed: {1}."}
photos_listed: {zh: "列出 {0} 张，共 {1} 张。", en: "{0} of {1} listed."}
photos_arriving: {zh: "还有 {0} 个文件未读取，运行 luzheng photo add 继续。", en: "{0} files have not been read yet; luzheng photo add resumes."}
photo_waiting: {zh: 待研判, en: not assessed}
photo_assessed: {zh: "{0}（待复核）", en: "{0} (not reviewed)"}
photo_reviewed: {zh: "{0}（{1}已复核）", en: "{0} (reviewed by {1})"}
photo_review_line: {zh: "{0} {1}复核：{2}。理由：{3}", en: "{0}, reviewed by {1}: {2}. Reason: {3}"}
photo_legend: {zh: "[+] 已查实  [-] 与事实不符  [?] 尚不能判断", en: "[+] established  [-] contradicted  [?] not known"}
photo_checks: {zh: 证据审查, en: Evidence checks}
photo_packed: {zh: "已保存到 {0}。其中的照片原件含人脸、车牌和元数据。", en: "Saved to {0}. Its originals hold faces, plates and metadata."}
