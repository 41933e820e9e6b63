import type { Evidence } from '../answer/actions'
import { call, CallError } from '../api/transport'
import { t } from '../i18n/text.svelte'
import { workspace } from '../shell/workspace.svelte'

/** A case's row, in whichever ledger has it. */
export function caseEvidence(number: string): Evidence {
  async function query() {
    for (const { kind, name, columns } of workspace.datasets) {
      const column = columns.find(({ field }) => field === 'number')
      if (kind !== 'cases' || !column) continue
      const query = { dataset: name, filters: [{ column: column.name, values: [number] }] }
      const { rows } = await call('browse', { query: { ...query, limit: 1 } })
      if (rows.length > 0) return query
    }
    throw new CallError('album.no_case', t.photos.noCase(number))
  }
  return { title: number, query }
}
