<!-- @component The line that takes a number for a gauge, from whichever rule set moves it. -->
<script lang="ts">
  import { session } from '../session/session.svelte'
  import { viewsInForce, type PromptProps } from './rule-views'

  let { holder, gauge }: PromptProps = $props()
  const prompt = $derived(viewsInForce(session.campaign).find(({ prompt }) => prompt?.when(gauge))?.prompt)
</script>

{#if prompt}<prompt.View {holder} {gauge} />{/if}
