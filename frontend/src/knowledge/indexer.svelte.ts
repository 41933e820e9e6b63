import { call } from '../api/transport'
import { wasStopped } from '../ui/feedback.svelte'
import { library } from './library.svelte'

/** The making of vectors, which goes on while the user looks at other pages. */
class Indexer {
  done = $state(0)
  #running = $state.raw<AbortController>()

  get running() {
    return this.#running !== undefined
  }

  async run() {
    const { signal } = (this.#running = new AbortController())
    this.done = 0
    await library.change(() =>
      call('indexVectors', {}, { signal, onProgress: ({ done }) => (this.done = done) }).catch((error: unknown) => {
        if (!wasStopped(error)) throw error
      }),
    )
    this.#running = undefined
  }

  stop() {
    this.#running?.abort()
  }
}

export const indexer = new Indexer()
