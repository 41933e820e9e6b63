import { formatNumber as n } from '../table/number'
import { counted } from './counted'
import type { Catalogue } from './zh'

const cases = counted('case')

export const evals: Catalogue['evals'] = {
  newRun: 'New run',
  history: 'Runs',
  noRuns: 'Nothing has been run yet.',
  name: (id) => `Run ${id}`,
  passed: (passed, all) => `${n(passed)}/${n(all)} passed`,

  intro:
    'Put questions with known answers to Luzheng. Run them again after a change of skill or model, and see which answers got better or worse.',
  shipped: 'Shipped cases',
  shippedText:
    'Model-labelled, with figures computed straight from the sample’s files. They run on a scratch copy of the sample, and leave your data alone.',
  all: 'All',
  none: 'None',
  own: 'My cases',
  ownText:
    'They run on your data as trials: no incident is registered, no action logged and no photo’s assessment changed.',
  ownEmpty: 'Open a run on the Traces page and choose Keep as a case. It will be listed here.',
  ownFolder: 'Each is a YAML file, which you can edit or delete:',
  copyPath: 'Copy the path',
  model: 'Model',
  modelText: 'A run calls the model that is chosen, which may cost money.',
  skills: 'Skills',
  skillsText: 'Slots with only one skill are not listed. These choices hold for this run alone.',
  run: (count) => `Run ${cases(count)}`,
  starting: 'Starting…',
  running: 'Running',

  stopped: (planned) => `This run was stopped. It was to have ${cases(planned)}.`,
  compareWith: 'Compare with…',
  delete: 'Delete',
  deleteTitle: 'Delete this run?',
  deleteText: 'Its results and traces go. The cases stay.',
  checks: 'Each part of the work',
  answers: 'The answers',
  notApplicable: 'n/a',
  cost: 'Time and usage',
  elapsed: 'Time in all',
  median: 'Median time',
  p95: '95% within',
  modelCalls: 'Model calls',
  promptTokens: 'Tokens in',
  completionTokens: 'Tokens out',

  cases: 'Cases',
  shown: (missed, all) => ({ missed: `Not passed ${n(missed)}`, all: `All ${n(all)}` }),
  group: 'Group',
  anyGroup: 'All groups',
  only: (measure) => `Only: ${measure}`,
  clear: 'Clear the filter',
  question: 'Question',
  outcome: 'Outcome',
  why: 'What fell short',
  time: 'Time',
  after: (turn) => `after “${turn}”`,
  noCases: 'No case matches.',
  allPassed: 'Every case passed.',
  untraced: 'Older runs keep their results, but not their traces.',
  outcomes: { right: 'Right', asked: 'Asked back', wrong: 'Wrong', false_refusal: 'False refusal', failed: 'Failed' },
  back: 'Back',

  measure: 'Measure',
  change: 'Change',
  unshared: (shared, others) =>
    `Only the ${cases(shared)} that both runs have are compared; ${n(others)} more are left out.`,
  changes: (count) => `Cases that changed (${n(count)})`,
  unchanged: 'No case changed.',
  worse: 'Worse',
  better: 'Better',
  differs: 'Changed',

  keep: 'Keep as a case',
  kept: 'Kept as a case that expects this answer. Run it on the Evals page.',
  keptBefore: 'This trace is a case already. Run it on the Evals page.',
}
