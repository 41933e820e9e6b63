<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Snippet } from 'svelte'
  import { t } from '../i18n/text.svelte'
  import IconButton from './IconButton.svelte'
  import Modal from './Modal.svelte'

  interface Props {
    title: string
    width?: number
    onclose: () => void
    children: Snippet
    actions?: Snippet
  }
  let { title, width = 440, onclose, children, actions }: Props = $props()
</script>

<Modal label={title} {width} {onclose}>
  <header class="row">
    <h2 class="grow">{title}</h2>
    <IconButton icon={X} label={t.common.close} onclick={onclose} />
  </header>
  <div class="body">{@render children()}</div>
  {#if actions}<footer class="row">{@render actions()}</footer>{/if}
</Modal>

<style>
  header {
    padding: 14px 14px 8px 20px;
    font-size: 15px;
  }

  .body {
    padding: 2px 20px 20px;
    overflow: auto;
  }

  footer {
    justify-content: flex-end;
    padding: 12px 20px;
    border-top: 1px solid var(--line);
  }
</style>
