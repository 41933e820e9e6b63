<!-- @component Gets a photo its checklist. With no vision model that sends nothing anywhere, and so needs no asking. -->
<script lang="ts">
  import ScanEye from '@lucide/svelte/icons/scan-eye'
  import { untrack } from 'svelte'
  import { call } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import { explain, wasStopped } from '../ui/feedback.svelte'
  import Notice from '../ui/Notice.svelte'
  import { Resource } from '../ui/resource.svelte'
  import Working from '../ui/Working.svelte'
  import Key from './Key.svelte'
  import { picturesMayGo } from './notice'
  import { shortcutOf } from './shortcuts'

  /** With `again` the photo has a checklist, which no model has filled in. */
  let { id, again = false, onassessed }: { id: string; again?: boolean; onassessed: () => void } = $props()

  const notice = new Resource(() => call('pictureNotice', {}))
  const blind = $derived(notice.value !== undefined && !notice.value.endpoint)
  let running = $state.raw<AbortController>()
  let failure = $state<string>()

  /** A photo that is not to be sent still gets its checklist, to tick by hand. */
  async function assess(byHand = false) {
    if (running) return
    const { signal } = (running = new AbortController())
    try {
      const by_hand = byHand || !(await picturesMayGo())
      if (by_hand && again) return
      failure = (await call('assessPhotos', { ids: [id], by_hand }, { signal })).failed[0]?.text
      onassessed()
    } catch (error) {
      if (!wasStopped(error)) failure = explain(error)
    } finally {
      running = undefined
    }
  }

  $effect(() => {
    if (blind && !again) void untrack(assess)
  })

  function onkeydown(event: KeyboardEvent) {
    if (shortcutOf(event) === 'M') void assess()
  }
</script>

<svelte:window {onkeydown} />

{#if failure && !again}<Notice failed text={failure} />{/if}
{#if running}
  <div class="row">
    <Working text={t.photos.assessing} />
    <button type="button" class="button ghost" onclick={() => running?.abort()}>{t.common.stop}</button>
  </div>
{:else if notice.value}
  {#if !again}<p class="quiet">{t.photos.notAssessed}</p>{/if}
  <div class="row">
    <button type="button" class={['button', { ghost: again }]} onclick={() => assess()}>
      <ScanEye size={14} />{again ? t.photos.assessAgain : t.photos.assess}<Key name="M" />
    </button>
    {#if blind}
      <button type="button" class="button ghost" onclick={() => navigation.showModel('vision')}>
        {t.photos.setVision}
      </button>
    {:else if !again}
      <button type="button" class="button ghost" onclick={() => assess(true)}>{t.photos.byHand}</button>
    {/if}
  </div>
{/if}
