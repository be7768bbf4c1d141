<!-- @component Any track: a bar or counters if it can be full, and otherwise a bare figure. -->
<script lang="ts">
  import type { Gauge } from '@shared/views/gauges'
  import { figure } from '@shared/words'
  import type { Snippet } from 'svelte'
  import Popover from '../ui/Popover.svelte'
  import Terms from '../ui/Terms.svelte'
  import Working from '../ui/Working.svelte'
  import Counters from './Counters.svelte'

  interface Props {
    gauge: Gauge
    /** For a row of one line. */
    dense?: boolean
    /** Makes all of it one button, which opens this above its working. */
    panel?: Snippet
    /** Whose it is, for that button's name. */
    owner?: string
  }

  let { gauge, dense, panel, owner }: Props = $props()
  const { track, value, full, fullWorking, working, stage, note, losses } = $derived(gauge)
  /** A GM's own names are too long to share a line with their stage. */
  const stageBelow = $derived(Boolean(track.word) && !dense && full !== undefined)
  const over = $derived(full !== undefined && value > full)
  const counted = $derived(full !== undefined && losses?.length && !dense)
  const limit = $derived(full === undefined ? '' : `/${full}`)
</script>

<!-- The board has dozens of these and each block is slow to build, so the style hides what does not apply. -->
{#snippet face()}
  <div class="figures">
    <span class={['name', stage?.alarm && 'warning']} title={track.label}>
      <span class="eyebrow">{track.label}</span>
      <span class="small" title={stage?.effect}>{stageBelow ? '' : stage?.name}</span>
    </span>
    <span class={['amount', (over || stage?.alarm || (losses && value <= 0)) && 'warning']}>
      {#if fullWorking}
        <b>{figure(value)}</b><span class="limit">
          /<Working title="{track.label} limit" worked={fullWorking} />
        </span>
      {:else if working && !panel}
        <Working title={track.label} worked={working}><b>{figure(value)}</b></Working><span class="limit">
          {limit}
        </span>
      {:else}
        <b>{figure(value)}</b><span class="limit">{limit}</span>
      {/if}
    </span>
  </div>
  <div class={['track', { over, counted }]}>
    <div
      style:width="{(100 * Math.max(0, Math.min(value, full ?? 0))) / Math.max(value, full ?? 0, 1)}%"
    ></div>
  </div>
  <div class={['stage name small', stage?.alarm ? 'warning' : 'soft']} title={stage?.effect}>
    {stageBelow ? stage?.name : ''}
  </div>
  {#if counted || note}
    {#if counted}<Counters {value} full={full ?? 0} losses={losses ?? []} />{/if}
    {#if note}<div class="note small">
        <Working title={note.title} worked={note.working}>{note.text}</Working>
      </div>{/if}
  {/if}
{/snippet}

<div
  class={[
    full === undefined ? 'figure' : 'bar',
    { dense, noted: note, own: stageBelow, rising: !track.pool, unmoved: value === (track.start ?? 0) },
  ]}
  role="group"
  aria-label={track.label}
>
  {#if panel}
    <Popover class="quiet gauge" aria-label="{owner}’s {track.label}: {figure(value)}{limit}" trigger={face}>
      <div class="stack">
        {@render panel()}
        {#if working && value !== full}<Terms title={track.label} worked={working} />{/if}
      </div>
    </Popover>
  {:else}
    {@render face()}
  {/if}
</div>

<style>
  div > :global(button.gauge) {
    display: flow-root;
    width: calc(100% + 0.6rem);
    margin-inline: -0.3rem;
    padding: 0 0.3rem;
    border: 0;
    font: inherit;
    text-align: start;
  }
  .figure .track,
  .figure .limit,
  .counted,
  .stage:empty {
    display: none;
  }
  .note {
    color: var(--ink);
    font-weight: 600;
    line-height: 1.15;
    white-space: nowrap;
  }
  .note :global(button.working) {
    margin-block: -0.2rem;
  }

  .figure,
  .figure > :global(button.gauge) {
    display: grid;
    grid-template-columns: minmax(2.1rem, auto) minmax(0, 1fr);
    align-items: center;
    gap: 0 0.4rem;
  }
  .figure > :global(button.gauge) {
    grid-column: 1 / -1;
  }
  .figure.dense,
  .figure.dense > :global(button.gauge) {
    grid-template-columns: auto auto;
    justify-content: start;
    white-space: nowrap;
  }
  .figure.unmoved {
    color: var(--ink-soft);
  }
  .figure .figures {
    display: contents;
  }
  .figure .name {
    line-height: 1.15;
  }
  .figure .amount {
    grid-area: 1 / 1 / span var(--lines, 1);
    text-align: end;
  }
  .figure.noted {
    --lines: 2;
  }
  .figure b {
    font: 520 1.625rem/1 var(--serif);
  }
  .figure.dense b {
    font-size: 1.375rem;
  }

  .bar .figures {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.25rem;
    height: 1.5rem;
    font-size: 1rem;
    line-height: 1.5rem;
    white-space: nowrap;
  }
  .bar .name {
    white-space: nowrap;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .bar .amount > :global(button.working) {
    justify-content: end;
  }
  .limit :global(button.working) {
    justify-content: start;
    margin-inline-end: -0.3rem;
  }
  .stage,
  .bar .note {
    margin-top: -0.3rem;
    line-height: 1.08rem;
  }
  .own {
    container: gauge / inline-size;
  }
  .own .eyebrow {
    letter-spacing: 0.02em;
  }
  /* The bar still shows how near the limit is. */
  @container gauge (width < 7.25rem) {
    .rising .limit {
      display: none;
    }
  }
  /* Beside the pins, "P.P.E. 120/120" must still fit. */
  @container board (width < 56rem) {
    .bar .figures {
      gap: 0.15rem;
    }
    .bar .eyebrow {
      letter-spacing: 0;
    }
    /* "Compelled" needs the gap before the next gauge too. */
    .figure:not(.dense) .name {
      margin-inline-end: -0.65rem;
    }
    .limit {
      font-size: var(--small);
    }
  }
  .track {
    height: 0.4375rem;
    margin-block: 0.2rem 0.4rem;
    border-radius: 2px;
    background: var(--line);
  }
  .dense .track {
    height: 0.3125rem;
    margin-block: 0 0.25rem;
  }
  .track div {
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
  }
  /* Hatched, so that the excess is not told by colour alone. */
  .over {
    background-image: repeating-linear-gradient(120deg, var(--danger) 0 3px, transparent 3px 5px);
  }
  .over div {
    box-shadow: 2px 0 var(--line);
  }
</style>
