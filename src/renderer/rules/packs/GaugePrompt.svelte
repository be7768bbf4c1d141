<script lang="ts">
  import type { BoardPartProps } from '../../slots/rule-views'
  import TrackPrompt from './TrackPrompt.svelte'

  let { character, gauge }: BoardPartProps['prompt'] = $props()
</script>

{#if gauge}<TrackPrompt holder={character} track={gauge.track} />{/if}
