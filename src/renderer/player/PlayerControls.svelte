<!-- @component The top bar's button for the player window. -->
<script lang="ts">
  import Monitor from '@lucide/svelte/icons/monitor'
  import MonitorDot from '@lucide/svelte/icons/monitor-dot'
  import Popover from '../ui/Popover.svelte'
  import { isPlayerWindowOpen } from './sharing.svelte'
</script>

<Popover class="quiet" title="The player window is {isPlayerWindowOpen() ? 'open' : 'closed'}">
  {#snippet trigger()}
    {#if isPlayerWindowOpen()}<MonitorDot size={17} color="var(--accent)" />{:else}<Monitor size={17} />{/if}
    Players
  {/snippet}
  {#await import('./PlayerOptions.svelte') then { default: PlayerOptions }}<PlayerOptions />{/await}
</Popover>
