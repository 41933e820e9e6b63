import type { Evidence } from '../answer/actions'
import { call, CallError } from '../api/transport'
import { t } from '../i18n/text.svelte'
import { workspace } from '../shell/workspace.svelte'

/** The ledgers that number their cases, each with that column. */
const numbered = () =>
  workspace.datasets.flatMap(({ kind, name, columns }) => {
    const column = columns.find(({ field }) => field === 'number')
    return kind === 'cases' && column ? [{ dataset: name, column: column.name }] : []
  })

/** A few case numbers that have some text in them. */
export async function numbersWith(text: string, signal: AbortSignal): Promise<string[]> {
  const found = numbered().map(({ dataset, column }) => {
    const query = { dataset, columns: [column], filters: [{ column, contains: [text] }], limit: 6 }
    return call('browse', { query }, { signal })
  })
  return [...new Set((await Promise.all(found)).flatMap(({ rows }) => rows.map(([number]) => String(number))))]
}

/** A case's row, in whichever ledger has it. */
export function caseEvidence(number: string): Evidence {
  async function query() {
    for (const { dataset, column } of numbered()) {
      const query = { dataset, filters: [{ column, values: [number] }] }
      const { rows } = await call('browse', { query: { ...query, limit: 1 } })
      if (rows.length > 0) return query
    }
    throw new CallError('album.no_case', t.photos.noCase(number))
  }
  return { title: number, query }
}
