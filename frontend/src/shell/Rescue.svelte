<!-- @component In place of the pages, why the workspace cannot be opened, and the ways out. -->
<script lang="ts">
  import { t } from '../i18n/text.svelte'
  import Notice from '../ui/Notice.svelte'
  import { navigation } from './navigation.svelte'
  import WorkspaceList from './WorkspaceList.svelte'

  let { reason, onretry }: { reason: string; onretry: () => void } = $props()
</script>

<main>
  <div class="stack">
    <h1>{t.workspaces.failedTitle}</h1>
    <Notice failed text={reason} />
    <p>{t.workspaces.failedText}</p>
    <div class="row">
      <button type="button" class="button primary" onclick={() => (navigation.dialog = 'restore')}>
        {t.upkeep.restore}
      </button>
      <button type="button" class="button" onclick={onretry}>{t.common.retry}</button>
    </div>
    <h2>{t.workspaces.title}</h2>
    <WorkspaceList />
  </div>
</main>

<style>
  main {
    display: flex;
    flex: 1;
    padding: 24px;
    overflow-y: auto;
  }

  .stack {
    width: min(100%, 680px);
    margin: auto;
  }

  h1 {
    font-size: 20px;
  }

  h2 {
    margin: 16px 0 -8px;
  }
</style>
