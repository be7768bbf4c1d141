<!-- @component A rule set's part of the card. It is loaded and drawn only while it is open. -->
<script lang="ts">
  import type { Character } from '@shared/world/state'
  import type { CardFold } from '../slots/rule-views'

  let { fold, character }: { fold: CardFold; character: Character } = $props()

  const { title, load, unfolded } = $derived(fold)
  let open = $derived(unfolded)
</script>

<details bind:open>
  <summary>{title}</summary>
  {#if open}{#await load() then { default: View }}<View {character} />{/await}{/if}
</details>

<style>
  details {
    padding-top: 0.3rem;
    border-top: 1px solid var(--line);
  }
  details[open] > summary {
    margin-bottom: 0;
  }
</style>
