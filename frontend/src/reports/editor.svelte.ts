import { untrack } from 'svelte'
import { call } from '../api/transport'
import type { Mention, ReportFile, Wording } from '../api/types'
import { t } from '../i18n/text.svelte'
import { preferences } from '../shell/preferences.svelte'
import { attempt, explain, feedback, hasCode } from '../ui/feedback.svelte'
import { drafts } from './drafts.svelte'
import { isFlagged } from './mentions'

const pause = 300

/** The same for two wordings that say the same. */
const gistOf = ({ title, recipient, issuer, sections }: Wording) =>
  JSON.stringify([
    [title, recipient || '', issuer || ''],
    sections.map(({ key, heading, depth, blocks }) => [
      [key, heading || '', depth || 0],
      blocks.map(({ lead, text, table, chart, photo }) => [lead || '', text || '', table, chart, photo]),
    ]),
  ])

const tokensIn = (wording: Wording) => gistOf(wording).split('#').length

/** A report that is open. It is made while a component starts, and ends with it. */
export class Editor {
  /** The latest version that is known. */
  file: ReportFile
  wording: Wording
  mentions: Mention[]
  /** The version that the edits started from. */
  base: number
  /** The id of the mention whose evidence is shown. */
  chosen = $state<string>()
  /** Why the wording could not be checked. */
  failure = $state<string>()
  busy = $state(false)
  readonly #onchange: () => void

  constructor(file: ReportFile, onchange: () => void) {
    const unsaved = drafts.get(file.id)
    this.file = $state.raw(file)
    this.wording = $state(unsaved?.wording ?? structuredClone(file.wording))
    this.mentions = $state.raw(unsaved ? [] : file.mentions)
    this.base = $state(unsaved?.base ?? file.shown.number)
    this.#onchange = onchange
    $effect(() => {
      const kept = this.dirty ? { base: this.base, wording: $state.snapshot(this.wording) } : undefined
      untrack(() => drafts.set(file.id, kept))
      if (kept) return this.#check(kept.wording)
      this.mentions = this.file.mentions
      this.base = this.file.shown.number
      this.failure = undefined
    })
  }

  get dirty() {
    return gistOf(this.wording) !== gistOf(this.file.wording)
  }

  /** Whether someone has saved a version since the edits began. */
  get overtaken() {
    return this.dirty && this.base !== this.file.shown.number
  }

  get signed() {
    return this.dirty ? undefined : this.file.shown.signed
  }

  get flagged() {
    return this.mentions.filter(isFlagged)
  }

  /** The mentions at a place, or at any place within it. */
  mentionsAt(place: string) {
    return this.mentions.filter((mention) => `${mention.place}/`.startsWith(`${place}/`))
  }

  /** Saves any edits as the version after this one, and says whether the report is now saved. */
  async save(version = this.base): Promise<boolean> {
    if (!this.dirty) return true
    const wording = $state.snapshot(this.wording)
    const request = { id: this.file.id, version, by: preferences.user, wording }
    if (!(await this.#change(() => call('saveReport', request)))) return false
    const { number } = this.file.shown
    const masked = tokensIn(this.file.wording) > tokensIn(wording)
    feedback.tell(number === version ? t.reports.unchanged : (masked ? t.reports.savedMasked : t.reports.saved)(number))
    return true
  }

  /** Brings back an earlier version. Unsaved edits become a version first. */
  async restore(restore: number): Promise<boolean> {
    if (!(await this.save())) return false
    const request = { id: this.file.id, version: this.base, by: preferences.user, restore }
    return this.#change(() => call('restoreReport', request))
  }

  sign(version: number, by: string, acknowledged: string[]): Promise<boolean> {
    return this.#change(() => call('signReport', { id: this.file.id, version, by, acknowledged }))
  }

  discard() {
    this.#take(this.file)
  }

  /** Takes in what others have saved or signed. Unsaved edits stay. */
  async catchUp() {
    const known = this.file
    const file = await call('report', { id: known.id })
    if (this.file !== known || JSON.stringify(file.versions) === JSON.stringify(known.versions)) return
    if (this.dirty) this.file = file
    else this.#take(file)
    this.#onchange()
  }

  async #change(request: () => Promise<ReportFile>): Promise<boolean> {
    if (this.busy) return false
    this.busy = true
    const sent = gistOf(this.wording)
    const done = await attempt(async () => {
      try {
        const file = await request()
        // What was typed while the request was on its way stays, as an edit of the new version.
        if (gistOf(this.wording) === sent) this.#take(file)
        else [this.file, this.base] = [file, file.shown.number]
        this.#onchange()
      } catch (error) {
        if (hasCode(error, 'shelf.overtaken')) await this.catchUp()
        throw error
      }
    })
    this.busy = false
    return done
  }

  #take(file: ReportFile) {
    // Replacing the wording takes the caret out of it, so that is done only if it differs.
    if (gistOf(this.wording) !== gistOf(file.wording)) this.wording = structuredClone(file.wording)
    this.file = file
    this.base = file.shown.number
  }

  /** Checks a wording after a pause in typing, unless the returned function is called first. */
  #check(wording: Wording): () => void {
    let wanted = true
    const timer = setTimeout(async () => {
      try {
        const mentions = await call('checkReport', { id: this.file.id, wording })
        if (wanted) [this.mentions, this.failure] = [mentions, undefined]
      } catch (error) {
        if (wanted) this.failure = explain(error)
      }
    }, pause)
    return () => {
      wanted = false
      clearTimeout(timer)
    }
  }
}
