<!-- @component The board in a fight: the round, and the rows in their order. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play'
  import Swords from '@lucide/svelte/icons/swords'
  import { GAME } from '@shared/game'
  import { fightersOf } from '@shared/base/fight/order'
  import { figure } from '@shared/words'
  import { boardOf, type BoardRow } from '@shared/world/board'
  import PlaceHeading from '../../party/PlaceHeading.svelte'
  import Rows from '../../party/Rows.svelte'
  import { act, session } from '../../session/session.svelte'
  import LinePrompt from '../../ui/LinePrompt.svelte'
  import Popover from '../../ui/Popover.svelte'
  import { initiativeCommand } from './typed'

  const { campaign } = $derived(session)
  const { fight } = $derived(campaign)
  const { rows, groups } = $derived(boardOf(campaign))
  const fighters = $derived(fightersOf(GAME, campaign))
  const fighterOf = (rowId?: string) => fighters.find(({ id }) => id === rowId)
  const apart = $derived(rows.filter(({ id }) => !fighterOf(id)))
  const up = $derived(fighterOf(fight?.turn.rowId))
  const places = $derived(
    groups
      .flatMap(({ place }) => place ?? [])
      .filter(({ id }) => fighters.some(({ members }) => members.some(({ placeId }) => placeId === id))),
  )
</script>

{#snippet initiative(row: BoardRow)}
  {const number = $derived(figure(fighterOf(row.id)?.initiative ?? 0))}
  <div class={['lead', { up: row.id === up?.id }]}>
    <Play size={11} fill="currentColor" />
    <Popover class="quiet small initiative" aria-label="{row.name}’s initiative: {number}">
      {#snippet trigger()}{number}{/snippet}
      <LinePrompt
        label="New initiative for {row.name}"
        hint="With their bonus added."
        make={(text) => initiativeCommand(row, text)}
      />
    </Popover>
  </div>
{/snippet}

{#snippet nothing()}<div class="lead"></div>{/snippet}

{#if fight}
  <section aria-label="Fight" style:--rows={rows.length + Math.sign(apart.length)}>
    <div class="bar row">
      <h2 class="row single"><Swords size={18} />Round {fight.round}</h2>
      <button
        class="primary"
        data-repeats
        aria-label="Next turn"
        aria-keyshortcuts="Space"
        onclick={() => act({ type: 'nextTurn' })}
      >
        Next turn<kbd>Space</kbd>
      </button>
      <button onclick={() => act({ type: 'endFight' })}>End fight</button>
      {#if up && up.actions > 1}<span class="chip accent">
          {up.name}: action {fight.turn.lap + 1} of {up.actions}
        </span>{/if}
      <div class="places row">
        {#each places as place (place.id)}<PlaceHeading {place} />{/each}
      </div>
    </div>
    {#if fighters.length > 0}<Rows rows={fighters} currentId={up?.id} lead={initiative} />{/if}
    {#if apart.length > 0}
      <section aria-label="Sitting out">
        <h3 class="eyebrow">Sitting out</h3>
        <Rows rows={apart} lead={nothing} />
      </section>
    {/if}
  </section>
{/if}

<style>
  section {
    /* The rows share the window's height, with some to spare for those that take two lines. */
    --row-height: clamp(2.25rem, (100vh - 18.5rem) / var(--rows), 3.5rem);
  }
  /* In a narrow board more rows take two lines. */
  @container board (width < 56rem) {
    section {
      --row-height: clamp(2.125rem, (100vh - 22rem) / var(--rows), 3.5rem);
    }
  }
  .bar {
    position: sticky;
    z-index: 1;
    top: 0;
    margin-top: -0.5rem;
    padding-block: 0.4rem;
    background: var(--page);
  }
  h2 {
    min-width: 7.5rem;
  }
  h2 :global(svg) {
    color: var(--accent);
  }
  kbd {
    border-color: currentColor;
    font-size: 0.6875rem;
  }
  .places {
    flex: 1 1 12rem;
    justify-content: end;
    gap: 0 1.25rem;
  }
  h3 {
    margin: 0.5rem 0 0.2rem;
  }
  .lead {
    display: flex;
    flex: 0 0 2.875rem;
    align-items: center;
  }
  .lead:not(.up) > :global(svg) {
    visibility: hidden;
  }
  .up {
    color: var(--accent);
  }
  .lead > :global(button.initiative) {
    flex: 1;
    padding: 0;
    font: 600 1.25rem/1 var(--serif);
  }
</style>
