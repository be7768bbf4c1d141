<!-- @component One character or one group, on one line. -->
<script lang="ts">
  import type { Line } from '@shared/views/board'
  import { figure } from '@shared/words'
  import Chip from './Chip.svelte'
  import { pressChip, type Controls, type Press } from './controls'
  import './eye.css'
  import './figures.css'
  import { ACTIONS, chipsThatFit, isLong, MEMBER } from './fitting'

  interface Props {
    line: Line
    current: boolean
    movable: boolean
    /** The widths of the figures' columns together, and of the conditions. */
    room: { figures: number; chips: number }
    controls?: Controls
  }

  let { line, current, movable, room, controls }: Props = $props()

  const { view, number, initiative, actions } = $derived(line)
  const { row, name, heading, members, known } = $derived(view)
  const ordering = $derived(movable ? controls?.ordering : undefined)
  const picked = $derived(controls?.isPicked(row))
  const onCard = $derived(controls?.isOnCard(row) ?? false)
  const chips = $derived(
    chipsThatFit(
      view.chips,
      room.chips - (actions ? ACTIONS : 0) - Math.max(0, members.length * MEMBER - room.figures),
    ),
  )
  const more = $derived(view.chips.length - chips.length)
  const sight = $derived(known ?? 'Hidden from the players')

  function pressMember(event: Press, characterId: string) {
    controls?.showOnCard(characterId)
    controls?.open(event, { shows: 'member', characterId })
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<li
  class={['line', ordering?.landingAt(row), { picked, onCard, foe: view.foe, group: members.length > 0 }]}
  aria-label={name}
  aria-current={current || undefined}
  ondragover={(event) => ordering?.dragOver(event, row)}
  ondragleave={(event) => ordering?.leave(event)}
  ondrop={(event) => ordering?.drop(event, row)}
  onkeydown={(event) => ordering?.moveByKey(event, row)}
>
  {#if initiative !== undefined}
    <button
      class="initiative"
      aria-label="{name}’s initiative: {figure(initiative)}"
      onclick={(event) => controls?.open(event, { shows: 'initiative', row })}
    >
      {figure(initiative)}
    </button>
  {/if}
  <!-- svelte-ignore a11y_no_static_element_interactions -->
  <span
    class="number"
    draggable={movable}
    title={movable ? 'Drag to reorder, or press Alt+↑ or Alt+↓ in the row' : undefined}
    ondragstart={(event) => ordering?.startDrag(event, row)}
    ondragend={() => ordering?.endDrag()}
  >
    {movable ? '' : '#'}{number}
  </span>
  <button
    class={['name', { down: view.down }]}
    aria-pressed={onCard}
    title={[name, ...view.about].join('\n')}
    onclick={() => controls?.showOnCard(row.id)}
  >
    {#if isLong(heading)}<span class="long">{heading}</span>{:else}{heading}{/if}
  </button>
  {#if view.foe}<span
      class={['sight eye', { shut: !known }]}
      role="img"
      aria-label={sight}
      title="NPC. {sight}"
    ></span>{/if}
  {#each view.figures as { role, trackId, label, value, limit, fill, quiet, alarming } (role)}
    <button
      class={['figure', role, { still: quiet, alarming, bare: fill === undefined }]}
      style:--fill="{fill ?? 0}%"
      data-label={label}
      aria-label="{name}’s {label}: {value}{limit}"
      onclick={(event) => controls?.open(event, { shows: 'gauge', holderId: row.id, trackId })}
    >
      <b>{value}</b>{limit}
    </button>
  {/each}
  <div class="conditions">
    {#if members.length > 0}
      <div class="members">
        {#each members as { id, name, number, down, health } (id)}
          <button
            class={[
              'figure health member',
              {
                down,
                still: health?.quiet ?? true,
                alarming: health?.alarming,
                bare: health?.fill === undefined,
              },
            ]}
            style:--fill="{health?.fill ?? 0}%"
            data-number={number}
            aria-label="{name}: {down ? 'down' : (health?.value ?? 'unhurt')}"
            title={health && `${name}: ${health.label}`}
            onclick={(event) => pressMember(event, id)}
          >
            {down ? '×' : (health?.value ?? '–')}
          </button>
        {/each}
      </div>
    {/if}
    {#each chips as chip, at (at)}<Chip {chip} onclick={(event) => pressChip(controls, event, chip)} />{/each}
    {#if more > 0}
      <button
        class="count"
        aria-label="{more} more on {name}"
        title={view.chips
          .slice(chips.length)
          .map(({ text }) => text)
          .join('\n')}
        onclick={(event) => controls?.open(event, { shows: 'chips', row })}
      >
        +{more}
      </button>
    {/if}
    {#if actions}<span class="actions" title="Actions in this round">{actions}</span>{/if}
  </div>
  <button
    class="more"
    aria-label="More for {name}"
    onclick={(event) => controls?.open(event, { shows: 'menu', row })}
  >
    …
  </button>
</li>

<style>
  /* Its size does not hang on what it holds, so a change lays out and paints this row alone. */
  li {
    contain: strict;
    height: var(--row-height);
    border-bottom: 1px solid var(--line);
    scroll-margin-block: 3.5rem 1rem;
  }
  /* A group too large for one line takes more. */
  .group {
    contain: content;
    height: auto;
    min-height: var(--row-height);
  }
  .foe {
    background-color: color-mix(in oklab, var(--danger-wash) 35%, var(--page));
  }
  .onCard {
    box-shadow: inset -3px 0 var(--edge);
  }
  .picked {
    background-color: color-mix(in oklab, var(--accent-wash) 60%, var(--page));
    box-shadow: inset 3px 0 var(--accent);
  }
  /* The arrow is a background, so that a turn lays nothing out. The outline shows where colours are forced. */
  [aria-current] {
    background: conic-gradient(from 235deg at right, var(--accent) 70deg, transparent 0) 0.25rem 50% / 0.5rem
      0.75rem no-repeat var(--accent-wash);
    outline: 2px solid transparent;
    outline-offset: -2px;
  }
  .above {
    box-shadow: inset 0 3px var(--accent);
  }
  .below {
    box-shadow: inset 0 -3px var(--accent);
  }

  button:not(.figure) {
    min-height: 1.75rem;
    padding: 0;
    border: 0;
    background: none;
  }
  li :global(:focus-visible) {
    outline-offset: -2px;
  }
  button.initiative {
    grid-area: initiative;
    margin-inline-start: 0.75rem;
    padding-bottom: 0.125rem;
    font: 560 1.125rem/1 var(--serif);
  }
  .number {
    grid-area: number;
    color: var(--ink-soft);
    font-size: 0.75rem;
    text-align: center;
  }
  /* The number is also the row's handle, and shows it under the pointer. */
  [draggable='true'] {
    align-self: stretch;
    align-content: center;
    cursor: grab;
  }
  [draggable='true']:hover {
    color: transparent;
    background: radial-gradient(circle, var(--ink-soft) 1.25px, transparent 1.75px) calc(50% + 2.5px) 50% /
      5px 5px;
    mask: linear-gradient(red 0 0) center / 10px 15px no-repeat;
  }
  button.name {
    grid-area: name;
    display: block;
    max-height: 100%;
    padding: 0 0.25rem 0.125rem;
    overflow: hidden;
    color: inherit;
    font: 560 1.0625rem/1 var(--serif);
    text-align: start;
    unicode-bidi: plaintext;
    overflow-wrap: anywhere;
  }
  .long {
    display: -webkit-box;
    unicode-bidi: plaintext;
    overflow: hidden;
    font-size: 0.875rem;
    line-height: 1rem;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .name.down {
    color: var(--ink-soft);
    text-decoration: line-through 1.5px;
  }
  .sight {
    grid-area: sight;
    color: var(--danger);
    line-height: 1;
  }
  .conditions {
    grid-area: conditions;
    display: flex;
    align-items: center;
    gap: 0.2rem;
    min-width: 0;
  }
  .group .conditions {
    grid-column-start: health;
  }
  .members {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    row-gap: 0.25rem;
    min-width: calc(var(--figures-width) - 0.2rem);
    padding-bottom: 0.15rem;
    max-width: 100%;
  }
  .members:not(:last-child) {
    max-width: calc(100% - 7rem);
  }
  .actions {
    flex: none;
    margin-inline-start: auto;
    color: var(--ink-soft);
    font-size: var(--small);
    white-space: nowrap;
  }
  .count {
    flex: none;
    min-width: 1.625rem;
    font-size: var(--small);
  }
  button.more {
    grid-area: more;
    margin-inline-end: 0.25rem;
    padding-bottom: 0.5rem;
    color: var(--ink-soft);
    font-weight: 700;
  }

  @container board (width < 36rem) {
    li {
      contain: content;
      height: auto;
      padding-block: 0.15rem;
    }
    .group .conditions {
      grid-column: 1 / -1;
      flex-wrap: wrap;
    }
    .members:not(:last-child) {
      max-width: 100%;
    }
  }
</style>
