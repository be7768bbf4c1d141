<script lang="ts">
  import type { PlayerCard } from '@shared/players/cards'
  import Gauges from './Gauges.svelte'
  import SpellTable from './SpellTable.svelte'
  import Track from './Track.svelte'

  // The players keep these, so this sheet is never handed the campaign.
  const { cards }: { cards: PlayerCard[] } = $props()
</script>

{#each cards as card, at (at)}
  {const { gauges, chips, lines, spells, items, effects } = $derived(card)}
  <article>
    <header>
      <h3>{card.name}</h3>
      <p>{[`Level ${card.level}`, card.className].filter(Boolean).join(' · ')}</p>
    </header>
    <div class="beside">
      <Gauges gauges={gauges.flatMap(({ value, ...gauge }) => (value === null ? [] : { ...gauge, value }))} />
      <div>
        {#each gauges as { label, stage, note }, index (index)}
          {#if stage || note}
            <Track label="Stage">
              <p><b>{label}: {[stage?.name, note].filter(Boolean).join('. ')}.</b> {stage?.effect}</p>
            </Track>
          {/if}
        {/each}
        {#if chips.length > 0}
          <Track label="Now"><p>{chips.map(({ text }) => text).join(' · ')}</p></Track>
        {/if}
        {#each lines as [label, texts], index (index)}
          <Track {label}><p>{texts.join(' · ')}</p></Track>
        {/each}
        {#if items.length > 0}
          <Track label="Items">
            {#each items as { name, hint }, index (index)}
              <p><b>{name}</b>{hint && `: ${hint}`}</p>
            {/each}
          </Track>
        {/if}
      </div>
    </div>
    {#if spells.length > 0}<SpellTable {spells} />{/if}
    {#each effects as { name, detail, text }, index (index)}
      <p class="effect aside"><b>{name}{detail && ` (${detail})`}.</b> {text}</p>
    {/each}
    <footer class="aside">{card.printedAt}</footer>
  </article>
{:else}
  <p>There are no player characters yet.</p>
{/each}

<style>
  /* A card is as wide as the page, so that a long spell book fits and one straight cut parts two cards. */
  article {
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
    margin-bottom: 1.4mm;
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
    padding-top: 0.8mm;
    text-align: right;
    break-before: avoid;
  }
</style>
