import { call, type CallOptions } from '../api/transport'
import type { Capability, Endpoint, EndpointRequest, Preset } from '../api/types'
import { explain, wasStopped } from '../ui/feedback.svelte'

/** An endpoint as it stands in its form. Only list and test contact it, and only a button calls them. */
export class Draft {
  preset = $state('')
  address = $state('')
  key = $state('')
  model = $state('')
  failure = $state('')
  running = $state.raw<{ task: 'list' | 'test'; controller: AbortController }>()
  #tested = $state.raw<{ request: string; capabilities: Capability[] }>()
  #role: Endpoint['role']

  constructor(endpoint: Endpoint) {
    this.#role = endpoint.role
    this.reset(endpoint)
  }

  get request(): EndpointRequest {
    return {
      role: this.#role,
      preset: this.preset,
      base_url: this.address.trim(),
      model: this.model.trim(),
      key: this.key.trim(),
    }
  }

  /** The outcome of the last test, for as long as the form holds what was tested. */
  get capabilities(): Capability[] {
    return this.#tested?.request === JSON.stringify(this.request) ? this.#tested.capabilities : []
  }

  reset({ preset, base_url, model }: Endpoint) {
    this.preset = preset
    this.address = base_url
    this.model = model
    this.key = this.failure = ''
  }

  /** A key or a model of one provider is of no use to another, and the key must not reach it. */
  choose(preset: Preset | undefined) {
    this.preset = preset?.id ?? ''
    if (!preset?.base_url || preset.base_url === this.address) return
    this.address = preset.base_url
    this.key = this.model = this.failure = ''
  }

  list(): Promise<string[] | undefined> {
    return this.#contact('list', (options) => call('listModels', this.request, options))
  }

  async test() {
    const { request } = this
    const capabilities = await this.#contact('test', (options) => call('testEndpoint', request, options))
    this.#tested = capabilities && { request: JSON.stringify(request), capabilities }
  }

  stop() {
    this.running?.controller.abort()
  }

  async #contact<T>(task: 'list' | 'test', work: (options: CallOptions) => Promise<T>): Promise<T | undefined> {
    const controller = new AbortController()
    this.running = { task, controller }
    this.failure = ''
    this.#tested = undefined
    try {
      return await work({ signal: controller.signal })
    } catch (error) {
      if (!wasStopped(error)) this.failure = explain(error)
      return undefined
    } finally {
      this.running = undefined
    }
  }
}
