<!-- @component What the players see. Nobody can scroll it from the table, so its type is as large as will fit. -->
<script lang="ts">
  import type { PlayerFeed } from '@shared/bridge'
  import { clockText } from '@shared/engine/time'
  import { ROLES } from '@shared/engine/tracks'
  import type { PlayerView } from '@shared/players/schema'
  import { onMount } from 'svelte'
  import Boundary from '../ui/Boundary.svelte'
  import FightOrder from './FightOrder.svelte'
  import { figureFor, inWords } from './gauges'
  import PlayerRow from './PlayerRow.svelte'

  const { feed }: { feed: PlayerFeed } = $props()
  let view = $state.raw<PlayerView | null>(null)
  let main = $state<HTMLElement>()

  onMount(() => feed.onView((next) => (view = next)))

  const LEAST_PX = 12
  /** With more than this, the room that levels and classes take is better spent on larger type. */
  const MOST_WITH_CLASS = 6
  const roles = $derived(ROLES.filter((role) => view?.party.some(({ gauges }) => figureFor(gauges, role))))

  const surroundings = $derived.by(() => {
    const { places = [], partyGauges = [] } = view ?? {}
    return [{ name: 'The party', gauges: partyGauges, effects: [] }, ...places]
      .map(({ gauges, ...rest }) => ({ ...rest, states: inWords(gauges) }))
      .filter(
        ({ states, effects }, at) => states.length + effects.length > 0 || (at > 0 && places.length === 1),
      )
  })

  function fit() {
    if (!view || !main) return
    for (let size = Math.min(innerWidth / (view.fight ? 48 : 40), innerHeight / 18); ; size *= 0.96) {
      main.style.fontSize = `${Math.max(LEAST_PX, size)}px`
      if (size <= LEAST_PX || (main.offsetHeight <= innerHeight && main.scrollWidth <= innerWidth)) return
    }
  }
  $effect(fit)
  document.fonts.addEventListener('loadingdone', fit)
</script>

<svelte:window onresize={fit} />

{#snippet waiting()}
  <main class="waiting">
    <h1>Residuum</h1>
    <p class="soft">The game will appear here.</p>
  </main>
{/snippet}

<!-- The reason for a failure is not for the players. -->
<Boundary of={view} instead={waiting}>
  {#if view}
    <main bind:this={main}>
      <header>
        <h1>{view.campaign}</h1>
        <p>{view.date} <span class="soft">·</span> {clockText(view.time)}</p>
      </header>
      <div role="status">
        {#if view.shown}
          <section class="shown">
            <h2 class="prose">{view.shown.title}</h2>
            <div class="lines">
              {#each view.shown.lines as line, at (at)}<p class="prose">{line}</p>{/each}
            </div>
          </section>
        {/if}
      </div>
      <div class={['table', { fighting: view.fight }]}>
        <div aria-live="polite">
          {#if view.fight}<FightOrder fight={view.fight} />{/if}
        </div>
        <div class="party" style:--figures={roles.map(() => 'minmax(max-content, 8em)').join(' ')}>
          {#each view.party as player, at (at)}
            <PlayerRow
              {player}
              {roles}
              withClass={view.party.length <= MOST_WITH_CLASS}
              withPlace={view.places.length > 1}
            />
          {/each}
        </div>
      </div>
      <footer>
        {#each surroundings as { name, states, effects }, at (at)}
          <p>
            <b>{name}</b>
            {#each states as { text, alarm }, index (index)}
              <span class={['chip', alarm ? 'warning' : 'accent']}>{text}</span>
            {/each}
            {#each effects as effect, index (index)}
              <span class="chip accent">{effect.name}{effect.detail && `: ${effect.detail}`}</span>
            {/each}
          </p>
        {/each}
      </footer>
    </main>
  {:else}
    {@render waiting()}
  {/if}
</Boundary>

<style>
  main {
    display: grid;
    grid-template: auto auto 1fr auto / minmax(0, 1fr);
    min-height: 100vh;
    padding: 0.7em 1.1em;
    background: var(--page);
    overflow-wrap: anywhere;
  }
  main :global(.chip) {
    padding: 0.05em 0.6em;
    border-radius: 0.8em;
    font-size: 0.8em;
  }
  .waiting {
    grid-template: none;
    place-content: center;
    font-size: 2.5vw;
    text-align: center;
  }
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1em;
    margin-bottom: 0.6em;
    padding-bottom: 0.25em;
    border-bottom: 0.16em double var(--edge);
  }
  h1 {
    color: var(--accent);
    font-size: 1.5em;
  }
  header p {
    flex: none;
    font: 500 1.5em var(--serif);
  }
  .shown {
    margin-bottom: 0.6em;
    padding: 0.5em 0.9em 0.6em;
    border: 0.07em solid var(--accent);
    border-radius: 0.4em;
    background: var(--accent-wash);
  }
  h2 {
    font-size: 1.45em;
  }
  .lines,
  footer,
  footer p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0.15em 1.6em;
  }
  .table {
    display: grid;
    grid-template-columns: 0 minmax(0, 1fr);
  }
  .fighting {
    grid-template-columns: fit-content(22%) minmax(0, 1fr);
    column-gap: 1em;
  }
  .party {
    display: grid;
    grid-template-columns: fit-content(42%) var(--figures,) minmax(7em, 1fr);
    column-gap: 1em;
  }
  footer {
    margin-top: 0.6em;
  }
  footer p {
    column-gap: 0.4em;
  }
  footer b {
    font-family: var(--serif);
  }
</style>
