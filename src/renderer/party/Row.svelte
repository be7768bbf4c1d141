<!-- @component One character or one group on the board. -->
<script lang="ts">
  import type { BoardRow } from '@shared/world/board'
  import type { Snippet } from 'svelte'
  import { quick } from '../quick/state.svelte'
  import ChipView from '../slots/ChipView.svelte'
  import { steadyEach } from '../ui/steady'
  import Beliefs from './Beliefs.svelte'
  import CastButton from './CastButton.svelte'
  import Member from './Member.svelte'
  import { dragOver, drop, endDrag, landingAt, leave, moveByKey, startDrag } from './order.svelte'
  import type { RowView } from './row-view'
  import RowGauge from './RowGauge.svelte'
  import RowMenu from './RowMenu.svelte'
  import Who from './Who.svelte'

  let { view, lead }: { view: RowView; lead?: Snippet<[BoardRow]> } = $props()

  /** More rows than a window shows. */
  const SCREENFUL = 16

  const { row, number, dense, current, standing } = $derived(view)
  const character = $derived(row.members[0])
  const veiled = $derived(Boolean(character.secrets) && !character.npc)
  const picked = $derived(row.members.some(({ id }) => quick.reading.characterIds?.includes(id)))
  const gauges = $derived.by(
    steadyEach(
      () => view.gauges,
      ({ gauge }) => gauge.track.id,
    ),
  )
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<li
  class={[
    dense ? 'dense' : 'roomy',
    landingAt(row),
    { picked, staged: view.staged, foe: character.npc, crowded: view.crowded, distant: number > SCREENFUL },
  ]}
  aria-label={row.name}
  aria-current={current || undefined}
  ondragover={(event) => dragOver(event, row)}
  ondragleave={leave}
  ondrop={(event) => drop(event, row)}
  onkeydown={(event) => dense || moveByKey(event, row)}
  {@attach (element) => void (current && element.scrollIntoView({ block: 'nearest' }))}
