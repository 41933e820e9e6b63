<!-- @component Shows a resource's value, or why there is none. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte'
  import { t } from '../i18n/text.svelte'
  import Notice from './Notice.svelte'
  import type { Resource } from './resource.svelte'
  import Working from './Working.svelte'

  let { resource, children }: { resource: Resource<T>; children: Snippet<[T]> } = $props()
</script>

{#if resource.value !== undefined}
  {@render children(resource.value)}
{:else if resource.failure}
  <Notice failed text={resource.failure}>
    <button type="button" class="link" onclick={() => resource.reload()}>{t.common.retry}</button>
  </Notice>
{:else}
  <Working text={t.common.loading} />
{/if}
