<!-- @component Where to get official texts. The addresses are text, not links: the program opens nothing on the network. -->
<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy'
  import { t } from '../i18n/text.svelte'
  import { copy } from '../ui/feedback.svelte'
  import IconButton from '../ui/IconButton.svelte'
</script>

<section>
  <h3 class="quiet">{t.knowledge.sourcesTitle}</h3>
  <ul class="unmarked">
    {#each t.knowledge.sources as { name, holds, address } (name)}
      <li class="row">
        <span class="grow">{name} <span class="quiet">{holds}</span></span>
        {#if address}
          <code>{address}</code>
          <IconButton icon={Copy} label={t.knowledge.copy(address)} onclick={() => copy(address)} />
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    width: 100%;
    max-width: 680px;
    padding: 10px 8px 6px 14px;
    border-radius: 8px;
    background: var(--sunken);
    font-size: 13px;
    text-align: left;
  }

  li {
    gap: 4px;
    min-height: 30px;
  }

  li .quiet {
    margin-left: 6px;
  }

  code {
    user-select: all;
  }
</style>
