<!-- @component The user's documents, or the shipped guides. -->
<script lang="ts">
  import { t } from '../i18n/text.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import { formatNumber } from '../table/number'
  import Notice from '../ui/Notice.svelte'
  import SearchBox from '../ui/SearchBox.svelte'
  import { library } from './library.svelte'
  import OfficialSources from './OfficialSources.svelte'
  import StandingTag from './StandingTag.svelte'

  let { guides }: { guides: boolean } = $props()

  const shownAtMost = 300
  let search = $state('')
  const matches = $derived(
    (guides ? library.guides : library.own).filter(({ title, file }) =>
      `${title} ${file}`.toLowerCase().includes(search.toLowerCase()),
    ),
  )
</script>

{#if guides}
  <Notice text={t.knowledge.guidesHelp} />
{:else}
  <div class="row">
    <SearchBox label={t.knowledge.filter} onsearch={(text) => (search = text)} />
    <span class="grow"></span>
    <span class="quiet">{library.outline}</span>
  </div>
{/if}
<table class="listing" aria-label={t.knowledge.documents}>
  <thead>
    <tr>
      <th>{t.knowledge.title}</th>
      <th>{t.knowledge.standing}</th>
      <th>{t.knowledge.type}</th>
      {#if !guides}<th>{t.knowledge.effective}</th><th>{t.knowledge.jurisdiction}</th>{/if}
      <th class="figure">{t.knowledge.passageCount}</th>
    </tr>
  </thead>
  <tbody>
    {#each matches.slice(0, shownAtMost) as { id, title, file, standing, type, effective, jurisdiction, passages, notes } (id)}
      <tr>
        <th scope="row">
          <button
            type="button"
            class="link"
            title={file}
            onclick={() => (navigation.knowledge = { ...navigation.knowledge, document: id })}
          >
            {title}
          </button>
          {#each notes as note, i (i)}<p class="note quiet">{note}</p>{/each}
        </th>
        <td>
          {#if guides}<span class="tag warning">{t.knowledge.guide}</span>{:else}<StandingTag {standing} />{/if}
        </td>
        <td>{t.knowledge.types[type]}</td>
        {#if !guides}
          <td class={{ quiet: !effective }}>{effective || t.knowledge.unknown}</td>
          <td>{jurisdiction || t.knowledge.nationwide}</td>
        {/if}
        <td class="figure">{formatNumber(passages)}</td>
      </tr>
    {:else}
      <tr><td colspan="6" class="quiet">{t.knowledge.noMatch}</td></tr>
    {/each}
  </tbody>
</table>
{#if matches.length > shownAtMost}<p class="quiet">{t.table.more(matches.length - shownAtMost)}</p>{/if}
{#if !guides}<OfficialSources />{/if}

<style>
  td {
    white-space: nowrap;
  }

  .note {
    color: var(--warning);
  }

  .link {
    font-weight: 400;
  }
</style>
