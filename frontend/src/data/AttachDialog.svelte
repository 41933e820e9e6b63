<!-- @component Attaches a warehouse's table: the login and its test, then the table and the roles found. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Remote } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { feedback } from '../ui/feedback.svelte'
  import Notice from '../ui/Notice.svelte'
  import Working from '../ui/Working.svelte'
  import { Attaching } from './attaching.svelte'
  import LoginFields from './LoginFields.svelte'
  import RolesFound from './RolesFound.svelte'

  let { remote, onclose }: { remote?: Remote; onclose: () => void } = $props()

  const id = $props.id()
  const draft = new Attaching(untrack(() => remote))
  let counting = $state(false)

  $effect(() => () => draft.stop())

  function onsubmit(event: Event) {
    event.preventDefault()
    if (draft.complete && !draft.running) void (draft.tables && draft.table.trim() ? draft.read() : draft.test())
  }

  function pick() {
    if (draft.tables?.includes(draft.table)) void draft.read()
  }

  async function attach() {
    counting = true
    const attached = await draft.attach()
    counting = false
    if (!attached?.dataset) return
    feedback.tell([t.warehouse.attached(attached.dataset.title), ...attached.notes.slice(0, 2)].join(' '))
    navigation.showDataset(attached.dataset.name)
    onclose()
  }
</script>

<Dialog title={t.warehouse.attach} width={draft.found ? 980 : 540} {onclose}>
  <fieldset class="sides" disabled={counting}>
    <div class="stack">
      <p class="quiet">{t.warehouse.about}</p>
      <form class="form" autocomplete="off" spellcheck="false" {onsubmit}>
        <LoginFields {draft} />
        <div class="row outcome">
          <button type={draft.tables ? 'button' : 'submit'} class="button" disabled={!draft.complete || !!draft.running} onclick={() => draft.tables && draft.test()}>
            {t.warehouse.test}
          </button>
          {#if draft.tables}<span class="quiet" role="status">{t.warehouse.reached(draft.tables.length)}</span>{/if}
        </div>
        {#if draft.tables}
          <label for="{id}-table">{t.warehouse.table}</label>
          <div class="row">
            <input
              id="{id}-table"
              class="field grow"
              list="{id}-tables"
              placeholder={t.warehouse.tableHint}
              bind:value={draft.table}
              oninput={pick}
            />
            <datalist id="{id}-tables">{#each draft.tables as name (name)}<option value={name}></option>{/each}</datalist>
            <button type="submit" class="button" disabled={!draft.table.trim() || !!draft.running}>{t.warehouse.read}</button>
          </div>
        {/if}
        {#if draft.found?.dataset.columns.some(({ sql }) => sql?.type === 'zoned')}
          <label for="{id}-zone">{t.warehouse.zone}</label>
          <input id="{id}-zone" class="field" title={t.warehouse.zoneHelp} bind:value={draft.zone} />
        {/if}
      </form>
      {#if draft.fault}<Notice text={draft.fault} failed />{/if}
    </div>
    {#if draft.found}
      <RolesFound dataset={draft.found.dataset} onchange={(column, role) => draft.read({ [column]: role })} />
    {/if}
  </fieldset>
  {#snippet actions()}
    {#if draft.running}
      <Working text={counting ? t.warehouse.counting : t.warehouse.testing} />
      {#if counting}<progress aria-label={t.warehouse.counting} value={draft.done}></progress>{/if}
      <span class="grow"></span>
      <button type="button" class="button" onclick={() => draft.stop()}>{t.common.stop}</button>
    {:else}
      <button type="button" class="button" onclick={onclose}>{t.common.cancel}</button>
    {/if}
    <button type="button" class="button primary" disabled={!draft.found || !!draft.running} onclick={attach}>
      {t.warehouse.confirm}
    </button>
  {/snippet}
</Dialog>

<style>
  .sides {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 28px;
    align-items: start;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  .outcome {
    grid-column: 2;
  }

  progress {
    width: 160px;
  }
</style>
