<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { boardOf, rowsOf } from '@shared/world/board'
  import { openLazyDialog } from '../ui/dialogs'
  import { onArrival } from '../preferences/navigation.svelte'
  import { pins } from '../ui/pins'
  import { session } from '../session/session.svelte'
  import { boardPartsAt } from '../slots/board-parts.svelte'
  import Empty from '../ui/Empty.svelte'
  import { inBatches } from '../paint/batches.svelte'
  import { gaugeColumns } from './columns'
  import PlaceHeading from './PlaceHeading.svelte'
  import Rows from './Rows.svelte'
  import Tools from './Tools.svelte'
  import { importList } from '../lists/transfer'

  const { campaign } = $derived(session)
  const { seats, rows, groups } = $derived(boardOf(campaign))
  const hasPins = $derived(pins().length > 0)
  const [OwnBoard] = $derived(boardPartsAt('rows', campaign, {}))
  const columns = $derived(gaugeColumns(campaign, seats))
  const drawn = inBatches(() => rows.length)
  const shown = $derived.by(() => {
    let room = drawn()
    return groups.flatMap(({ place, characters }) => {
      const some = rowsOf(characters).slice(0, room)
      room -= some.length
      return some.length > 0 ? { place, rows: some } : []
    })
  })
  const addCharacter = () => openLazyDialog(import('./SheetDialog.svelte'), {})

  onArrival((characterId) => openLazyDialog(import('./CharacterDialog.svelte'), { characterId }))
</script>

<div class={['party', { hasPins }]}>
  <div class="board">
    {#if OwnBoard}
      <OwnBoard />
    {:else}
      {#each shown as { place, rows } (place?.id)}
        <section aria-label={place?.name ?? 'Elsewhere'}>
          {#if place || groups.length > 1}<PlaceHeading {place} />{/if}
          <Rows {rows} {columns} />
        </section>
      {:else}
        <Empty
          title="Who is at the table?"
          text="Add each character who casts spells, carries magic items or joins rituals. A name is enough to start, or bring the party from a spreadsheet."
        >
          <button class="primary" onclick={addCharacter}><Plus size={16} />Add a character</button>
          <button onclick={() => importList('characters')}>Import characters…</button>
        </Empty>
      {/each}
    {/if}
    <Tools {addCharacter} />
  </div>
  {#if hasPins}
    {#await import('./Pins.svelte') then { default: Pins }}<Pins />{/await}
  {/if}
</div>

<style>
  .party {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 0.875rem;
    padding: 0.5rem 1.125rem 0.75rem;
  }
  @container main (width > 54rem) {
    .hasPins {
      grid-template-columns: minmax(0, 1fr) 17rem;
    }
  }
  .board {
    display: flex;
    flex-direction: column;
    gap: 0.4rem;
    container: board / inline-size;
  }
  section:first-child > :global(ul:first-child) {
    margin-top: 0.375rem;
  }
</style>
