<!-- @component A shortcut, beside what it works. -->
<script lang="ts">
  let { name }: { name?: string | number } = $props()
</script>

{#if name}<kbd aria-hidden="true">{name}</kbd>{/if}

<style>
  kbd {
    display: inline-block;
    flex: none;
    min-width: 18px;
    padding: 0 2px;
    border: 1px solid var(--line-strong);
    border-radius: 4px;
    color: var(--text-quiet);
    font: 11px / 16px var(--font);
    text-align: center;
    white-space: nowrap;
  }
</style>
