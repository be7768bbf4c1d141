<!-- @component The buttons under the board. -->
<script lang="ts">
  import { isInPlay } from '@shared/world/find'
  import { trailing } from '../paint/trailing.svelte'
  import { session } from '../session/session.svelte'
  import MenuItems from '../slots/MenuItems.svelte'
  import { leading, others } from '../slots/rule-views'
  import Popover from '../ui/Popover.svelte'
  import { ADD_CHARACTER, boardActions, retiredActions, TRANSFERS } from './actions'

  const campaign = $derived.by(trailing(() => session.campaign))
  const everyone = $derived(Object.values(campaign.characters))
  const retired = $derived(everyone.filter((character) => character.retired).length)
  const actions = $derived(boardActions(campaign))
</script>

<div class="row" role="group" aria-label="Tools">
  {#each leading(actions) as { label, run }, at (at)}<button class="small" onclick={run}>
      {label}
    </button>{/each}
  {#if everyone.length > 0}
    <Popover menu class="small drops">
      {#snippet trigger()}Scenes and more{/snippet}
      <MenuItems parts={others(actions)} />
    </Popover>
  {/if}
  <span class="grow"></span>
  {#if retired > 0}
    <Popover menu class="small quiet">
      {#snippet trigger()}Retired ({retired}){/snippet}
      <MenuItems parts={retiredActions(campaign)} />
    </Popover>
  {/if}
  {#if everyone.some(isInPlay)}
    <button class="small quiet add" onclick={ADD_CHARACTER.run}>{ADD_CHARACTER.label}</button>
    <Popover menu class="small quiet icon drops" aria-label="Import or export" title="Import or export">
      <MenuItems parts={[TRANSFERS]} />
    </Popover>
  {/if}
</div>

<style>
  div {
    margin-top: 0.25rem;
  }
  .add {
    margin-inline-end: -0.5rem;
  }
</style>
