inner: {zh: 路证工作区, en: Luzheng workspace}
relative: {zh: 请填写文件夹的完整路径。, en: Give the folder's whole path.}
unrelated:
  zh: "{0} 里已有其他文件，不是路证的工作区。可以在其中新建一个“{1}”文件夹来存放，原有的文件不会被改动，也不会被导入。"
  en: "{0} has other files, and is not a Luzheng workspace. A new folder in it, “{1}”, can hold one. The files that are there are neither changed nor imported."
gone:
  zh: 在 {0} 找不到工作区。文件夹可能被移走了，或者它所在的 U 盘、移动硬盘没有接上。
  en: The workspace at {0} cannot be found. The folder may have been moved, or its drive may not be connected.
in_use: {zh: 这是正在使用的工作区，请先打开另一个。, en: This workspace is in use. Open another first.}
unsaved: {zh: "无法写入 {0}，列表没有改动。", en: "{0} cannot be written, so the list is unchanged."}
damaged: {zh: "工作区文件 {0} 已损坏，路证没有改动它。", en: "The workspace file {0} is damaged. It was not touched."}
