import { call } from '../api/transport'
import type { DocumentInfo, Type } from '../api/types'
import { t } from '../i18n/text.svelte'
import { preferences } from '../shell/preferences.svelte'
import { workspace } from '../shell/workspace.svelte'
import { attempt } from '../ui/feedback.svelte'
import { Resource } from '../ui/resource.svelte'

const shelfOrder: Type[] = ['standard', 'guide', 'template', 'case']

/** The documents of the open workspace. */
class Library {
  /** Counts the changes, so that whatever was read from the knowledge base can follow them. */
  revision = $state(0)
  documents!: Resource<DocumentInfo[]>

  constructor() {
    $effect.root(() => {
      this.documents = new Resource((signal) => {
        void [this.revision, workspace.info, preferences.language]
        return call('documents', {}, { signal })
      })
    })
  }

  /** False until the first reply. */
  get known() {
    return this.documents.value !== undefined || this.documents.failure !== undefined
  }

  get own() {
    return this.documents.value?.filter(({ shipped }) => !shipped) ?? []
  }

  get guides() {
    const shipped = this.documents.value?.filter(({ shipped }) => shipped) ?? []
    return shipped.sort((a, b) => shelfOrder.indexOf(a.type) - shelfOrder.indexOf(b.type))
  }

  /** The size of what the user has imported. */
  get outline() {
    const passages = this.own.reduce((sum, document) => sum + document.passages, 0)
    return `${t.knowledge.count(this.own.length)} · ${t.knowledge.passages(passages)}`
  }

  changed() {
    this.revision++
  }

  /** Makes a change, and says whether it worked. A failure is shown to the user. */
  async change(work: () => Promise<unknown>): Promise<boolean> {
    const worked = await attempt(work)
    this.changed()
    return worked
  }
}

export const library = new Library()
