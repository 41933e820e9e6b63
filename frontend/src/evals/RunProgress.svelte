<script lang="ts">
  import { t } from '../i18n/text.svelte'
  import { runner } from './runner.svelte'
</script>

<div class="row">
  <progress aria-label={t.evals.running} value={runner.progress?.done ?? 0}></progress>
  <span class="grow clip quiet">{runner.progress?.stage ?? t.evals.starting}</span>
  <button type="button" class="button" onclick={() => runner.stop()}>{t.common.stop}</button>
</div>

<style>
  div {
    flex: none;
    gap: 14px;
    padding: 8px 20px;
    border-bottom: 1px solid var(--line);
    background: var(--sunken);
  }

  progress {
    width: 240px;
  }
</style>
