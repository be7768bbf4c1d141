<!-- @component As many lines as a narrow column has room for, with what befell a group told once. -->
<script lang="ts">
  import type { Line } from '@shared/engine/entry'
  import { groupedLines } from '@shared/journal/groups'
  import { counted } from '@shared/words'
  import Lines from '../ui/Lines.svelte'

  let { lines: given }: { lines: Line[] } = $props()
  const lines = $derived(groupedLines(given))

  const MOST = 12
</script>

<Lines lines={lines.slice(0, MOST)} />
{#if lines.length > MOST}<p class="soft">
    and {counted(lines.length - MOST, 'more line')} in the journal
  </p>{/if}
