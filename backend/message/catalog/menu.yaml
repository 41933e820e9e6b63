file: {zh: 文件, en: File}
view: {zh: 查看, en: View}
help: {zh: 帮助, en: Help}

new_conversation: {zh: 新对话, en: New conversation}
import_files: {zh: 导入文件…, en: Import files…}
import_folder: {zh: 导入文件夹…, en: Import a folder…}
workspaces: {zh: 打开工作区…, en: Open a workspace…}
backup: {zh: 备份…, en: Back up…}
restore: {zh: 从备份恢复…, en: Restore…}
quit: {zh: 退出, en: Quit}

search: {zh: 搜索对话, en: Search conversations}
chat: {zh: 问答, en: Ask}
photos: {zh: 照片, en: Photos}
network: {zh: 路网, en: Roads}
incidents: {zh: 事件, en: Incidents}
reports: {zh: 报告, en: Reports}
data: {zh: 数据, en: Data}
knowledge: {zh: 知识库, en: Library}
skills: {zh: 技能, en: Skills}
traces: {zh: 追溯, en: Traces}
evals: {zh: 评测, en: Evals}
settings: {zh: 设置, en: Settings}
theme: {zh: 切换深色 / 浅色, en: Switch dark / light}
language: {zh: Switch to English, en: 切换到中文}
full_screen: {zh: 全屏, en: Full screen}

guide: {zh: 使用指南, en: User's guide}
shortcuts: {zh: 快捷键, en: Shortcuts}
check_up: {zh: 工作区体检, en: Workspace check-up}
about: {zh: 关于路证, en: About Luzheng}
