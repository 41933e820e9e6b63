import type { Column, Dataset, Span } from '../api/types'
import { t } from '../i18n/text.svelte'

export function spanText({ from, to }: Span): string {
  return from === to ? from : t.common.span(from, to)
}

export function daysIn({ from, to }: Span): number {
  return (Date.parse(to) - Date.parse(from)) / 86_400_000 + 1
}

/** The rows that answers count. */
export function countedRows({ rows, repeats = 0, repeats_set_aside }: Dataset): number {
  return repeats_set_aside ? rows - repeats : rows
}

/** A dataset's size and the days that it covers. */
export function outline(dataset: Dataset): string[] {
  const covers = dataset.columns.find(({ name }) => name === dataset.time)?.covers
  const size = [t.common.rows(countedRows(dataset)), t.data.columnCount(dataset.columns.length)]
  return covers ? [...size, spanText(covers)] : size
}

/** A category's rows by label, most frequent first. Values that were merged count as one. */
export function rowsByLabel(column: Column): Map<string, number> {
  const totals = new Map<string, number>()
  for (const { label, rows } of column.values ?? []) totals.set(label, (totals.get(label) ?? 0) + rows)
  return new Map([...totals].sort((a, b) => b[1] - a[1]))
}

/** The merges made in a category: each label, with the spellings that were merged into it. */
export function mergesOf(column: Column): { into: string; spellings: string[] }[] {
  const merges = new Map<string, string[]>()
  for (const { label, written } of column.values ?? []) {
    if (written) merges.set(label, [...(merges.get(label) ?? []), written])
  }
  return [...merges].map(([into, spellings]) => ({ into, spellings }))
}

/** How many findings the user has yet to settle or should know of. */
export function openFindings(dataset: Dataset): number {
  const repeats = dataset.repeats && !dataset.repeats_set_aside ? 1 : 0
  return repeats + dataset.columns.flatMap(({ variants }) => variants ?? []).length + (dataset.gaps?.length ?? 0)
}
