<!-- @component All that a prepared scene brings on: its place and notes, its NPCs, and then its other pins. -->
<script lang="ts">
  import { GAME } from '@shared/game'
  import { runningOn } from '@shared/views/left-off'
  import { referenceCards } from '@shared/views/reference'
  import { rowsOf } from '@shared/world/board'
  import { find } from '@shared/world/find'
  import type { Pin } from '@shared/world/state'
  import { whyUnprintable } from '../../print/limits'
  import CharacterBlock from '../../print/sheets/CharacterBlock.svelte'
  import Masthead from '../../print/sheets/Masthead.svelte'
  import NoteWords from '../../print/sheets/NoteWords.svelte'
  import TableSheet from '../../print/sheets/TableSheet.svelte'
  import type { SheetProps } from '../../slots/printed'
  import TextTable from '../../ui/TextTable.svelte'

  const { campaign, chosenId, parts }: SheetProps = $props()

  const scene = $derived(find(campaign.scenes, chosenId ?? '', 'scene'))
  const pinned = (wanted: Pin['kind']) => scene.pins.flatMap(({ kind, id }) => (kind === wanted ? id : []))
  const places = $derived(
    [...new Set([scene.placeId ?? '', ...pinned('place')])].flatMap((id) => campaign.places[id] ?? []),
  )
  const rows = $derived(rowsOf(scene.npcIds.flatMap((id) => campaign.characters[id] ?? [])))
  const cards = $derived(
    pinned('card').flatMap((id) => referenceCards(GAME, campaign).find((card) => card.id === id) ?? []),
  )
</script>

<Masthead title={scene.name} note="A scene, for the GM’s eyes" />

{#each places as place (place.id)}
  {const running = $derived(runningOn(GAME, campaign, place))}
  <div class="boxed">
    <h3>{place.name}</h3>
    {#if place.notes}<p class="prose">{place.notes}</p>{/if}
    {#if running.length > 0}<p><b>In force:</b> {running.join(' · ')}</p>{/if}
  </div>
{/each}

{#each pinned('note').flatMap((id) => campaign.notes[id] ?? []) as note, at (note.id)}
  <!-- A card that was written for the scene has its name, which would stand twice in a row. -->
  {#if at > 0 || places.length > 0 || note.name !== scene.name}<h2 class="part">{note.name}</h2>{/if}
  <NoteWords {campaign} {note} under={3} />
{/each}

{#if rows.length > 0}
  <h2 class="part">Who is there</h2>
  {#each rows as row (row.id)}<CharacterBlock {campaign} {parts} {row} inScene />{/each}
{/if}

{#each pinned('table') as tableId (tableId)}
  {const unprintable = $derived(whyUnprintable(campaign.tables[tableId]))}
  {#if unprintable}
    <h2 class="part">{campaign.tables[tableId]?.name ?? 'A table'}</h2>
    <p class="aside">{unprintable}</p>
  {:else}
    <TableSheet {campaign} chosenId={tableId} withOdds={false} within />
  {/if}
{/each}

{#each cards as { id, title, points, table } (id)}
  <h2 class="part">{title}</h2>
  {#each points as { text }, at (at)}<p>{text}</p>{/each}
  {#if table}<TextTable class="tight" {...table} />{/if}
{/each}
