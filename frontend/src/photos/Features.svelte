<!-- @component What the vision model saw. It is the model's word, and says so. -->
<script lang="ts">
  import type { Features } from '../api/types'
  import { t } from '../i18n/text.svelte'

  let { features }: { features: Features } = $props()

  const lines = $derived(
    (Object.keys(t.photos.featureNames) as (keyof Features)[])
      .map((key) => [t.photos.featureNames[key], [features[key] ?? []].flat().join(t.common.separator)])
      .filter(([, text]) => text),
  )
</script>

<section aria-label={t.photos.features}>
  <h3>{t.photos.features} <span class="tag">{t.photos.modelSays}</span></h3>
  <dl>
    {#each lines as [name, text] (name)}
      <dt class="quiet">{name}</dt>
      <dd>{text}</dd>
    {/each}
  </dl>
</section>

<style>
  section {
    font-size: 13px;
  }

  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    align-items: baseline;
    gap: 1px 12px;
    margin-top: 3px;
  }
</style>
