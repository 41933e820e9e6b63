<!-- @component A photo, as large as there is room for. The wheel, a double click or Z zooms, and a drag or the arrows move it. -->
<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in'
  import ZoomOut from '@lucide/svelte/icons/zoom-out'
  import { flushSync } from 'svelte'
  import type { Photo } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import { imageOf, sizes } from './images'
  import { shortcutOf } from './shortcuts'

  let { photo }: { photo: Photo } = $props()

  const closest = 8
  let frame: HTMLElement
  let width = $state(0)
  let height = $state(0)
  let zoom = $state(1)
  let detailed = $state(false)
  const id = $derived(photo.id)
  const scale = $derived(zoom * Math.min(width / photo.width, height / photo.height))
  const image = new Resource((signal) => imageOf(id, detailed ? sizes.zoomed : sizes.large, signal))

  /** Zooms about the pointer, or else about the middle. */
  function zoomTo(wanted: number, at?: MouseEvent) {
    const picture = frame.querySelector('img')
    if (!picture) return
    const { left, top } = frame.getBoundingClientRect()
    const [x, y] = at ? [at.clientX, at.clientY] : [left + width / 2, top + height / 2]
    const before = picture.getBoundingClientRect()
    flushSync(() => (zoom = Math.min(closest, Math.max(1, wanted))))
    const after = picture.getBoundingClientRect()
    const grown = after.width / before.width
    frame.scrollBy(after.left + (x - before.left) * grown - x, after.top + (y - before.top) * grown - y)
    detailed ||= zoom > 1 && Math.max(photo.width, photo.height) > sizes.large
  }

  function onwheel(event: WheelEvent) {
    event.preventDefault()
    zoomTo(zoom * 1.002 ** -event.deltaY, event)
  }

  function onkeydown(event: KeyboardEvent) {
    if (shortcutOf(event) !== 'Z') return
    event.preventDefault()
    zoomTo(event.shiftKey || zoom === closest ? 1 : zoom * 2)
    frame.focus()
  }
</script>

<svelte:window {onkeydown} />

<div class="viewer" bind:clientWidth={width} bind:clientHeight={height}>
  <div
    class={['frame', { zoomed: zoom > 1 }]}
    role="group"
    aria-label={t.photos.named(id)}
    tabindex="-1"
    bind:this={frame}
    {onwheel}
    ondblclick={(event) => zoomTo(zoom > 1 ? 1 : 3, event)}
    onpointerdown={(event) => frame.setPointerCapture(event.pointerId)}
    onpointermove={(event) => event.buttons === 1 && frame.scrollBy(-event.movementX, -event.movementY)}
  >
    <Loaded resource={image}>
      {#snippet children(src)}
        <img
          {src}
          alt={photo.name}
          width={Math.floor(photo.width * scale)}
          height={Math.floor(photo.height * scale)}
          draggable="false"
        />
      {/snippet}
    </Loaded>
  </div>
  <div class="tools row">
    <IconButton icon={ZoomOut} label={t.photos.zoomOut} disabled={zoom === 1} onclick={() => zoomTo(zoom / 2)} />
    <span class="quiet">{Math.round(zoom * 10) / 10}×</span>
    <IconButton icon={ZoomIn} label={t.photos.zoomIn} disabled={zoom === closest} onclick={() => zoomTo(zoom * 2)} />
  </div>
</div>

<style>
  .viewer {
    position: relative;
    flex: none;
    height: 56%;
    background: var(--rail);
  }

  .frame {
    position: absolute;
    inset: 0;
    display: flex;
    overflow: auto;
    scrollbar-width: none;
    user-select: none;
  }

  .frame > :global(*) {
    flex: none;
    margin: auto;
  }

  .zoomed {
    cursor: grab;
  }

  .tools {
    position: absolute;
    right: 8px;
    bottom: 8px;
    gap: 2px;
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: var(--shadow-low);
  }
</style>
