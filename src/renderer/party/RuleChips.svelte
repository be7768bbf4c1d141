<script lang="ts">
  import { session } from '../session/session.svelte'
  import { steady } from '../ui/steady'
  import { chipViewsOf } from './chips'

  let { holderId }: { holderId: string } = $props()
  const views = $derived.by(steady(() => chipViewsOf(session.campaign, holderId)))
</script>

{#each views as View (View)}<View {holderId} />{/each}
