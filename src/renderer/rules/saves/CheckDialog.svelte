<script lang="ts">
  import { statsToRoll } from '@shared/base/saves/check'
  import { GAME } from '@shared/game'
  import { untrack } from 'svelte'
  import { session } from '../../session/session.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import PickTargets from '../../ui/PickTargets.svelte'
  import SelectField from '../../ui/SelectField.svelte'

  let { who }: { who: string[] } = $props()

  const KINDS = [
    ['save', 'A save'],
    ['check', 'A check'],
  ] as const
  const EDGES = [
    [null, 'One die'],
    ['advantage', 'Advantage'],
    ['disadvantage', 'Disadvantage'],
  ] as const
  const stats = statsToRoll({ game: GAME, campaign: session.campaign })
  const form = $state({
    kind: 'save' as 'save' | 'check',
    stat: stats[0] ?? '',
    target: 10,
    bonus: 0,
    characterIds: untrack(() => who),
  })
  let edge = $state<(typeof EDGES)[number][0]>(null)
</script>

<CommandDialog
  title="Save or check"
  submit="Roll"
  command={{ type: 'check', ...form, edge: edge ?? undefined }}
>
  <div class="fields">
    <SelectField label="Stat" bind:value={form.stat} options={stats.map((name) => [name, name] as const)} />
    <NumberField label="Against" bind:value={form.target} min={-1000} max={1000} />
    <SelectField label="Kind" bind:value={form.kind} options={KINDS} />
    <SelectField label="Rolled with" bind:value={edge} options={EDGES} />
    <NumberField label="Bonus this once" bind:value={form.bonus} min={-1000} max={1000} />
  </div>
  <PickTargets label="Who rolls" bind:ids={form.characterIds} />
</CommandDialog>
