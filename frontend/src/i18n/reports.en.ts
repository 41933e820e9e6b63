export const reports = {
  card: 'Report',
  draft: 'Draft, awaiting review',
  outline: 'Outline',
  open: 'Open and edit',
  word: 'Export Word',
}
