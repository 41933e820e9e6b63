import type { IncidentFile } from '../api/types'
import type { Intake } from './desk.svelte'
import { approvalOf } from './tasks'

/** One version of an incident as the page shows it: the latest, unless a number is given. */
export function viewOf(file: IncidentFile, intake: Intake, number = file.versions.length) {
  const version = file.versions[number - 1]
  const it = version?.answer.incident
  if (!it) return undefined
  return {
    ...version,
    file,
    intake,
    it,
    before: file.versions[number - 2]?.answer.incident,
    approval: approvalOf(file.marks, number),
    /** Only the latest can be corrected, approved or marked. */
    latest: number === file.versions.length,
  }
}

export type View = NonNullable<ReturnType<typeof viewOf>>

/** A share in percent, rounded down as the backend words it, so that one under a bound never reads as the bound. */
export const percentOf = (share: number) => Math.floor(100 * share + 1e-6)
