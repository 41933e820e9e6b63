import type { Act, Assessment, Check, Finding, Permit, Ticks } from '../api/types'

/** Findings and permits, in the order in which they are shown and a key steps through them. */
export const findings: Finding[] = ['seen', 'contradicted', 'not_visible']
export const permits: Permit[] = ['absent', 'verified', 'unchecked']

/** The neighbour of a choice, round the ends. */
export function step<T>(choices: T[], current: T, by = 1): T {
  return choices.at((choices.indexOf(current) + by) % choices.length) ?? current
}

/** Adds what the reviewer has just said to what she said before. */
export function merged(ticks: Ticks, more: Ticks): Ticks {
  return {
    ...ticks,
    ...more,
    findings: { ...ticks.findings, ...more.findings },
    checks: { ...ticks.checks, ...more.checks },
  }
}

export const suspectedAct = ({ acts, suspected }: Assessment): Act | undefined =>
  acts.find(({ key }) => key === suspected)

/** The checks that this photo needs. */
export const neededChecks = ({ checks, device }: Assessment): Check[] =>
  checks.filter(({ of_device }) => device || !of_device)

/** The checklist as the reviewer has ticked it, so that a key shows before the service has decided. Its conclusion is the old one. */
export function ticked(assessment: Assessment, ticks: Ticks): Assessment {
  return {
    ...assessment,
    suspected: ticks.suspected ?? assessment.suspected,
    permit: ticks.permit ?? assessment.permit,
    device: ticks.device ?? assessment.device,
    checks: assessment.checks.map((check) => ({ ...check, passed: ticks.checks?.[check.key] ?? check.passed })),
    acts: assessment.acts.map((act) => ({
      ...act,
      elements: act.elements.map((element) => {
        const finding = ticks.findings?.[`${act.key}.${element.key}`]
        if (!finding) return element
        return { ...element, finding, by_model: false, note: finding === element.finding ? element.note : undefined }
      }),
    })),
  }
}

/** Whether the permit records bear on an act: one makes a violation lawful, and maintenance needs one too. */
export const takesPermit = (act: Act) => act.needs_permit || act.kind === 'maintenance'

/** Picks an act. The permit records were searched for another, so that check is to be made again. */
export const suspecting = (suspected: string): Ticks => ({ suspected, permit: 'unchecked' })

/** The ticks that make a proposal say what a review said, so that a second review starts from the first. */
export function ticksOfReview(proposal: Assessment, reviewed: Assessment): Ticks {
  const said = new Map(elementsOf(reviewed))
  const findings = elementsOf(proposal).flatMap(([key, proposed]) => {
    const element = said.get(key)
    const settled = element && (element.finding !== proposed.finding || (proposed.by_model && !element.by_model))
    return settled ? [[key, element.finding] as const] : []
  })
  const passed = (key: string) => reviewed.checks.some((check) => check.key === key && check.passed)
  const known = proposal.acts.some(({ key }) => key === reviewed.suspected)
  return {
    suspected: known ? reviewed.suspected : '',
    permit: known || !reviewed.suspected ? reviewed.permit : 'unchecked',
    device: reviewed.device ?? false,
    findings: Object.fromEntries(findings),
    checks: Object.fromEntries(proposal.checks.map(({ key }) => [key, passed(key)])),
  }
}

const elementsOf = ({ acts }: Assessment) =>
  acts.flatMap((act) => act.elements.map((element) => [`${act.key}.${element.key}`, element] as const))

/** Whether anything of an act is seen. A violation's first element is the conduct itself. */
export const shows = ({ kind, elements }: Act) =>
  elements.slice(0, kind === 'violation' ? 1 : undefined).some(({ finding }) => finding === 'seen')

/** The suspected act, then any other that shows. */
export function actsInQuestion(assessment: Assessment): Act[] {
  const suspect = suspectedAct(assessment)
  return [suspect ?? [], assessment.acts.filter((act) => act !== suspect && shows(act))].flat()
}
