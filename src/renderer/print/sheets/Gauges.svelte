<!-- @component Pools and tracks to keep in pencil, side by side: squares to tick, or a box to write in. -->
<script lang="ts">
  import { figure } from '@shared/words'
  import Ticks from './Ticks.svelte'

  interface PrintedGauge {
    label: string
    /** A blank form has none. */
    value?: number
    full?: number | null
    pool?: boolean
    stageName?: string
  }
  const { gauges }: { gauges: PrintedGauge[] } = $props()

  /** More squares than this are slower to count than a number is to write. */
  const MOST_SQUARES = 30

  /** A value that squares cannot hold, such as HP below 0, gets a box as well. */
  function squaresOf({ value = 0, full, pool }: PrintedGauge) {
    const total = Math.max(full ?? 0, value)
    if (!full || value < 0 || total > MOST_SQUARES) return undefined
    return { total, used: pool ? total - value : value }
  }
</script>

<div class="gauges">
  {#each gauges as gauge, at (at)}
    {const { label, value, full, stageName } = $derived(gauge)}
    {const squares = $derived(squaresOf(gauge))}
    <div role="group" aria-label={label}>
      <p>
        <span class="label">{label}</span>
        {#if value !== undefined}<b>{figure(value)}{typeof full === 'number' ? `/${full}` : ''}</b>{/if}
        {stageName}
      </p>
      {#if squares}<Ticks {...squares} />{:else}<div class="write-in"></div>{/if}
    </div>
  {/each}
</div>

<style>
  .gauges {
    display: flex;
    flex-wrap: wrap;
    gap: 1mm 3mm;
    margin-block: 0.6mm 0.8mm;
  }

  p {
    line-height: 1.2;
  }

  .write-in {
    min-width: 20mm;
    height: 7.5mm;
    border: 0.6pt solid #000;
    border-radius: 0.6mm;
  }
</style>
