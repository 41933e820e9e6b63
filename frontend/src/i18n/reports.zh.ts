export const reports = {
  card: '报告',
  draft: '草稿，待人工复核',
  outline: '目录',
  open: '打开并编辑',
  word: '导出 Word',
}
