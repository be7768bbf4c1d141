<script lang="ts">
  import type { PlayerView } from '@shared/players/schema'

  const { fight }: { fight: NonNullable<PlayerView['fight']> } = $props()

  /** "hurt" for one foe, and "3 unhurt, 1 down" for a group. */
  function statesText(states: string[]): string {
    if (states.length < 2) return states.join()
    const tally = (state: string) => states.filter((one) => one === state).length
    return ['unhurt', 'hurt', 'down']
      .flatMap((state) => (tally(state) ? `${tally(state)} ${state}` : []))
      .join(', ')
  }
</script>

<section aria-label="Turn order">
  <h2>Round {fight.round}</h2>
  <ol class="bare">
    {#each fight.order as { name, foe, up, states, chips }, at (at)}
      <li
        class={{ foe, down: states.length > 0 && states.every((state) => state === 'down') }}
        aria-current={up || undefined}
      >
        <b>{name}</b>
        <!-- A player character's conditions are in their own row. -->
        <span class="soft">{[statesText(states), ...(foe ? chips : [])].filter(Boolean).join(' · ')}</span>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    min-height: 100%;
    padding-right: 0.8em;
    border-right: 1px solid var(--line);
  }
  h2 {
    margin-bottom: 0.2em;
    font-size: 1.2em;
  }
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.5em;
    padding: 0.12em 0.4em 0.12em 1em;
    border-radius: 0.3em;
    line-height: 1.15;
  }
  b {
    max-width: 11em;
    overflow-wrap: break-word;
    font-family: var(--serif);
  }
  span {
    font-size: 0.7em;
  }
  /* In another face, so that a foe is not told by colour alone. */
  .foe b {
    color: var(--danger);
    font-family: var(--sans);
    font-style: italic;
  }
  .down b {
    text-decoration: line-through;
  }
  [aria-current] {
    background: var(--accent-wash);
  }
  [aria-current] b::before {
    content: '▶' / '';
    display: inline-block;
    width: 1.15em;
    margin-left: -1.15em;
    color: var(--accent);
    font-size: 0.7em;
  }
</style>
