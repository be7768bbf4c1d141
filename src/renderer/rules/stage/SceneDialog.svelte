<script lang="ts">
  import { tablesShown } from '@shared/world/tables/shown'
  import { GAME } from '@shared/game'
  import { SceneDetails } from '@shared/rules/stage/state'
  import { referenceCards } from '@shared/views/reference'
  import { byName } from '@shared/words'
  import { placesOf, rowsOf } from '@shared/world/board'
  import { idsOf } from '@shared/world/phrase'
  import type { Pin } from '@shared/world/state'
  import { untrack } from 'svelte'
  import * as v from 'valibot'
  import { writeNoteCard } from '../../notes/add'
  import SheetDialog from '../../party/SheetDialog.svelte'
  import Chosen from '../../ui/Chosen.svelte'
  import { openDialog } from '../../ui/dialogs'
  import { newId, session } from '../../session/session.svelte'
  import CheckField from '../../ui/CheckField.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import { optionsOrNone } from '../../ui/options'
  import PickSome from '../../ui/PickSome.svelte'
  import SelectField from '../../ui/SelectField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import { countedName } from './actions'

  let { sceneId }: { sceneId?: string } = $props()

  const { campaign } = $derived(session)
  const before = untrack(() => campaign.scenes[sceneId ?? ''])
  const scene = $state<SceneDetails>(
    before
      ? v.parse(SceneDetails, before)
      : { name: '', placeId: null, npcIds: [], pins: [], movesParty: true },
  )

  const npcs = $derived(
    rowsOf(Object.values(campaign.characters).filter(({ npc, retired }) => npc && !retired)),
  )
  const chosen = $derived(
    npcs.flatMap(({ id, members }) => (members.some((one) => scene.npcIds.includes(one.id)) ? id : [])),
  )

  function choose(rowIds: string[]) {
    scene.npcIds = npcs.flatMap(({ id, members }) => (rowIds.includes(id) ? idsOf(members) : []))
  }

  const keyOf = ({ kind, id }: Pin) => `${kind} ${id}`
  const offer = (kind: Pin['kind'], records: { id: string; name: string }[]) =>
    records
      .sort(byName)
      .map(({ id, name }) => ({ id: keyOf({ kind, id }), name: `${name} (${kind})`, pin: { kind, id } }))
  const pinnable = $derived([
    ...offer('note', Object.values(campaign.notes)),
    ...offer('table', tablesShown(GAME, campaign)),
    ...offer('place', placesOf(campaign)),
    ...offer(
      'card',
      referenceCards(GAME, campaign).map(({ id, title }) => ({ id, name: title })),
    ),
  ])
  const pinned = $derived(scene.pins.flatMap((pin) => pinnable.find(({ id }) => id === keyOf(pin)) ?? []))
  let toPin = $state<string | null>(null)

  /** What is chosen but not yet added counts too. */
  const pins = $derived([...scene.pins, ...pinnable.flatMap(({ id, pin }) => (id === toPin ? pin : []))])

  function addPin() {
    scene.pins = pins
    toPin = null
  }

  /** It goes first, so that it is at the top of what the scene pins. */
  const writeNote = () =>
    writeNoteCard(scene.name.trim() || undefined, (id) => scene.pins.unshift({ kind: 'note', id }))
</script>

<Dialog
  title={before ? `Edit ${before.name}` : 'Prepare a scene'}
  submit={before ? 'Apply' : 'Prepare'}
  onsubmit={() =>
    session.perform({
      type: 'saveScene',
      id: before?.id ?? newId(),
      scene: { ...scene, pins },
      editing: Boolean(before),
    })}
>
  <div class="fields">
    <TextField class="wide" label="Name" bind:value={scene.name} required />
    <SelectField
      class="wide"
      label="Place"
      bind:value={scene.placeId}
      options={optionsOrNone('Wherever the party is', placesOf(campaign))}
    />
    {#if scene.placeId}<CheckField
        class="full"
        label="The party moves there"
        bind:checked={scene.movesParty}
      />{/if}
  </div>
  <div class="stack tight">
    <PickSome
      label="NPCs"
      from={npcs.map((row) => ({ id: row.id, name: countedName(row) }))}
      bind:ids={() => chosen, choose}
    />
    <div>
      <button
        type="button"
        class="small"
        onclick={() => openDialog(SheetDialog, { onwaiting: (id) => choose([...chosen, id]) })}
      >
        New NPC or group…
      </button>
    </div>
  </div>
  <div class="row bottom">
    <SelectField
      class="grow"
      label="Pin beside the party"
      bind:value={toPin}
      options={optionsOrNone(
        'A note, table, place or rule…',
        pinnable.filter((one) => !pinned.includes(one)),
      )}
    />
    <button type="button" disabled={!toPin} onclick={addPin}>Pin</button>
    <button type="button" onclick={writeNote}>New note card…</button>
  </div>
  {#if pinned.length > 0}
    <div class="row">
      {#each pinned as { id, name } (id)}
        <Chosen
          {name}
          verb="Unpin"
          onclick={() => (scene.pins = scene.pins.filter((pin) => keyOf(pin) !== id))}
        />
      {/each}
    </div>
  {/if}
</Dialog>
