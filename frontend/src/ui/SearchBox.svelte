<!-- @component Searches after a pause in typing, and never for what an input method is still composing. -->
<script lang="ts">
  import Search from '@lucide/svelte/icons/search'

  let { label, onsearch }: { label: string; onsearch: (text: string) => void } = $props()

  const pause = 250
  let timer: ReturnType<typeof setTimeout> | undefined

  function schedule(event: Event & { currentTarget: HTMLInputElement }) {
    clearTimeout(timer)
    if (event instanceof InputEvent && event.isComposing) return
    timer = setTimeout(onsearch, pause, event.currentTarget.value.trim())
  }

  $effect(() => () => clearTimeout(timer))
</script>

<div class="row">
  <Search size={14} />
  <input
    type="search"
    class="field"
    aria-label={label}
    placeholder={label}
    oninput={schedule}
    oncompositionend={schedule}
  />
</div>

<style>
  div {
    position: relative;
    flex: none;
  }

  div :global(svg) {
    position: absolute;
    left: 9px;
    color: var(--text-quiet);
  }

  input {
    width: 220px;
    padding-left: 29px;
    appearance: none;
  }
</style>
