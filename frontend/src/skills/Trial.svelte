<!-- @component Puts a question or a note to the text in the editor, saved or not. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play'
  import AnswerView from '../answer/AnswerView.svelte'
  import { call } from '../api/transport'
  import type { SlotInfo } from '../api/types'
  import { Thread } from '../chat/thread.svelte'
  import { t } from '../i18n/text.svelte'
  import { clearPictures, namesPhoto } from '../photos/notice'
  import { isEnter } from '../ui/keys'
  import Notice from '../ui/Notice.svelte'
  import Working from '../ui/Working.svelte'
  import type { Desk, Draft } from './draft.svelte'

  interface Props {
    draft: Draft
    desk: Desk
    of?: SlotInfo
    /** True while the text cannot be used. */
    blocked: boolean
  }
  let { draft, desk, of: slot, blocked }: Props = $props()

  const thread = new Thread()
  const turn = $derived(thread.turns[0])
  const key = $derived(slot?.pipeline ? 'pipeline' : (slot?.agent ?? ''))
  const query = $derived(desk.questions[key] ?? slot?.example ?? '')
  let tried = $state.raw<{ text: string; reached: boolean }>()

  $effect(() => () => thread.stop())

  function run(event: Event) {
    event.preventDefault()
    if (thread.running || blocked || !query.trim()) return
    const { text } = draft
    thread.turns = []
    void thread.run(query, async (options) => {
      if (namesPhoto(query)) await clearPictures()
      const { answer, reached } = await call('trySkill', { file: draft.source.file, text, query }, options)
      tried = { text, reached }
      return answer
    })
  }
</script>

<section class="sheet" aria-label={t.skills.trial} data-scroller>
  <form class="stack" onsubmit={run}>
    <h2>{t.skills.trial}</h2>
    <textarea
      class="field"
      rows="3"
      aria-label={slot?.pipeline ? t.skills.note : t.skills.question}
      bind:value={() => query, (text) => (desk.questions[key] = text)}
      onkeydown={(event) => isEnter(event) && (event.ctrlKey || event.metaKey) && run(event)}></textarea>
    <div class="row">
      <span class="grow quiet">{blocked && draft.opened ? t.skills.mendFirst : t.skills.trialHelp}</span>
      {#if thread.running}
        <button type="button" class="button" onclick={() => thread.stop()}>{t.common.stop}</button>
      {:else}
        <button type="submit" class="button" disabled={blocked || !query.trim()}>
          <Play size={13} />{t.skills.try}
        </button>
      {/if}
    </div>
  </form>

  {#if turn?.answer}
    {#if tried?.text !== draft.text}
      <Notice text={t.skills.outdated} />
    {:else if !tried.reached && slot}
      <Notice warning text={t.skills.notReached(slot.label)} />
    {/if}
    <AnswerView answer={turn.answer} />
  {:else if turn?.failure}
    <Notice text={turn.failure.text} failed={!turn.failure.stopped} />
  {:else if turn}
    <Working text={thread.progress?.stage ?? t.chat.working} />
  {/if}
</section>

<style>
  .sheet {
    grid-auto-rows: max-content;
    padding: 12px 16px 24px;
  }

  form {
    gap: 8px;
  }

  textarea {
    height: auto;
    padding: 6px 9px;
    resize: vertical;
  }
</style>
