<!-- @component Says that work is under way. It fades in late, so that quick work does not flicker. -->
<script lang="ts">
  let { text }: { text: string } = $props()
</script>

<span class="working row quiet" role="status"><span class="spinner"></span>{text}</span>

<style>
  .working {
    min-height: 28px;
    animation: appear 0.2s 0.2s backwards;
  }

  .spinner {
    flex: none;
    width: 13px;
    height: 13px;
    border: 2px solid var(--line-strong);
    border-top-color: var(--accent);
    border-radius: 50%;
    animation: turn 0.8s linear infinite;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
