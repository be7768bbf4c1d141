<!-- @component One character, group or member: their numbers, what they can do, and their notes. Lists are keyed by position, so a new turn reuses the nodes. -->
<script lang="ts">
  import type { Campaign } from '@shared/engine/state'
  import { GAME } from '@shared/game'
  import { actorIn, cardView, magicView, spellsCast } from '@shared/views/card'
  import type { Entry } from '@shared/engine/entry'
  import type { BoardRow } from '@shared/world/board'
  import Chip from '../board/Chip.svelte'
  import { pressChip, type Controls } from '../board/controls'
  import { leading, viewsInForce } from '../slots/rule-views'
  import { rowActions } from './actions'
  import CardFold from './CardFold.svelte'
  import CardLine from './CardLine.svelte'
  import CardMagic from './CardMagic.svelte'

  interface Props {
    campaign: Campaign
    row: BoardRow
    latest: Entry[]
    controls: Controls
  }

  let { campaign, row, latest, controls }: Props = $props()

  /** A longer name is set smaller. */
  const SHORT_NAME = 18

  const { name, about, down, sight, group, members, gauges, chips, notes } = $derived(
    cardView(GAME, campaign, row),
  )
  const actor = $derived(actorIn(GAME, row))
  const magic = $derived(magicView(GAME, campaign, actor, spellsCast(latest, actor.id)))
  const buttons = $derived(leading(rowActions(campaign, row)))
  const added = $derived(viewsInForce(campaign).flatMap(({ card }) => card?.(campaign, actor, row) ?? []))
  const stats = $derived(added.flatMap(({ stats = [] }) => stats.filter((stat) => stat !== false)))
  const lines = $derived(added.flatMap(({ lines = [] }) => lines))
  const folds = $derived(members.length > 0 ? [] : added.flatMap(({ fold }) => fold || []))
</script>

<section aria-label="Card">
  <header>
    <h2 class={{ down, long: name.length > SHORT_NAME }}>
      {name}{members.length > 0 ? `\u00a0×${members.length}` : ''}
    </h2>
    <button
      class="quiet small icon dots"
      aria-label="All actions: {name}"
      onclick={(event) => controls.open(event, { shows: 'menu', row })}
    ></button>
    <p class="small soft">{about}{sight ? `\n${sight}` : ''}</p>
  </header>
  {#if group}
    <button class="quiet small back" onclick={() => controls.showOnCard(group.id)}>
      The whole group: {group.name}
    </button>
  {/if}
  <div class="gauges">
    {#each gauges as { trackId, role, label, value, limit, fill, stage, note, quiet, alarming }, at (at)}
      <button
        class={['figure', role, { still: quiet, alarming, bare: fill === undefined, wide: stage ?? note }]}
        style:--fill="{fill ?? 0}%"
        title={[label, stage, note].filter(Boolean).join(', ')}
        onclick={(event) => controls.open(event, { shows: 'gauge', holderId: row.id, trackId })}
      >
        <span class="clipped">{label}{stage ? ` · ${stage}` : ''}</span>
        <b>{value}</b>{limit}{note ? ` (${note})` : ''}
      </button>
    {/each}
    {#each members as { id, name, number, down, health }, at (at)}
      <button
        class={[
          'figure health',
          {
            still: down || (health?.quiet ?? true),
            alarming: health?.alarming,
            bare: health?.fill === undefined,
          },
        ]}
        style:--fill="{health?.fill ?? 0}%"
        aria-label="Show {name}"
        onclick={() => controls.showOnCard(id)}
      >
        <span class="clipped">{number}{health ? ` · ${health.label}` : ''}</span>
        {#if down || !health}{down ? 'down' : 'unhurt'}{:else}<b>{health.value}</b>{health.limit}{/if}
      </button>
    {/each}
  </div>
  {#if stats.length > 0}
    <p class="stats small soft">
      {#each stats as { label, text }, at (at)}<span>{label} <b>{text}</b></span>{/each}
    </p>
  {/if}
  {#if chips.length > 0}
    <div class="row tight">
      {#each chips as chip, at (at)}<Chip
          {chip}
          onclick={(event) => pressChip(controls, event, chip)}
        />{/each}
    </div>
  {/if}
  {#if lines.length > 0}
    <div class="lines">
      {#each lines as { name, detail, run }, at (at)}<CardLine {name} {detail} onclick={run} />{/each}
    </div>
  {/if}
  <div class="row tight">
    {#each buttons as { label, run }, at (at)}<button class="small" onclick={run}>{label}</button>{/each}
  </div>
  {#if magic}<CardMagic {magic} casterId={actor.id} name={actor.name} />{/if}
  {#if notes}<p class="notes prose">{notes}</p>{/if}
  {#each folds as fold, at (at)}<CardFold {fold} character={actor} />{/each}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
    min-height: 0;
    padding: 0.5rem 0.625rem 0.625rem;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--card);
    font-size: 0.875rem;
    overflow-wrap: anywhere;
  }
  section > :global(*) {
    flex: none;
  }
  header {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    padding-bottom: 0.3rem;
    border-bottom: 3px double var(--edge);
  }
  header p {
    grid-column: 1 / -1;
    white-space: pre-line;
  }
  h2.long {
    font-size: 1rem;
  }
  h2,
  .notes {
    unicode-bidi: plaintext;
  }
  h2.down {
    color: var(--ink-soft);
    text-decoration: line-through 1.5px;
  }
  .back {
    align-self: start;
    margin: -0.25rem -0.5rem;
    color: var(--accent);
    text-align: start;
  }
  .gauges {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.5rem, 1fr));
    grid-auto-flow: dense;
    gap: 0.3rem 0.625rem;
  }
  .gauges:empty {
    display: none;
  }
  /* The bars are those of the board: solid for health, a fine line for magic and ticks for the price. */
  .figure {
    --tint: var(--edge);
    --thick: 2px;
    --dash: 4px;
    display: block;
    padding: 0.1rem 0 0.35rem;
    border: 0;
    border-radius: 0;
    color: var(--ink-soft);
    font-size: var(--small);
    font-weight: 450;
    text-align: start;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* A stage or a penalty takes a second column and never a second line, so the bars stay level. */
  .wide {
    grid-column: span 2;
  }
  .gauges > .figure:enabled {
    background:
      repeating-linear-gradient(90deg, var(--tint) 0 var(--dash), transparent 0 4px) 0 100% / var(--fill)
        var(--thick) no-repeat,
      repeating-linear-gradient(90deg, var(--line) 0 var(--dash), transparent 0 4px) 0 100% / 100%
        var(--thick) no-repeat;
  }
  .gauges > .figure:enabled:hover {
    background-color: var(--raised);
  }
  .figure span {
    display: block;
    font-size: 0.75rem;
    font-weight: 600;
  }
  .figure b {
    color: var(--ink);
    font-size: 1.0625rem;
  }
  .health {
    --tint: var(--health);
    --thick: 4px;
  }
  .magic {
    --tint: var(--magic);
  }
  .price {
    --tint: var(--accent);
    --thick: 4px;
    --dash: 2px;
  }
  .bare {
    --thick: 0px;
  }
  .still b {
    font-weight: 450;
  }
  .alarming {
    --tint: var(--danger);
  }
  .alarming b {
    color: var(--danger);
  }
  .stats {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.75rem;
  }
  .stats b {
    color: var(--ink);
  }
  .row > button {
    padding-inline: 0.4rem;
  }
  .lines {
    padding-block: 0.25rem;
    border-block: 1px solid var(--line);
  }
  .notes {
    padding-top: 0.4rem;
    border-top: 1px solid var(--line);
  }
</style>
