<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { valueOf } from '@shared/engine/tracks'
  import { byName, mentions, signed } from '@shared/words'
  import { boardOf, placesOf } from '@shared/world/board'
  import { inPlay, presentAt } from '@shared/world/find'
  import { openDialog } from '../ui/dialogs'
  import { onArrival } from '../preferences/navigation.svelte'
  import { session } from '../session/session.svelte'
  import Slot from '../slots/Slot.svelte'
  import { tracksOffBoard } from '../tracks/kinds'
  import Empty from '../ui/Empty.svelte'
  import TextField from '../ui/TextField.svelte'
  import Holder from './Holder.svelte'
  import PlaceDialog from './PlaceDialog.svelte'

  const SEARCHABLE_FROM = 12

  const { campaign } = $derived(session)
  const places = $derived(placesOf(campaign))
  const others = $derived(
    [...inPlay(campaign), ...Object.values(campaign.items).sort(byName)].filter(
      (holder) => tracksOffBoard(campaign, holder).length > 0,
    ),
  )
  let chosenId = $state(boardOf(session.campaign).groups[0]?.place?.id)
  let query = $state('')
  const chosen = $derived([...places, ...others].find(({ id }) => id === chosenId) ?? places[0])

  onArrival((id) => (chosenId = id))
  const addPlace = () => openDialog(PlaceDialog, {})
</script>

{#snippet list(holders: { id: string; name: string }[])}
  <ul class="bare">
    {#each holders.filter(({ name }) => mentions(name, query)) as holder (holder.id)}
      {const { id, name } = $derived(holder)}
      {const present = $derived(campaign.places[id] ? presentAt(campaign, id).length : 0)}
      {const before = $derived(present ? `${present} here` : '')}
      {const [track] = $derived(tracksOffBoard(campaign, holder))}
      {const value = $derived(track && valueOf(campaign, track, holder))}
      <li>
        <button class="quiet option" aria-pressed={id === chosen?.id} onclick={() => (chosenId = id)}>
          <span class="grow">
            {name}
            <span class="small soft">
              {before}<Slot at="holderNote" props={{ holderId: id, before }} />
            </span>
          </span>
          {#if value}<span title={track?.label}>{signed(value)}</span>{/if}
        </button>
      </li>
    {/each}
  </ul>
{/snippet}

<div class="indexed">
  <div class="index stack tight">
    <div class="row">
      <h2 class="eyebrow grow">Places</h2>
      <button class="small quiet" onclick={addPlace}><Plus size={15} />New place</button>
    </div>
    {#if places.length + others.length > SEARCHABLE_FROM}<TextField
        label="Search the places"
        unlabelled
        placeholder="Search"
        bind:value={query}
      />{/if}
    {@render list(places)}
    {#if others.length > 0}
      <h2 class="eyebrow others">Casters and objects</h2>
      {@render list(others)}
    {/if}
  </div>
  <div class="detail">
    {#if chosen}
      {#key chosen.id}<Holder holderId={chosen.id} />{/key}
    {:else}
      <Empty
        title="Where is magic being worked?"
        text="Add a place and move the party there. What clings to it reaches everyone present."
      >
        <button class="primary" onclick={addPlace}>Add a place</button>
      </Empty>
    {/if}
  </div>
</div>

<style>
  .eyebrow {
    min-width: fit-content;
  }
  .others {
    margin-top: 0.75rem;
  }
  .detail {
    position: relative;
    overflow: auto;
    container: detail / inline-size;
  }
</style>
