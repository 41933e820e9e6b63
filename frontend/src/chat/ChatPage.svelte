<script lang="ts">
  import { tick, untrack } from 'svelte'
  import EvidencePanel from '../answer/EvidencePanel.svelte'
  import { t } from '../i18n/text.svelte'
  import { importer } from '../import/importer.svelte'
  import { library } from '../knowledge/library.svelte'
  import PageFrame from '../shell/PageFrame.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import { attempt } from '../ui/feedback.svelte'
  import Working from '../ui/Working.svelte'
  import { chat } from './chat.svelte'
  import Composer from './Composer.svelte'
  import ConversationList from './ConversationList.svelte'
  import FirstLaunch from './FirstLaunch.svelte'
  import ImportCard from './ImportCard.svelte'
  import TurnView from './TurnView.svelte'
  import Welcome from './Welcome.svelte'

  const { thread, evidence } = $derived(chat)
  const title = $derived(chat.conversations.find(({ name }) => name === thread.name)?.title ?? t.chat.fresh)
  const importing = $derived(importer.shown && importer.stage?.name)
  const staged = $derived(thread.progress !== undefined || thread.finished.length > 0)
  const [earliest, latest] = $derived([thread.turns[0], thread.turns.at(-1)])
  let scroller: HTMLElement
  let column: HTMLElement

  // An answer is read from its first sentence, so the newest turn is brought in by its top.
  $effect(() => {
    void [thread, latest, thread.wording, staged, importing]
    column.lastElementChild?.scrollIntoView({ block: 'start' })
  })

  // A turn that was picked from a search is brought in instead.
  $effect(() => {
    const { sought } = chat
    const at = untrack(() => thread.turns).findIndex(({ answer }) => answer && answer.trace_id === sought?.id)
    if (at < 0) return
    // After the place of the reader has been kept, which more turns set off.
    const frame = requestAnimationFrame(() =>
      [...column.querySelectorAll(':scope > article')].at(at)?.scrollIntoView({ block: 'start' }),
    )
    return () => cancelAnimationFrame(frame)
  })

  // The panel wraps the turns anew, and earlier ones push them down. WebKit has no scroll anchoring to keep the reader's place.
  $effect.pre(() => {
    void [evidence, earliest]
    const turn = [...(column?.children ?? [])].find((child) => child.getBoundingClientRect().bottom > innerHeight / 2)
    if (!turn) return
    const { top } = turn.getBoundingClientRect()
    void tick().then(() => turn.isConnected && scroller.scrollBy(0, turn.getBoundingClientRect().top - top))
  })
</script>

{#snippet panel()}
  {#key evidence}
    {#if evidence}<EvidencePanel {evidence} onclose={() => (chat.evidence = undefined)} />{/if}
  {/key}
{/snippet}

<PageFrame {title} panel={evidence && panel}>
  {#snippet sidebar()}<ConversationList />{/snippet}
  <div class="scroller" data-scroller bind:this={scroller}>
    <div class="column" bind:this={column}>
      {#if thread.hasEarlier}
        <button type="button" class="button ghost" onclick={() => attempt(() => thread.showEarlier())}>
          {t.chat.earlier}
        </button>
      {/if}
      {#each thread.turns as turn (turn)}<TurnView {turn} />{/each}
      {#if importing}
        <ImportCard />
      {/if}
      {#if thread.loading}
        <Working text={t.common.loading} />
      {:else if thread.turns.length === 0 && (!importing || importing === 'failed')}
        {#if workspace.datasets.length + library.own.length > 0}<Welcome />{:else if library.known}<FirstLaunch />{/if}
      {/if}
    </div>
  </div>
  <div class="composer"><Composer /></div>
</PageFrame>

<style>
  .scroller {
    position: relative;
    flex: 1;
    overflow-y: auto;
    scrollbar-gutter: stable both-edges;
    scroll-padding-top: 20px;
  }

  .column,
  .composer {
    width: 100%;
    max-width: 980px;
    margin: 0 auto;
  }

  .column {
    display: flex;
    flex-direction: column;
    gap: 24px;
    min-height: 100%;
    padding: 20px 28px 16px;
  }

  .composer {
    position: relative;
    padding: 0 28px 16px;
  }

  .composer::before {
    position: absolute;
    z-index: 2;
    inset: -14px 16px 100%;
    background: linear-gradient(transparent, var(--surface));
    content: '';
    pointer-events: none;
  }
</style>
