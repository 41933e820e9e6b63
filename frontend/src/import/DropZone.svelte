<!-- @component An empty page, which says what to drop on it. -->
<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte'
  import type { Snippet } from 'svelte'

  let {
    icon: Icon,
    title,
    text,
    children,
  }: { icon: LucideIcon; title: string; text: string; children: Snippet } = $props()
</script>

<section>
  <span class="emblem"><Icon size={26} strokeWidth={1.6} /></span>
  <h2>{title}</h2>
  <p>{text}</p>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    justify-items: center;
    gap: 8px;
    width: min(100%, 600px);
    margin: auto;
    padding: 44px 40px;
    border: 1.5px dashed var(--line-strong);
    border-radius: 16px;
    text-align: center;
  }

  .emblem {
    display: flex;
    margin-bottom: 8px;
    padding: 14px;
    border-radius: 14px;
    background: var(--accent-wash);
    color: var(--accent);
  }

  h2 {
    font-size: 20px;
  }

  p {
    max-width: 460px;
    margin-bottom: 14px;
    color: var(--text-soft);
    text-wrap: balance;
  }
</style>
