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
        <span class="soft">{[statesText(states), ...chips].filter(Boolean).join(' · ')}</span>
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: flex;
    align-items: baseline;
    gap: 0.8em;
    margin-bottom: 0.6em;
  }
  h2 {
    flex: none;
    font-size: 1.2em;
  }
  ol {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
  }
  li {
    display: grid;
    align-content: start;
    padding: 0.15em 0.6em 0.2em;
    border: 0.07em solid var(--edge);
    border-radius: 0.4em;
    background: var(--card);
  }
  b {
    font-family: var(--serif);
  }
  span {
    font-size: 0.7em;
  }
  /* Square and dashed, so that a foe is not told by colour alone. */
  .foe {
    border-color: var(--danger);
    border-style: dashed;
    border-radius: 0;
  }
  .down b {
    text-decoration: line-through;
  }
  [aria-current] {
    background: var(--accent-wash);
    outline: 0.1em solid var(--accent);
  }
  [aria-current] b::before {
    content: '▶ ' / '';
    color: var(--accent);
    font-size: 0.7em;
  }
</style>
