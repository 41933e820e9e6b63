<script lang="ts">
  import licence from '../../../LICENSE?raw'
  import { call } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Fold from '../ui/Fold.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'

  let { onclose }: { onclose: () => void } = $props()

  const about = new Resource((signal) => call('about', {}, { signal }))
  const open = $state({ own: false, others: false })
</script>

{#snippet paper(label: string, text: string)}
  <textarea class="field" lang="en" readonly rows="12" aria-label={label} value={text}></textarea>
{/snippet}

<Dialog title={t.help.about} width={680} {onclose}>
  <Loaded resource={about}>
    {#snippet children({ version, licences, modules })}
      <div class="stack">
        <div class="row">
          <img src="/icon.svg" alt="" width="52" height="52" />
          <div>
            <h3>{t.name}</h3>
            <p class="quiet">{version}</p>
          </div>
        </div>
        <p>{t.help.purpose}</p>
        <div>
          <Fold label={t.help.licence} bind:open={open.own} />
          {#if open.own}{@render paper(t.help.licence, licence)}{/if}
          <Fold label={t.help.thirdParties} bind:open={open.others} />
          {#if open.others}
            {#if !licences}<p class="quiet">{t.help.fromSource}</p>{/if}
            {@render paper(t.help.thirdParties, licences ?? modules.join('\n'))}
          {/if}
        </div>
      </div>
    {/snippet}
  </Loaded>
</Dialog>

<style>
  .row {
    gap: 14px;
  }

  h3 {
    font-size: 20px;
  }

  textarea {
    display: block;
    width: 100%;
    height: auto;
    margin: 6px 0;
    padding: 8px 10px;
    font: 12px / 1.5 var(--font-code);
    resize: none;
  }
</style>
