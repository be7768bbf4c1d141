<!-- @component The rows, and the place of the card beside them. It needs only the campaign, so it can be drawn first. -->
<script lang="ts">
  import type { BoardGame } from '@shared/engine/board-game'
  import type { Campaign } from '@shared/engine/state'
  import { boardViewer } from '@shared/views/board'
  import { boardOf } from '@shared/world/board'
  import type { Snippet } from 'svelte'
  import { inBatches } from '../paint/batches.svelte'
  import Chip from './Chip.svelte'
  import { pressChip, type Controls } from './controls'
  import FightBar from './FightBar.svelte'
  import { columnWidth, nameWidth } from './fitting'
  import PlaceHeading from './PlaceHeading.svelte'
  import Row from './Row.svelte'

  interface Props {
    game: BoardGame
    campaign: Campaign
    controls?: Controls
    /** Goes under the rows. */
    children?: Snippet
    card?: Snippet
  }

  let { game, campaign, controls, children, card }: Props = $props()

  /** The width of the conditions until it is measured. */
  const CHIPS_ROOM = 160

  const viewOf = $derived(boardViewer(game))
  const count = $derived(boardOf(campaign).rows.length)
  const drawn = inBatches(() => count)
  const { fight, sections, columns, partyChips } = $derived(viewOf(campaign, drawn()))
  // The fight is a new object at each action, so no row may read it directly.
  const movable = $derived(!fight)
  const headings = $derived(sections.filter(({ title }) => title).length)
  const widths = $derived(columns.map((column) => ({ role: column.role, width: columnWidth(column) })))
  const namesRoom = $derived(
    Math.max(0, ...sections.flatMap(({ lines }) => lines.map(({ view }) => nameWidth(view.heading)))),
  )
  const figuresRoom = $derived(widths.reduce((sum, { width }) => sum + width, 0))

  let chipsBox = $state<DOMRectReadOnly>()
  const room = $derived({ figures: figuresRoom, chips: chipsBox?.width ?? CHIPS_ROOM })
</script>

<div class={['party', { alone: count === 0 && campaign.pins.length === 0 }]}>
  <div
    class={['board', { fight }, columns.map(({ role, mixed }) => mixed && `mixed-${role}`)]}
    style={widths.map(({ role, width }) => `--${role}-width: ${width}px`).join('; ')}
    style:--name-width="{Math.ceil(namesRoom)}px"
    style:--rows={count + headings}
  >
    {#if fight}<FightBar {fight} {controls} />{/if}
    {#if count > 0}
      <div class="line names eyebrow" aria-hidden="true">
        {#each columns as { role, name } (role)}<span class={role}>{name}</span>{/each}
        <span class="conditions" bind:contentRect={chipsBox}>Conditions</span>
      </div>
    {/if}
    {#each sections as { key, title, place, lines } (key)}
      <section aria-label={title ?? (fight ? 'Fight' : 'Elsewhere')}>
        {#if place}<PlaceHeading {place} {controls} />{:else if title}<h2 class="soft">{title}</h2>{/if}
        <ul class="bare">
          {#each lines as line (line.view.row.id)}
            {const current = $derived(line.view.row.id === fight?.upId)}
            <Row {line} {current} {movable} {room} {controls} />
          {/each}
        </ul>
      </section>
    {/each}
    {#if partyChips.length > 0}
      <div class="row tight own">
        {#each partyChips as chip, at (at)}
          <Chip {chip} onclick={(event) => pressChip(controls, event, chip)} />
        {/each}
      </div>
    {/if}
    {@render children?.()}
  </div>
  {@render card?.()}
</div>

<style>
  .party {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.75rem;
    padding: 0.5rem 0.75rem;
  }
  @container main (width > 58rem) {
    .party:not(.alone) {
      grid-template-columns: minmax(0, 1fr) 17rem;
    }
  }
  .board {
    --initiative-width: 0rem;
    --health-width: 0rem;
    --magic-width: 0rem;
    --price-width: 0rem;
    --figures-width: calc(var(--health-width) + var(--magic-width) + var(--price-width));
    /* The rows share the window's height. */
    --row-height: round(down, clamp(2.125rem, (100vh - 18.5rem) / var(--rows), 3rem), 1px);
    container: board / inline-size;
  }
  .fight {
    --initiative-width: 2.375rem;
  }
  .board :global(.line) {
    display: grid;
    --widest-name: min(35cqi, 100cqi - var(--figures-width) - var(--initiative-width) - 17.125rem);
    grid-template-areas: 'initiative number name sight health magic price conditions more';
    grid-template-columns:
      var(--initiative-width) 1.5rem clamp(7rem, var(--name-width), var(--widest-name)) 1.5rem var(
        --health-width
      )
      var(--magic-width) var(--price-width) minmax(0, 1fr) 1.875rem;
    align-items: center;
  }
  .names {
    padding-block: 0.25rem 0.2rem;
    border-bottom: 3px double var(--edge);
    white-space: nowrap;
  }
  .names :not(.conditions) {
    margin-inline-end: 0.875rem;
    overflow: hidden;
    text-align: end;
    text-overflow: ellipsis;
  }
  .conditions {
    grid-area: conditions;
  }
  section > :global(:first-child:not(ul)) {
    align-content: center;
    min-height: 1.875rem;
    border-bottom: 1px solid var(--line);
  }
  h2 {
    padding-inline-start: 0.5rem;
    font-size: 1rem;
  }
  section:last-of-type,
  .own {
    margin-bottom: 0.375rem;
  }

  /* Too narrow for one line: the name, then the figures, then the conditions. */
  @container board (width < 36rem) {
    .board :global(.line) {
      grid-template-areas:
        'initiative number name name name sight more'
        '. . health magic price price price'
        '. . conditions conditions conditions conditions conditions';
      grid-template-columns:
        var(--initiative-width) 1.5rem minmax(0, var(--health-width)) minmax(0, var(--magic-width))
        minmax(0, 1fr) 1.25rem 1.875rem;
    }
    .board :global(.price) {
      max-width: var(--price-width);
    }
    .conditions {
      height: 0;
      overflow: hidden;
    }
  }
</style>
