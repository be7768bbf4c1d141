<!-- @component Shows how harsh the rules are, by living a routine out many times on copies of the campaign. -->
<script lang="ts">
  import { hasRecoveryRule } from '@shared/base/recovery/rule'
  import type { Campaign } from '@shared/engine/state'
  import { GAME } from '@shared/game'
  import { activitiesOf, commandFor, type Activity, type StepDraft } from '@shared/trials/activities'
  import { MOST_TRIED, type Routine } from '@shared/trials/routine'
  import { withStandIn } from '@shared/trials/stand-in'
  import { marginText } from '@shared/trials/trial'
  import { inPlay } from '@shared/world/find'
  import type { Character } from '@shared/world/state'
  import { LiveJob } from '../jobs/live-job.svelte'
  import { plain, session } from '../session/session.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import { labelled, optionsOf } from '../ui/options'
  import SelectField from '../ui/SelectField.svelte'
  import { draft } from './draft.svelte'
  import Findings from './Findings.svelte'
  import Steps from './Steps.svelte'
  import { tryRoutine } from './jobs'

  let { campaign: given }: { campaign?: Campaign } = $props()

  const NIGHTS = labelled<Routine['night']>({
    sleep: 'Sleeps',
    refill: 'Sleeps, and regains everything',
    awake: 'Stays awake',
  })

  const campaign = $derived(withStandIn(GAME, given ?? session.campaign))
  const people = $derived(inPlay(campaign))
  const character = $derived(
    (people.find(({ id }) => id === draft.characterId) ??
      people.find(({ casting }) => casting !== 'none') ??
      people[0]) as Character,
  )
  const activities = $derived(activitiesOf(GAME, campaign, character))
  const night = $derived(draft.night ?? (hasRecoveryRule(campaign) ? 'sleep' : 'refill'))

  /** A spell that this character does not have becomes any spell. */
  const activityOf = ({ activityId }: StepDraft) =>
    (activities.find(({ id }) => id === activityId) ?? activities[0]) as Activity

  const trial = new LiveJob(tryRoutine, () => {
    const steps = draft.steps.map((step) => ({
      command: commandFor(activityOf(step), step),
      times: step.times,
    }))
    return {
      campaign,
      routine: plain({ characterId: character.id, days: draft.days, every: draft.daysOff + 1, night, steps }),
    }
  })
</script>

<Dialog title="Try it" size="full">
  <div class="panes" style:--panes="19.5rem minmax(0, 1fr)">
    <section class="routine stack" aria-label="Routine">
      <SelectField
        label="Character"
        options={optionsOf(people)}
        bind:value={() => character.id, (id) => (draft.characterId = id)}
      />
      <Steps {activities} {activityOf} />
      <SelectField
        label="Each night"
        options={NIGHTS}
        bind:value={() => night, (one) => (draft.night = one)}
      />
      <div class="tiles" style:--least="8rem">
        <NumberField label="Days" min={1} max={MOST_TRIED.days} bind:value={draft.days} />
        <NumberField label="Days off after each" max={MOST_TRIED.days} bind:value={draft.daysOff} />
      </div>
      <p class="small soft">
        {character.name} starts as today, alone, and keeps to the routine whatever the stage, with no roll to resist.
        Rolls that fall due are made at once. Nothing is saved.
      </p>
    </section>

    <section
      class={['findings stack tight', { stale: trial.result !== trial.current }]}
      aria-label="Results"
      aria-busy={trial.stage === 'underWay'}
    >
      {#if trial.result}
        <p class="soft" role="status">
          {marginText(trial.result)}
          {#if !trial.result.certain}The line is the middle run, and the bands hold half of the runs and 9 in
            10.{/if}
        </p>
        <Findings findings={trial.result.findings} certain={trial.result.certain} />
      {:else if trial.failure}
        <p class="warning" role="alert">{trial.failure}</p>
      {:else}
        <p class="soft" role="status">Rolling…</p>
      {/if}
    </section>
  </div>
</Dialog>

<style>
  .stale {
    opacity: 0.45;
    transition: opacity 0.15s 0.1s;
  }
  /* The course of the last valid routine would be a wrong one. */
  .panes:has(:global([aria-invalid='true'])) .findings {
    visibility: hidden;
  }
</style>
