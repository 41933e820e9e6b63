import type { Span } from '../api/types'
import { t } from '../i18n/text.svelte'
import { addDays } from '../overview/describe'

const offered = 3

/** The last days that have data, latest first. */
export function recentDays({ from, to }: Span): string[] {
  return Array.from({ length: offered }, (_, back) => addDays(to, -back)).filter((day) => day >= from)
}

/** The last months that have data, latest first. The month under way is offered only if it is the only one. */
export function recentMonths({ from, to }: Span, today: string): string[] {
  const before = (day: string) => addDays(`${day.slice(0, 7)}-01`, -1)
  const months = []
  for (let day = to < before(today) ? to : before(today); day >= from && months.length < offered; day = before(day)) {
    months.push(day)
  }
  return (months.length > 0 ? months : [to]).map((day) => t.reports.month(day.slice(0, 4), Number(day.slice(5, 7))))
}
