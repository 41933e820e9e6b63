import { call } from '../api/transport'
import type { Dataset, Methods, WorkspaceInfo } from '../api/types'
import { t } from '../i18n/text.svelte'
import { attempt } from '../ui/feedback.svelte'

type Change = 'undoImport' | 'setRole' | 'settleVariants' | 'setAsideRepeats' | 'renameDataset' | 'removeDataset'

/** The open workspace and its datasets. */
class Workspace {
  info = $state.raw<WorkspaceInfo>()
  datasets = $state.raw<Dataset[]>([])
  /** True while a change to the data is under way. */
  changing = $state(false)
  switching = $state(false)

  get name() {
    return this.info?.sample ? t.shell.sample : (this.info?.name ?? t.shell.own)
  }

  async open() {
    await this.#enter(await call('workspace', {}))
  }

  switchTo(sample: boolean) {
    return this.#switch(call('switchWorkspace', { sample }))
  }

  /** Makes a folder the user's own workspace. With `within` she has agreed to a new folder inside it. */
  openFolder(dir: string, within: boolean) {
    return this.#switch(call('openWorkspace', { dir, within }))
  }

  async refresh() {
    this.datasets = await call('datasets', {})
  }

  /** Takes in what a command or another tab has changed. If nothing has, the pages keep their place. */
  async catchUp() {
    const [known, held] = [this.info, this.datasets]
    const [info, datasets] = await Promise.all([call('workspace', {}), call('datasets', {})])
    if (this.switching || this.info !== known || this.datasets !== held) return // overtaken
    if (JSON.stringify(datasets) !== JSON.stringify(held)) this.datasets = datasets
    this.info = info
  }

  /** Changes a dataset, and says whether it worked. A failure is shown to the user. */
  async change<M extends Change>(method: M, input: Methods[M]['in']): Promise<boolean> {
    this.changing = true
    const changed = await attempt(async () => {
      await call(method, input)
      await this.refresh()
    })
    this.changing = false
    return changed
  }

  async #switch(opening: Promise<WorkspaceInfo>) {
    this.switching = true
    try {
      await this.#enter(await opening)
    } finally {
      this.switching = false
    }
  }

  async #enter(info: WorkspaceInfo) {
    try {
      await this.refresh()
    } finally {
      // The backend has switched by now, so the label must follow whatever else fails.
      this.info = info
    }
  }
}

export const workspace = new Workspace()
