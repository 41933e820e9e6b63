<!-- @component The photos that will go with the question. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { t } from '../i18n/text.svelte'
  import Thumbnail from '../photos/Thumbnail.svelte'
  import Working from '../ui/Working.svelte'
  import { pictures } from './pictures.svelte'
</script>

<ul class="unmarked row wrap" aria-label={t.photos.attached}>
  {#each pictures.list as photo (photo.id)}
    <li title={photo.name}>
      <Thumbnail id={photo.id} width={80} height={60} />
      <span class="id">{photo.id}</span>
      <button type="button" aria-label={t.answer.remove(photo.id)} onclick={() => pictures.remove(photo)}>
        <X size={12} />
      </button>
    </li>
  {/each}
  {#if pictures.arriving > 0}<li><Working text={t.common.loading} /></li>{/if}
</ul>

<style>
  ul {
    padding: 6px 8px 2px;
  }

  li {
    position: relative;
  }

  .id,
  button {
    position: absolute;
    border-radius: 4px;
    background: rgb(0 0 0 / 62%);
    color: #fff;
  }

  .id {
    bottom: 3px;
    left: 3px;
    padding: 0 4px;
    font-size: 11px;
  }

  button {
    top: 3px;
    right: 3px;
    display: flex;
    padding: 3px;
  }
</style>
