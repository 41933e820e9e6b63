import type { Photo, Ticks } from '../api/types'

/** A review that has not been handed in. */
export interface Draft {
  ticks?: Ticks
  reason?: string
}

/** One workspace's drafts, by the photo's hash. They stay on this computer until they are handed in or discarded. */
export class Drafts {
  #all = $state.raw<Record<string, Draft | undefined>>({})
  readonly #key: string

  constructor(folder: string) {
    this.#key = `reviews:${folder}`
    this.#all = this.#stored()
  }

  of({ sha256 }: Photo) {
    return this.#all[sha256]
  }

  change(photo: Photo, change: Draft) {
    const draft = { ...this.of(photo), ...change }
    this.#keep(photo, draft.ticks || draft.reason ? draft : undefined)
  }

  discard(photo: Photo) {
    this.#keep(photo, undefined)
  }

  /** It starts from what is stored, which another tab may have added to. */
  #keep({ sha256 }: Photo, draft: Draft | undefined) {
    this.#all = { ...this.#stored(), [sha256]: draft }
    localStorage.setItem(this.#key, JSON.stringify(this.#all))
  }

  #stored() {
    return JSON.parse(localStorage.getItem(this.#key) ?? '{}') as Record<string, Draft>
  }
}
