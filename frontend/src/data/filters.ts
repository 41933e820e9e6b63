import type { Column, QueryFilter } from '../api/types'
import { t } from '../i18n/text.svelte'
import { wordFor } from '../table/columns'

/** A column's filter as its form holds it. Low and high are days or numbers, and either may be left empty. */
export interface FilterForm {
  values: string[]
  text: string
  low: string
  high: string
  empty: boolean
  not: boolean
}

export const blankForm = (): FilterForm => ({ values: [], text: '', low: '', high: '', empty: false, not: false })

// The ends of a period that is open on that side, as the backend writes them.
const firstDay = '0001-01-01'
const lastDay = '9999-12-31'

/** The filter that a form asks for, if it asks for any. */
export function filterOf(column: Column, form: FilterForm): QueryFilter | undefined {
  const test = testOf(column, form)
  return test && { column: column.name, ...test, ...(form.not && { not: true }) }
}

function testOf({ role }: Column, { values, text, low, high, empty }: FilterForm): Partial<QueryFilter> | undefined {
  if (empty) return { empty }
  if (values.length > 0) return { values }
  if (text.trim()) return { contains: [text.trim()] }
  if (!low && !high) return undefined
  if (role === 'time') return { period: [{ from: low || firstDay, to: high || lastDay }] }
  return { range: { min: low ? Number(low) : undefined, max: high ? Number(high) : undefined } }
}

export function runsBackwards({ role }: Column, { low, high, empty }: FilterForm): boolean {
  if (empty || !low || !high) return false
  return role === 'time' ? low > high : Number(low) > Number(high)
}

export function describeForm(form: FilterForm, words?: Record<string, string>): string {
  const condition = conditionOf({ ...form, values: form.values.map((value) => wordFor(value, words)) })
  return form.not ? t.filter.except(condition) : condition
}

function conditionOf({ values, text, low, high, empty }: FilterForm): string {
  if (empty) return t.table.empty
  if (values.length > 0) return values.join(t.common.separator)
  if (text.trim()) return t.filter.containing(text.trim())
  if (low && high) return t.common.span(low, high)
  return low ? `≥ ${low}` : `≤ ${high}`
}
