<!-- @component A sheet's stats: those that the campaign has, and a way to name another. A blank one is not on the sheet. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { distinct, statNamesIn, USUAL_STATS } from '@shared/base/stats/names'
  import { isBonus } from '@shared/base/stats/shown'
  import { StatName } from '@shared/base/stats/state'
  import { fieldFor, withStat } from '@shared/base/stats/write'
  import { GAME } from '@shared/game'
  import { wordOf } from '@shared/world/names'
  import { statCalled } from '@shared/world/stat-names'
  import type { Character, Sheet } from '@shared/world/state'
  import { numberOn } from '@shared/world/values'
  import { tick, untrack } from 'svelte'
  import * as v from 'valibot'
  import { session } from '../../session/session.svelte'
  import { fieldsOf } from '../../slots/forms'
  import NumberField from '../../ui/NumberField.svelte'
  import TextField from '../../ui/TextField.svelte'

  let { sheet, onchange }: { sheet: Sheet; onchange: (change: Partial<Sheet>) => void } = $props()

  const { campaign } = session
  const inUse = statNamesIn(campaign)
  let names = $state(distinct([...campaign.statNames, ...untrack(() => sheet.stats).map(({ name }) => name)]))
  let another = $state<string | null>(null)
  let list = $state<HTMLElement>()

  // A magician's INT has a field above already.
  const above = $derived(
    fieldsOf('characters', campaign, sheet).flatMap(({ key, under }) => (under ? [] : key)),
  )
  const shown = $derived(names.filter((name) => !above.some((key) => key === wordOf(name))))
  const character = $derived(GAME.newRecord<Character>('characters', '', sheet))
  const problem = $derived(another ? v.safeParse(StatName, another).issues?.[0].message : '')

  const placeholderOf = (word: string) =>
    word === 'horror' ? 'to save' : isBonus(word) ? 'bonus' : undefined

  const write = (name: string, value: number | null) =>
    onchange(fieldFor(GAME, name)?.(value) ?? withStat(sheet, name, value))

  async function focusLast() {
    await tick()
    ;[...(list?.querySelectorAll('input') ?? [])].at(-1)?.focus()
  }

  function add() {
    if (problem) return
    if (another?.trim()) names = distinct([...names, statCalled(GAME, campaign, another) ?? another.trim()])
    another = another === null ? '' : null
    void focusLast()
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return
    event.preventDefault()
    add()
  }
</script>

{#if inUse.length > 0}
  <div class="stats" role="group" aria-label="Stats" bind:this={list}>
    {#each shown as name (name)}
      <NumberField
        label={name}
        placeholder={placeholderOf(wordOf(name))}
        min={-1000}
        max={1000}
        optional={!fieldFor(GAME, name)}
        bind:value={() => numberOn(GAME, character, wordOf(name)) ?? null, (value) => write(name, value)}
      />
    {/each}
    <div class="another" role="presentation" {onkeydown}>
      {#if another !== null}
        <TextField
          label="Name of the stat"
          suggestions={[...inUse, ...USUAL_STATS]}
          error={problem}
          bind:value={another}
        />
      {/if}
      <button type="button" class="small" onclick={add}>
        <Plus size={13} />{another === null ? 'Another stat' : 'Add it'}
      </button>
    </div>
  </div>
{/if}

<style>
  .stats {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(5.25rem, 1fr));
    align-items: end;
    gap: 0.5rem;
  }
  .another {
    display: flex;
    grid-column: span 3;
    align-items: end;
    gap: 0.5rem;
  }
  .another button {
    flex: none;
    margin-bottom: 0.2rem;
  }
</style>
