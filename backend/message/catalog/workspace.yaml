newer:
  zh: 工作区 {0} 由更新版本的路证创建（{1} 的格式为第 {2} 版，本程序只能读到第 {3} 版）。请升级路证；工作区没有被改动。
  en: The workspace {0} was made by a newer Luzheng ({1} has format {2}; this program reads up to {3}). Upgrade Luzheng; the workspace was not touched.
folder:
  zh: 无法使用工作区文件夹 {0}，请确认它是文件夹且可以写入。
  en: The workspace folder {0} cannot be used. Check that it is a folder and can be written to.
database:
  zh: 无法打开工作区文件 {0}：文件已损坏、没有权限，或不是路证的数据库。文件没有被改动。
  en: The workspace file {0} cannot be opened. It is damaged, not readable, or not a Luzheng database. It was not touched.
busy:
  zh: 另一个导入或修改正在写入这个工作区，请等它结束后再试。
  en: Another import or change is writing to this workspace. Try again when it has finished.
