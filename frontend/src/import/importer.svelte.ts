import type { Wanted } from '../api/host'
import { call, give, pick, type Arrival, type CallOptions, type Given } from '../api/transport'
import type { AddedDocuments, DatasetRole, Options, Preview, Progress, DatasetReport } from '../api/types'
import { pictures as attached } from '../chat/pictures.svelte'
import { t } from '../i18n/text.svelte'
import { pastedFiles } from '../incidents/paste'
import { library } from '../knowledge/library.svelte'
import { currentAlbum } from '../photos/album.svelte'
import { clearPictures } from '../photos/notice'
import { navigation, type Page } from '../shell/navigation.svelte'
import { workspace } from '../shell/workspace.svelte'
import { attempt, explain, feedback, hasCode, wasStopped } from '../ui/feedback.svelte'
import { isPicture, route } from './route'

type Stage =
  | { name: 'working'; progress?: Progress; documents?: boolean }
  | { name: 'preview'; sheets: Preview[] }
  /** The dates could be read either way, and the user is asked which. */
  | { name: 'dates'; text: string }
  | { name: 'finished'; reports: DatasetReport[] }
  | { name: 'failed'; text: string; stopped: boolean }

/** The user's own files belong in her own workspace. It says whether she was in the sample. */
async function leaveSample(): Promise<boolean> {
  const inSample = workspace.info?.sample ?? false
  if (inSample) await workspace.switchTo(false)
  return inSample
}

/** The one import under way, from the files' arrival to its summary. The Data page previews tables first. */
class Importer {
  stage = $state.raw<Stage>()
  options = $state.raw<Options>({})
  /** What became of the documents, which go before the tables. */
  documents = $state.raw<AddedDocuments>()
  /** Why none could be read, which does not hold the tables back. */
  documentsFailure = $state('')
  /** Set if pictures that came with them went to the Photos page, with how many files of their folders went nowhere. */
  queued = $state.raw<{ left: number }>()
  /** True if this import took the user out of the sample. */
  leftSample = $state(false)
  /** The page that the files came to, which is the one that shows their import. */
  #page = $state<Page>()
  #paths: string[] = []
  #previewing = false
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

  async pick(wanted: Wanted = 'files') {
    await attempt(async () => {
      const arrival = await pick(wanted)
      if (arrival) await this.receive(arrival)
    })
  }

  async receive(arrival: Arrival) {
    if (!this.#begin()) return
    await this.#step(async () => {
      const { signal } = this.#running
      const paths = await arrival(signal)
      if (paths.length === 0) return { name: 'failed', text: t.import.noFiles, stopped: false }
      const folders = await call('pictureFolders', { paths }, { signal })
      const { tables, pictures, documents, left } = route(paths, folders, this.#page)
      const given = { paths: pictures }
      if (tables.length + documents.length === 0) return void (await this.#takePictures(given, folders.length === 0))
      this.#paths = tables
      this.leftSample = await leaveSample()
      // A server forgets an uploaded folder once its pictures are in, so its documents are read first.
      let stage: Stage | undefined
      if (documents.length > 0)
        stage = await this.#add(documents, (options) => call('addDocuments', { paths: documents }, options))
      if (pictures.length > 0 && !signal.aborted) {
        if (folders.length === 0 && this.#attaches(given)) void attached.add(given)
        else {
          void currentAlbum().add(given)
          this.queued = { left }
        }
      }
      if (stage) {
        if (tables.length === 0) return stage
        if (stage.name === 'failed' && stage.stopped) return { ...stage, text: stage.text + t.import.tablesLeft }
        if (stage.name === 'failed') this.documentsFailure = stage.text
      }
      return this.#tables()
    })
  }

  /** Takes the pictures of a paste. Text is left to whatever has the focus. */
  async paste(event: ClipboardEvent) {
    const files = (await pastedFiles(event)).filter(({ type, name }) => type.startsWith('image/') || isPicture(name))
    if (files.length > 0)
      await attempt(async () => this.#takePictures(await give(files, new AbortController().signal), true))
  }

  /** Puts a file that the user picks in a document's place. */
  async replace(id: number) {
    await attempt(async () => {
      const arrival = await pick('document')
      if (!arrival || !this.#begin()) return
      await this.#step(async () => {
        const [path = ''] = await arrival(this.#running.signal)
        return this.#add([path], (options) => call('replaceDocument', { id, path }, options))
      })
    })
  }

  async confirm() {
    this.#previewing = false
    await this.#step(() => this.#tables())
  }

  /** Corrects a role, and previews again: a column that becomes personal is hidden at once. */
  async setRole(column: string, role: DatasetRole) {
    const options = (this.options = { ...this.options, roles: { ...this.options.roles, [column]: role } })
    await this.#settle(
      () => this.#preview(),
      () => this.options === options && this.stage?.name === 'preview',
    )
  }

  async setDateOrder(order: 'dmy' | 'mdy') {
    if (this.stage?.name !== 'dates') return
    this.options = { ...this.options, date_order: order }
    await this.#step(() => this.#tables())
  }

  stop() {
    this.#running.abort()
  }

  /** Puts away an import that is not running. */
  dismiss() {
    if (!this.busy) this.stage = undefined
  }

  #attaches(given: Given) {
    return navigation.page === 'chat' && attached.hasRoomFor(given)
  }

  /** A few loose pictures go with the next question, in the sample too. Any others are work for the user's own queue. */
  async #takePictures(given: Given, loose: boolean) {
    if (loose && this.#attaches(given)) return void attached.add(given)
    const preface = (await leaveSample()) ? `${t.shell.leftSample} ` : ''
    navigation.page = 'photos'
    void currentAlbum().add(given, preface)
  }

  #begin(): boolean {
    if (this.busy) {
      feedback.tell(t.import.busy, true)
      return false
    }
    this.#page = navigation.page
    this.#previewing = this.#page === 'data'
    this.#paths = []
    this.options = {}
    this.documents = undefined
    this.documentsFailure = ''
    this.queued = undefined
    this.leftSample = false
    return true
  }

  async #add(paths: string[], request: (options: CallOptions) => Promise<AddedDocuments>): Promise<Stage> {
    const onProgress = (progress: Progress) => (this.stage = { name: 'working', progress, documents: true })
    try {
      const { signal } = this.#running
      await clearPictures(() => call('hasScans', { paths }, { signal }))
      this.documents = await request({ signal, onProgress })
      return { name: 'finished', reports: [] }
    } catch (error) {
      return { name: 'failed', text: explain(error), stopped: wasStopped(error) }
    } finally {
      library.changed()
    }
  }

  #tables(): Promise<Stage> {
    return this.#previewing ? this.#preview() : this.#import()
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

  async #step(work: () => Promise<Stage | undefined>) {
    this.stage = { name: 'working' }
    this.#running = new AbortController()
    await this.#settle(work)
  }

  async #settle(work: () => Promise<Stage | undefined>, stillWanted = () => true) {
    const next = await work().catch((error: unknown): Stage => {
      const text = explain(error)
      if (hasCode(error, 'import.ambiguous_dates')) return { name: 'dates', text }
      return { name: 'failed', text, stopped: wasStopped(error) }
    })
    if (stillWanted()) this.stage = next
  }
}

export const importer = new Importer()
