import { call } from '../api/transport'
import type { Assessment, PhotoFile, Ticks } from '../api/types'
import { preferences } from '../shell/preferences.svelte'
import { Resource } from '../ui/resource.svelte'
import type { Drafts } from './drafts.svelte'
import { merged, ticked, ticksOfReview } from './ticks'

/** The review of the open photo: the proposal, then what the last review said, then the draft. It is made while a component starts. */
export class Reviewing {
  readonly #file: () => PhotoFile | undefined
  readonly #drafts: Drafts
  readonly #photo = $derived.by(() => this.#file()?.study.photo)
  readonly proposal = $derived.by(() => this.#file()?.study.assessment)
  readonly draft = $derived.by(() => this.#photo && this.#drafts.of(this.#photo))
  /** As text, so that typing the reason does not ask for the verdict again. */
  readonly #drafted = $derived(JSON.stringify(this.draft?.ticks ?? {}))

  readonly ticks = $derived.by(() => {
    const standing = this.#file()?.reviews.at(-1)
    const earlier = this.proposal && standing ? ticksOfReview(this.proposal, standing.assessment) : {}
    return merged(earlier, JSON.parse(this.#drafted) as Ticks)
  })

  readonly checklist = $derived(this.proposal && ticked(this.proposal, this.ticks))
  /** The checklist with the conclusion that the service draws from it. */
  readonly decided: Resource<Assessment | undefined>

  constructor(file: () => PhotoFile | undefined, drafts: Drafts) {
    this.#file = file
    this.#drafts = drafts
    this.decided = new Resource(async () => {
      void preferences.language
      return this.proposal && call('decide', { assessment: this.proposal, ticks: this.ticks })
    })
  }

  /** The act is noted with the first tick, so that a newer proposal cannot take the permit check for another. */
  tick(more: Ticks) {
    const ticks = merged({ suspected: this.checklist?.suspected ?? '', ...this.draft?.ticks }, more)
    if (this.#photo) this.#drafts.change(this.#photo, { ticks })
  }

  get reason() {
    return this.draft?.reason ?? ''
  }

  set reason(reason: string) {
    if (this.#photo) this.#drafts.change(this.#photo, { reason })
  }

  discard() {
    if (this.#photo) this.#drafts.discard(this.#photo)
  }
}
