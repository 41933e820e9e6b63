<!-- @component One photo, large, beside its checklist. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Evidence } from '../answer/actions'
  import { call } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import { attempt, hasCode } from '../ui/feedback.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import Notice from '../ui/Notice.svelte'
  import { Resource } from '../ui/resource.svelte'
  import Tabs from '../ui/Tabs.svelte'
  import type { Album } from './album.svelte'
  import Assess from './Assess.svelte'
  import Checklist from './Checklist.svelte'
  import Facts from './Facts.svelte'
  import Features from './Features.svelte'
  import Grounds from './Grounds.svelte'
  import History from './History.svelte'
  import PhotoActions from './PhotoActions.svelte'
  import Precedents from './Precedents.svelte'
  import Reused from './Reused.svelte'
  import { Reviewing } from './reviewing.svelte'
  import { shortcutOf, ticksOf } from './shortcuts'
  import SignOff from './SignOff.svelte'
  import VerdictBox from './VerdictBox.svelte'
  import Viewer from './Viewer.svelte'

  interface Props {
    id: string
    album: Album
    onshow: (evidence: Evidence) => void
    onreviewed: (id: string, said: string) => Promise<void>
    ongone: (id: string) => Promise<void>
  }
  let props: Props = $props()
  // The page makes one of these for each photo, and a late reply must not take the next one's id.
  const { id, album, onshow, onreviewed, ongone } = untrack(() => ({ ...props }))

  const file = new Resource((signal) =>
    call('photo', { id }, { signal }).catch(async (error: unknown) => {
      if (hasCode(error, 'album.not_found')) await attempt(() => ongone(id))
      throw error
    }),
  )
  const reviewing = new Reviewing(() => file.value, album.drafts)
  const { checklist, decided } = $derived(reviewing)
  let tab = $state<keyof typeof t.photos.tabs>('grounds')

  // A proposal that is on the page stays, whatever the queue does: it is the one that the review will be of.
  $effect(() => {
    void album.revision
    untrack(() => file.value && !checklist && file.reload())
  })

  async function submit(reason: string) {
    const request = { id, trace_id: file.value?.trace_id, ticks: reviewing.ticks, by: preferences.user, reason }
    const reviewed = await call('reviewPhoto', request)
    file.value = reviewed
    album.drafts.discard(reviewed.study.photo)
    album.lastReason = reason
    const verdict = reviewed.reviews.at(-1)?.assessment.conclusion.verdict ?? 'undetermined'
    await onreviewed(id, t.photos.reviewedAs(id, t.photos.verdicts[verdict]))
  }

  function changed() {
    file.reload()
    album.revision++
  }

  /** A blank checklist is drawn up again, for the act and the precedents that the case suggests. */
  async function linked() {
    const blank = checklist && !checklist.model && !file.value?.reviews.length
    if (blank) await attempt(() => call('assessPhotos', { ids: [id], by_hand: true }))
    changed()
  }

  function onkeydown(event: KeyboardEvent) {
    const key = shortcutOf(event)
    const ticks = key && checklist && !event.repeat && ticksOf(key, checklist, event.shiftKey ? -1 : 1)
    if (!ticks) return
    event.preventDefault()
    reviewing.tick(ticks)
  }
</script>

<svelte:window {onkeydown} />

<div class={['photo', { loading: !file.value }]} tabindex="-1" {@attach (page) => page.focus()}>
  <Loaded resource={file}>
    {#snippet children(it)}
      {const { photo, features, precedents, reused } = $derived(it.study)}
      <div class="left fill">
        <Viewer {photo} />
        <div class="about stack">
          <Reused {reused} />
          <Facts {photo} {onshow} onchange={linked} />
          <div class="tabs row wrap">
            <Tabs label={t.photos.named(id)} names={t.photos.tabs} bind:current={tab} />
          </div>
          {#if tab === 'history'}
            <History reviews={it.reviews} journal={it.journal} />
          {:else if tab === 'cases'}
            {#if features}<Features {features} />{/if}
            {#if precedents?.length}<Precedents {precedents} {onshow} />{:else}<p class="quiet">
                {t.photos.noPrecedents}
              </p>{/if}
          {:else if decided.value}
            <Grounds assessment={decided.value} onopen={(citation) => onshow({ citation })} />
          {/if}
        </div>
        <PhotoActions file={it} unsaved={reviewing.draft !== undefined} onchange={changed} />
      </div>
      <section class="right fill" aria-label={t.photos.checklist}>
        {#if checklist}
          <VerdictBox {reviewing} standing={it.reviews.at(-1)} />
          <div class="list stack">
            {#if decided.value?.presumed}<p class="quiet">{decided.value.presumed}</p>{/if}
            <Checklist assessment={checklist} ontick={(ticks) => reviewing.tick(ticks)} />
            {#if checklist.unseen}<Notice text={checklist.unseen} />{/if}
            {#if checklist.unseen}<Assess {id} again onassessed={changed} />{/if}
          </div>
          <SignOff {reviewing} lastReason={album.lastReason} onsubmit={submit} />
        {:else}
          <div class="list stack"><Assess {id} onassessed={changed} /></div>
        {/if}
      </section>
    {/snippet}
  </Loaded>
</div>

<style>
  .photo {
    display: flex;
    flex: 1;
    min-height: 0;
  }

  .loading {
    align-items: center;
    justify-content: center;
  }

  .left {
    min-width: 0;
  }

  .about,
  .list {
    position: relative;
    flex: 1;
    gap: 8px;
    min-height: 0;
    padding: 10px 16px 14px;
    overflow-y: auto;
  }

  .about > :global(*),
  .list > :global(*) {
    flex: none;
  }

  .tabs {
    margin-top: -8px;
    border-bottom: 1px solid var(--line);
    white-space: nowrap;
  }

  .right {
    flex: 0 0 clamp(340px, 42%, 520px);
    min-width: 0;
    border-left: 1px solid var(--line);
    font-size: 13px;
  }
</style>
