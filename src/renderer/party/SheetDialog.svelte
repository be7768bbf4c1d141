<script lang="ts">
  import { GAME } from '@shared/game'
  import { sameWord } from '@shared/words'
  import { partyPlace } from '@shared/world/board'
  import { MOST_IN_GROUP } from '@shared/world/characters'
  import { inPlay } from '@shared/world/find'
  import type { Sheet } from '@shared/world/state'
  import { untrack } from 'svelte'
  import * as v from 'valibot'
  import { newId, session } from '../session/session.svelte'
  import { CLASS_PART, FIGHT_PART, forCasters } from '../slots/field'
  import Fields from '../slots/Fields.svelte'
  import { fieldsOf } from '../slots/forms'
  import { viewsInForce, type RuleViews } from '../slots/rule-views'
  import Slot from '../slots/Slot.svelte'
  import CheckField from '../ui/CheckField.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import { edits } from '../ui/edits'
  import NumberField from '../ui/NumberField.svelte'
  import SelectField from '../ui/SelectField.svelte'
  import TextField from '../ui/TextField.svelte'

  interface Props {
    characterId?: string
    /** Edits all of that character's group. */
    wholeGroup?: boolean
    /** A new one starts as an NPC. */
    npc?: boolean
    /** Makes the new one an NPC who waits off stage, and is told the id of their row. */
    onwaiting?: (rowId: string) => void
  }

  let { characterId, wholeGroup, npc, onwaiting }: Props = $props()

  const { characters } = session.campaign
  const character = untrack(() => (characterId ? characters[characterId] : undefined))
  const group = untrack(() => (wholeGroup ? character?.group : undefined))
  const before: Sheet = character
    ? {
        ...GAME.blank<Sheet>('characters'),
        ...v.parse(GAME.detailsSchema<Sheet>('characters'), character),
        ...(group && { name: group.name, knownAs: character.knownAs.replace(/ \d+$/, '') }),
      }
    : { ...GAME.blank<Sheet>('characters'), npc: untrack(() => Boolean(npc ?? onwaiting)) }
  const sheet = $state(structuredClone(before))
  let count = $state(1)
  let offStage = $state(untrack(() => Boolean(onwaiting)))
  const broughtIn = $state<Record<string, number>>({})
  const inForce = GAME.inForce(session.campaign)
  // Someone keeps their way of casting while its rule set is off.
  const castings = GAME.ruleSets
    .filter((ruleSet) => inForce.includes(ruleSet) || ruleSet.casting?.id === before.casting)
    .flatMap(({ casting }) => (casting ? [[casting.id, casting.name] as const] : []))
  const tracks = GAME.ruleSets.flatMap((ruleSet) => (inForce.includes(ruleSet) && ruleSet.tracks) || [])

  // Those of the chosen way of casting come straight after the choice.
  const isChosen = ({ ruleSet }: RuleViews) => Number(ruleSet.casting?.id === sheet.casting)
  const inOrder = $derived(
    viewsInForce(session.campaign).toSorted((one, other) => isChosen(other) - isChosen(one)),
  )
  const fields = $derived(fieldsOf('characters', session.campaign, sheet, inOrder))
  // These keep their places, whichever way of casting is chosen.
  const headings = $derived(
    new Set([
      FIGHT_PART,
      ...fieldsOf('characters', session.campaign, sheet).flatMap(({ under }) =>
        under && under !== CLASS_PART ? under : [],
      ),
      CLASS_PART,
    ]),
  )
  const isTaken = $derived(
    inPlay(session.campaign).some(({ id, name }) => id !== characterId && sameWord(name, sheet.name)),
  )

  async function add() {
    const id = newId()
    const entry = await session.perform({
      type: 'addCharacter',
      id,
      sheet,
      ...broughtIn,
      ...(sheet.npc && { count: count > 1 ? count : undefined, offStage }),
      placeId: partyPlace(session.campaign),
    })
    if (entry) onwaiting?.(id)
    return entry
  }

  function submit() {
    if (!character) return add()
    const changes = edits(before, sheet)
    if (Object.keys(changes).length > 0)
      return session.perform({ type: 'editCharacter', characterId: character.id, sheet: changes, wholeGroup })
  }

  const onchange = (change: Partial<Sheet>) => Object.assign(sheet, change)
</script>

{#snippet added(heading: string | undefined)}
  <Fields fields={fields.filter(({ under }) => under === heading)} values={sheet} {onchange} />
  {#if heading === forCasters(sheet)}
    {#each character ? [] : tracks.filter((track) => track.broughtIn) as { id, label, start = 0 } (id)}
      <NumberField
        label="{label} so far"
        bind:value={() => broughtIn[id] ?? start, (value) => (broughtIn[id] = value ?? start)}
      />
    {/each}
  {/if}
{/snippet}

<Dialog
  title={character ? `${before.name}’s sheet` : before.npc ? 'New NPC' : 'New character'}
  submit={character ? 'Apply' : 'Add'}
  onsubmit={submit}
>
  <div class="fields">
    <TextField
      class="wide"
      label="Name"
      bind:value={sheet.name}
      required
      hint={isTaken ? 'Someone else has this name.' : undefined}
    />
    <TextField
      class="wide"
      label="Class"
      bind:value={sheet.className}
      placeholder="in your own words"
      suggestions={Object.values(characters).map(({ className }) => className)}
    />
    <NumberField label="Level" bind:value={sheet.level} min={1} max={100} />
    <SelectField label="Casts with" bind:value={sheet.casting} options={[['none', 'Nothing'], ...castings]} />
    {@render added(undefined)}
  </div>
  <Slot at="sheet" props={{ sheet, onchange }} />
  {#if !onwaiting && !character?.group && !character?.offStage}
    <CheckField label="NPC" hint="the players never see their numbers" bind:checked={sheet.npc} />
  {/if}
  {#if sheet.npc}
    <div class="fields">
      <TextField
        class="wide"
        label="Known to the players as"
        bind:value={sheet.knownAs}
        placeholder="hidden from them"
      />
      {#if !character}
        <NumberField label="How many" bind:value={count} min={1} max={MOST_IN_GROUP} />
        {#if !onwaiting}<CheckField
            class="full"
            label="Off stage"
            hint="waits until you bring them on"
            bind:checked={offStage}
          />{/if}
      {/if}
    </div>
  {/if}

  {#each headings as heading (heading)}
    <details>
      <summary>{heading}</summary>
      <div class="fields">
        {@render added(heading)}
        {#if heading === FIGHT_PART}<Slot at="fightPart" props={{ sheet, onchange, folded: true }} />{/if}
        {#if heading === CLASS_PART}<TextField
            class="full"
            label="GM’s notes"
            bind:value={sheet.notes}
            multiline
          />{/if}
      </div>
    </details>
  {/each}
</Dialog>
