<script lang="ts" module>
  import { SvelteMap } from 'svelte/reactivity'

  /** Each campaign's plan in the making, as far as the GM has changed it. It outlasts closing the planner. */
  const drafts = new SvelteMap<string, Partial<Plan>>()
</script>

<script lang="ts">
  import { hasRecoveryRule } from '@shared/base/recovery/rule'
  import type { Command } from '@shared/engine/command'
  import type { Entry } from '@shared/engine/entry'
  import { DAY, dayInText, MOST_DAYS } from '@shared/engine/time'
  import { GAME } from '@shared/game'
  import { secondsOf } from '@shared/base/conditions/span'
  import type { Forecast } from '@shared/views/forecast'
  import { isDowntimeFresh } from '@shared/journal/take-back'
  import { counted, sentence } from '@shared/words'
  import { fullRows, planLeft, stillPossible } from '@shared/world/downtime/plan'
  import type { Trap } from '@shared/world/downtime/rule'
  import type { Plan, PlanRow } from '@shared/world/downtime/schema'
  import { takeBack } from '../journal/take-back'
  import { openPrintPack } from '../print/open'
  import { closerOfDialog } from '../ui/dialogs'
  import { LiveJob, lookingAhead } from '../jobs/live-job.svelte'
  import { attempt } from '../notices/notices.svelte'
  import { act, plain, session } from '../session/session.svelte'
  import Slot from '../slots/Slot.svelte'
  import { restoredText } from '../tracks/kinds'
  import CheckField from '../ui/CheckField.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import Empty from '../ui/Empty.svelte'
  import Lines from '../ui/Lines.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import Charts from './Charts.svelte'
  import PlanGrid from './PlanGrid.svelte'
  import Report from './Report.svelte'
  import Stopped from './Stopped.svelte'
  import { forecastDowntime } from './jobs'
  import Traps from './Traps.svelte'

  const close = closerOfDialog()
  const { campaign } = $derived(session)
  const { downtime, downtimeReport } = $derived(campaign)
  const daysIn = (unit: 'months' | 'years') => Math.min(MOST_DAYS, secondsOf(campaign, 1, unit) / DAY)
  const SPANS = $derived({ Week: 7, Month: daysIn('months'), Season: 90, Year: daysIn('years') })

  let reporting = $state(false)
  let takenBack = $state.raw<Entry | null>()

  const report = $derived(reporting && !downtime ? downtimeReport : null)
  const draft = $derived(drafts.get(campaign.id) ?? {})
  /** A plan that has begun is part of the campaign. Until then it is a draft, and records nothing. */
  const plan = $derived(
    downtime
      ? planLeft(GAME, campaign, downtime)
      : {
          days: draft.days ?? SPANS.Month,
          rows: stillPossible(GAME, campaign, draft.rows ?? []),
          refill: draft.refill ?? !hasRecoveryRule(campaign),
        },
  )
  const { days } = $derived(plan)
  const rows = $derived(fullRows(GAME, campaign, plan.rows))
  const forecast = new LiveJob(forecastDowntime, () => ({ campaign, plan: plain(plan) }))
  const future: Forecast = $derived.by(() => {
    const { current, failure } = forecast
    if (current) return current
    const trap: Trap = { tone: failure ? 'warning' : 'note', day: 0, text: failure || lookingAhead(forecast) }
    return { courses: [], charts: [], stops: [], traps: [trap], chancy: false }
  })
  const firstStop = $derived(future.stops.find(({ day }) => day < campaign.day + days))

  const replan = (changes: Partial<Plan>): Command => ({ type: 'replanDowntime', ...changes })

  function change(changes: Partial<Plan>) {
    if (downtime) void act(replan(changes))
    else drafts.set(campaign.id, { ...draft, ...changes })
  }

  function withRow(row: PlanRow): Partial<Plan> {
    const before = plan.rows.find(({ characterId }) => characterId === row.characterId)
    return { rows: [...plan.rows.filter((one) => one !== before), { ...before, ...row }] }
  }

  /** Months pass on the button only, never on an Enter that was meant to finish a field. */
  function holdEnter(event: KeyboardEvent) {
    if (event.key === 'Enter' && !(event.target instanceof HTMLButtonElement)) event.preventDefault()
  }

  /** The planner stays open, to show why the plan stopped or else its report. */
  async function run() {
    if (await session.perform(downtime ? { type: 'resumeDowntime' } : { type: 'downtime', ...plan })) {
      drafts.delete(campaign.id)
      reporting = true
    }
    return false
  }

  /** The plan comes back as a draft, to be changed and run again. */
  async function takeAllBack() {
    takenBack = await takeBack(undefined, (plan) => drafts.set(campaign.id, plan))
    if (takenBack) reporting = false
  }

  async function end() {
    if (await act({ type: 'endDowntime' })) reporting = true
  }
