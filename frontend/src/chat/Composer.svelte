<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import FolderOpen from '@lucide/svelte/icons/folder-open'
  import Paperclip from '@lucide/svelte/icons/paperclip'
  import Square from '@lucide/svelte/icons/square'
  import { t } from '../i18n/text.svelte'
  import { importer } from '../import/importer.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import { isEnter } from '../ui/keys'
  import { plainText } from '../ui/markdown'
  import { chat } from './chat.svelte'

  let box: HTMLTextAreaElement
  const question = $derived(chat.draft.trim())
  const latest = $derived(chat.thread.turns.at(-1))
  const imported = $derived(importer.stage?.name === 'finished')

  // A new conversation, a new turn and a finished import all lead to the next question.
  $effect(() => {
    void [chat.thread, chat.thread.turns.length, imported]
    box.focus()
  })

  $effect(() => {
    void chat.draft
    box.style.height = 'auto'
    box.style.height = `${box.scrollHeight}px`
  })

  function send(event: Event) {
    event.preventDefault()
    if (!question || chat.busy) return
    chat.ask(question)
    chat.draft = ''
  }
</script>

<form onsubmit={send}>
  <textarea
    rows="1"
    aria-label={t.chat.question}
    placeholder={latest ? t.chat.followUp : t.chat.placeholder}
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
      <button
        type="submit"
        class="button primary icon"
        aria-label={t.chat.send}
        title={t.chat.send}
        disabled={!question}
      >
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
