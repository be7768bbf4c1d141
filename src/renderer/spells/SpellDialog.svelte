<script lang="ts">
  import { GAME } from '@shared/game'
  import type { SpellDetails } from '@shared/world/state'
  import { hasNamesake } from '@shared/world/edits'
  import { untrack } from 'svelte'
  import { newId, session } from '../session/session.svelte'
  import Fields from '../slots/Fields.svelte'
  import { fieldsOf } from '../slots/forms'
  import Dialog from '../ui/Dialog.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import RemoveButton from '../ui/RemoveButton.svelte'
  import TextField from '../ui/TextField.svelte'
  import { kindsOfMagic } from './kinds'
  import { unitLabel } from './unit'

  /** A new spell goes into `characterId`'s book as well. */
  let {
    spellId,
    characterId,
    name = '',
  }: { spellId?: string; characterId?: string; name?: string } = $props()

  const { campaign } = session
  const id = untrack(() => spellId) ?? newId()
  const blank = GAME.blank<SpellDetails>('spells')
  const spell = $state({
    ...blank,
    name: untrack(() => name),
    discipline: untrack(() => campaign.characters[characterId ?? '']?.discipline ?? ''),
    ...campaign.spells[id],
  })
  const disciplines = [...Object.values(campaign.spells), ...Object.values(campaign.characters)].map(
    ({ discipline }) => discipline,
  )
  const fields = $derived(fieldsOf('spells', campaign, spell))
  const fieldsUnder = (heading?: string) => fields.filter(({ under }) => under === heading)
  // Read once, or a change of fields would close a part that the GM has opened.
  const isUsed = (heading: string) =>
    untrack(() => fieldsUnder(heading)).some(({ key }) => (campaign.spells[id] ?? blank)[key] !== blank[key])
</script>

{#snippet added(heading?: string)}
  <Fields fields={fieldsUnder(heading)} values={spell} onchange={(change) => Object.assign(spell, change)} />
{/snippet}

<Dialog
  title={spellId ? 'Spell' : 'New spell'}
  submit={spellId ? 'Apply' : 'Add'}
  onsubmit={() => session.perform({ type: 'saveSpell', id, spell, characterId, editing: Boolean(spellId) })}
>
  <div class="fields">
    <TextField
      class="wide"
      label="Name"
      bind:value={spell.name}
      required
      hint={hasNamesake(campaign.spells, id, spell.name) ? 'Another spell has this name.' : undefined}
    />
    <NumberField label="Level" bind:value={spell.level} min={0} max={100} />
    <NumberField label="{unitLabel(campaign)} cost" bind:value={spell.cost} />
    <TextField
      label="Discipline"
      bind:value={spell.discipline}
      placeholder="common"
      suggestions={disciplines}
    />
    <TextField label="Kind of magic" bind:value={spell.kind} suggestions={kindsOfMagic(campaign)} />
    {@render added()}
    <TextField class="full" label="Notes" bind:value={spell.notes} multiline />
  </div>
  {#each new Set(fields.flatMap(({ under }) => under ?? [])) as heading (heading)}
    <details open={isUsed(heading)}>
      <summary>{heading}</summary>
      <div class="fields">{@render added(heading)}</div>
    </details>
  {/each}
  {#snippet actions()}{#if spellId}<RemoveButton command={{ type: 'removeSpell', spellId }} />{/if}{/snippet}
</Dialog>
