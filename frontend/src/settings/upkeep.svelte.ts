import { call, pickPlace, type Arrival, type CallOptions } from '../api/transport'
import type { BackupFile, Health } from '../api/types'
import { t } from '../i18n/text.svelte'
import { workspace } from '../shell/workspace.svelte'
import { formatNumber } from '../table/number'
import { explain, feedback, wasStopped } from '../ui/feedback.svelte'

type Work = 'backingUp' | 'restoring' | 'checking' | 'repairing'

export const sizeOf = ({ bytes }: BackupFile) => `${formatNumber(Math.ceil(bytes / 1e5) / 10)} MB`
export const nameOf = (path: string) => path.split(/[\\/]/).at(-1) ?? ''

/** Backup, restore and check-up, one at a time. They go on while the user visits another page. */
class Upkeep {
  doing = $state<Work>()
  /** How far it has come, from 0 to 1. */
  done = $state(0)
  failure = $state.raw<{ of: Work; text: string }>()
  backup = $state.raw<BackupFile>()
  health = $state.raw<Health>()
  #running = new AbortController()

  /** A browser cannot name a folder, so its backup goes to the workspace's own. */
  backUp() {
    return this.#do('backingUp', async (options) => {
      this.backup = undefined
      const path = await pickPlace?.(t.upkeep.backupTo)
      if (path !== '') this.backup = await call('backup', { path }, options)
    })
  }

  checkUp(repair = false) {
    return this.#do(repair ? 'repairing' : 'checking', async (options) => {
      this.health = undefined
      this.health = await call('checkUp', { repair }, options)
    })
  }

  /** Afterwards the page is loaded afresh, so that nothing on it is from before. */
  restore(arrival: Arrival) {
    return this.#do('restoring', async (options) => {
      const [[path = ''], [own]] = await Promise.all([arrival(this.#running.signal), call('workspaces', {})])
      const text = t.upkeep.restoreText(nameOf(path), own?.dir ?? '')
      if (!(await feedback.confirm({ title: t.upkeep.restoreTitle, text, action: t.upkeep.replace }))) return
      const { kept } = await call('restore', { path }, options)
      feedback.tellAfterReload(t.upkeep.restored(kept))
    })
  }

  stop() {
    this.#running.abort()
  }

  /** Puts away what was found of another workspace. */
  forget() {
    this.backup = this.health = this.failure = undefined
  }

  async #do(of: Work, work: (options: CallOptions) => Promise<void>) {
    if (this.doing) return
    const folder = workspace.info?.dir
    this.doing = of
    this.done = 0
    this.failure = undefined
    this.#running = new AbortController()
    try {
      await work({ signal: this.#running.signal, onProgress: ({ done }) => (this.done = done) })
    } catch (error) {
      if (!wasStopped(error)) this.failure = { of, text: explain(error) }
    }
    this.doing = undefined
    if (workspace.info?.dir !== folder) this.forget()
  }
}

export const upkeep = new Upkeep()
