<!-- @component The buttons under the board. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down'
  import Plus from '@lucide/svelte/icons/plus'
  import Sheet from '@lucide/svelte/icons/sheet'
  import { isInPlay } from '@shared/world/find'
  import { openLazyDialog } from '../ui/dialogs'
  import { act, session } from '../session/session.svelte'
  import MenuItems from '../slots/MenuItems.svelte'
  import { actionsAt, viewsInForce } from '../slots/rule-views'
  import Popover from '../ui/Popover.svelte'
  import { exportList, importList } from '../lists/transfer'

  let { addCharacter }: { addCharacter: () => unknown } = $props()

  const TRANSFERS = [
    { label: 'Import characters…', run: () => importList('characters') },
    { label: 'Export the party as CSV…', run: () => exportList('characters', 'csv') },
    { label: 'Export the party as a workbook…', run: () => exportList('characters', 'xlsx') },
  ]

  const { campaign } = $derived(session)
  const everyone = $derived(Object.values(campaign.characters))
  const anyInPlay = $derived(everyone.some(isInPlay))
  const retired = $derived(everyone.filter((character) => character.retired))
  const added = $derived(actionsAt('tools', campaign, null).flat())
  // Rule sets that are in each character's menu too come last in the board's.
  const inMenuOrder = $derived(
    viewsInForce(campaign)
      .toReversed()
      .toSorted(
        (one, other) => Number(Boolean(one.actions?.character)) - Number(Boolean(other.actions?.character)),
      ),
  )
  const tools = $derived([
    ...added.filter(({ leads }) => leads),
    { label: 'Ritual…', run: () => openLazyDialog(import('../cast/RitualDialog.svelte'), {}) },
    ...added.filter(({ leads }) => !leads),
    { label: 'NPC casts…', run: () => openLazyDialog(import('../cast/CastDialog.svelte'), {}) },
  ])
</script>

<div class="row">
  {#if anyInPlay}
    {#each tools as { label, run }, at (at)}<button class="small" onclick={run}>{label}</button>{/each}
    {#if Object.keys(campaign.places).length > 0}
      <button class="small" onclick={() => openLazyDialog(import('../places/MoveDialog.svelte'), {})}>
        Move…
      </button>
    {/if}
  {/if}
  {#if everyone.length > 0}
    <Popover menu class="small">
      {#snippet trigger()}Scenes and more<ChevronDown size={14} />{/snippet}
      <MenuItems parts={actionsAt('board', campaign, null, inMenuOrder)} />
    </Popover>
  {/if}
  <span class="grow"></span>
  {#if retired.length > 0}
    <Popover menu class="small quiet">
      {#snippet trigger()}Retired ({retired.length}){/snippet}
      {#each retired as { id, name } (id)}
        <button onclick={() => act({ type: 'retire', characterId: id, retired: false })}>
          Bring back {name}
        </button>
      {/each}
      <hr />
      {#each retired as { id, name } (id)}
        <button class="danger" onclick={() => act({ type: 'removeCharacter', characterId: id })}>
          Delete {name}
        </button>
      {/each}
    </Popover>
  {/if}
  {#if anyInPlay}
    <Popover menu class="small quiet" aria-label="Import or export" title="Import or export the party">
      {#snippet trigger()}<Sheet size={15} /><span class="wordy">Import or export</span>{/snippet}
      <MenuItems parts={[TRANSFERS]} />
    </Popover>
    <button class="small quiet" onclick={addCharacter}><Plus size={15} />Add a character</button>
  {/if}
</div>

<style>
  div {
    margin-top: 0.25rem;
  }
  @container board (width < 56rem) {
    .wordy {
      display: none;
    }
  }
</style>
