<script lang="ts">
  import { boardOf, placesOf } from '@shared/world/board'
  import { untrack } from 'svelte'
  import { orReason } from '../../notices/notices.svelte'
  import { session } from '../../session/session.svelte'
  import CheckField from '../../ui/CheckField.svelte'
  import LineDialog from '../../ui/LineDialog.svelte'
  import { optionsOrNone } from '../../ui/options'
  import PickSome from '../../ui/PickSome.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { timeIn } from './typed'

  let { ids }: { ids: string[] } = $props()

  const { campaign } = session
  const { seats } = boardOf(campaign)
  const places = placesOf(campaign)
  const suggestions = [
    ...campaign.conditionRules.map(({ name }) => name),
    ...Object.values(campaign.conditions).map(({ text }) => text),
  ]

  let characterIds = $state(untrack(() => ids))
  let placeId = $state<string | null>(null)
  let length = $state('')
  let hidden = $state(false)
  const time = $derived(orReason(() => timeIn(campaign, length)))
</script>

<LineDialog
  title="Add a condition"
  submit="Add"
  label="Condition"
  placeholder="such as stunned"
  {suggestions}
  make={(text) => ({
    type: 'addCondition',
    holderIds: placeId ? [...characterIds, placeId] : characterIds,
    text,
    ...(typeof time === 'string' ? {} : time),
    hidden,
  })}
>
  <TextField
    label="Lasts"
    bind:value={length}
    placeholder="until you end it"
    hint="Such as 3r, 10 min, 1h or until dawn."
    error={typeof time === 'string' ? time : ''}
  />
  <PickSome label="On whom" from={seats} bind:ids={characterIds} />
  {#if places.length > 0}<SelectField
      label="On a place"
      bind:value={placeId}
      options={optionsOrNone('None', places)}
    />{/if}
  <CheckField label="Hidden from the players" bind:checked={hidden} />
</LineDialog>
