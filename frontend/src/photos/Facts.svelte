<!-- @component What the file says of itself, and the case that a person linked it to. -->
<script lang="ts">
  import type { Evidence } from '../answer/actions'
  import { call } from '../api/transport'
  import type { Photo } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { copy, explain } from '../ui/feedback.svelte'
  import { isEnter } from '../ui/keys'
  import Notice from '../ui/Notice.svelte'
  import { Resource } from '../ui/resource.svelte'
  import { caseEvidence, numbersWith } from './ledger'

  let { photo, onshow, onchange }: { photo: Photo; onshow: (evidence: Evidence) => void; onchange: () => void } =
    $props()

  const { taken, position, sha256 } = $derived(photo)
  const place = $derived(position && t.photos.place(position.latitude, position.longitude))
  let linking = $state<{ number: string; failure?: string }>()
  const matches = new Resource(async (signal) => {
    const typed = linking?.number.trim()
    return typed && typed !== photo.case ? numbersWith(typed, signal) : []
  })

  async function link(number: string) {
    try {
      await call('linkPhoto', { id: photo.id, case: number, by: preferences.user })
      linking = undefined
      onchange()
    } catch (error) {
      if (linking) linking.failure = explain(error)
    }
  }
</script>

<dl>
  <div title={t.photos.fromMetadata}>
    <dt>{t.photos.taken}</dt>
    <dd>{taken ?? t.photos.unrecorded}</dd>
  </div>
  <div title={t.photos.fromMetadata}>
    <dt>{t.photos.position}</dt>
    <dd>{place ?? t.photos.unrecorded}</dd>
  </div>
  <div>
    <dt>{t.photos.case}</dt>
    <dd class="row">
      {#if photo.case}
        <button type="button" class="link clip" onclick={() => onshow(caseEvidence(photo.case ?? ''))}>
          {photo.case}
        </button>
      {/if}
      <button type="button" class="link" onclick={() => (linking = { number: photo.case ?? '' })}>
        {photo.case ? t.photos.relink : t.photos.link}
      </button>
    </dd>
  </div>
  <div>
    <dt>SHA-256</dt>
    <dd>
      <button type="button" title={t.photos.copyHash(sha256)} onclick={() => copy(sha256)}>
        <code>{sha256.slice(0, 16)}…</code>
      </button>
    </dd>
  </div>
  <div class="file">
    <dt>{t.photos.file}</dt>
    <dd class="row">
      <span class="clip" title={photo.name}>{photo.name}</span>
      <span class="quiet">{photo.width} × {photo.height}</span>
      {#if photo.drawn}<span class="tag warning">{t.photos.drawn}</span>{/if}
    </dd>
  </div>
</dl>

{#if linking}
  {const form = $derived(linking)}
  <Dialog title={t.photos.link} onclose={() => (linking = undefined)}>
    <div class="stack">
      <input
        class="field"
        aria-label={t.photos.caseNumber}
        placeholder={t.photos.caseHint}
        data-autofocus
        bind:value={form.number}
        onkeydown={(event) => isEnter(event) && link(form.number)}
      />
      <div class="row wrap">
        {#each matches.value ?? [] as number (number)}
          <button type="button" class="button" onclick={() => link(number)}>{number}</button>
        {/each}
      </div>
      {#if form.failure}<Notice failed text={form.failure} />{/if}
    </div>
    {#snippet actions()}
      {#if photo.case}<button type="button" class="button" onclick={() => link('')}>{t.photos.unlink}</button>{/if}
      <button type="button" class="button primary" disabled={!form.number.trim()} onclick={() => link(form.number)}>
        {t.common.save}
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(230px, 40%), 1fr));
    gap: 0 16px;
    font-size: 12.5px;
    white-space: nowrap;
  }

  dl > div {
    display: flex;
    align-items: baseline;
    min-width: 0;
  }

  dt {
    flex: 0 0 62px;
    color: var(--text-quiet);
  }

  .file {
    grid-column: 1 / -1;
  }
</style>
