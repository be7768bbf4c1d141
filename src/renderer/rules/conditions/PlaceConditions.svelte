<!-- @component A place's conditions on the Places tab, since the board shows only where someone stands. -->
<script lang="ts">
  import { conditionChips } from '@shared/base/conditions/row'
  import PlaceChips from '../../slots/PlaceChips.svelte'
  import { session } from '../../session/session.svelte'

  let { holderId }: { holderId: string } = $props()
  const place = $derived(session.campaign.places[holderId])
</script>

{#if place}<PlaceChips {place} chips={conditionChips(session.campaign, place)} />{/if}
