<script lang="ts">
  import Languages from '@lucide/svelte/icons/languages'
  import Moon from '@lucide/svelte/icons/moon'
  import Sun from '@lucide/svelte/icons/sun'
  import { onMenu } from '../api/transport'
  import HelpMenu from '../help/HelpMenu.svelte'
  import { t } from '../i18n/text.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import { navigation, pageNames } from './navigation.svelte'
  import { pages } from './pages'
  import { preferences } from './preferences.svelte'
  import { workspace } from './workspace.svelte'
</script>

<nav aria-label={t.shell.pages}>
  <img src="/icon.svg" alt={t.name} title={t.name} width="30" height="30" />
  {#each pageNames as name (name)}
    {const Icon = $derived(pages[name].icon)}
    <button
      type="button"
      class="page"
      disabled={!workspace.info}
      aria-current={workspace.info && navigation.page === name ? 'page' : undefined}
      onclick={() => (navigation.page = name)}
    >
      <Icon size={18} strokeWidth={1.8} />{t.shell[name]}
    </button>
  {/each}
  <span class="grow"></span>
  {#if !onMenu}<HelpMenu />{/if}
  <IconButton icon={Languages} label={t.shell.otherLanguage} onclick={() => preferences.toggleLanguage()} />
  <IconButton
    icon={preferences.dark ? Sun : Moon}
    label={preferences.dark ? t.shell.toLight : t.shell.toDark}
    onclick={() => preferences.toggleTheme()}
  />
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    gap: 2px;
    width: 60px;
    padding: 9px 0 8px;
    overflow: hidden auto;
    border-right: 1px solid var(--line);
    background: var(--rail);
  }

  img {
    margin-bottom: 10px;
  }

  @media (max-height: 620px) {
    img {
      display: none;
    }
  }

  .page {
    display: grid;
    flex: 0 1 52px;
    place-content: center;
    justify-items: center;
    width: 54px;
    min-height: 38px;
    padding-top: 3px;
    border-radius: 8px;
    color: var(--text-soft);
    font-size: 11.5px;
    white-space: nowrap;
  }

  .page:enabled:hover:not([aria-current]) {
    background: var(--hover);
  }

  .page[aria-current] {
    background: var(--raised);
    box-shadow: var(--shadow-low);
    color: var(--accent);
    font-weight: 500;
  }
</style>
