import type { Row, TableColumn } from './columns'

export interface Sort {
  column: number
  descending: boolean
}

/** What a click on a heading does: figures start with the largest, text with the first, and a third click restores the order. */
export function nextSort(sort: Sort | undefined, { index, isFigure }: TableColumn): Sort | undefined {
  if (sort?.column !== index) return { column: index, descending: isFigure }
  return sort.descending === isFigure ? { column: index, descending: !isFigure } : undefined
}

const collator = new Intl.Collator('zh-CN', { numeric: true })

/** Sorts a copy of the rows. Text among numbers follows them and empty cells come last, either way, and ties keep their order. */
export function sortRows(rows: Row[], sort: Sort | undefined): Row[] {
  if (!sort) return rows
  const direction = sort.descending ? -1 : 1
  return [...rows].sort((first, second) => {
    const [a, b] = [first[sort.column] ?? null, second[sort.column] ?? null]
    if (a === null || b === null) return Number(a === null) - Number(b === null)
    if (typeof a !== typeof b) return typeof a === 'number' ? -1 : 1
    return direction * (typeof a === 'number' && typeof b === 'number' ? a - b : collator.compare(String(a), String(b)))
  })
}
