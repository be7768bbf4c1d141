<script lang="ts">
  import { clockText } from '@shared/engine/time'
  import type { PlayerView } from '@shared/players/schema'
  import { figure } from '@shared/words'
  import { bars, standing } from '../../player/gauges'
  import SpellColumns from './SpellColumns.svelte'
  import Ticks from './Ticks.svelte'
  import Track from './Track.svelte'

  // The players keep these, so this sheet is never handed the campaign.
  const { view }: { view: PlayerView } = $props()
</script>

{#each view.party as player, at (at)}
  {const { gauges, chips, notes, spells, items } = $derived(player)}
  {const around = $derived(view.places.find(({ name }) => name === player.place)?.effects ?? [])}
  {const effects = $derived([
    ...player.effects,
    ...around.map((one) => ({ ...one, name: `${player.place}: ${one.name}` })),
  ])}
  <article>
    <header>
      <h3>{player.name}</h3>
      <p>{[`Level ${player.level}`, player.className].filter(Boolean).join(' · ')}</p>
    </header>
    {#each bars(gauges) as { label, value, full, pool }, index (index)}
      <Track {label} figures="{figure(value)} of {full} {pool ? 'left' : 'used'}">
        <Ticks total={full} used={pool ? full - value : value} />
      </Track>
    {/each}
    {#each gauges as gauge, index (index)}
      {const text = $derived(standing(gauge).join(', '))}
      {#if text || gauge.note}
        <Track label={gauge.label}>
          <p><b>{[text, gauge.note].filter(Boolean).join('. ')}.</b> {gauge.stage?.effect}</p>
        </Track>
      {/if}
    {/each}
    {#if chips.length > 0}
      <Track label="Now"><p>{chips.map(({ text }) => text).join(' · ')}</p></Track>
    {/if}
    {#if notes.length > 0}
      <Track label="Notes">
        {#each notes as note, index (index)}<p>{note}</p>{/each}
      </Track>
    {/if}
    {#if items.length > 0}
      <Track label="Items">
        {#each items as { name, hint }, index (index)}
          <p><b>{name}</b>{hint && `: ${hint}`}</p>
        {/each}
      </Track>
    {/if}
    {#if spells.length > 0}<SpellColumns {spells} />{/if}
    {#each effects as { name, detail, text }, index (index)}
      <p class="effect aside"><b>{name}{detail && ` (${detail})`}.</b> {text}</p>
    {/each}
    <footer class="aside">{view.campaign} · {view.date} · {clockText(view.time)}</footer>
  </article>
{:else}
  <p>There are no player characters yet.</p>
{/each}

<style>
  /* A card is as wide as the page, so that a long spell book fits and one straight cut parts two cards. */
  article {
    --track-label: 42mm;
    margin: 0 0.4mm 5mm;
    padding: 3mm 4mm 2mm;
    border: 0.8pt solid #000;
    border-radius: 2.5mm;
    box-decoration-break: clone;
    break-inside: avoid;
  }

  article:last-child {
    margin-bottom: 0;
  }

  header {
    margin-bottom: 2mm;
    padding-bottom: 1mm;
    border-bottom: 2.2pt double #000;
  }

  header h3 {
    font-size: 16pt;
  }

  article .effect {
    margin-top: 1.6mm;
  }

  footer {
    padding-top: 1.5mm;
    text-align: right;
  }
</style>
