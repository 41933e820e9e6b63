<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import ImagePlus from '@lucide/svelte/icons/image-plus'
  import Paperclip from '@lucide/svelte/icons/paperclip'
  import Square from '@lucide/svelte/icons/square'
  import { t } from '../i18n/text.svelte'
  import { importer } from '../import/importer.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import { isEnter } from '../ui/keys'
  import { plainText } from '../ui/markdown'
  import { chat } from './chat.svelte'
  import { pictures } from './pictures.svelte'
  import PictureStrip from './PictureStrip.svelte'

  let box: HTMLTextAreaElement
  const photos = $derived(pictures.list.map(({ id }) => id))
  /** What is asked of photos that come with no words. */
  const usual = $derived(photos.length > 1 ? t.photos.usualQuestions : photos.length > 0 ? t.photos.usualQuestion : '')
  const question = $derived(chat.draft.trim() || usual)
  const ready = $derived(question !== '' && pictures.arriving === 0)
  const latest = $derived(chat.thread.turns.at(-1))
  const imported = $derived(importer.stage?.name === 'finished')

  // A new conversation, a new turn, a finished import and a photo all lead to the next question.
  $effect(() => {
    void [chat.thread, latest, imported, photos]
    box.focus()
  })

  $effect(() => {
    void chat.draft
    box.style.height = 'auto'
    box.style.height = `${box.scrollHeight}px`
  })

  async function send(event: Event) {
    event.preventDefault()
    if (!ready || chat.busy || !(await chat.ask(question, chat.dataset, photos))) return
    chat.draft = ''
    pictures.list = []
  }
</script>

<svelte:window onpaste={(event) => importer.paste(event)} />

<form onsubmit={send}>
  {#if photos.length + pictures.arriving > 0}<PictureStrip />{/if}
  <textarea
    rows="1"
    aria-label={t.chat.question}
    placeholder={usual ? t.photos.placeholder(usual) : latest ? t.chat.followUp : t.chat.placeholder}
    spellcheck="false"
    bind:this={box}
    bind:value={chat.draft}
    onkeydown={(event) => isEnter(event) && !event.shiftKey && send(event)}></textarea>
  <div class="row">
    <button type="button" class="button ghost" disabled={importer.busy} onclick={() => importer.pick()}>
      <Paperclip size={14} />{t.import.button}
    </button>
    <button type="button" class="button ghost" disabled={importer.busy} onclick={() => importer.pick('folder')}>
      <FolderOpen size={14} />{t.import.folder}
    </button>
    <button type="button" class="button ghost" disabled={importer.busy} onclick={() => importer.pick('pictures')}>
      <ImagePlus size={14} />{t.photos.add}
    </button>
    {#if workspace.datasets.length > 1}
      <select class="field" aria-label={t.chat.dataset} bind:value={chat.dataset}>
        <option value="">{t.chat.anyDataset}</option>
        {#each workspace.datasets as { name, title } (name)}<option value={name}>{title}</option>{/each}
      </select>
    {/if}
    <span class="keys grow clip quiet">{t.chat.keys}</span>
    {#if chat.thread.running}
      <button
        type="button"
        class="button icon"
        aria-label={t.common.stop}
        title={t.common.stop}
        onclick={() => chat.thread.stop()}
      >
        <Square size={11} fill="currentColor" />
      </button>
    {:else}
      <button type="submit" class="button primary icon" aria-label={t.chat.send} title={t.chat.send} disabled={!ready}>
        <ArrowUp size={16} />
      </button>
    {/if}
  </div>
</form>
<p class="unseen" aria-live="polite">{plainText(latest?.answer?.text ?? '')}</p>

<style>
  form {
    padding: 4px 8px 7px 6px;
    border: 1px solid var(--line-strong);
    border-radius: 12px;
    background: var(--raised);
    box-shadow: var(--shadow-low);
  }

  form:has(textarea:focus) {
    border-color: var(--accent);
    box-shadow: 0 0 0 3px var(--accent-wash);
  }

  textarea {
    display: block;
    width: 100%;
    max-height: 160px;
    padding: 7px 9px 5px;
    border: 0;
    background: none;
    outline: none;
    resize: none;
  }

  select {
    max-width: 240px;
    height: 26px;
    border-color: var(--line);
    color: var(--text-soft);
    font-size: 12.5px;
  }

  .keys {
    font-size: 12px;
    text-align: right;
  }
</style>
