import type { Assessment, Ticks } from '../api/types'
import { composes } from '../ui/keys'
import { findings, neededChecks, permits, step, suspectedAct, suspecting, takesPermit } from './ticks'

/** The keys of the evidence checks, in their order. */
export const checkKeys = [...'QWERTYUIO']

/**
 * The letter, digit or Enter that was pressed as a shortcut, if it was one. It goes by the key's place, since an input
 * method changes what a key types, and leaves alone whatever is typed into a field or under a dialog.
 */
export function shortcutOf(event: KeyboardEvent): string | undefined {
  const typing =
    event.target instanceof Element && event.target.matches('textarea, input:not([type=checkbox], [type=radio])')
  if (typing || composes(event) || event.ctrlKey || event.metaKey || event.altKey) return
  if (document.querySelector('dialog[open]')) return
  return /^(?:Key|Digit|Numpad)?(\w|Enter)$/.exec(event.code)?.[1]
}

/** What a key ticks on a checklist. A key that has several choices steps through them, forwards or back. */
export function ticksOf(key: string, assessment: Assessment, by: 1 | -1): Ticks | undefined {
  const act = suspectedAct(assessment)
  const element = act?.elements[Number(key) - 1]
  const check = neededChecks(assessment)[checkKeys.indexOf(key)]
  if (key === 'A') return suspecting(step(['', ...assessment.acts.map(({ key }) => key)], act?.key ?? '', by))
  if (!act) return
  if (element) return { findings: { [`${act.key}.${element.key}`]: step(findings, element.finding, by) } }
  if (key === 'P' && takesPermit(act)) return { permit: step(permits, assessment.permit, by) }
  if (act.kind !== 'violation') return
  if (key === 'D') return { device: !assessment.device }
  if (check) return { checks: { [check.key]: !check.passed } }
}
