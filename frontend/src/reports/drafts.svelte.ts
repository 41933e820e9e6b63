import type { Wording } from '../api/types'

export interface Unsaved {
  /** The version that was being edited. */
  base: number
  wording: Wording
}

const keyOf = (id: string) => `report:${id}`

/** Edits that are not yet a version. They stay on this computer, through a reload or a crash, until saved or discarded. */
class Drafts {
  #changes = $state(0)

  has(id: string): boolean {
    void this.#changes
    return localStorage.getItem(keyOf(id)) !== null
  }

  get(id: string): Unsaved | undefined {
    return JSON.parse(localStorage.getItem(keyOf(id)) ?? 'null') ?? undefined
  }

  set(id: string, unsaved?: Unsaved) {
    if (unsaved) localStorage.setItem(keyOf(id), JSON.stringify(unsaved))
    else localStorage.removeItem(keyOf(id))
    this.#changes++
  }
}

export const drafts = new Drafts()
