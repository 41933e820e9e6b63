import type { Condition } from '../api/types'
import { formatNumber as n } from '../table/number'

export const start = {
  title: '欢迎使用路证',
  text: '查台账、找法条、研判事件、分析路况。不联网、不设置模型也能用。',
  sampleTitle: '先看看示例',
  sampleText: '一份虚构的案件台账、一张路网的检测数据和几张示意图。点一个现成的问题，就能看到回答。',
  preparing: '正在准备示例…',
  existing: '打开已有的工作区',
}

export const search = {
  label: '搜索对话',
  results: '搜索结果',
  none: '没有找到。可以少写几个字再试。',
  more: (count: number) => `只列出最近的 ${n(count)} 条，多写一个词可以缩小范围。`,
}

export const workspaces = {
  title: '工作区',
  help: '一个工作区就是一个文件夹，台账、法规、照片、报告和对话都在里面。模型设置在各个工作区通用。',
  open: '打开',
  openOne: (name: string) => `打开 ${name}`,
  current: '正在使用',
  gone: '找不到',
  forget: (name: string) => `从列表中去掉 ${name}，不删除文件`,
  other: '打开其他文件夹…',
  otherHelp: '选一个空文件夹，就是新建一个工作区。',
  pick: '选择工作区文件夹',
  path: '文件夹的完整路径',
  unrelatedTitle: '在这个文件夹里新建工作区？',
  create: '新建',
  opened: (name: string) => `已打开“${name}”。`,
  importing: '导入还没有结束，请先完成或停止它。',
  failedTitle: '工作区打不开',
  failedText: '可以从备份恢复，或者换一个文件夹。损坏的文件会另存一份，不会被覆盖。',
  inSample: '现在看的是示例。切换到自己的工作区后，才能备份和体检。',
}

export const upkeep = {
  backups: '备份与恢复',
  backupsHelp:
    '备份是一个 ZIP 文件，含全部数据、原始文件和技能，不含模型设置和密钥。其中有当事人信息的原文，请妥善保管。',
  backup: '备份',
  backupTo: '选择存放备份的文件夹',
  backingUp: '正在备份…',
  backedUp: (path: string, size: string) => `已备份到 ${path}（${size}）。`,
  restore: '从备份恢复',
  kept: '工作区里的备份',
  noneKept: '工作区的 backups 文件夹里还没有备份。升级、修复和恢复之前，路证会自动在那里备份。',
  restoreOne: (name: string) => `恢复 ${name}`,
  restoreThis: '恢复',
  fromFile: '选择备份文件…',
  restoreTitle: '用备份替换现在的全部内容？',
  restoreText: (backup: string, folder: string) =>
    `${folder} 里的台账、法规、照片、事件、报告、对话和技能，都会变回“${backup}”里的样子，备份之后的改动将不再显示。现在的内容会先另存一份，需要时还能恢复。`,
  replace: '替换并恢复',
  restoring: '正在检查备份并恢复…',
  restored: (kept?: string) => (kept ? `已恢复。原有内容保存在 ${kept}。` : '已恢复。'),
  checkUp: '体检',
  checkUpHelp: '通读数据库和原始文件，向已设置的模型各发一条简短的测试请求，并查看是否装有 SUMO。',
  checking: '正在体检…',
  repair: '修复',
  repairing: '正在备份并修复…',
  results: '体检结果',
  sound: '没有发现问题。',
  faults: (count: number) => `发现 ${n(count)} 个问题。`,
  conditions: { sound: '正常', absent: '未设置', faulty: '有问题' } satisfies Record<Condition, string>,
}

export const help = {
  title: '帮助',
  guide: '使用指南',
  guideLanguage: '',
  contents: '目录',
  shortcuts: '快捷键',
  typing: '输入时',
  keys: {
    Enter: '发送问题',
    'Shift+Enter': '在问题里换行',
    'Ctrl+Enter': '提交事件、运行 SQL、试用技能',
    'Ctrl+V': '粘贴照片或截图',
    'Ctrl+S': '保存报告或技能',
    Esc: '关闭对话框',
  },
  reviewing: '复核照片时',
  about: '关于路证',
  purpose: '公路执法、应急值守和交通分析的工作台。数字由程序算出，法条引用原文，结论由人来定。',
  licence: '路证的许可（MIT）',
  thirdParties: '第三方软件及其许可',
  fromSource:
    '这是从源代码编译的程序，所用的 Go 模块如下；界面用到 Svelte（MIT）、Apache ECharts（Apache-2.0）、marked（MIT）和 Lucide（ISC）。各自的许可全文随其源代码提供，安装包里也有一份。',
}
