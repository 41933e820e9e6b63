import type { SavedFile } from '../api/host'
import { call, give, type Arrival } from '../api/transport'
import { t } from '../i18n/text.svelte'
import { isPicture } from '../import/route'
import { clearPictures } from '../photos/notice'
import { attempt, feedback } from '../ui/feedback.svelte'

export const extensions = ['.png', '.jpg', '.jpeg', '.webp', '.gif', '.bmp', '.docx', '.pdf', '.txt', '.md']

export const mayShowPictures = (name: string) => !/\.(docx|txt|md)$/i.test(name)

/** Files that came together. A server forgets its uploads after a run, so `paths` is dropped then and asked for again. */
interface Batch {
  arrival: Arrival
  paths?: string[]
}

type Attachment = { name: string } & ({ data: string } | { batch: Batch; index: number })

const unstopped = new AbortController().signal

function attachmentsOf(batch: Required<Batch>): Attachment[] {
  return batch.paths.map((path, index) => ({ name: path.split(/[\\/]/).at(-1) ?? '', batch, index }))
}

/** The work orders and pictures that go with a report. */
export class Attachments {
  list = $state.raw<Attachment[]>([])
  /** How many drops or pastes are still on their way. */
  arriving = $state(0)
  #taken: Attachment[] = []

  /** Adds what was dropped. */
  receive(arrival: Arrival) {
    return this.#add(async () => attachmentsOf({ arrival, paths: await arrival(unstopped) }))
  }

  /** Adds what was pasted or picked, and so has no path. */
  give(files: File[]) {
    const arrival: Arrival = async (signal) => (await give(files, signal)).paths ?? []
    return this.#add(async () => {
      const { paths = [], files: whole } = await give(files, unstopped)
      return whole ?? attachmentsOf({ arrival, paths })
    })
  }

  remove(attachment: Attachment) {
    this.list = this.list.filter((other) => other !== attachment)
  }

  /** Gives them as a request takes them, once the user has been told where pictures go. */
  async take() {
    const [paths, files]: [string[], SavedFile[]] = [[], []]
    this.#taken = this.list
    for (const one of this.#taken) {
      if ('data' in one) files.push(one)
      else paths.push((one.batch.paths ??= await one.batch.arrival(unstopped))[one.index] ?? '')
    }
    const shown = paths.some(isPicture) || files.some(({ name }) => mayShowPictures(name))
    if (shown || paths.some(mayShowPictures)) await clearPictures(async () => shown || call('hasScans', { paths }))
    for (const one of this.#taken) if ('batch' in one) one.batch.paths = undefined
    return { paths, files }
  }

  removeTaken() {
    this.list = this.list.filter((one) => !this.#taken.includes(one))
  }

  async #add(fetch: () => Promise<Attachment[]>) {
    this.arriving++
    await attempt(async () => {
      const all = await fetch()
      const readable = all.filter(({ name }) => extensions.some((extension) => name.toLowerCase().endsWith(extension)))
      const others = all.filter((one) => !readable.includes(one)).map(({ name }) => name)
      this.list = [...this.list, ...readable]
      if (others.length > 0) feedback.tell(t.incidents.notReports(others.join(t.common.separator)), true)
    })
    this.arriving--
  }
}
