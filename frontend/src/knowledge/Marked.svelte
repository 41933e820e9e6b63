<script lang="ts">
  import { markWords } from '../answer/marks'

  let { text, words = [] }: { text: string; words?: string[] } = $props()
</script>

{#each markWords(text, words) as piece, i (i)}{#if piece.marked}<mark>{piece.text}</mark>{:else}{piece.text}{/if}{/each}

<style>
  mark {
    border-radius: 2px;
    background: var(--highlight);
    color: var(--text);
  }
</style>
