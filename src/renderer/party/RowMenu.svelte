<!-- @component The menu of a character, a group, or one of its members. -->
<script lang="ts">
  import type { BoardRow } from '@shared/world/board'
  import { ownedBy } from '@shared/world/find'
  import { openLazyDialog } from '../ui/dialogs'
  import { act, session } from '../session/session.svelte'
  import { doing } from '../slots/actions'
  import MenuItems from '../slots/MenuItems.svelte'
  import { actionsAt } from '../slots/rule-views'
  import { orderItems } from './order.svelte'

  let { row, movable }: { row: BoardRow; movable?: boolean } = $props()

  const { campaign } = $derived(session)
  const character = $derived(row.members[0])
  const characterId = $derived(character.id)
  const wholeGroup = $derived(row.id === character.group?.id || undefined)

  const own = $derived([
    [
      { label: 'Use a skill…', run: () => openLazyDialog(import('./SkillDialog.svelte'), { characterId }) },
      doing('Sleep now', { type: 'sleep', characterIds: [characterId] }),
      ...ownedBy(campaign.items, characterId)
        .filter(({ alwaysOn }) => alwaysOn)
        .map(({ id, name, active }) =>
          doing(`Switch ${name} ${active ? 'off' : 'on'}`, {
            type: 'switchItem',
            itemId: id,
            active: !active,
          }),
        ),
    ],
    ...actionsAt('character', campaign, character),
    [
      {
        label: 'Adjust numbers…',
        run: () => openLazyDialog(import('../tracks/AdjustDialog.svelte'), { holderId: characterId }),
      },
      {
        label: 'Spells, items and history…',
        run: () => openLazyDialog(import('./CharacterDialog.svelte'), { characterId }),
      },
    ],
  ])

  const sheet = $derived([
    {
      label: wholeGroup ? 'Edit the group…' : 'Edit sheet…',
      run: () => openLazyDialog(import('./SheetDialog.svelte'), { characterId, wholeGroup }),
    },
    !wholeGroup && doing('Retire', { type: 'retire', characterId, retired: true }),
  ])
</script>

<div class="sides">
  {#if !wholeGroup}<div><MenuItems parts={own} /></div>{/if}
  <div>
    <MenuItems
      parts={[...actionsAt('row', campaign, row), movable ? orderItems(campaign, row) : [], sheet]}
    />
    <button class="danger" onclick={() => act({ type: 'removeCharacter', characterId, wholeGroup })}>
      Delete
    </button>
  </div>
</div>

<style>
  .sides {
    display: flex;
    gap: 0.3rem;
  }
  .sides > div {
    flex: auto;
  }
  .sides > div + div {
    padding-inline-start: 0.3rem;
    border-inline-start: 1px solid var(--line);
  }
</style>
