import { call, type CallOptions } from '../api/transport'
import type { Attachment, Dataset, DatasetRole, Remote, WarehouseEngine, WarehouseTLS } from '../api/types'
import { workspace } from '../shell/workspace.svelte'
import { explain, wasStopped } from '../ui/feedback.svelte'

/** One call to a warehouse at a time, which can be stopped. */
export class Errand {
  running = $state.raw<AbortController>()
  done = $state(0)
  fault = $state('')

  /** Gives what the work gives, or nothing if it failed or was stopped. */
  async run<T>(work: (options: CallOptions) => Promise<T>): Promise<T | undefined> {
    this.stop()
    const own = (this.running = new AbortController())
    this.fault = ''
    this.done = 0
    try {
      return await work({ signal: own.signal, onProgress: ({ done }) => (this.done = done) })
    } catch (error) {
      if (!wasStopped(error)) this.fault = explain(error)
    } finally {
      if (this.running === own) this.running = undefined
    }
  }

  stop() {
    this.running?.abort()
  }
}

/** What the user has told of a table to attach. What was found holds only while that stays as it was. */
export class Attaching extends Errand {
  engine = $state<WarehouseEngine>('postgresql')
  host = $state('')
  port = $state<number | null>(null)
  database = $state('')
  user = $state('')
  password = $state('')
  tls = $state<WarehouseTLS>('verified')
  table = $state('')
  zone = $state('Asia/Shanghai')

  #login = $derived<Attachment>({
    server: {
      engine: this.engine,
      host: this.host.trim(),
      port: this.port ?? 0,
      database: this.database.trim(),
      user: this.user.trim(),
      tls: this.tls,
    },
    password: this.password,
  })
  #target = $derived<Attachment>({ ...this.#login, table: this.table })
  #tested = $state.raw<{ login: Attachment; tables: string[] }>()
  #read = $state.raw<{ target: Attachment; roles: Attachment['roles']; dataset: Dataset }>()

  complete = $derived(!!(this.host.trim() && this.database.trim() && this.user.trim()))
  tables = $derived(this.#tested?.login === this.#login ? this.#tested.tables : undefined)
  found = $derived(this.#read?.target === this.#target ? this.#read : undefined)

  /** Starts from a table that is attached already, if one is given. */
  constructor(remote?: Remote) {
    super()
    if (remote) Object.assign(this, remote.server, { table: `${remote.schema}.${remote.table}`, zone: remote.zone })
  }

  async test() {
    const login = this.#login
    const tables = await this.run((options) => call('testWarehouse', login, options))
    this.#tested = tables && { login, tables }
  }

  async read(corrections: Record<string, DatasetRole> = {}) {
    const [target, roles] = [this.#target, { ...this.found?.roles, ...corrections }]
    const dataset = await this.run((options) => call('previewWarehouse', { ...target, roles }, options))
    if (dataset) this.#read = { target, roles, dataset }
  }

  attach() {
    return this.run(async (options) => {
      const request = { ...this.#target, zone: this.zone.trim(), roles: this.found?.roles }
      const attached = await call('attachWarehouse', request, options)
      await workspace.refresh()
      return attached
    })
  }
}
