<script lang="ts">
  import { markWords } from '../answer/marks'
  import { call } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import { chat } from './chat.svelte'

  let { text }: { text: string } = $props()

  const found = new Resource((signal) => {
    void chat.conversations
    return call('searchConversations', { text }, { signal })
  })
</script>

{#snippet marked(line: string, words: string[])}
  {#each markWords(line, words) as piece, i (i)}{#if piece.marked}<mark>
        {piece.text}
      </mark>{:else}{piece.text}{/if}{/each}
{/snippet}

<h2>{t.search.results}</h2>
<Loaded resource={found}>
  {#snippet children({ turns, words, more })}
    <ul class="unmarked" aria-label={t.search.results}>
      {#each turns as turn (turn.trace_id)}
        <li>
          <button
            type="button"
            class="item"
            title={turn.question}
            aria-current={turn.trace_id === chat.sought?.id}
            onclick={() => chat.openAt(turn)}
          >
            <span class="lines">{@render marked(turn.question, words)}</span>
            <span class="lines quiet">{@render marked(turn.excerpt, words)}</span>
            <span class="quiet">{turn.asked.slice(0, 16)}</span>
          </button>
        </li>
      {:else}
        <li class="note quiet">{t.search.none}</li>
      {/each}
      {#if more}<li class="note quiet">{t.search.more(turns.length)}</li>{/if}
    </ul>
  {/snippet}
</Loaded>

<style>
  ul {
    overflow-y: auto;
  }

  .item {
    display: grid;
    gap: 1px;
    padding: 6px 8px;
  }

  .lines {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  .note {
    padding: 4px 8px;
  }

  mark {
    border-radius: 2px;
    background: var(--highlight);
    color: var(--text);
  }
</style>
