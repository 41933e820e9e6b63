<!-- @component An answer's text: the first paragraph leads, and the rest are quieter notes. -->
<script lang="ts">
  import { parseMarkdown, type MarkdownNode } from './markdown'

  let { source }: { source: string } = $props()
</script>

{#snippet show(nodes: MarkdownNode[])}
  {#each nodes as node, i (i)}
    {#if typeof node === 'string'}{node}{:else}
      <svelte:element this={node.tag} start={node.start}>{@render show(node.children)}</svelte:element>
    {/if}
  {/each}
{/snippet}

<div class="markdown">{@render show(parseMarkdown(source))}</div>

<style>
  .markdown {
    display: grid;
    gap: 4px;
    color: var(--text-soft);
    font-size: 13px;
    white-space: pre-wrap;
  }

  .markdown > :global(:first-child) {
    color: var(--text);
    font-size: 16px;
    line-height: 1.65;
  }

  .markdown :global(:is(ul, ol)) {
    padding-left: 20px;
  }

  .markdown :global(pre) {
    white-space: inherit;
  }
</style>
