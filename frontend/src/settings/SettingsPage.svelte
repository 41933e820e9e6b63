<script lang="ts">
  import Folder from '@lucide/svelte/icons/folder'
  import Image from '@lucide/svelte/icons/image'
  import Info from '@lucide/svelte/icons/info'
  import MessageSquareText from '@lucide/svelte/icons/message-square-text'
  import Waypoints from '@lucide/svelte/icons/waypoints'
  import { call } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import { navigation } from '../shell/navigation.svelte'
  import PageFrame from '../shell/PageFrame.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import EndpointForm from './EndpointForm.svelte'
  import Overview from './Overview.svelte'
  import Sends from './Sends.svelte'
  import UserName from './UserName.svelte'
  import WorkspaceSettings from './WorkspaceSettings.svelte'

  const icons = { chat: MessageSquareText, vision: Image, embedding: Waypoints }

  const settings = new Resource((signal) => {
    void preferences.language
    return call('modelSettings', {}, { signal })
  })
  const shown = $derived(navigation.settings)
</script>

<PageFrame title={shown === 'workspace' ? t.workspaces.title : shown ? t.settings.roles[shown].name : t.shell.settings}>
  {#snippet sidebar()}
    <button type="button" class="item" aria-current={!shown} onclick={() => (navigation.settings = undefined)}>
      <Info size={15} />{t.settings.overview}
    </button>
    <button type="button" class="item" aria-current={shown === 'workspace'} onclick={() => navigation.showWorkspace()}>
      <Folder size={15} />{t.workspaces.title}
    </button>
    <h2>{t.settings.models}</h2>
    {#each settings.value?.endpoints ?? [] as { role, model } (role)}
      {const Icon = $derived(icons[role])}
      <button type="button" class="item" aria-current={role === shown} onclick={() => navigation.showModel(role)}>
        <Icon size={15} /><span class="grow">{t.settings.roles[role].name}</span>
        <span class="quiet">{model ? t.settings.set : t.settings.unset}</span>
      </button>
    {/each}
  {/snippet}

  <div class="sheet">
    {#if shown === 'workspace'}<WorkspaceSettings />{:else}
      <Loaded resource={settings}>
        {#snippet children({ endpoints, presets })}
          {#each endpoints.filter(({ role }) => role === shown) as endpoint (endpoint.role)}
            <p class="quiet">{t.settings.roles[endpoint.role].text}</p>
            <EndpointForm
              {endpoint}
              presets={presets.filter(({ roles }) => roles.includes(endpoint.role))}
              onsaved={(saved) => (settings.value = saved)}
            />
            <Sends {endpoint} />
          {:else}
            <UserName />
            <Overview {endpoints} />
          {/each}
        {/snippet}
      </Loaded>
    {/if}
  </div>
</PageFrame>

<style>
  .sheet {
    grid-template-columns: minmax(0, 760px);
  }
</style>
