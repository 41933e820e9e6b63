import { call } from '../api/transport'
import type { Answer } from '../api/types'
import { t } from '../i18n/text.svelte'
import { navigation } from '../shell/navigation.svelte'
import { preferences } from '../shell/preferences.svelte'
import { attempt, feedback, hasCode, wasStopped } from '../ui/feedback.svelte'

/** Puts an answer's report on the shelf, and opens it there. */
export async function openReport({ trace_id }: Answer) {
  navigation.showReport((await call('keepReport', { trace_id })).id)
}

/** Asks for a report. One that arrives after the user has gone elsewhere is kept, and not opened. */
export class Writer {
  running = $state.raw<AbortController>()
  /** The last answer, if it had no report. */
  refusal = $state.raw<Answer>()
  #left = false

  constructor() {
    $effect(() => () => (this.#left = true))
  }

  write(query: string) {
    return this.#run((signal) => call('ask', { query, by: preferences.user }, { signal }))
  }

  /** Writes a report again from today's data. Only its trace knows what "last month" meant, so without one the user is asked. */
  rewrite(id: string) {
    return this.#run(async (signal) => {
      try {
        return await call('rerun', { id }, { signal })
      } catch (error) {
        if (!hasCode(error, 'trace.not_found')) throw error
        feedback.tell(t.reports.traceGone)
        navigation.report = undefined
      }
    })
  }

  async #run(ask: (signal: AbortSignal) => Promise<Answer | undefined>) {
    if (this.running) return
    const { signal } = (this.running = new AbortController())
    this.refusal = undefined
    await attempt(async () => {
      try {
        const answer = await ask(signal)
        if (!answer?.report) this.refusal = signal.aborted ? undefined : answer
        else if (this.#left) await call('keepReport', { trace_id: answer.trace_id })
        else await openReport(answer)
      } catch (error) {
        if (!wasStopped(error)) throw error
      }
    })
    this.running = undefined
  }
}
