<!-- @component The records behind a figure, or a cited passage. It takes the focus, and gives it back on closing. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { t } from '../i18n/text.svelte'
  import CitedPassage from '../knowledge/CitedPassage.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import { composes } from '../ui/keys'
  import type { Evidence } from './actions'
  import Records from './Records.svelte'

  let { evidence, onclose }: { evidence: Evidence; onclose: () => void } = $props()

  const [name, title] = $derived(
    'citation' in evidence ? [t.answer.passage, evidence.citation.locator] : [t.answer.evidence, evidence.title],
  )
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

<aside aria-label={name} tabindex="-1" {@attach (panel) => panel.focus()}>
  <header class="bar row">
    <h2>{name}</h2>
    <span class="grow clip quiet" {title}>{title}</span>
    <IconButton icon={X} label={t.common.close} onclick={close} />
  </header>
  {#if 'citation' in evidence}<CitedPassage citation={evidence.citation} />{:else}<Records find={evidence.query} />{/if}
</aside>

<style>
  aside {
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(380px, 41vw, 760px);
    border-left: 1px solid var(--line);
  }
</style>
