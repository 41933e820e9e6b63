flag_repair: {zh: 先备份，再重建损坏的索引, en: "Back up, then rebuild damaged indexes"}
backed_up:
  zh: 已备份到 {0}（{1} MB）。备份含有当事人信息的原文，请妥善保管。
  en: Backed up to {0} ({1} MB). It holds personal data in clear; keep it safe.
restored: {zh: 已恢复。, en: Restored.}
restored_kept: {zh: "已恢复。原有内容保存在 {0}。", en: "Restored. What was there is kept in {0}."}

sound: {zh: 正常, en: ok}
absent: {zh: 未设置, en: not set}
faulty: {zh: 有问题, en: FAULT}
line: {zh: "[{0}] {1}：{2}", en: "[{0}] {1}: {2}"}
remedy: {zh: "    处理办法：{0}", en: "    Remedy: {0}"}

workspace: {zh: 工作区, en: Workspace}
cannot_open:
  zh: 文件损坏或丢失时，运行 luzheng restore 备份文件；损坏的文件会另存，不会被覆盖。自动备份在工作区的 backups 文件夹里。
  en: If a file is damaged or lost, run luzheng restore FILE. The damaged one is set aside, not overwritten. Automatic backups are in the workspace's backups folder.
file: {zh: "数据库 {0}", en: "Database {0}"}
whole: {zh: 完好。, en: Whole.}
damaged: {zh: 已损坏。, en: Damaged.}
repair:
  zh: 点“修复”或运行 luzheng doctor --repair。只是索引损坏时可以重建，数据不受影响。
  en: Press Repair, or run luzheng doctor --repair. If only indexes are damaged, they are rebuilt and no data is lost.
repaired: {zh: 索引已重建，现在完好。修复前的文件在 backups 文件夹里。, en: Its indexes were rebuilt and it is whole. The file as it was is in the backups folder.}
restore: {zh: 点“从备份恢复”或运行 luzheng restore 备份文件。, en: "Press Restore, or run luzheng restore FILE."}
originals: {zh: 原始文件, en: Original files}
originals_intact: {zh: 都与保存时的 SHA-256 一致。, en: Each still has its SHA-256.}
originals_spoiled: {zh: "有 {0} 个与保存时不一致，如 {1}。", en: "{0} differ from what was kept, such as {1}."}

without_chat:
  zh: 查询、法规、研判和报告照常可用；读不懂的问法会反问。
  en: Queries, law, analyses and reports all work. A question that is not understood is asked back.
without_vision: {zh: 图片研判由人工勾选清单，扫描件读不了。, en: "Photos are assessed by ticking a checklist, and scans cannot be read."}
without_embedding: {zh: 法规按字词检索。, en: The law is searched by its words.}
set_model: {zh: 需要时在“设置”页填写。, en: "Set one in Settings, if you want it."}
mend_model: {zh: 在“设置”页核对地址、模型名和密钥，并确认模型服务已启动。, en: "Check its address, name and key in Settings, and that its server is running."}
trial_failed: {zh: "{0}：{1}", en: "{0}: {1}"}
model_works: {zh: "{0}（{1}）可用。", en: "{0} at {1} works."}

sumo: {zh: SUMO 仿真, en: SUMO}
sumo_found: {zh: 已安装。, en: Installed.}
sumo_absent: {zh: 信号建议和排队估算照常给出，但没有仿真验证。, en: "Signal advice and queue estimates are given, but not simulated."}
