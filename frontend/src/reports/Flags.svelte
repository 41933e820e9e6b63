<!-- @component What is wrong with the figures at a place, under it. -->
<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert'
  import type { Editor } from './editor.svelte'
  import { complaint, isFlagged } from './mentions'

  let { editor, place }: { editor: Editor; place: string } = $props()
</script>

{#each editor.mentionsAt(place).filter(isFlagged) as mention (mention.id)}
  <button type="button" class="row" onclick={() => (editor.chosen = mention.id)}>
    <CircleAlert size={14} />{complaint(mention)}
  </button>
{/each}

<style>
  button {
    margin: 2px 0 4px;
    color: var(--danger);
    font: 12.5px / 1.5 var(--font);
    text-align: left;
  }

  button:hover {
    text-decoration: underline;
  }
</style>
