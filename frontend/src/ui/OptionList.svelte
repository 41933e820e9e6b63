<!-- @component Options to tick, or to pick one from. A long list gets a search box. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import { t } from '../i18n/text.svelte'

  interface Props {
    options: { value: string; label: string; note?: string }[]
    chosen: string[]
    /** With this, a click picks one option at once. */
    onpick?: (value: string) => void
    searchable?: boolean
  }
  let { options, chosen = $bindable(), onpick, searchable = true }: Props = $props()

  const searchFrom = 10
  const shownAtMost = 200
  const fold = (text: string) => text.normalize('NFKC').trim().toLowerCase()

  let search = $state('')
  const matches = $derived(options.filter((option) => fold(option.label).includes(fold(search))))

  function toggle(value: string) {
    chosen = chosen.includes(value) ? chosen.filter((other) => other !== value) : [...chosen, value]
  }
</script>

{#if searchable && options.length >= searchFrom}
  <input class="field" aria-label={t.table.search} placeholder={t.table.search} bind:value={search} />
{/if}
<div class="options">
  {#each matches.slice(0, shownAtMost) as { value, label, note } (value)}
    {#if onpick}
      <button type="button" class="item" aria-current={chosen.includes(value)} onclick={() => onpick(value)}>
        <span class="grow clip" title={label}>{label}</span>
        {#if chosen.includes(value)}<Check size={14} />{/if}
      </button>
    {:else}
      <label class="item">
        <input type="checkbox" checked={chosen.includes(value)} onchange={() => toggle(value)} />
        <span class="grow clip" title={label}>{label}</span>
        {#if note}<span class="quiet">{note}</span>{/if}
      </label>
    {/if}
  {:else}
    <p class="quiet">{t.table.noMatch}</p>
  {/each}
  {#if matches.length > shownAtMost}<p class="quiet">{t.table.more(matches.length - shownAtMost)}</p>{/if}
</div>

<style>
  .field {
    flex: none;
  }

  .options {
    max-height: 272px;
    margin: 0 -4px;
    overflow-y: auto;
  }

  p {
    padding: 6px 8px;
  }
</style>