>
  {@render lead?.(row)}
  <!-- svelte-ignore a11y_no_static_element_interactions -->
  <span
    class="number soft"
    draggable={!dense}
    title={dense ? undefined : 'Drag to reorder, or press Alt+↑ or Alt+↓ in the row'}
    ondragstart={(event) => dense || startDrag(event, row)}
    ondragend={endDrag}
  >
    {dense ? '#' : ''}{number}
  </span>
  <div class="who"><Who {row} {dense} down={!standing} /></div>
  <div class="state">
    <div class="gauges">
      {#each gauges as one (one.gauge.track.id)}
        <div class="one" style:grid-column-start={one.column}>
          <RowGauge {character} gauge={one.gauge} takesNumber={one.takesNumber} {dense} />
        </div>
      {:else}
        <div class="members" style:grid-column-start={view.membersFrom}>
          {#each character.group ? row.members : [] as member (member.id)}<Member {member} />{/each}
        </div>
      {/each}
    </div>
    <div class="conditions row" style:--from={view.chipsFrom}>
      <!-- Most rows have no chips, and one block is quicker to build than four. -->
      {#if !standing || veiled || view.chips.length + view.chipViews.length > 0}
        {#if !standing}<span class="chip warning">down</span>{/if}
        {#each view.chips as chip, index (index)}<ChipView {...chip} />{/each}
        {#each view.chipViews as { View, id }, index (index)}<View holderId={id} />{/each}
        {#if veiled}<Beliefs {character} />{/if}
      {/if}
    </div>
  </div>
  <div class="actions">
    <CastButton character={standing ?? character} name={row.name} small={dense} />
    <RowMenu {row} small={dense} movable={!dense} />
  </div>
</li>

<style>
  li {
    /* A row that has not changed is then not painted again. */
    isolation: isolate;
    align-items: center;
    column-gap: 0.875rem;
    scroll-margin-block: 3.5rem 1rem;
  }
  /* Opening any dialog restyles the whole page, except for what is out of sight like this. */
  .distant {
    content-visibility: auto;
    contain-intrinsic-size: auto none;
  }
  li:not(:first-child) {
    border-top: 1px solid var(--line);
  }
  /* A hatched edge, so that foes are not told by colour alone. */
  .foe {
    background: repeating-linear-gradient(135deg, var(--danger) 0 2px, transparent 2px 5px) 0 / 5px 100%
      no-repeat;
    background-color: color-mix(in oklab, var(--danger-wash) 28%, var(--card));
  }
  .picked {
    background-color: color-mix(in oklab, var(--accent-wash) 60%, var(--card));
    box-shadow: inset 3px 0 var(--accent);
  }
  [aria-current] {
    background-color: var(--accent-wash);
  }
  .number {
    grid-area: number;
    font: 480 1rem var(--serif);
    text-align: center;
    white-space: nowrap;
  }
  /* The number is also the row's handle, and shows it under the pointer. */
  .roomy .number {
    align-self: stretch;
    align-content: center;
    margin-inline: -0.75rem -0.4rem;
    padding-inline: 0.75rem 0.4rem;
    cursor: grab;
  }
  .roomy .number:hover {
    color: transparent;
    background: radial-gradient(circle, var(--ink-soft) 1.25px, transparent 1.75px) content-box
      calc(50% + 2.5px) 50% / 5px 5px;
    mask: linear-gradient(red 0 0) content-box center / 10px 15px no-repeat;
  }
  .above {
    box-shadow: inset 0 3px var(--accent);
  }
  .below {
    box-shadow: inset 0 -3px var(--accent);
  }
  .who {
    grid-area: who;
    margin-inline-start: -0.4rem;
  }
  .conditions {
    grid-area: conditions;
    gap: 0.125rem 0.2rem;
  }
  .actions {
    grid-area: actions;
    display: flex;
    gap: 0.2rem;
  }
  .members:empty {
    display: none;
  }
  .members {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2rem;
  }

  .roomy {
    --across: var(--columns);
    display: grid;
    grid-template-areas: 'number who gauges conditions actions';
    grid-template-columns:
      1.1rem minmax(10rem, 1fr) minmax(0, calc(var(--across) * 8.375rem - 0.875rem)) minmax(0, 1fr)
      auto;
    align-content: center;
    min-height: 4rem;
    padding: 0.3rem 0.5rem 0.3rem 0.75rem;
  }
  .roomy .state {
    display: contents;
  }
  .roomy .gauges {
    grid-area: gauges;
    display: grid;
    grid-template-columns: repeat(var(--across), minmax(0, 1fr));
    align-items: center;
    column-gap: 0.875rem;
  }
  .staged .one {
    align-self: start;
  }
  .roomy .members {
    grid-column-end: -1;
  }
  /* With many columns, the chips take those that a row leaves empty, or else a line of their own. */
  @container board (width >= 56rem) {
    .crowded {
      grid-template-areas: 'number who state actions';
      grid-template-columns: 1.1rem minmax(0, 1.4fr) minmax(0, 6fr) auto;
    }
    .crowded .state {
      grid-area: state;
      display: grid;
      grid-template-columns: repeat(var(--across), minmax(0, 1fr));
      align-items: center;
      column-gap: inherit;
    }
    .crowded .gauges {
      display: contents;
    }
    .crowded .conditions {
      grid-area: auto / var(--from) / auto / -1;
    }
  }

  .dense {
    display: flex;
    column-gap: 0.625rem;
    min-height: var(--row-height);
    padding: 1px 0.375rem 1px 0.5rem;
  }
  .dense .number {
    flex: 0 0 1.4rem;
    font: 0.75rem var(--sans);
  }
  .dense .who {
    flex: 0 0 max(23%, 10.5rem);
    padding-inline-end: 0.3rem;
    min-width: 0;
  }
  .dense :is(.state, .gauges) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    column-gap: 0.75rem;
  }
  .dense .state {
    flex: 1;
    min-width: 0;
  }
  .dense .one {
    min-width: 5.75rem;
  }
  .dense .conditions {
    flex: 1;
    min-width: min-content;
  }

  @container board (width < 56rem) {
    .roomy {
      --across: min(var(--columns), 4);
      grid-template-areas: 'number who gauges actions' '. conditions conditions conditions';
      grid-template-columns: 1.1rem minmax(8.75rem, 1fr) minmax(0, calc(var(--across) * 8.375rem)) auto;
      column-gap: 0.75rem;
      min-height: 3.375rem;
      padding-block: 0.15rem;
    }
    .roomy .conditions {
      margin-inline-start: -0.45rem;
    }
    /* Beside the pins, four gauges still share a line, and the chips follow the last of them. */
    .dense {
      column-gap: 0.5rem;
    }
    .dense .who {
      flex-basis: 10rem;
      padding-inline-end: 0;
    }
    .dense .gauges {
      display: contents;
    }
    .dense .one {
      min-width: 5rem;
    }
    .dense .conditions {
      flex: 1 1 auto;
    }
  }
  @container board (width < 36rem) {
    .roomy {
      --across: min(var(--columns), 3);
      grid-template-areas: 'number who actions' '. gauges gauges' '. conditions conditions';
      grid-template-columns: 1.1rem minmax(0, 1fr) auto;
    }
    .dense {
      flex-wrap: wrap;
    }
    .dense .who {
      flex: 1;
    }
    .dense .state {
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
