<script lang="ts">
  import ImageOff from '@lucide/svelte/icons/image-off'
  import { untrack } from 'svelte'
  import { t } from '../i18n/text.svelte'
  import { Resource } from '../ui/resource.svelte'
  import { imageOf, sizes } from './images'

  /** With `whole` the picture is fitted in, and otherwise cropped to fill. */
  let { id, width, height, whole = false }: { id: string; width: number; height: number; whole?: boolean } = $props()

  const wanted = $derived(id)
  const image = new Resource((signal) => {
    const id = wanted
    return untrack(() => imageOf(id, sizes.small, signal))
  })
</script>

<span style:width="{width}px" style:height="{height}px" title={image.failure}>
  {#if image.value}
    <img class={{ whole }} src={image.value} alt={t.photos.named(id)} draggable="false" />
  {:else if image.failure}
    <ImageOff size={16} />
  {/if}
</span>

<style>
  span {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--hover);
    color: var(--text-quiet);
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  .whole {
    object-fit: contain;
  }
</style>
