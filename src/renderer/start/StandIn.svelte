<!-- @component The board alone, until the whole screen takes its place. -->
<script lang="ts">
  import type { Campaign } from '@shared/engine/state'
  import Layout from './Layout.svelte'

  let { campaign }: { campaign: Campaign } = $props()
</script>

<Layout name="Party" inert>{campaign.name}</Layout>
