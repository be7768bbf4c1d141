<script lang="ts">
  import type { PlayerGauge } from '@shared/players/schema'
  import { figure } from '@shared/words'

  const { gauge }: { gauge: PlayerGauge } = $props()
  const { label, role, full, pool } = $derived(gauge)
  const value = $derived(gauge.value ?? 0)
  const quiet = $derived(value === (pool ? full : 0))
  const over = $derived(!pool && full !== null && value > full)
</script>

<div class={['figure', role, { quiet, over }]} role="group" aria-label={label}>
  <span class="label soft">{label}</span>
  <span><b>{figure(value)}</b>{#if full !== null}<span class="full soft">/{full}</span>{/if}</span>
  {#if full}<span class="bar" style:--share={Math.max(0, Math.min(1, value / full))}></span>{/if}
</div>

<style>
  .figure {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: baseline;
    column-gap: 0.4em;
    min-width: 5.5em;
    color: var(--tint);
    line-height: 1.1;
    white-space: nowrap;
  }
  .label,
  .full {
    font-size: 0.7em;
  }
  b {
    font-size: 1.15em;
  }
  .bar {
    grid-column: 1 / -1;
    height: 0.2em;
    background: linear-gradient(90deg, currentColor calc(var(--share) * 100%), var(--line) 0);
  }
  .health {
    --tint: var(--ink);
  }
  .quiet {
    color: var(--ink-soft);
  }
  .quiet b {
    font-weight: 400;
  }
  .quiet .bar {
    visibility: hidden;
  }
  .over {
    color: var(--danger);
  }
</style>
