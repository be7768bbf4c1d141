<!-- @component A place's conditions on the Places tab, since the board shows only where someone stands. -->
<script lang="ts">
  import { conditionsOn } from '@shared/base/conditions/running'
  import PlaceChips from '../../slots/PlaceChips.svelte'
  import { session } from '../../session/session.svelte'

  let { holderId }: { holderId: string } = $props()
  const place = $derived(session.campaign.places[holderId])
</script>

{#if place && conditionsOn(session.campaign, holderId).length > 0}<div class="row">
    <PlaceChips {place} />
  </div>{/if}
