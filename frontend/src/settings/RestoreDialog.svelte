<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive'
  import { call, pick } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { attempt } from '../ui/feedback.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import { nameOf, sizeOf, upkeep } from './upkeep.svelte'
  import UpkeepState from './UpkeepState.svelte'

  let { onclose }: { onclose: () => void } = $props()

  const kept = new Resource((signal) => call('backups', {}, { signal }))
  const disabled = $derived(upkeep.doing !== undefined)

  async function fromFile() {
    const arrival = await pick('backup')
    if (arrival) await upkeep.restore(arrival)
  }

  function close() {
    if (upkeep.doing === 'restoring') return
    upkeep.failure = undefined
    onclose()
  }
</script>

<Dialog title={t.upkeep.restore} width={620} onclose={close}>
  <div class="stack">
    <UpkeepState of={['restoring']} />
    <Loaded resource={kept}>
      {#snippet children(backups)}
        {#if backups.length === 0}
          <p class="quiet">{t.upkeep.noneKept}</p>
        {:else}
          <h3 class="quiet">{t.upkeep.kept}</h3>
          <ul class="unmarked rows">
            {#each backups as backup (backup.path)}
              {const name = $derived(nameOf(backup.path))}
              <li class="row">
                <Archive size={16} />
                <div class="grow">
                  <p>{backup.made}</p>
                  <p class="quiet">{name} · {sizeOf(backup)}</p>
                </div>
                <button
                  type="button"
                  class="button"
                  aria-label={t.upkeep.restoreOne(name)}
                  {disabled}
                  onclick={() => upkeep.restore(() => Promise.resolve([backup.path]))}
                >
                  {t.upkeep.restoreThis}
                </button>
              </li>
            {/each}
          </ul>
        {/if}
      {/snippet}
    </Loaded>
  </div>
  {#snippet actions()}
    <button type="button" class="button primary" {disabled} onclick={() => attempt(fromFile)}>
      {t.upkeep.fromFile}
    </button>
  {/snippet}
</Dialog>
