<script lang="ts">
  import { mentions } from '@shared/words'
  import type { ReferenceCard as Card } from '@shared/views/reference'
  import PinButton from '../ui/PinButton.svelte'
  import ProvenanceTag from '../ui/ProvenanceTag.svelte'
  import TextTable from '../ui/TextTable.svelte'

  /** With a query, a long table shows only the rows that match. */
  let { card, query = '' }: { card: Card; query?: string } = $props()
  const matches = $derived(card.table?.rows.filter((row) => mentions(row.join(' '), query)) ?? [])
</script>

<article class="card stack tight" aria-label={card.title}>
  <div class="row">
    <h3 class="grow">{card.title}</h3>
    <PinButton pin={{ kind: 'card', id: card.id }} name={card.title} />
  </div>
  {#each card.points as { text, provenance }, at (at)}
    <p>
      {text}
      {#if provenance !== 'source'}<ProvenanceTag {provenance} />{/if}
    </p>
  {/each}
  {#if card.table}
    <TextTable
      class="ruled close"
      head={card.table.head}
      rows={matches.length > 0 ? matches : card.table.rows}
    />
  {/if}
</article>

<style>
  article {
    break-inside: avoid;
  }
  article :global(tbody tr:last-child > *) {
    border: 0;
  }
  article :global(table) {
    font-size: 0.875rem;
  }
</style>
