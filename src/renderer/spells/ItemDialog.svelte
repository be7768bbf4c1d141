<script lang="ts">
  import { GAME } from '@shared/game'
  import type { ItemDetails } from '@shared/world/state'
  import { untrack } from 'svelte'
  import { newId, session } from '../session/session.svelte'
  import Fields from '../slots/Fields.svelte'
  import { fieldsOf } from '../slots/forms'
  import Slot from '../slots/Slot.svelte'
  import CheckField from '../ui/CheckField.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import { optionsOrNone } from '../ui/options'
  import RemoveButton from '../ui/RemoveButton.svelte'
  import SelectField from '../ui/SelectField.svelte'
  import TextField from '../ui/TextField.svelte'

  let { itemId, ownerId = null }: { itemId?: string; ownerId?: string | null } = $props()

  const { items, characters } = session.campaign
  const id = untrack(() => itemId) ?? newId()
  const item = $state({ ...GAME.blank<ItemDetails>('items'), ownerId: untrack(() => ownerId), ...items[id] })
  const becomesAlwaysOn = $derived(item.alwaysOn && !items[id]?.alwaysOn)
  let switchOn = $state(true)
</script>

<Dialog
  title={itemId ? 'Item' : 'New item'}
  submit={itemId ? 'Apply' : 'Add'}
  onsubmit={() =>
    session.perform({
      type: 'saveItem',
      id,
      item,
      editing: Boolean(itemId),
      switchOn: switchOn && becomesAlwaysOn,
    })}
>
  <div class="fields">
    <TextField class="wide" label="Name" bind:value={item.name} required />
    <SelectField
      class="wide"
      label="Carried by"
      bind:value={item.ownerId}
      options={optionsOrNone('Nobody', Object.values(characters))}
    />
    <Fields
      fields={fieldsOf('items', session.campaign, null)}
      values={item}
      onchange={(change) => Object.assign(item, change)}
    />
    <NumberField label="Powers" bind:value={item.powers} min={1} max={100} />
    <CheckField
      class="full"
      label="Always on"
      hint="once switched on, it charges then and at every dawn"
      bind:checked={item.alwaysOn}
    />
    {#if becomesAlwaysOn}<CheckField class="full" label="Switch it on now" bind:checked={switchOn} />{/if}
    <CheckField
      class="full"
      label="Secret"
      hint="the players see neither it nor what it does to its bearer"
      bind:checked={item.secret}
    />
    <TextField class="full" label="GM’s notes" bind:value={item.notes} multiline />
  </div>
  <Slot at="item" props={{ item }} />
  {#snippet actions()}{#if itemId}<RemoveButton command={{ type: 'removeItem', itemId }} />{/if}{/snippet}
</Dialog>