</script>

<Dialog
  title={report ? 'Downtime report' : 'Downtime'}
  size={report ? 'large' : 'full'}
  submit={report ? undefined : downtime ? 'Resume' : 'Run the plan'}
  dismiss="Later"
  onsubmit={run}
>
  {#if report}
    <Report {report} />
  {:else}
    {#if downtime}<Stopped {downtime} />{/if}
    {#if takenBack && takenBack.seq === session.latest[0]?.seq}
      <div class="card" role="status">
        <b>{takenBack.title}.</b> Its plan is below, to change and run again.
        <Lines lines={takenBack.lines.filter(({ tone }) => tone === 'warning')} />
      </div>
    {/if}
    <!-- svelte-ignore a11y_no_static_element_interactions -->
    <div class="planner" onkeydown={holdEnter}>
      <div class="plan stack">
        <div class="row bottom">
          <NumberField
            class="narrow"
            label={downtime ? 'Days to go' : 'Days'}
            bind:value={() => days, (days) => change({ days })}
            save={downtime ? (days) => replan({ days }) : undefined}
            min={downtime ? 0 : 1}
            max={MOST_DAYS}
          />
          {#each Object.entries(SPANS) as [name, span] (name)}
            <button type="button" aria-pressed={days === span} onclick={() => change({ days: span })}>
              {name}
            </button>
          {/each}
          <p class="until soft">
            {sentence(`Until the dawn of ${dayInText(campaign, campaign.day + days)}`)}
            {#if firstStop}It will {downtime ? 'next' : 'first'} stop after {counted(
                firstStop.day - campaign.day,
                'day',
              )}.{/if}
          </p>
        </div>
        {#if restoredText(campaign)}<CheckField
            label="Everyone regains all their {restoredText(campaign)}"
            bind:checked={() => plan.refill, (refill) => change({ refill })}
          />{/if}
        <Slot at="sleep" props={{}} />
        {#if rows.length > 0}
          <PlanGrid
            {rows}
            courses={future.courses}
            onchange={(row) => change(withRow(row))}
            save={downtime ? (row) => replan(withRow(row)) : undefined}
          />
        {:else}
          <Empty
            title="Nobody to plan for"
            text="Add characters on the Party tab, and each gets a row here."
          />
        {/if}
      </div>
      <div class="traps"><Traps traps={future.traps} {plan} chancy={future.chancy && days > 0} /></div>
      <div class="charts"><Charts charts={future.charts} /></div>
    </div>
  {/if}
  {#snippet actions()}
    {#if (report || downtime) && isDowntimeFresh(campaign)}
      <button type="button" onclick={() => attempt(takeAllBack)}>Take it all back</button>
    {/if}
    {#if report}
      <button type="button" onclick={() => (reporting = false)}>Plan more</button>
      <button type="button" onclick={() => openPrintPack('downtime')}> Print… </button>
      <button type="button" class="primary" onclick={close} {@attach (done) => done.focus()}>Done</button>
    {:else if downtime}
      <button type="button" onclick={end}>End here</button>
    {:else}
      {#if downtimeReport}<button type="button" onclick={() => (reporting = true)}>Last report</button>{/if}
      {#if Object.keys(draft).length > 0}
        <button type="button" onclick={() => drafts.delete(campaign.id)}>Start afresh</button>
      {/if}
    {/if}
  {/snippet}
</Dialog>

<style>
  .planner {
    display: grid;
    grid-template: 'plan traps' auto 'charts traps' 1fr / minmax(0, 1fr) clamp(16rem, 28vw, 25rem);
    gap: 0.875rem 1.25rem;
  }
  .plan {
    grid-area: plan;
  }
  .traps {
    grid-area: traps;
    padding-inline-start: 1rem;
    border-inline-start: 1px solid var(--line);
  }
  .charts {
    grid-area: charts;
  }
  .until {
    padding: 0.35rem 0.25rem;
  }
  @media (width < 62rem) {
    .planner {
      grid-template: 'plan' 'traps' 'charts' / minmax(0, 1fr);
    }
    .plan {
      overflow-x: auto;
    }
    .traps {
      padding: 0;
      border: 0;
    }
  }
</style>
