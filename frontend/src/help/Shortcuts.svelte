<script lang="ts">
  import type { Menu } from '../api/types'
  import { t } from '../i18n/text.svelte'
  import Dialog from '../ui/Dialog.svelte'

  let { menus, onclose }: { menus: Menu[]; onclose: () => void } = $props()

  const mac = navigator.userAgent.includes('Macintosh')
  const groups = $derived([
    ...menus.map(({ label, items }) => ({ label, rows: items.map(({ keys = '', label }) => [keys, label] as const) })),
    { label: t.help.typing, rows: Object.entries(t.help.keys) },
    { label: t.help.reviewing, rows: Object.entries(t.photos.keys) },
  ])
</script>

<Dialog title={t.help.shortcuts} width={980} {onclose}>
  <div class="groups">
    {#each groups as { label, rows } (label)}
      <section>
        <h3>{label}</h3>
        <dl>
          {#each rows as [keys, text] (keys)}
            <dt><kbd>{(mac ? keys.replace('Ctrl', '⌘') : keys).replaceAll('+', ' + ')}</kbd></dt>
            <dd>{text.replace('…', '')}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    columns: 3;
    column-gap: 24px;
  }

  section {
    padding-bottom: 14px;
    break-inside: avoid;
  }

  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: 3px 12px;
    margin-top: 6px;
    font-size: 13px;
  }
</style>
