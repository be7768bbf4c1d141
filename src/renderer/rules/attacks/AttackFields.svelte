<!-- @component A sheet's attacks. They are folded away until the campaign has a game or an attack. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import X from '@lucide/svelte/icons/x'
  import { attackCalled, MOST_ATTACKS, type Attack } from '@shared/base/attacks/state'
  import { attackProblem } from '@shared/base/attacks/text'
  import { measureProblem } from '@shared/base/effects/measures'
  import { wordOf } from '@shared/world/names'
  import { tick } from 'svelte'
  import { session } from '../../session/session.svelte'
  import type { PartProps } from '../../slots/rule-views'
  import CheckField from '../../ui/CheckField.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import TextField from '../../ui/TextField.svelte'

  let { sheet, onchange, folded = false }: PartProps['sheet'] & { folded?: boolean } = $props()

  const { rulings, characters } = session.campaign
  const inUse = rulings.hitRule !== 'gm' || Object.values(characters).some((one) => one.attacks.length > 0)
  let list = $state<HTMLElement>()
  const { attacks } = $derived(sheet)

  /** A blank part is left out, but for those that every attack has. */
  function edit(at: number, change: Partial<Attack>) {
    const parts = Object.entries({ ...attacks[at], ...change })
    const kept = parts.filter(([key, value]) => value || ['name', 'bonus', 'ranged', 'damage'].includes(key))
    onchange({ attacks: attacks.with(at, Object.fromEntries(kept) as Attack) })
  }

  function nameProblem(attack: Attack): string {
    if (attack.name.includes(';')) return 'Leave out the semicolon.'
    return attack.name && attackCalled(sheet, attack.name) !== attack ? 'Another attack has this name.' : ''
  }

  const saveBy = ({ save }: Attack, stat: string) =>
    wordOf(stat) ? { stat, target: save?.target ?? 10 } : undefined

  async function add() {
    onchange({ attacks: [...attacks, { name: '', bonus: 0, ranged: false, damage: '' }] })
    await tick()
    list?.querySelectorAll('.attack')[attacks.length - 1]?.querySelector('input')?.focus()
  }
</script>

{#snippet words(
  at: number,
  key: 'extra' | 'saveDamage' | 'condition' | 'duration',
  label: string,
  such: string,
)}
  <TextField
    {label}
    placeholder="such as {such}"
    bind:value={() => attacks[at]?.[key] ?? '', (text) => edit(at, { [key]: text })}
  />
{/snippet}

{#if folded !== inUse}
  <div class="stack tight full" role="group" aria-label="Attacks" bind:this={list}>
    {#each attacks as attack, at (at)}
      {const { name, bonus, ranged, damage, extra, save, onSave, condition } = $derived(attack)}
      <div class="attack" role="group" aria-label={name || 'New attack'}>
        <div class="main">
          <TextField
            label="Attack {at + 1}"
            required
            error={nameProblem(attack)}
            bind:value={() => name, (typed) => edit(at, { name: typed })}
          />
          <NumberField
            label="To hit"
            min={-1000}
            max={1000}
            bind:value={() => bonus, (typed) => edit(at, { bonus: typed ?? 0 })}
          />
          <TextField
            label="Damage"
            placeholder="such as 2d6 fire"
            error={measureProblem('damage', damage) ?? attackProblem(attack)}
            bind:value={() => damage, (typed) => edit(at, { damage: typed })}
          />
          <div class="end">
            <CheckField label="Ranged" bind:checked={() => ranged, (on) => edit(at, { ranged: on })} />
            <IconButton
              icon={X}
              class="quiet"
              label="Remove {name || 'this attack'}"
              onclick={() => onchange({ attacks: attacks.toSpliced(at, 1) })}
            />
          </div>
        </div>
        <details>
          <summary class="small">
            {[extra, save && `save ${save.stat} ${save.target}`, condition].filter(Boolean).join(' · ') ||
              'More damage, a save or a condition'}
          </summary>
          <div class="fields">
            {@render words(at, 'extra', 'More damage', '1d6 cold')}
            {@render words(at, 'condition', 'Condition', 'stunned')}
            {@render words(at, 'duration', 'Duration', '2 rounds')}
            <TextField
              label="Saved with"
              placeholder="no save"
              bind:value={() => save?.stat ?? '', (typed) => edit(at, { save: saveBy(attack, typed) })}
            />
            {#if save || attack.saveDamage}
              {#if save}
                <NumberField
                  label="Number to save"
                  max={1000}
                  bind:value={
                    () => save.target, (typed) => edit(at, { save: { ...save, target: typed ?? 0 } })
                  }
                />
              {/if}
              {@render words(at, 'saveDamage', 'Damage if it fails', '2d8 poison')}
              <CheckField
                label="Half on a save"
                bind:checked={
                  () => onSave === 'halves', (on) => edit(at, { onSave: on ? 'halves' : undefined })
                }
              />
            {/if}
          </div>
        </details>
      </div>
    {/each}
    {#if attacks.length < MOST_ATTACKS}
      <div class="row">
        <button type="button" class="small" aria-label="Add an attack" onclick={add}>
          <Plus size={13} />Attack
        </button>
      </div>
    {/if}
  </div>
{/if}

<style>
  .main {
    display: grid;
    grid-template-columns: 3fr 4rem 3fr auto;
    align-items: start;
    gap: 0.75rem;
  }
  .end {
    display: flex;
    align-items: center;
    margin-top: 1.25rem;
  }
  details {
    margin-top: 0.2rem;
    padding-top: 0;
    border: 0;
  }
</style>
