<!-- @component A sheet's further pools. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import X from '@lucide/svelte/icons/x'
  import type { OwnPool } from '@shared/base/pools/state'
  import { poolKey, poolNames, POOLS } from '@shared/base/pools/named'
  import type { Sheet } from '@shared/world/state'
  import { tick } from 'svelte'
  import { session } from '../../session/session.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import TextField from '../../ui/TextField.svelte'

  let { sheet, onchange }: { sheet: Sheet; onchange: (change: Partial<Sheet>) => void } = $props()

  /** More buttons than this would crowd the form. */
  const MOST_OFFERED = 6

  const { campaign } = session
  // Palladium's pools are offered with its P.P.E. or its armour, and any pool once someone has it.
  const isPalladium = campaign.ruleSets.residue || campaign.rulings.lastPoint === 'stops'
  const offered = poolNames(campaign, isPalladium ? Object.values(POOLS) : []).slice(0, MOST_OFFERED)
  let list: HTMLElement
  const { pools } = $derived(sheet)
  const placeOf = (name: string) => pools.findIndex((pool) => poolKey(pool.name) === poolKey(name))
  const edit = (at: number, change: Partial<OwnPool>) =>
    onchange({ pools: pools.map((pool, index) => (index === at ? { ...pool, ...change } : pool)) })

  async function add(name: string) {
    onchange({ pools: [...pools, { name, max: 0 }] })
    await tick()
    ;[...list.querySelectorAll('input')].at(name ? -1 : -2)?.focus()
  }
</script>

<div class="stack tight" role="group" aria-label="Further pools" bind:this={list}>
  {#each pools as { name, max }, at (at)}
    <div class="pool">
      <TextField
        label="Pool {at + 1}"
        required
        error={name && placeOf(name) < at ? 'Another pool has this name.' : ''}
        bind:value={() => name, (typed) => edit(at, { name: typed })}
      />
      <NumberField
        label="Full {name || 'size'}"
        min={1}
        bind:value={() => max || null, (typed) => edit(at, { max: typed ?? 0 })}
      />
      <IconButton
        icon={X}
        class="quiet"
        label="Remove {name || 'this pool'}"
        onclick={() => onchange({ pools: pools.toSpliced(at, 1) })}
      />
    </div>
  {/each}
  <div class="row">
    {#each [...offered.filter((name) => placeOf(name) < 0), ''] as name (name)}
      <button type="button" class="small" aria-label="Add {name || 'another pool'}" onclick={() => add(name)}>
        <Plus size={13} />{name || 'Another pool'}
      </button>
    {/each}
  </div>
</div>

<style>
  .pool {
    display: grid;
    grid-template-columns: 2fr 1fr 1fr;
    align-items: start;
    gap: 0.75rem;
  }
  .pool :global(button) {
    margin-top: 1.25rem;
  }
</style>
