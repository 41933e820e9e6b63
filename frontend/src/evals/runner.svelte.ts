import { call } from '../api/transport'
import type { Progress, RunEvalRequest } from '../api/types'
import { workspace } from '../shell/workspace.svelte'
import { attempt, wasStopped } from '../ui/feedback.svelte'

/** The run in hand, which goes on while the user looks at other pages, and the stored run that the page shows. */
class Runner {
  progress = $state.raw<Progress>()
  /** Counts the runs that have ended here. */
  ended = $state(0)
  #running = $state.raw<AbortController>()
  #shown = $state.raw<{ folder?: string; id?: number }>({})

  get running() {
    return this.#running !== undefined
  }

  /** Undefined for the form of a new run. */
  get shown() {
    return this.#shown.folder === workspace.info?.dir ? this.#shown.id : undefined
  }

  set shown(id: number | undefined) {
    this.#shown = { folder: workspace.info?.dir, id }
  }

  async run(request: RunEvalRequest) {
    const { signal } = (this.#running = new AbortController())
    const folder = workspace.info?.dir
    await attempt(async () => {
      try {
        const { id } = await call('runEval', request, { signal, onProgress: (progress) => (this.progress = progress) })
        this.#shown = { folder, id }
      } catch (error) {
        if (!wasStopped(error)) throw error
      }
    })
    this.#running = this.progress = undefined
    this.ended++
  }

  stop() {
    this.#running?.abort()
  }
}

export const runner = new Runner()
