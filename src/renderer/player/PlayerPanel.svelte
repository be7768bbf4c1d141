<script lang="ts">
  import type { Player } from '@shared/players/schema'
  import { figure } from '@shared/words'
  import { bars, standing } from './gauges'

  const { player, withPlace }: { player: Player; withPlace: boolean } = $props()
  const { name, level, className, place, gauges, chips, effects } = $derived(player)
</script>

<article>
  <h2>{name}</h2>
  <p class="about soft">{[`Level ${level}`, className, withPlace && place].filter(Boolean).join(' · ')}</p>
  <dl>
    {#each bars(gauges) as { label, value, full }, at (at)}
      <dt class="soft">{label}</dt>
      <dd class={['bar', { over: value > full }]}>
        <span style:width="{Math.max(0, Math.min(1, value / (full || 1))) * 100}%"></span>
      </dd>
      <dd class="figures"><b>{figure(value)}</b><span class="soft">/{full}</span></dd>
    {/each}
  </dl>
  <p class="states">
    {#each gauges as gauge, at (at)}
      {const text = $derived(standing(gauge).join(' · '))}
      {#if text}<span class={['chip', gauge.stage?.alarm ? 'warning' : 'accent']}>{text}</span>{/if}
    {/each}
    {#each chips as { text, warning }, at (at)}<span class={['chip', { warning }]}>{text}</span>{/each}
    {#each effects as effect, at (at)}<span class="chip">{effect.name}</span>{/each}
  </p>
</article>

<style>
  article {
    padding: 0.55em 0.75em 0.6em;
    border: 1px solid var(--line);
    border-radius: 0.4em;
    background: var(--card);
  }
  h2 {
    font-size: 1.35em;
  }
  .about {
    margin-bottom: 0.3em;
    font-size: 0.75em;
  }
  dl {
    display: grid;
    grid-template-columns: minmax(2.4em, auto) 1fr auto;
    align-items: center;
    column-gap: 0.5em;
    white-space: nowrap;
  }
  dt {
    font-size: 0.8em;
  }
  .bar {
    height: 0.45em;
    overflow: hidden;
    border-radius: 1em;
    background: var(--line);
  }
  .bar span {
    display: block;
    height: 100%;
    background: var(--accent);
  }
  .over span {
    background: repeating-linear-gradient(120deg, var(--danger) 0 0.2em, transparent 0.2em 0.32em);
  }
  .figures {
    text-align: end;
  }
  .states {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    margin-top: 0.25em;
  }
</style>
