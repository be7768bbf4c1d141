<script lang="ts">
  import { GAME } from '@shared/game'
  import { hasNamesake } from '@shared/world/edits'
  import type { PlaceDetails } from '@shared/world/state'
  import { untrack } from 'svelte'
  import { goTo } from '../preferences/navigation.svelte'
  import { newId, session } from '../session/session.svelte'
  import Fields from '../slots/Fields.svelte'
  import { fieldsOf } from '../slots/forms'
  import Dialog from '../ui/Dialog.svelte'
  import RemoveButton from '../ui/RemoveButton.svelte'
  import TextField from '../ui/TextField.svelte'

  let { placeId }: { placeId?: string } = $props()

  const { places } = session.campaign
  const id = untrack(() => placeId) ?? newId()
  const place = $state({ ...GAME.blank<PlaceDetails>('places'), ...places[id] })
  const fields = fieldsOf('places', session.campaign, null)

  async function submit() {
    await session.perform({ type: 'savePlace', id, place, editing: Boolean(placeId) })
    goTo('places', id)
  }
</script>

<Dialog
  title={placeId ? 'Place' : 'New place'}
  size="small"
  submit={placeId ? 'Apply' : 'Add'}
  onsubmit={submit}
>
  <TextField
    label="Name"
    bind:value={place.name}
    required
    hint={hasNamesake(places, id, place.name) ? 'Another place has this name.' : undefined}
  />
  <TextField label="GM’s notes" bind:value={place.notes} multiline />
  <Fields {fields} values={place} onchange={(change) => Object.assign(place, change)} />
  {#snippet actions()}{#if placeId}<RemoveButton command={{ type: 'removePlace', placeId }} />{/if}{/snippet}
</Dialog>
