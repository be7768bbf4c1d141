<script lang="ts">
  import type { Command } from '@shared/engine/command'
  import { rulingOf, settingText, type Setting as Declared } from '@shared/engine/settings'
  import { notify } from '../notices/notices.svelte'
  import { act, session } from '../session/session.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import SelectField from '../ui/SelectField.svelte'
  import FormulaField from './FormulaField.svelte'
  import Setting from './Setting.svelte'

  let { key, ruling }: { key: string; ruling: Declared } = $props()
  const { rulings } = $derived(session.campaign)
  const value = $derived(rulingOf(rulings, key))
  const make = (chosen: string | number): Command => ({ type: 'setRuling', key, value: chosen })

  async function set(chosen: string | number) {
    const entry = chosen === value ? null : await act(make(chosen))
    const warnings = entry?.lines.filter(({ tone }) => tone === 'warning') ?? []
    if (warnings.length > 0) notify(warnings.map(({ text }) => text).join(' '))
  }
</script>

<Setting
  title={ruling.title}
  why={ruling.why}
  provenance={value === ruling.standard ? ruling.provenance : 'gm'}
  standard={settingText(ruling, ruling.standard)}
  reset={() => set(ruling.standard)}
>
  {#if ruling.kind === 'choice'}
    <SelectField
      label={ruling.title}
      unlabelled
      {value}
      options={Object.entries(ruling.choices)}
      oncommit={set}
    />
  {:else if ruling.kind === 'number'}
    <NumberField
      label={ruling.title}
      unlabelled
      value={Number(value)}
      min={ruling.min}
      max={ruling.max}
      save={make}
    />
  {:else}
    <FormulaField label={ruling.title} value={String(value)} {make} />
  {/if}
</Setting>
