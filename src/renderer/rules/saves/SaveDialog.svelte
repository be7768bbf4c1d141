<script lang="ts">
  import { GAME } from '@shared/game'
  import { latestRelease, releaseName } from '@shared/base/effects/release'
  import { saveNamesIn, SAVES, type SaveKind } from '@shared/base/saves/kinds'
  import { saveTarget } from '@shared/base/saves/target'
  import { boardOf } from '@shared/world/board'
  import { untrack } from 'svelte'
  import { startAmending } from '../../journal/amending'
  import { closerOfDialog } from '../../ui/dialogs'
  import PickTargets from '../../ui/PickTargets.svelte'
  import { session } from '../../session/session.svelte'
  import { kindsOfMagic } from '../../spells/kinds'
  import SpellText from '../../spells/SpellText.svelte'
  import CheckField from '../../ui/CheckField.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { optionsOrNone } from '../../ui/options'
  import SelectField from '../../ui/SelectField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import Working from '../../ui/Working.svelte'

  /** The cast to save against, if not the latest. */
  let { releaseId }: { releaseId?: string } = $props()

  const { campaign } = session
  const close = closerOfDialog()
  const release = untrack(() => (releaseId ? campaign.releases[releaseId] : latestRelease(campaign)))
  let against = $state.raw(release)
  const { seats } = boardOf(campaign)

  const form = $state({
    saveKind: 'spell' as SaveKind,
    kind: '',
    mindAltering: false,
    characterIds: [] as string[],
    strangers: 0,
    strangerBonus: 0,
  })
  let casterId = $state<string | null>(null)
  let strength = $state<number | null>(null)
  let target = $state<number | null>(null)

  const caster = $derived(casterId ? campaign.characters[casterId] : undefined)
  const magic = $derived({ ...form, strength: strength ?? undefined })
</script>

<CommandDialog
  title="Saves against magic"
  submit="Roll the saves"
  onamend={(entry) => {
    close()
    return startAmending(entry)
  }}
  command={against
    ? { type: 'saveAgainst', releaseId: against.id, characterIds: form.characterIds }
    : { type: 'save', ...magic, casterId: caster?.id, target: target ?? undefined }}
>
  {#if release}
    <div class="row" role="group" aria-label="Which magic">
      <button type="button" aria-pressed={Boolean(against)} onclick={() => (against = release)}>
        {[campaign.characters[release.casterId ?? '']?.name, releaseName(release)].filter(Boolean).join(': ')}
      </button>
      <button type="button" aria-pressed={!against} onclick={() => (against = undefined)}>Other magic</button>
    </div>
  {/if}
  {#if against}
    {#each against.parts.flatMap(({ sourceId = '' }) => campaign.spells[sourceId] ?? []) as spell (spell.id)}<SpellText
        {spell}
      />{/each}
    <PickTargets label="Who saves" bind:ids={form.characterIds} />
  {:else}
    <div class="fields">
      <SelectField label="Against" bind:value={form.saveKind} options={saveNamesIn(GAME, campaign)} />
      <SelectField label="Cast by" bind:value={casterId} options={optionsOrNone('Someone else', seats)} />
      {#if SAVES[form.saveKind].strengthCounts}
        <NumberField
          label="Strength bonus"
          bind:value={strength}
          min={-1000}
          max={1000}
          optional
          placeholder={String(caster?.strength[form.saveKind] ?? 0)}
        />
      {/if}
      {#if caster && campaign.ruleSets.residue}<TextField
          label="Kind of magic"
          bind:value={form.kind}
          suggestions={kindsOfMagic(campaign)}
        />{/if}
      <CheckField
        class="full"
        label="Mind-altering"
        hint="each victim’s save against psionics is the base"
        bind:checked={form.mindAltering}
      />
    </div>
    <h3>Target <Working title="Target" worked={saveTarget(GAME, campaign, { ...magic, caster })} /></h3>
    <PickTargets label="Who saves" bind:ids={form.characterIds} />
    <div class="fields">
      <NumberField label="Other victims" bind:value={form.strangers} max={100} />
      <NumberField label="Their bonus" bind:value={form.strangerBonus} min={-1000} max={1000} />
      <NumberField
        label="Override the target"
        bind:value={target}
        min={-1000}
        max={1000}
        optional
        placeholder="by the rule"
      />
    </div>
  {/if}
</CommandDialog>
