<script lang="ts">
  import Questions from '../answer/Questions.svelte'
  import { call } from '../api/transport'
  import { t } from '../i18n/text.svelte'
  import { library } from '../knowledge/library.svelte'
  import { preferences } from '../shell/preferences.svelte'
  import { workspace } from '../shell/workspace.svelte'
  import Loaded from '../ui/Loaded.svelte'
  import { Resource } from '../ui/resource.svelte'
  import { chat } from './chat.svelte'

  const suggestions = new Resource((signal) => {
    void [workspace.datasets, library.revision, preferences.language]
    return call('suggestions', {}, { signal })
  })
</script>

<Loaded resource={suggestions}>
  {#snippet children(questions)}
    {#if questions.length > 0}
      <Questions label={t.chat.suggestions} {questions} disabled={chat.busy} onask={(question) => chat.ask(question)} />
    {/if}
  {/snippet}
</Loaded>
