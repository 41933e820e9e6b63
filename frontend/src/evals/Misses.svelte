<script lang="ts">
  import type { Result } from '../api/types'

  let { result }: { result: Result } = $props()
</script>

{#if result.misses}
  <ul class="unmarked">
    {#each result.misses as { text }, i (i)}<li>{text}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    color: var(--text-soft);
    font-size: 12.5px;
  }
</style>
