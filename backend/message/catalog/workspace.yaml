newer:
  zh: 工作区 {0} 由更新版本的路证创建（{1} 的格式为第 {2} 版，本程序只能读到第 {3} 版）。请升级路证；工作区没有被改动。
  en: The workspace {0} was made by a newer Luzheng ({1} has format {2}; this program reads up to {3}). Upgrade Luzheng; the workspace was not touched.
folder:
  zh: 无法使用工作区文件夹 {0}，请确认它是文件夹且可以写入。
  en: The workspace folder {0} cannot be used. Check that it is a folder and can be written to.
busy:
  zh: 另一个导入或修改正在写入这个工作区，请等它结束后再试。
  en: Another import or change is writing to this workspace. Try again when it has finished.
database:
  zh: 工作区文件 {0} 已损坏，文件没有被改动。请在“设置 → 工作区”中体检（或运行 luzheng doctor），按提示修复或从备份恢复。
  en: The workspace file {0} is damaged. It was not touched. Run the check-up in Settings, or luzheng doctor, to repair it or restore a backup.
damaged:
  zh: 工作区里有数据库已损坏，文件没有被改动。请在“设置 → 工作区”中体检（或运行 luzheng doctor），查明是哪一个，再按提示修复或从备份恢复。
  en: A database of the workspace is damaged. It was not touched. Run the check-up in Settings, or luzheng doctor, to learn which, and to repair it or restore a backup.
foreign:
  zh: "{0} 是其他程序的数据库，路证没有改动它。请换一个文件夹作工作区。"
  en: "{0} is another program's database, and was not touched. Use another folder for the workspace."
lost:
  zh: 工作区文件 {0} 被清空或删除了，其余文件没有被改动。请把它放回去，或用 luzheng restore 从备份恢复。
  en: The workspace file {0} has been emptied or deleted. The others were not touched. Put it back, or use luzheng restore on a backup.
full:
  zh: "{0} 所在的磁盘已满，这次操作没有保存，已有的数据完好。请腾出空间后重试。"
  en: The disk that holds {0} is full. This change was not saved, and what was there is whole. Free some space and try again.
disk:
  zh: 读写 {0} 时磁盘出错，这次操作没有保存。请检查磁盘是否已满或已断开。
  en: The disk failed while {0} was being read or written, and this change was not saved. Check that it is neither full nor disconnected.
beyond_repair:
  zh: "{0} 损坏的不只是索引，无法修复，文件没有被改动。请从备份恢复。"
  en: More than the indexes of {0} is damaged, so it cannot be repaired. It was not touched. Restore a backup.
backup_exists:
  zh: "{0} 已经存在。备份不会覆盖文件，请换一个名字。"
  en: "{0} exists already. A backup never overwrites a file; choose another name."
backup_folder:
  zh: 无法在 {0} 中写入备份，请确认这个文件夹存在且可以写入。
  en: A backup cannot be written in {0}. Check that the folder exists and can be written to.
no_backup:
  zh: 找不到备份文件 {0}。
  en: There is no backup at {0}.
not_backup:
  zh: "{0} 不是路证的备份，或者没有复制完整。工作区没有被改动。"
  en: "{0} is not a Luzheng backup, or was not copied whole. The workspace was not touched."
bad_backup:
  zh: 备份 {0} 已损坏，不能用来恢复。工作区没有被改动。
  en: The backup {0} is damaged and cannot be restored. The workspace was not touched.
newer_backup:
  zh: 备份 {0} 的格式本程序读不了，它可能来自更新版本的路证。工作区没有被改动。
  en: This program cannot read the format of the backup {0}, which may be from a newer Luzheng. The workspace was not touched.
restore_unfinished:
  zh: 恢复已经开始，但没能写完，工作区暂时不能使用。请确认磁盘有空间且可以写入，然后重新打开路证，恢复会自动完成。原有内容保存在工作区的 backups 文件夹中。
  en: The restore has begun but could not be finished, and the workspace cannot be used yet. Check that the disk has room and can be written to, then open Luzheng again to finish it. What was there is in the workspace's backups folder.
restore_waits:
  zh: 另一个导入或修改正在写入这个工作区，恢复没能完成。请等它结束后重新打开路证，恢复会自动完成。原有内容保存在工作区的 backups 文件夹中。
  en: Another import or change is writing to this workspace, so the restore could not be finished. When that has ended, open Luzheng again to finish it. What was there is in the workspace's backups folder.
