<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left'
  import Pencil from '@lucide/svelte/icons/pencil'
  import Replace from '@lucide/svelte/icons/replace'
  import Trash from '@lucide/svelte/icons/trash-2'
  import { call } from '../api/transport'
  import type { DocumentInfo } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { importer } from '../import/importer.svelte'
  import Notes from '../import/Notes.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import { feedback } from '../ui/feedback.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import SearchBox from '../ui/SearchBox.svelte'
  import CorrectDialog from './CorrectDialog.svelte'
  import { library } from './library.svelte'
  import Passages from './Passages.svelte'
  import Provenance from './Provenance.svelte'
  import StandingTag from './StandingTag.svelte'

  let { document }: { document: DocumentInfo } = $props()

  const { id, title, shipped } = $derived(document)
  const text = new Resource(async (signal) => {
    void library.revision
    return (await call('document', { id }, { signal })).passages
  })
  let search = $state('')
  let correcting = $state(false)
  let reader = $state<{ scrollTo(position: number): Promise<void> }>()

  const passages = $derived(text.value?.filter(({ locator, text }) => `${locator} ${text}`.includes(search)) ?? [])
  const chapters = $derived(
    passages.flatMap(({ chapter }, position) =>
      chapter && chapter !== passages[position - 1]?.chapter ? { chapter, position } : [],
    ),
  )

  const back = () => (navigation.knowledge = { view: navigation.knowledge.view })

  function jump(select: HTMLSelectElement) {
    void reader?.scrollTo(Number(select.value))
  }

  async function remove() {
    const question = { title: t.knowledge.removeTitle, text: t.knowledge.removeText(title), action: t.knowledge.remove }
    if ((await feedback.confirm(question)) && (await library.change(() => call('removeDocument', { id })))) back()
  }
</script>

<header class="stack">
  <div class="title row">
    <IconButton icon={ArrowLeft} label={t.knowledge.back} onclick={back} />
    <h2 class="grow">{title}</h2>
    {#if !shipped}
      <button type="button" class="button ghost" onclick={() => (correcting = true)}>
        <Pencil size={14} />{t.knowledge.correct}
      </button>
      <button type="button" class="button ghost" onclick={() => importer.replace(id)}>
        <Replace size={14} />{t.knowledge.replace}
      </button>
      <button type="button" class="button ghost" onclick={remove}><Trash size={14} />{t.knowledge.remove}</button>
    {/if}
  </div>
  <div class="row">
    <Provenance source={{ ...document, guide: shipped }} />
    {#if !shipped}<StandingTag standing={document.standing} />{/if}
    <span class="grow clip quiet" title={document.file}>
      {[
        t.knowledge.types[document.type],
        t.knowledge.passages(document.passages),
        ...(shipped ? [] : [document.file]),
      ].join(' · ')}
    </span>
    {#if chapters.length > 1}
      <select class="field" aria-label={t.knowledge.chapter} onchange={(event) => jump(event.currentTarget)}>
        <option value="0">{t.knowledge.chapter}</option>
        {#each chapters as { chapter, position } (position)}<option value={position}>{chapter}</option>{/each}
      </select>
    {/if}
    <SearchBox label={t.knowledge.find} onsearch={(text) => (search = text)} />
  </div>
  <Notes notes={document.notes} />
</header>
<div class={text.value ? 'fill' : 'sheet'}>
  <Loaded resource={text}><Passages {passages} words={[search]} bind:this={reader} /></Loaded>
</div>

{#if correcting}<CorrectDialog {document} onclose={() => (correcting = false)} />{/if}

<style>
  header {
    gap: 6px;
    padding: 10px 12px 10px 20px;
    border-bottom: 1px solid var(--line);
  }

  .title {
    gap: 4px;
    margin-left: -8px;
  }

  h2 {
    font-size: 16px;
  }

  select {
    width: 170px;
  }
</style>
