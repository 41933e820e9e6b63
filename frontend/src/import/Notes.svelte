<script lang="ts">
  let { notes }: { notes: string[] } = $props()
</script>

{#if notes.length > 0}
  <ul>
    {#each notes as note, i (i)}<li>{note}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    max-height: 300px;
    padding-left: 20px;
    overflow-y: auto;
    color: var(--text-soft);
    font-size: 13px;
    line-height: 1.7;
  }

  ::marker {
    color: var(--text-quiet);
  }
</style>
