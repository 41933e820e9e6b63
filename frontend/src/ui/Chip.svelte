<!-- @component A condition in a few words, which may be changed or removed. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import X from '@lucide/svelte/icons/x'
  import { t } from '../i18n/text.svelte'

  interface Props {
    label: string
    value: string
    disabled?: boolean
    onchange?: (anchor: HTMLElement) => void
    onremove?: () => void
  }
  let { label, value, disabled, onchange, onremove }: Props = $props()

  const name = $derived(t.common.labelled(label, value))
</script>

{#snippet words()}<span class="label">{label}</span><span class="clip">{value}</span>{/snippet}

<span class="chip" title={name}>
  {#if onchange}
    <button
      type="button"
      class="words"
      aria-label={t.answer.change(name)}
      aria-haspopup="dialog"
      {disabled}
      onclick={(event) => onchange(event.currentTarget)}
    >
      {@render words()}<ChevronDown size={12} />
    </button>
  {:else}
    <span class="words">{@render words()}</span>
  {/if}
  {#if onremove}
    <button type="button" class="remove" aria-label={t.answer.remove(name)} {disabled} onclick={onremove}>
      <X size={12} />
    </button>
  {/if}
</span>

<style>
  .chip {
    display: inline-flex;
    max-width: min(100%, 440px);
    height: 26px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 12.5px;
  }

  .words,
  .remove {
    display: flex;
    align-items: center;
    opacity: 1;
  }

  .words {
    gap: 6px;
    min-width: 0;
    padding: 0 8px;
  }

  .remove {
    padding: 0 6px;
    border-left: 1px solid var(--line);
  }

  .label,
  .chip :global(svg) {
    flex: none;
    color: var(--text-quiet);
  }

  button:enabled:hover {
    background: var(--hover);
  }
</style>
