<!-- @component The frame of a reply that is not an answer, with the step that could lead to one. -->
<script lang="ts">
  import Ban from '@lucide/svelte/icons/ban'
  import CircleAlert from '@lucide/svelte/icons/circle-alert'
  import Plug from '@lucide/svelte/icons/plug'
  import SearchX from '@lucide/svelte/icons/search-x'
  import type { Snippet } from 'svelte'
  import type { Status } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { navigation } from '../shell/navigation.svelte'

  let { status, children }: { status: Exclude<Status, 'answered' | 'clarify'>; children: Snippet } = $props()

  const Icon = $derived({ no_evidence: SearchX, needs_model: Plug, refused: Ban, failed: CircleAlert }[status])
</script>

<div class={['card stack', status]}>
  <header class="row">
    <Icon size={16} />
    <strong class="grow">{t.answer.status[status]}</strong>
    {#if status === 'no_evidence'}
      <button type="button" class="link" onclick={() => navigation.showDocuments()}>{t.answer.toDocuments}</button>
    {:else if status === 'needs_model'}
      <button type="button" class="link" onclick={() => navigation.showModel('chat')}>{t.answer.toSettings}</button>
    {/if}
  </header>
  {@render children()}
</div>

<style>
  .card {
    --tone: var(--danger);
    gap: 6px;
    padding: 12px 16px;
    background: var(--sunken);
  }

  .no_evidence {
    --tone: var(--warning);
  }

  .needs_model {
    --tone: var(--accent);
  }

  header {
    gap: 6px;
    color: var(--tone);
    font-size: 13px;
  }
</style>
