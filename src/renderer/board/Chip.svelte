<!-- @component One chip. It is a button if it does or opens something. -->
<script lang="ts">
  import type { BoardChip } from '@shared/views/board-chips'
  import type { Press } from './controls'
  import './eye.css'

  let { chip, onclick }: { chip: BoardChip; onclick: (event: Press) => unknown } = $props()
  const { text, which, label, warning, secret, command, explained, of } = $derived(chip)
  const words = $derived(which ? `${which}: ${text}` : text)
</script>

{#if label}
  <button
    class={['chip', { warning, acts: command, accent: explained, gauge: of, 'eye shut': secret }]}
    aria-label={label}
    title={words}
    {onclick}
  >
    {words}
  </button>
{:else if secret}
  <span class={['chip eye shut', { warning }]} role="img" aria-label="{words} (secret)" title={words}>
    {words}
  </span>
{:else}
  <span class={['chip', { warning }]} title={words}>{words}</span>
{/if}

<style>
  .chip {
    display: block;
    min-width: 2rem;
    height: 1.5rem;
    padding: 0 0.45rem;
    overflow: hidden;
    border: 0;
    font-weight: 500;
    line-height: 1.5rem;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .warning {
    font-weight: 620;
  }
  .gauge:not(.warning) {
    background: none;
    box-shadow: inset 0 0 0 1px color-mix(in oklab, var(--edge) 55%, transparent);
  }
  .acts {
    border-radius: var(--radius);
    box-shadow: inset 0 0 0 1px currentColor;
  }
  .eye::before {
    margin-inline-end: 0.25rem;
  }
</style>
