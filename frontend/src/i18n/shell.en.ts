import { formatNumber as n } from '../table/number'
import { counted } from './counted'
import type { Catalogue } from './zh'

export const start: Catalogue['start'] = {
  title: 'Welcome to Luzheng',
  text: 'Query ledgers, find the law, assess incidents and study traffic. It needs no internet and no model.',
  sampleTitle: 'Look at the sample first',
  sampleText: 'A made-up case ledger, a network’s readings and a few drawings. Click a question to see its answer.',
  preparing: 'Preparing the sample…',
  existing: 'Open an existing workspace',
}

export const search: Catalogue['search'] = {
  label: 'Search conversations',
  results: 'Results',
  none: 'Nothing was found. Try fewer words.',
  more: (count) => `These are the latest ${n(count)}. Add a word to narrow them.`,
}

export const workspaces: Catalogue['workspaces'] = {
  title: 'Workspace',
  help: 'A workspace is one folder, with its ledgers, regulations, photos, reports and conversations. Your model settings hold in all of them.',
  open: 'Open',
  openOne: (name) => `Open ${name}`,
  current: 'In use',
  gone: 'Not found',
  forget: (name) => `Take ${name} off the list. Its files stay`,
  other: 'Open another folder…',
  otherHelp: 'An empty folder becomes a new workspace.',
  pick: 'Choose the workspace’s folder',
  path: 'The folder’s whole path',
  unrelatedTitle: 'Make a workspace inside this folder?',
  create: 'Make it',
  opened: (name) => `Opened “${name}”.`,
  importing: 'An import is still running. Finish or stop it first.',
  failedTitle: 'The workspace cannot be opened',
  failedText: 'You can restore a backup, or use another folder. A damaged file is set aside, never overwritten.',
  inSample: 'This is the sample. Switch to your own workspace to back it up or check it.',
}

export const upkeep: Catalogue['upkeep'] = {
  backups: 'Backups',
  backupsHelp:
    'A backup is one ZIP file with all data, original files and skills, but no model settings or keys. It holds personal data in clear; keep it safe.',
  backup: 'Back up',
  backupTo: 'Choose a folder for the backup',
  backingUp: 'Backing up…',
  backedUp: (path, size) => `Backed up to ${path} (${size}).`,
  restore: 'Restore',
  kept: 'Backups in the workspace',
  noneKept: 'The workspace’s backups folder is empty. A backup goes there before each upgrade, repair and restore.',
  restoreOne: (name) => `Restore ${name}`,
  restoreThis: 'Restore',
  fromFile: 'Choose a backup…',
  restoreTitle: 'Replace everything with the backup?',
  restoreText: (backup, folder) =>
    `The ledgers, regulations, photos, incidents, reports, conversations and skills in ${folder} go back to how they are in “${backup}”. Later changes will no longer show. What is there now is backed up first, and can be restored.`,
  replace: 'Replace and restore',
  restoring: 'Checking the backup and restoring…',
  restored: (kept) => (kept ? `Restored. What was there is kept in ${kept}.` : 'Restored.'),
  checkUp: 'Check-up',
  checkUpHelp:
    'Reads the databases and original files, sends each model that is set a short request, and looks for SUMO.',
  checking: 'Checking…',
  repair: 'Repair',
  repairing: 'Backing up and repairing…',
  results: 'Findings',
  sound: 'No fault was found.',
  faults: (count) => `Found ${counted('fault')(count)}.`,
  conditions: { sound: 'Sound', absent: 'Not set', faulty: 'Faulty' },
}

export const help: Catalogue['help'] = {
  title: 'Help',
  guide: 'User’s guide',
  guideLanguage: 'The guide is in Chinese.',
  contents: 'Contents',
  shortcuts: 'Shortcuts',
  typing: 'While typing',
  keys: {
    Enter: 'Send the question',
    'Shift+Enter': 'Start a new line in it',
    'Ctrl+Enter': 'Report an incident, run SQL, try a skill',
    'Ctrl+V': 'Paste a photo or a screenshot',
    'Ctrl+S': 'Save a report or a skill',
    Esc: 'Close a dialog',
  },
  reviewing: 'While reviewing photos',
  about: 'About Luzheng',
  purpose:
    'A workbench for road enforcement, incident duty and traffic analysis. Code computes the figures, the law is quoted, and a person decides.',
  licence: 'Luzheng’s licence (MIT)',
  thirdParties: 'Other software in it, and its licences',
  fromSource:
    'This program was built from source, with the Go modules below. Its pages use Svelte (MIT), Apache ECharts (Apache-2.0), marked (MIT) and Lucide (ISC). Each one’s licence comes with its source, and the packages include them all.',
}
