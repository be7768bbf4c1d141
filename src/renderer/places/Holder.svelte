<!-- @component One place, caster or object, with what each rule set makes of it. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil'
  import { listed } from '@shared/words'
  import { holderOf, presentAt } from '@shared/world/find'
  import { openDialog } from '../ui/dialogs'
  import { session } from '../session/session.svelte'
  import Slot from '../slots/Slot.svelte'
  import PlainTracks from '../tracks/PlainTracks.svelte'
  import IconButton from '../ui/IconButton.svelte'
  import PinButton from '../ui/PinButton.svelte'
  import MoveDialog from './MoveDialog.svelte'
  import PlaceDialog from './PlaceDialog.svelte'

  let { holderId }: { holderId: string } = $props()
  const { campaign } = $derived(session)
  const holder = $derived(holderOf(campaign, holderId))
  const place = $derived(campaign.places[holderId])
  const present = $derived(listed(presentAt(campaign, holderId).map(({ name }) => name)))
  const edit = () => openDialog(PlaceDialog, { placeId: holderId })
</script>

<div class="view">
  <div class="stack">
    <div class="stack tight">
      <div class="row">
        <h2 class="grow">{holder.name}</h2>
        {#if place}
          <PinButton pin={{ kind: 'place', id: holderId }} name={place.name} />
          <IconButton icon={Pencil} label="Edit {place.name}" title="Edit" onclick={edit} />
        {/if}
      </div>
      {#if place}
        {#if place.notes}<p class="prose soft">{place.notes}</p>{/if}
        <div class="row">
          <p class="grow">{present ? `Here: ${present}` : 'Nobody is here.'}</p>
          <button class="small" onclick={() => openDialog(MoveDialog, { to: holderId })}>
            Move people here…
          </button>
        </div>
      {/if}
    </div>
    <PlainTracks {holder} />
    <Slot at="holder" props={{ holderId }} />
  </div>
  <div class="stack"><Slot at="holderAside" props={{ holderId }} /></div>
</div>

<style>
  .view {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: 1.25rem;
  }
  @container detail (width > 44rem) {
    .view {
      grid-template-columns: minmax(0, 1fr) 21.5rem;
    }
  }
</style>
