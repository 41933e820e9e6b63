<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2'
  import { call } from '../api/transport'
  import type { Word } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import { attempt, explain } from '../ui/feedback.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Notice from '../ui/Notice.svelte'
  import { Resource } from '../ui/resource.svelte'
  import { rowsByLabel } from './describe'
  import Readings from './Readings.svelte'

  const words = new Resource((signal) => call('words', {}, { signal }))
  const list = $props.id()
  let word = $state('')
  let meaning = $state('')
  let failure = $state('')
  let first: HTMLInputElement

  const known = $derived([
    ...new Set(
      workspace.datasets.flatMap(({ columns }) =>
        columns.flatMap((column) => [column.name, ...rowsByLabel(column).keys()]),
      ),
    ),
  ])
  const completions = $derived(
    meaning ? known.filter((name) => name.includes(meaning) && name !== meaning).slice(0, 12) : [],
  )

  async function add(event: SubmitEvent) {
    event.preventDefault()
    try {
      await call('addWord', { word: word.trim(), meaning: meaning.trim() })
      word = meaning = failure = ''
      words.reload()
      first.focus()
    } catch (error) {
      failure = explain(error)
    }
  }

  async function remove(entry: Word) {
    if (await attempt(() => call('removeWord', entry))) words.reload()
    first.focus()
  }
</script>

<div class="sheet">
  <p class="quiet">{t.words.help}</p>
  <form class="row" onsubmit={add}>
    <input
      class="field grow"
      aria-label={t.words.word}
      placeholder={t.words.wordExample}
      bind:this={first}
      bind:value={word}
    />
    <span class="quiet">=</span>
    <input
      class="field grow"
      aria-label={t.words.meaning}
      placeholder={t.words.meaningExample}
      {list}
      bind:value={meaning}
    />
    <datalist id={list}>
      {#each completions as name (name)}<option value={name}></option>{/each}
    </datalist>
    <button type="submit" class="button primary" disabled={!word.trim() || !meaning.trim()}>{t.words.add}</button>
  </form>
  {#if failure}<Notice failed text={failure} />{/if}
  <Loaded resource={words}>
    {#snippet children(entries)}
      <table class="listing" aria-label={t.words.title}>
        <thead><tr><th>{t.words.word}</th><th colspan="2">{t.words.meaning}</th></tr></thead>
        <tbody>
          {#each entries as entry, i (i)}
            <tr>
              <th scope="row">{entry.word}</th>
              <td>{entry.meaning}</td>
              <td class="figure">
                <IconButton icon={Trash} label={t.words.remove(entry.word)} onclick={() => remove(entry)} />
              </td>
            </tr>
          {:else}
            <tr><td colspan="3" class="quiet">{t.words.none}</td></tr>
          {/each}
        </tbody>
      </table>
    {/snippet}
  </Loaded>
  <Readings />
</div>

<style>
  .sheet {
    grid-template-columns: minmax(0, 680px);
  }

  .sheet :global(th:first-child) {
    width: 46.5%;
  }
</style>
