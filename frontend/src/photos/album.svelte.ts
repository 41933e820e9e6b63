import { call, type CallOptions, type Given } from '../api/transport'
import type { PhotoFailure, Progress, Stage } from '../api/types'
import { t } from '../i18n/text.svelte'
import { navigation } from '../shell/navigation.svelte'
import { workspace } from '../shell/workspace.svelte'
import { attempt, feedback, wasStopped } from '../ui/feedback.svelte'
import { Drafts } from './drafts.svelte'
import { picturesMayGo } from './notice'

/** How often the queue is listed again while work goes on. */
const refreshMilliseconds = 1500

/** A workspace's queue of photos. Its work goes on while the user looks at other pages. */
export class Album {
  /** It goes up whenever the queue may have changed. */
  revision = $state(0)
  /** The part of the queue that is listed. */
  stage = $state<Stage>()
  search = $state('')
  progress = $state.raw<Progress>()
  /** The files that could not be added and the photos that could not be assessed, and why the queue paused, if it did. */
  failures = $state.raw<PhotoFailure[]>([])
  paused = $state<string>()
  /** The reason that the last review gave. */
  lastReason = ''
  readonly drafts: Drafts
  #running = $state.raw<AbortController>()
  #ended = Promise.resolve(true)
  #assessing = false

  constructor(folder: string) {
    this.drafts = new Drafts(folder)
  }

  get running() {
    return this.#running !== undefined
  }

  /** Adds pictures and opens the first. They are then assessed, unless that would send them off this machine unasked. */
  async add(given: Given, preface = '') {
    const [interrupted, open] = [this.#assessing, navigation.photo]
    if (interrupted) this.stop()
    const finished = await this.#run(async (options) => {
      const { photos, known, skipped, failed } = await call('addPhotos', given, options)
      this.failures = failed
      if (photos.length === 0) return
      feedback.tell(preface + t.photos.added(photos.length, known, skipped))
      if (navigation.photo !== open) return // she has started on one meanwhile
      this.stage = undefined
      navigation.photo = photos[0]?.id
    })
    if (!finished) return
    await attempt(async () => {
      const { endpoint, local } = await call('pictureNotice', {})
      if (interrupted || !endpoint || local) await this.#assess()
    })
  }

  /** Works through the photos that wait, from wherever that was stopped. */
  async resume() {
    this.dismiss()
    await attempt(() => this.#assess())
  }

  stop() {
    this.#running?.abort()
  }

  /** Gives up the files that a stop left unread. */
  async abandon() {
    await attempt(() => call('abandonPhotos', {}))
    this.revision++
  }

  dismiss() {
    this.failures = []
    this.paused = undefined
  }

  async #assess() {
    const by_hand = !(await picturesMayGo())
    await this.#run(async (options) => {
      this.#assessing = true
      const { failed, paused } = await call('assessPhotos', { by_hand }, options).finally(
        () => (this.#assessing = false),
      )
      this.failures = [...this.failures, ...failed]
      this.paused = paused
    })
  }

  /** Does some work after any that is under way, and says whether it came to its end. */
  #run(work: (options: CallOptions) => Promise<void>): Promise<boolean> {
    return (this.#ended = this.#ended.then(async () => {
      const { signal } = (this.#running = new AbortController())
      const refresh = setInterval(() => this.revision++, refreshMilliseconds)
      const worked = await attempt(() =>
        work({ signal, onProgress: (progress) => (this.progress = progress) }).catch((error: unknown) => {
          if (!wasStopped(error)) throw error
        }),
      )
      clearInterval(refresh)
      this.#running = this.progress = undefined
      this.revision++
      return worked && !signal.aborted
    }))
  }
}

const albums: Record<string, Album> = {}

export function currentAlbum(): Album {
  const folder = workspace.info?.dir ?? ''
  return (albums[folder] ??= new Album(folder))
}
