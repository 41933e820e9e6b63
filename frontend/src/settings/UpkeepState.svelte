<!-- @component The progress or the failure of some kinds of upkeep, beside the button that began it. -->
<script lang="ts">
  import { t } from '../i18n/text.svelte'
  import Notice from '../ui/Notice.svelte'
  import Working from '../ui/Working.svelte'
  import { upkeep } from './upkeep.svelte'

  let { of: kinds }: { of: (typeof upkeep.doing)[] } = $props()
</script>

{#if upkeep.doing && kinds.includes(upkeep.doing)}
  <div class="row">
    <Working text={t.upkeep[upkeep.doing]} />
    {#if upkeep.done > 0}<span class="quiet">{Math.floor(upkeep.done * 100)}%</span>{/if}
    <button type="button" class="button ghost" onclick={() => upkeep.stop()}>{t.common.stop}</button>
  </div>
{:else if upkeep.failure && kinds.includes(upkeep.failure.of)}
  <Notice failed text={upkeep.failure.text} />
{/if}
