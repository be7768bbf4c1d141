<!-- @component A number over its bar. As on the board, health is a solid bar, magic a fine line and the price a row of ticks. -->
<script lang="ts">
  import type { PlayerGauge } from '@shared/players/schema'
  import { figure } from '@shared/words'

  const { gauge }: { gauge: PlayerGauge } = $props()
  const { label, role, full, pool } = $derived(gauge)
  const value = $derived(gauge.value ?? 0)
  const quiet = $derived(value === (pool ? full : 0))
  const alarming = $derived(full !== null && (pool ? value <= full / 4 : value > full))
</script>

<div class={['figure', role, { quiet, alarming }]} role="group" aria-label={label}>
  <span class="label soft">{label}</span>
  <span>
    <b>{figure(value)}</b>{#if full !== null}<span class="full soft">/{full}</span>{/if}
  </span>
  {#if full}<span class="bar" style:--share={Math.max(0, Math.min(1, value / full))}></span>{/if}
</div>

<style>
  .figure {
    --ink-of-bar: var(--tint);
    display: grid;
    grid-template: auto 0.26em / 1fr auto;
    align-items: baseline;
    column-gap: 0.4em;
    line-height: 1.1;
    white-space: nowrap;
  }
  .label,
  .full {
    font-size: 0.72em;
  }
  b {
    font-size: 1.1em;
  }
  .bar {
    grid-column: 1 / -1;
    align-self: start;
    height: 100%;
    background: linear-gradient(90deg, var(--ink-of-bar) calc(var(--share) * 100%), var(--line) 0);
  }
  .health {
    --tint: var(--health);
  }
  .health b {
    font-size: 1.2em;
  }
  .magic {
    --tint: var(--magic);
    color: var(--magic);
  }
  .magic .bar {
    height: 40%;
  }
  .price {
    --tint: var(--accent);
  }
  .price .bar {
    mask: repeating-linear-gradient(90deg, #000 0 0.12em, transparent 0 0.24em);
  }
  .quiet {
    --ink-of-bar: color-mix(in oklab, var(--tint) 30%, var(--page));
    color: var(--ink-soft);
  }
  .quiet b {
    font-weight: 450;
  }
  .alarming {
    --tint: var(--danger);
    color: var(--danger);
  }
</style>
