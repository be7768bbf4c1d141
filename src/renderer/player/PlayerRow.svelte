<!-- @component One character, as a line of the party's grid. -->
<script lang="ts">
  import type { Role } from '@shared/engine/tracks'
  import type { Player } from '@shared/players/schema'
  import { figureFor, standing } from './gauges'
  import PlayerFigure from './PlayerFigure.svelte'

  interface Props {
    player: Player
    roles: Role[]
    withClass: boolean
    withPlace: boolean
  }
  const { player, roles, withClass, withPlace }: Props = $props()
  const { name, level, className, place, gauges, chips, effects } = $derived(player)
  const about = $derived([...(withClass ? [`Level ${level}`, className] : []), withPlace && place])
</script>

<article>
  <header class={{ withClass }}>
    <h2>{name}</h2>
    <p class="soft">{about.filter(Boolean).join(' · ')}</p>
  </header>
  {#each roles as role (role)}
    {const gauge = $derived(figureFor(gauges, role))}
    {#if gauge}<PlayerFigure {gauge} />{:else}<div></div>{/if}
  {/each}
  <p class="states">
    {#each [...standing(gauges), ...chips] as { text, warning }, at (at)}
      <span class={['chip', { warning }]}>{text}</span>
    {/each}
    {#each effects as effect, at (at)}<span class="chip">{effect.name}</span>{/each}
  </p>
</article>

<style>
  article {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    padding-block: 0.16em;
    border-bottom: 1px solid var(--line);
  }
  article:last-child {
    border: 0;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.6em;
  }
  .withClass {
    display: block;
  }
  /* The type shrinks before a name is broken, unless it is longer than this. */
  h2 {
    max-width: 14em;
    overflow-wrap: break-word;
    font-size: 1.1em;
    line-height: 1.1;
  }
  header p {
    font-size: 0.7em;
  }
  .states {
    display: flex;
    flex-wrap: wrap;
    gap: 0.2em;
  }
</style>
