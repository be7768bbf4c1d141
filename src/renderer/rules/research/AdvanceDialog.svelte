<!-- @component A character's XP and level, and the locks on their research that these will open. -->
<script lang="ts">
  import type { Command } from '@shared/engine/command'
  import { isLocked, lockText, projectsOf } from '@shared/rules/research/project'
  import { byName, counted } from '@shared/words'
  import { characterOf } from '@shared/world/find'
  import { untrack } from 'svelte'
  import { session } from '../../session/session.svelte'
  import Chosen from '../../ui/Chosen.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { labelled, optionsOrNone } from '../../ui/options'
  import SelectField from '../../ui/SelectField.svelte'
  import TextField from '../../ui/TextField.svelte'

  let { characterId }: { characterId: string } = $props()

  const CHANGES = { awardXp: 'Award XP', levelUp: 'Level up', setDeveloped: 'Set past research' }

  const { campaign } = $derived(session)
  const character = $derived(characterOf(campaign, characterId))
  const locks = $derived(projectsOf(campaign, characterId).filter((project) => isLocked(character, project)))

  let type = $state<keyof typeof CHANGES>('awardXp')
  let xp = $state(0)
  let spellIds = $state<string[]>([])
  let inClass = $state('')
  let developed = $state(untrack(() => character.developed))

  const unknown = $derived(
    Object.values(campaign.spells)
      .filter(({ id }) => !character.book[id] && !spellIds.includes(id))
      .sort(byName)
      .map(({ id, name, level, discipline }) => ({
        id,
        name: `${name} (${`${discipline} level ${level}`.trim()})`,
      })),
  )
  const command: Command = $derived.by(() => {
    if (type === 'awardXp') return { type, characterId, xp }
    return type === 'levelUp' ? { type, characterId, spellIds, inClass } : { type, characterId, developed }
  })
</script>

<CommandDialog title="{character.name}’s XP and level" submit={CHANGES[type]} {command}>
  <div>
    <p>
      Level {character.level} · {character.xp.toLocaleString('en')} XP · {counted(
        character.developed,
        'spell',
      )} developed
      {#if character.otherClasses.length > 0}· also trained in {character.otherClasses.join(', ')}{/if}
    </p>
    {#each locks as project (project.id)}<p class="soft">
        {project.goal.name} is locked {lockText(project)}.
      </p>{/each}
  </div>
  <div class="row" role="group" aria-label="What changes">
    {#each labelled(CHANGES) as [change, name] (change)}
      <label class="tick lit">
        <input type="radio" name="change" value={change} bind:group={type} />{name}
      </label>
    {/each}
  </div>
  <div class="fields">
    {#if type === 'awardXp'}
      <NumberField
        class="wide"
        label="XP gained"
        bind:value={xp}
        min={-1e9}
        max={1e9}
        hint="A negative number takes XP away."
      />
    {:else if type === 'levelUp'}
      {#key spellIds.length}
        <SelectField
          class="wide"
          label="Free spell"
          value={null}
          options={optionsOrNone('Add one…', unknown)}
          oncommit={(id) => id && spellIds.push(id)}
        />
      {/key}
      <TextField
        class="wide"
        label="In the class of another speciality"
        bind:value={inClass}
        placeholder="Their own class"
        suggestions={Object.values(campaign.spells).map(({ discipline }) => discipline)}
      />
      <div class="full row">
        {#each spellIds as id, index (id)}
          <Chosen name={campaign.spells[id]?.name ?? ''} onclick={() => spellIds.splice(index, 1)} />
        {/each}
      </div>
    {:else}
      <NumberField
        class="wide"
        label="Spells developed"
        bind:value={developed}
        max={1000}
        hint="Each adds 1% to research, five at most."
      />
    {/if}
  </div>
</CommandDialog>
