<script lang="ts">
  import FileUp from '@lucide/svelte/icons/file-up'
  import { onFilesDropped } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import { currentIntake } from '../incidents/desk.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import { importer } from './importer.svelte'
  import { takesTables } from './route'

  // Entering a child comes before leaving its parent, so the drag is over the page while this is above zero.
  let depth = $state(0)
  let fromThePage = false

  // WebKitGTK shows files as a list of addresses, as it does a link or a picture that is dragged within the page.
  function ondragenter({ dataTransfer }: DragEvent) {
    if (!fromThePage && dataTransfer?.types.some((type) => type === 'Files' || type === 'text/uri-list')) depth++
  }

  $effect(() =>
    onFilesDropped((arrival) => {
      depth = 0
      void (navigation.page === 'incidents' ? currentIntake().files : importer).receive(arrival)
    }),
  )
</script>

<svelte:window
  {ondragenter}
  ondragstart={() => (fromThePage = true)}
  ondragend={() => (fromThePage = false)}
  ondragleave={() => (depth = Math.max(0, depth - 1))}
  ondrop={() => (depth = 0)}
  onpointermove={() => (depth = 0)}
/>

{#if depth > 0}
  <div class="overlay">
    <FileUp size={36} strokeWidth={1.5} />
    {#if navigation.page === 'incidents'}
      <strong>{t.incidents.drop(navigation.incident !== undefined)}</strong>
      <span class="quiet">{t.incidents.formats}</span>
    {:else if navigation.page === 'photos'}
      <strong>{t.photos.drop}</strong>
      <span class="quiet">{t.photos.formats}</span>
    {:else}
      <strong>{navigation.page === 'data' ? t.import.dropPreview : t.import.drop}</strong>
      <span class="quiet">{t.import.formats(takesTables(navigation.page))}</span>
      <span class="quiet">{t.import.documentFormats(!takesTables(navigation.page))}</span>
      <span class="quiet">{t.photos.formats}</span>
    {/if}
  </div>
{/if}

<style>
  .overlay {
    position: fixed;
    z-index: 20;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 6px;
    outline: 2px dashed var(--accent);
    outline-offset: -16px;
    background: var(--accent-wash);
    color: var(--accent);
    font-size: 18px;

    pointer-events: none;
  }
</style>
