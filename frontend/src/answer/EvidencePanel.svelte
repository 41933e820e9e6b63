<!-- @component The records behind a figure. It takes the focus, and gives it back to the figure on closing. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { t } from '../i18n/text.svelte'
  import RowBrowser from '../table/RowBrowser.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import { composes } from '../ui/keys'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import type { Evidence } from './actions'

  let { evidence, onclose }: { evidence: Evidence; onclose: () => void } = $props()

  const query = new Resource(() => evidence.query())
  const opener = document.activeElement

  function close() {
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true })
    onclose()
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key === 'Escape' && !composes(event) && !document.querySelector('dialog[open]')) close()
  }
</script>

<svelte:window {onkeydown} />

<aside aria-label={t.answer.evidence} tabindex="-1" {@attach (panel) => panel.focus()}>
  <header class="bar row">
    <h2>{t.answer.evidence}</h2>
    <span class="grow clip quiet" title={evidence.title}>{evidence.title}</span>
    <IconButton icon={X} label={t.common.close} onclick={close} />
  </header>
  <div class={['content', { waiting: !query.value }]}>
    <Loaded resource={query}>
      {#snippet children(query)}<RowBrowser {query} />{/snippet}
    </Loaded>
  </div>
</aside>

<style>
  aside,
  .content {
    display: flex;
    flex-direction: column;
  }

  aside {
    flex: none;
    width: clamp(380px, 41vw, 760px);
    border-left: 1px solid var(--line);
  }

  .content {
    flex: 1;
    min-height: 0;
  }

  .waiting {
    padding: 16px 20px;
  }
</style>
