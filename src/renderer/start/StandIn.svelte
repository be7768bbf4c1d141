<!-- @component The board alone, until the whole screen takes its place. -->
<script lang="ts">
  import { BOARD_GAME } from '@shared/board-game'
  import type { Campaign } from '@shared/engine/state'
  import Board from '../board/Board.svelte'
  import Layout from './Layout.svelte'

  let { campaign }: { campaign: Campaign } = $props()
</script>

<Layout name="Party" inert>
  <!-- The campaign is unchecked here. Whatever is wrong with it is mended or told once the rest has opened it. -->
  <svelte:boundary onerror={() => {}}><Board game={BOARD_GAME} {campaign} /></svelte:boundary>
</Layout>
