<script lang="ts">
  import { GAME } from '@shared/game'
  import { placeChipsOf } from '@shared/views/gauges'
  import type { Place } from '@shared/world/state'
  import { session } from '../session/session.svelte'
  import PlaceChips from '../slots/PlaceChips.svelte'
  import Slot from '../slots/Slot.svelte'
  import PlainTracks from '../tracks/PlainTracks.svelte'
  import PinButton from '../ui/PinButton.svelte'

  let { place }: { place: Place } = $props()
</script>

<article class="card stack tight" aria-label={place.name}>
  <div class="row">
    <h3 class="grow">{place.name}</h3>
    <PinButton pin={{ kind: 'place', id: place.id }} name={place.name} />
  </div>
  {#if place.notes}<p class="prose soft">{place.notes}</p>{/if}
  <PlaceChips {place} chips={placeChipsOf(GAME, session.campaign, place)} />
  <PlainTracks holder={place} />
  <Slot at="pinnedPlace" props={{ holderId: place.id }} />
</article>
