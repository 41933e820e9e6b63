<!-- @component The vocabulary from everyday words to the law's words. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import Trash from '@lucide/svelte/icons/trash-2'
  import { call } from '../api/transport'
  import type { Term } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { attempt, feedback } from '../ui/feedback.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import SearchBox from '../ui/SearchBox.svelte'

  const shownAtMost = 150

  const terms = new Resource((signal) => call('lawTerms', {}, { signal }))
  let word = $state('')
  let meaning = $state('')
  let search = $state('')
  let second: HTMLInputElement

  const means = $derived(
    meaning
      .split(/[、，,;；]/)
      .map((part) => part.trim())
      .filter(Boolean),
  )
  const exists = $derived(terms.value?.some((term) => term.word === word.trim()))
  const matches = $derived(
    (terms.value ?? [])
      .filter((term) => [term.word, ...term.means].some((text) => text.toLowerCase().includes(search.toLowerCase())))
      .sort((a, b) => Number(a.shipped) - Number(b.shipped)),
  )

  async function set(word: string, means: string[]) {
    const worked = await attempt(() => call('setLawTerm', { word, means }))
    terms.reload()
    return worked
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (await set(word.trim(), means)) word = meaning = ''
  }

  function edit(term: Term) {
    word = term.word
    meaning = term.means.join(t.common.separator)
    second.focus()
  }

  async function remove(term: Term) {
    const text = t.terms.removeText(term.word, term.means.join(t.common.separator))
    if (await feedback.confirm({ title: t.terms.removeTitle, text, action: t.chat.delete })) await set(term.word, [])
  }
</script>

<div class="sheet">
  <p class="quiet">{t.terms.help}</p>
  <form class="row" {onsubmit}>
    <input class="field word" aria-label={t.terms.word} placeholder={t.terms.wordExample} bind:value={word} />
    <span class="quiet">→</span>
    <input
      class="field grow"
      aria-label={t.terms.means}
      placeholder={t.terms.meansExample}
      bind:this={second}
      bind:value={meaning}
    />
    <button type="submit" class="button primary" disabled={!word.trim() || means.length === 0}>
      {exists ? t.terms.overwrite : t.words.add}
    </button>
  </form>
  <Loaded resource={terms}>
    <div class="filter row">
      <SearchBox label={t.terms.filter} onsearch={(text) => (search = text)} />
      <span class="quiet">{t.terms.count(matches.length)}</span>
    </div>
    <table class="listing" aria-label={t.knowledge.views.terms}>
      <thead><tr><th class="word">{t.terms.word}</th><th colspan="2">{t.terms.means}</th></tr></thead>
      <tbody>
        {#each matches.slice(0, shownAtMost) as term (term.word)}
          <tr>
            <th scope="row">
              {term.word}
              {#if !term.shipped}<span class="tag accent">{t.terms.own}</span>{/if}
            </th>
            <td>{term.means.join(t.common.separator)}</td>
            <td class="figure">
              <IconButton icon={Pencil} label={t.terms.edit(term.word)} onclick={() => edit(term)} />
              <IconButton icon={Trash} label={t.words.remove(term.word)} onclick={() => remove(term)} />
            </td>
          </tr>
        {:else}
          <tr><td colspan="3" class="quiet">{t.terms.noMatch}</td></tr>
        {/each}
      </tbody>
    </table>
    {#if matches.length > shownAtMost}<p class="quiet">{t.table.more(matches.length - shownAtMost)}</p>{/if}
  </Loaded>
</div>

<style>
  .sheet {
    grid-template-columns: minmax(0, 820px);
  }

  .word {
    width: 220px;
  }

  .filter {
    justify-content: space-between;
    margin-top: 12px;
  }

  td.figure {
    padding-block: 2px;
    line-height: 1;
  }
</style>
