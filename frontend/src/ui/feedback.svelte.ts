import type { SavedFile } from '../api/host'
import { CallError, copyText, saveFile } from '../api/transport'
import { t } from '../i18n/text.svelte'

interface Toast {
  text: string
  failed: boolean
}

export interface Confirmation {
  title: string
  text: string
  /** The label of the button that goes ahead. */
  action: string
  /** True if going ahead loses nothing. */
  harmless?: boolean
}

const toastMilliseconds = 5000

/** What the page is telling or asking the user. Feedback.svelte shows it. */
class Feedback {
  toast = $state.raw<Toast>()
  question = $state.raw<Confirmation & { settle: (agreed: boolean) => void }>()
  #timer: ReturnType<typeof setTimeout> | undefined

  /** Shows a sentence for a moment. A failure stays until it is closed or replaced. */
  tell(text: string, failed = false) {
    clearTimeout(this.#timer)
    this.toast = { text, failed }
    if (!failed) this.#timer = setTimeout(() => (this.toast = undefined), toastMilliseconds)
  }

  /** Loads the page afresh, and then shows a sentence until it is closed. */
  tellAfterReload(text: string) {
    sessionStorage.setItem('told', text)
    location.reload()
  }

  /** Shows what was left to tell before a reload. */
  resume() {
    const text = sessionStorage.getItem('told')
    sessionStorage.removeItem('told')
    if (text) this.toast = { text, failed: false }
  }

  async confirm(confirmation: Confirmation): Promise<boolean> {
    const agreed = await new Promise<boolean>((settle) => (this.question = { ...confirmation, settle }))
    this.question = undefined
    return agreed
  }
}

export const feedback = new Feedback()

/** The sentence for any error. Only the backend's are fit to read as they are. */
export function explain(error: unknown): string {
  if (error instanceof CallError) return error.message
  console.error(error)
  return t.common.unexpected
}

export function hasCode(error: unknown, code: string): boolean {
  return error instanceof CallError && error.code === code
}

export const wasStopped = (error: unknown) => hasCode(error, 'common.stopped') || hasCode(error, 'knowledge.stopped')

/** Does something that the user asked for, shows its failure if any, and says whether it worked. */
export async function attempt(work: () => Promise<unknown>): Promise<boolean> {
  try {
    await work()
    return true
  } catch (error) {
    feedback.tell(explain(error), true)
    return false
  }
}

export async function copy(text: string) {
  if (await attempt(() => copyText(text))) feedback.tell(t.answer.copied)
}

/** Saves a file that the service made, and says where it went. */
export async function save(file: SavedFile) {
  const saved = await saveFile(file)
  if (saved) feedback.tell(saved.name ? t.table.exported(saved.name) : t.table.downloaded)
}
