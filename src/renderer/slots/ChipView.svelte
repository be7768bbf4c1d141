<!-- @component A chip away from the board, with a panel of its own. -->
<script lang="ts">
  import type { BoardChip } from '@shared/views/board-chips'
  import { flushSync } from 'svelte'
  import Chip from '../board/Chip.svelte'
  import type { Press } from '../board/controls'
  import { act } from '../session/session.svelte'
  import PopoverPanel from '../ui/PopoverPanel.svelte'
  import ChipPanel from './ChipPanel.svelte'

  let { chip }: { chip: BoardChip } = $props()
  let pressed = $state<HTMLButtonElement>()

  const onclick = ({ currentTarget }: Press) =>
    chip.command ? act(chip.command) : flushSync(() => (pressed = currentTarget))
</script>

<Chip {chip} {onclick} />
{#if pressed && !chip.command}
  <PopoverPanel button={pressed} menu={Boolean(chip.question)} open={false}>
    <ChipPanel {chip} />
  </PopoverPanel>
{/if}
