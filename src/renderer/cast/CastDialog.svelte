<script lang="ts">
  import type { CommandOf } from '@shared/engine/command'
  import { isSame } from '@shared/engine/patches'
  import { GAME } from '@shared/game'
  import { recognize } from '@shared/quick-entry/newcomer'
  import { boardOf, placesOf } from '@shared/world/board'
  import { unitOf } from '@shared/world/cast/unit'
  import { castingOf } from '@shared/world/find'
  import { untrack } from 'svelte'
  import { newId, session } from '../session/session.svelte'
  import SpellText from '../spells/SpellText.svelte'
  import CommandDialog from '../ui/CommandDialog.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import { optionsOrNone } from '../ui/options'
  import SelectField from '../ui/SelectField.svelte'
  import TextField from '../ui/TextField.svelte'
  import CastOptions from './CastOptions.svelte'
  import { chosenAmong, optionFields, type Options } from './options'
  import PickSource from './PickSource.svelte'
  import PickTargets from '../ui/PickTargets.svelte'
  import { sourcesFor, spellsBeyond, type Offer } from './sources'

  interface Props {
    /** Without a character, the caster is an NPC who needs only a name. */
    characterId?: string
    /** The spell, item or scroll that it opens on. */
    from?: Offer['fields']
  }

  let { characterId, from }: Props = $props()

  const MOST_NEAR = 4
  const MOST_UNGROUPED = 8

  const { campaign } = session
  const newcomerId = newId()
  const caster = untrack(() => campaign.characters[characterId ?? ''])
  const sources = caster ? sourcesFor(campaign, caster) : []
  const beyond = spellsBeyond(campaign, caster)
  const long = sources.length > MOST_UNGROUPED
  const newcomer = $state({ name: '', placeId: boardOf(campaign).seats[0]?.placeId ?? null })

  // A name that is on the board already means that character, and not a twin.
  const { known = caster, near } = $derived(recognize(campaign, newcomer.name))
  const casterId = $derived(known?.id ?? newcomerId)
  const stranger = $derived(!known || (known.npc && known.casting === 'none'))
  const casting = $derived(
    stranger
      ? GAME.inForce(campaign).find((ruleSet) => ruleSet.casting?.forStrangers)?.casting
      : known && castingOf(GAME, campaign, known),
  )

  let source = $state.raw(sources.find(({ fields }) => isSame(fields, from)) ?? sources[0])
  let level = $state<number | null>(sources[0] ? null : 1)
  let cost = $state<number | null>(null)
  let powers = $state<number | null>(null)
  let times = $state(1)
  let targetIds = $state<string[]>([])
  let options = $state<Options>({})

  const fields = $derived(
    optionFields(campaign, {
      casterId,
      placeId: known ? known.placeId : newcomer.placeId,
      casting,
      bare: !source,
    }),
  )
  const own = $derived(sources.find((offer) => offer === source))
  const item = $derived(source?.fields.itemId ? campaign.items[source.fields.itemId] : undefined)
  const command: CommandOf<'cast'> = $derived({
    type: 'cast',
    characterId: casterId,
    newcomer: known ? undefined : { ...newcomer, name: newcomer.name.trim() || 'Someone' },
    ...source?.fields,
    level: level ?? undefined,
    ...(cost !== null && { cost, unit: unitOf(GAME, known) }),
    powers: (item && powers) ?? undefined,
    times,
    ...(targetIds.length > 0 && { targetIds }),
    ...chosenAmong(fields, options),
  })

  function choose(chosen: typeof source) {
    source = chosen
    level = chosen ? null : 1
    cost = null
  }

  function chooseBeyond(id: string | null) {
    const spell = campaign.spells[id ?? '']
    choose(spell && { name: spell.name, heading: '', hint: '', spell, fields: { spellId: spell.id } })
  }

  /** A level typed over a spell means an unplanned one; over an item or a scroll, the level of what it casts. */
  function typeLevel(typed: number | null) {
    level = typed
    if (typed !== null && source?.fields.spellId) source = undefined
  }
</script>

<CommandDialog
  title={caster ? `${caster.name} works magic` : 'An NPC casts'}
  submit={item ? 'Use' : source?.fields.scrollId ? 'Read' : 'Cast'}
  size={long ? 'large' : 'medium'}
  {command}
>
  {#if !caster}
    <div class="fields">
      <TextField
        class="wide"
        label="Name"
        bind:value={newcomer.name}
        required
        suggestions={boardOf(campaign).seats.flatMap(({ npc, name }) => (npc ? name : []))}
        hint={known && 'Already on the board.'}
      />
      {#if !known}<SelectField
          class="wide"
          label="Where"
          bind:value={newcomer.placeId}
          options={optionsOrNone('Elsewhere', placesOf(campaign))}
        />{/if}
    </div>
    {#if near.length > 0}
      <div class="row small">
        A new NPC, or
        {#each near.slice(0, MOST_NEAR) as { id, name } (id)}
          <button type="button" class="small" onclick={() => (newcomer.name = name)}>{name}?</button>
        {/each}
      </div>
    {/if}
  {:else if sources.length > 0}
    <PickSource {sources} {long} source={own} onchoose={choose} />
    {#if own?.spell}<SpellText spell={own.spell} />{/if}
  {/if}
  <div class="fields">
    <NumberField
      label={item ? 'Level of its spell' : 'Level'}
      bind:value={() => level, typeLevel}
      min={0}
      max={100}
      optional={source !== undefined}
      placeholder={item ? 'no spell' : source && 'the spell’s'}
    />
    {#if item}
      <NumberField
        label="Powers used"
        bind:value={powers}
        min={1}
        max={100}
        optional
        placeholder={String(item.powers)}
      />
    {:else if casting && !source?.fields.scrollId}
      <NumberField
        label={casting.costField?.label ?? `${casting.unit} cost`}
        bind:value={cost}
        optional
        placeholder={source ? 'by the rule' : (casting.costField?.bare ?? '0')}
      />
    {/if}
    <NumberField label="Times" bind:value={times} min={1} max={50} />
    {#if beyond.length > 0 && !own}
      <SelectField
        label="Listed spell"
        bind:value={() => source?.spell?.id ?? null, chooseBeyond}
        options={optionsOrNone('None', beyond)}
      />
    {/if}
  </div>
  {#if source?.spell && !own}<SpellText spell={source.spell} />{/if}
  <PickTargets bind:ids={targetIds} />
  <CastOptions {fields} bind:options />
</CommandDialog>
