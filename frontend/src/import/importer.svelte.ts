import { call, pickFiles } from '../api/transport'
import type { Options, Preview, Progress, Report, Role } from '../api/types'
import { t } from '../i18n/text.svelte'
import { navigation, type Page } from '../shell/navigation.svelte'
import { workspace } from '../shell/workspace.svelte'
import { attempt, explain, feedback, hasCode, wasStopped } from '../ui/feedback.svelte'

type Stage =
  | { name: 'working'; progress?: Progress }
  | { name: 'preview'; sheets: Preview[] }
  /** The dates could be read either way, and the user is asked which. */
  | { name: 'dates'; text: string; again: () => Promise<void> }
  | { name: 'finished'; reports: Report[] }
  | { name: 'failed'; text: string; stopped: boolean }

/** The one import under way, from the files' arrival to its summary. The Data page previews it first. */
class Importer {
  stage = $state.raw<Stage>()
  options = $state.raw<Options>({})
  /** True if this import took the user out of the sample. */
  leftSample = $state(false)
  /** The page that the files came to, which is the one that shows their import. */
  #page = $state<Page>()
  #paths: string[] = []
  #running = new AbortController()

  get busy() {
    return this.stage?.name === 'working'
  }

  /** Whether the open page has an import to show. */
  get shown() {
    return this.stage !== undefined && this.#page === navigation.page
  }

  get title() {
    const name = this.stage?.name
    return name === 'preview' || name === 'finished' ? t.import[name] : t.import.button
  }

  async pick() {
    await attempt(async () => {
      const paths = await pickFiles()
      if (paths.length > 0) await this.receive(Promise.resolve(paths))
    })
  }

  async receive(paths: Promise<string[]>) {
    if (this.busy) return feedback.tell(t.import.busy, true)
    this.#page = navigation.page
    this.options = {}
    this.leftSample = false
    await this.#step(async () => {
      this.#paths = await paths
      if (workspace.info?.sample) {
        await workspace.switchTo(false)
        this.leftSample = true
      }
      return this.#page === 'data' ? this.#preview() : this.#import()
    })
  }

  async confirm() {
    await this.#step(() => this.#import())
  }

  /** Corrects a role, and previews again: a column that becomes personal is hidden at once. */
  async setRole(column: string, role: Role) {
    const options = (this.options = { ...this.options, roles: { ...this.options.roles, [column]: role } })
    await this.#settle(
      () => this.#preview(),
      () => this.options === options && this.stage?.name === 'preview',
    )
  }

  async setDateOrder(order: 'dmy' | 'mdy') {
    if (this.stage?.name !== 'dates') return
    this.options = { ...this.options, date_order: order }
    await this.stage.again()
  }

  stop() {
    this.#running.abort()
  }

  /** Puts away an import that is not running. */
  dismiss() {
    if (!this.busy) this.stage = undefined
  }

  async #preview(): Promise<Stage> {
    const request = { paths: this.#paths, options: this.options }
    return { name: 'preview', sheets: await call('previewImport', request, { signal: this.#running.signal }) }
  }

  async #import(): Promise<Stage> {
    const { files } = await call(
      'import',
      { paths: this.#paths, options: this.options },
      { signal: this.#running.signal, onProgress: (progress) => (this.stage = { name: 'working', progress }) },
    )
    await attempt(() => workspace.refresh())
    navigation.data = { dataset: files[0]?.dataset }
    return { name: 'finished', reports: files }
  }

  async #step(work: () => Promise<Stage>) {
    this.stage = { name: 'working' }
    this.#running = new AbortController()
    await this.#settle(work)
  }

  async #settle(work: () => Promise<Stage>, stillWanted = () => true) {
    const next = await work().catch((error: unknown): Stage => {
      const text = explain(error)
      if (hasCode(error, 'import.ambiguous_dates')) return { name: 'dates', text, again: () => this.#step(work) }
      return { name: 'failed', text, stopped: wasStopped(error) }
    })
    if (stillWanted()) this.stage = next
  }
}

export const importer = new Importer()
