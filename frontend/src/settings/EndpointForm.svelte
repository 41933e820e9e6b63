<script lang="ts">
  import { tick, untrack } from 'svelte'
  import { call } from '../api/transport'
  import type { Endpoint, EndpointRequest, ModelSettings, Preset } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { explain, feedback } from '../ui/feedback.svelte'
  import Modal from '../ui/Modal.svelte'
  import Notice from '../ui/Notice.svelte'
  import OptionList from '../ui/OptionList.svelte'
  import Working from '../ui/Working.svelte'
  import Capabilities from './Capabilities.svelte'
  import { Draft } from './draft.svelte'

  interface Props {
    endpoint: Endpoint
    presets: Preset[]
    onsaved: (settings: ModelSettings) => void
  }
  let { endpoint, presets, onsaved }: Props = $props()

  const draft = new Draft(untrack(() => endpoint))
  const id = $props.id()
  let modelBox = $state<HTMLElement>()
  let listed = $state.raw<string[]>()

  const { role, from_environment: fixed } = $derived(endpoint)
  const { request, running } = $derived(draft)
  const preset = $derived(presets.find(({ id }) => id === draft.preset))
  const complete = $derived(request.base_url !== '' && request.model !== '')
  const changed = $derived(
    request.key !== '' || (['preset', 'base_url', 'model'] as const).some((name) => request[name] !== endpoint[name]),
  )
  const keyHint = $derived.by(() => {
    if (endpoint.has_key && request.base_url === endpoint.base_url)
      return fixed ? t.settings.keyFixed : t.settings.keyKept
    return preset?.needs_key ? t.settings.keyNeeded : t.settings.keyOptional
  })

  $effect(() => () => draft.stop())

  async function list() {
    const models = await draft.list()
    if (models?.length === 0) draft.failure = t.settings.noModels
    else listed = models
  }

  function pick(model: string) {
    draft.model = model
    listed = undefined
  }

  async function save(request: EndpointRequest, told: string) {
    try {
      onsaved(await call('saveEndpoint', request))
      await tick()
      draft.reset(endpoint)
      feedback.tell(told)
    } catch (error) {
      draft.failure = explain(error)
    }
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    void save(request, t.settings.saved)
  }

  async function clear() {
    const question = {
      title: t.settings.clearTitle(t.settings.roles[role].name),
      text: t.settings.clearText,
      action: t.settings.clear,
    }
    if (await feedback.confirm(question)) await save({ role, preset: '', base_url: '', model: '' }, t.settings.cleared)
  }
</script>

{#if fixed}<Notice text={t.settings.fromEnvironment} />{/if}
<form class="form" autocomplete="off" spellcheck="false" {onsubmit}>
  <label for="{id}-preset">{t.settings.preset}</label>
  <select
    id="{id}-preset"
    class="field"
    disabled={fixed}
    bind:value={() => preset?.id ?? '', (chosen) => draft.choose(presets.find(({ id }) => id === chosen))}
  >
    <option value="">{t.settings.custom}</option>
    {#each presets as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  {#if preset?.note}<p class="quiet">{preset.note}</p>{/if}

  <label for="{id}-address">{t.settings.address}</label>
  <input
    id="{id}-address"
    class="field"
    readonly={fixed}
    placeholder={t.settings.addressExample}
    bind:value={draft.address}
  />

  <label for="{id}-key">{t.settings.key}</label>
  <input
    id="{id}-key"
    type="password"
    class="field"
    autocomplete="new-password"
    readonly={fixed}
    placeholder={keyHint}
    bind:value={draft.key}
  />
  {#if !fixed}<p class="quiet">{t.settings.keyHelp}</p>{/if}

  <label for="{id}-model">{t.settings.model}</label>
  <div class="row">
    <input
      id="{id}-model"
      class="field grow"
      readonly={fixed}
      placeholder={t.settings.modelHint}
      bind:this={modelBox}
      bind:value={draft.model}
    />
    {#if !fixed}<button type="button" class="button" disabled={!request.base_url || !!running} onclick={list}>
        {t.settings.list}
      </button>{/if}
  </div>

  <div class="actions row">
    {#if !fixed}<button type="submit" class="button primary" disabled={!complete || !changed}>
        {t.common.save}
      </button>{/if}
    <button type="button" class="button" disabled={!complete || !!running} onclick={() => draft.test()}>
      {t.settings.test}
    </button>
    {#if running}
      <Working text={t.settings.running[running.task]} />
      <button type="button" class="button ghost" onclick={() => draft.stop()}>{t.common.stop}</button>
    {:else if changed && complete}
      <span class="quiet">{t.settings.unsaved}</span>
    {/if}
    <span class="grow"></span>
    {#if endpoint.model && !fixed}<button type="button" class="button ghost" onclick={clear}>
        {t.settings.clear}
      </button>{/if}
  </div>
</form>
{#if draft.failure}<Notice failed text={draft.failure} />{/if}
{#if draft.capabilities.length > 0}<Capabilities capabilities={draft.capabilities} />{/if}

{#if listed}
  <Modal label={t.settings.list} anchor={modelBox} width={420} onclose={() => (listed = undefined)}>
    <div class="menu">
      <OptionList
        options={[...new Set(listed)].map((name) => ({ value: name, label: name }))}
        chosen={[draft.model]}
        onpick={pick}
      />
    </div>
  </Modal>
{/if}

<style>
  .actions {
    grid-column: 2;
    margin-top: 4px;
  }

  input:read-only {
    background: var(--sunken);
    color: var(--text-soft);
  }
</style>
