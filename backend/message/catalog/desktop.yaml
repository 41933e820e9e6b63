title: {zh: 路证, en: Luzheng}
absent:
  zh: 这个程序编译时没有带上窗口。请用 luzheng serve 在浏览器中使用，或用 go run ./build run 重新编译。
  en: This program was built without its window. Use luzheng serve and a browser, or build again with go run ./build run.
pick: {zh: 选择要导入的文件, en: Choose files to import}
pick_folder: {zh: 选择存放法规或照片的文件夹, en: Choose a folder of regulations or photos}
pick_backup: {zh: 选择要恢复的备份, en: Choose a backup to restore}
backups: {zh: 路证备份（ZIP）, en: Luzheng backups (ZIP)}
importable: {zh: 表格、文档和照片, en: "Tables, documents and photos"}
pictures: {zh: 照片（JPEG、PNG、WebP、HEIC）, en: "Photos (JPEG, PNG, WebP, HEIC)"}
documents: {zh: 文档（Word、PDF、Markdown、文本）, en: "Documents (Word, PDF, Markdown, text)"}
all_files: {zh: 所有文件, en: All files}
save: {zh: 保存文件, en: Save file}
exists:
  zh: "{0} 已经存在，没有被覆盖。要替换它，请在保存时写上完整的文件名。"
  en: "{0} already exists and was not overwritten. To replace it, give its whole name when you save."
unsaved:
  zh: 无法保存到 {0}。如果它正在 WPS 或 Excel 中打开，请先关闭；或者换一个文件夹。
  en: Cannot save to {0}. If it is open in WPS or Excel, close it first, or choose another folder.
