<script lang="ts">
  import type { Capability } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import { duration } from '../ui/duration'

  let { capabilities }: { capabilities: Capability[] } = $props()
</script>

<div role="status">
  <table class="listing" aria-label={t.settings.results}>
    <tbody>
      {#each capabilities as { name, ok, text, elapsed_ms }, i (i)}
        <tr>
          <th scope="row">
            <span class={['tag', ok ? 'success' : 'failed']}>{ok ? t.settings.passed : t.settings.failed}</span>{name}
          </th>
          <td>{text}</td>
          <td class="figure quiet">{duration(elapsed_ms)}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</div>

<style>
  th {
    width: 1%;
    white-space: nowrap;
  }

  .tag {
    display: inline-block;
    min-width: 52px;
    margin-right: 10px;
    text-align: center;
  }
</style>
