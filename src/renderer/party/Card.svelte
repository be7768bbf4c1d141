<!-- @component What stands beside the board: one character or group, or the pins. -->
<script lang="ts">
  import { arePinsShown, cardRow } from './on-card.svelte'
  import Pins from './Pins.svelte'

  const row = $derived(cardRow())
</script>

{#if arePinsShown()}<Pins />{:else if row}<section aria-label="Card"><h2>{row.name}</h2></section>{/if}
