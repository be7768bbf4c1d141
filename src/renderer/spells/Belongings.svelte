<!-- @component Items and scrolls: one character's, or all of them. -->
<script lang="ts">
  import { GAME } from '@shared/game'
  import { itemHint } from '@shared/views/gauges'
  import { byName } from '@shared/words'
  import { openDialog } from '../ui/dialogs'
  import { act, session } from '../session/session.svelte'
  import ItemDialog from './ItemDialog.svelte'
  import ScrollDialog from './ScrollDialog.svelte'

  let { ownerId }: { ownerId?: string } = $props()
  const { items, scrolls, spells, characters } = $derived(session.campaign)

  const shown = <Thing extends { ownerId: string | null }>(things: Record<string, Thing>) =>
    Object.values(things).filter((thing) => !ownerId || thing.ownerId === ownerId)
  const describe = (thing: { ownerId: string | null }, ...facts: (string | false)[]) =>
    [!ownerId && characters[thing.ownerId ?? '']?.name, ...facts].filter(Boolean).join(', ')
</script>

<section class="stack tight">
  <h3>Items and scrolls</h3>
  <ul class="bare lined">
    {#each shown(items).sort(byName) as item (item.id)}
      <li class="row single">
        <button
          type="button"
          class="quiet option grow"
          onclick={() => openDialog(ItemDialog, { itemId: item.id })}
        >
          <b>{item.name}</b>
          <span class="small soft">
            {describe(
              item,
              itemHint(GAME, session.campaign, item),
              item.alwaysOn && (item.active ? 'on' : 'off'),
              item.secret && 'secret',
            )}
          </span>
        </button>
        {#if item.alwaysOn}
          <button
            type="button"
            class="small"
            onclick={() => act({ type: 'switchItem', itemId: item.id, active: !item.active })}
          >
            Switch {item.active ? 'off' : 'on'}
          </button>
        {/if}
      </li>
    {/each}
    {#each shown(scrolls) as scroll (scroll.id)}
      <li class="row single">
        <button
          type="button"
          class="quiet option grow"
          onclick={() => openDialog(ScrollDialog, { scrollId: scroll.id })}
        >
          <b>Scroll of {spells[scroll.spellId]?.name}</b>
          <span class="small soft">{describe(scroll, scroll.price > 0 && `worth ${scroll.price}`)}</span>
        </button>
      </li>
    {/each}
  </ul>
  <div class="row">
    <button type="button" onclick={() => openDialog(ItemDialog, { ownerId })}>New item…</button>
    {#if Object.keys(spells).length > 0}<button
        type="button"
        onclick={() => openDialog(ScrollDialog, { ownerId })}
      >
        New scroll…
      </button>{/if}
  </div>
</section>

<style>
  .grow {
    flex-wrap: wrap;
    align-items: baseline;
    row-gap: 0;
    margin-inline-start: -0.55rem;
  }
</style>
