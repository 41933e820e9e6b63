<!-- @component The user's guide, which is docs/guide.zh.md as it was when the program was built. -->
<script lang="ts">
  import { marked } from 'marked'
  import source from '../../../docs/guide.zh.md?raw'
  import { t } from '../i18n/text.svelte'
  import Dialog from '../ui/Dialog.svelte'

  let { onclose }: { onclose: () => void } = $props()

  const chapters = source
    .split(/^## /m)
    .slice(1)
    .map((text) => ({ title: text.slice(0, text.indexOf('\n')).trim(), html: marked(`## ${text}`, { async: false }) }))
  let current = $state(0)
  let text: HTMLElement

  function follow() {
    const line = text.getBoundingClientRect().top + 80
    current = [...text.children].findLastIndex((chapter) => chapter.getBoundingClientRect().top < line)
  }
</script>

<Dialog title={t.help.guide} width={940} {onclose}>
  <div class="book">
    <div role="group" aria-label={t.help.contents}>
      {#each chapters as { title }, i (title)}
        <button
          type="button"
          class="item"
          lang="zh-CN"
          aria-current={i === current}
          onclick={() => text.children[i]?.scrollIntoView()}
        >
          {title}
        </button>
      {/each}
      <p class="quiet">{t.help.guideLanguage}</p>
    </div>
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard scrolls it) -->
    <div
      class="text"
      lang="zh-CN"
      role="document"
      aria-label={t.help.guide}
      tabindex="0"
      data-autofocus
      bind:this={text}
      onscroll={follow}
    >
      <!-- eslint-disable-next-line svelte/no-at-html-tags -- the text is the program's own -->
      {#each chapters as { title, html } (title)}<section>{@html html}</section>{/each}
    </div>
  </div>
</Dialog>

<style>
  .book {
    display: grid;
    grid-template: minmax(0, 1fr) / 176px minmax(0, 1fr);
    gap: 24px;
    height: min(720px, 100vh - 140px);
  }

  .book > div {
    overflow-y: auto;
  }

  .quiet {
    padding: 8px;
  }

  .text {
    padding-right: 16px;
    outline: none;
    line-height: 1.8;
  }

  section {
    display: grid;
    align-content: start;
    gap: 10px;
    padding-bottom: 32px;
  }

  /* So that the contents can bring it to the top. */
  section:last-child {
    min-height: 100%;
  }

  section :global {
    h2 {
      font-size: 18px;
    }

    h3 {
      margin-top: 8px;
      font-size: 15px;
    }

    :is(ol, ul) {
      padding-left: 22px;
    }

    table {
      border-collapse: collapse;
      font-size: 13px;
    }

    :is(th, td) {
      padding: 5px 16px 5px 0;
      border-bottom: 1px solid var(--line);
      text-align: left;
      vertical-align: top;
    }

    :is(th, td):first-child {
      width: 30%;
    }
  }
</style>
