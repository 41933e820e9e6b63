import { explain } from './feedback.svelte'

/**
 * A value from the backend that is fetched again whenever the state that `load` reads changes.
 * The last value stays while the next is on its way, and an overtaken reply is dropped.
 * It is made while a component starts, and ends with it.
 */
export class Resource<T> {
  value = $state.raw<T>()
  failure = $state<string>()
  loading = $state(true)
  #round = $state(0)

  constructor(load: (signal: AbortSignal) => Promise<T>) {
    $effect(() => {
      void this.#round
      const controller = new AbortController()
      const settle = (value: T | undefined, error?: unknown) => {
        if (controller.signal.aborted) return
        this.value = value
        this.failure = error === undefined ? undefined : explain(error)
        this.loading = false
      }
      this.loading = true
      load(controller.signal).then(settle, (error: unknown) => settle(undefined, error))
      return () => controller.abort()
    })
  }

  reload() {
    this.#round++
  }
}
