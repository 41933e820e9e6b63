<script lang="ts" module>
  // Kept while the user looks at other pages.
  let draft = $state<string>()
</script>

<script lang="ts">
  import Play from '@lucide/svelte/icons/play'
  import AnswerView from '../answer/AnswerView.svelte'
  import { call } from '../api/transport'
  import { Thread } from '../chat/thread.svelte'
  import { t } from '../i18n/text.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import { isEnter } from '../ui/keys'
  import Notice from '../ui/Notice.svelte'
  import Working from '../ui/Working.svelte'

  const datasets = $derived(workspace.datasets.filter(({ remote }) => !remote)) // SQL is not sent to a warehouse
  const thread = new Thread()
  const turn = $derived(thread.turns[0])
  const statement = $derived(
    draft ?? (datasets[0] ? `SELECT * FROM ${quoted(datasets[0].name)} LIMIT 20` : ''),
  )
  let box: HTMLTextAreaElement

  $effect(() => () => thread.stop())

  function quoted(name: string): string {
    return `"${name.replaceAll('"', '""')}"`
  }

  function insert(name: string) {
    box.setRangeText(quoted(name), box.selectionStart, box.selectionEnd, 'end')
    draft = box.value
    box.focus()
  }

  function run(event: Event) {
    event.preventDefault()
    if (thread.running || !statement.trim()) return
    thread.turns = []
    void thread.run(statement, (options) => call('sql', { statement }, options))
  }
</script>

{#snippet name(text: string)}
  <button type="button" title={t.sql.insert(text)} onclick={() => insert(text)}>{text}</button>
{/snippet}

<div class="sheet" data-scroller>
  <form class="stack" onsubmit={run}>
    <textarea
      class="field"
      rows="4"
      aria-label={t.sql.statement}
      spellcheck="false"
      autocapitalize="off"
      bind:this={box}
      bind:value={() => statement, (text) => (draft = text)}
      onkeydown={(event) => isEnter(event) && (event.ctrlKey || event.metaKey) && run(event)}></textarea>
    <div class="row">
      <span class="grow quiet">{t.sql.help}</span>
      <span class="quiet">{t.sql.keys}</span>
      {#if thread.running}
        <button type="button" class="button" onclick={() => thread.stop()}>{t.common.stop}</button>
      {:else}
        <button type="submit" class="button primary" disabled={!statement.trim()}><Play size={13} />{t.sql.run}</button>
      {/if}
    </div>
  </form>

  {#if datasets.length > 0}
    <dl aria-label={t.sql.tables}>
      {#each datasets as dataset (dataset.name)}
        <dt>
          <code>{@render name(dataset.name)}</code><span class="clip quiet" title={dataset.title}>{dataset.title}</span>
        </dt>
        <dd class="row wrap">
          {#each dataset.columns as column (column.name)}{@render name(column.name)}{/each}
        </dd>
      {/each}
    </dl>
  {/if}

  {#if turn?.answer}
    <AnswerView answer={turn.answer} />
  {:else if turn?.failure}
    <Notice text={turn.failure.text} failed={!turn.failure.stopped} />
  {:else if turn}
    <Working text={t.chat.working} />
  {/if}
</div>

<style>
  form {
    gap: 8px;
  }

  textarea {
    height: auto;
    padding: 10px 12px;
    font: 13px / 1.6 var(--font-code);
    resize: vertical;
  }

  dl {
    display: grid;
    grid-template-columns: 150px 1fr;
    align-items: start;
    gap: 12px;
    padding: 10px 14px;
    border-radius: 8px;
    background: var(--sunken);
  }

  dt {
    display: grid;
  }

  code {
    color: var(--accent);
    font-weight: 600;
  }

  dd {
    gap: 2px 14px;
    color: var(--text-soft);
    font-size: 12.5px;
  }

  dl button:hover {
    color: var(--accent);
    text-decoration: underline;
  }
</style>
