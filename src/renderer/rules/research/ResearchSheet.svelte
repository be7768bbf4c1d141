<script lang="ts">
  import { dayCell, dayInText } from '@shared/engine/time'
  import { FULL_TIME } from '@shared/rules/research/duration'
  import { METHODS } from '@shared/rules/research/inquiry'
  import { outlookOf } from '@shared/rules/research/outlook'
  import { hoursNeeded, projectStatus } from '@shared/rules/research/project'
  import { chanceAtRoll, projectInquiry } from '@shared/rules/research/chance'
  import { CHECKLIST } from '@shared/rules/research/checklist'
  import { counted, percent } from '@shared/words'
  import { characterOf } from '@shared/world/find'
  import Masthead from '../../print/sheets/Masthead.svelte'
  import type { SheetProps } from '../../slots/printed'
  import Rows from './Rows.svelte'
  import Ticks from '../../print/sheets/Ticks.svelte'
  import Gauges from '../../print/sheets/Gauges.svelte'
  import WorkingTable from './WorkingTable.svelte'
  import { unitIn, unitLabel } from '../../spells/unit'

  /** Without a project, it is a form to fill in by hand. */
  const { campaign, chosenId }: SheetProps = $props()
  const project = $derived(campaign.projects[chosenId ?? ''])

  const blankForm = $derived([
    ['Name', 'Researcher', 'Level', `${unitLabel(campaign)} cost`, 'Method', 'Days of study'],
    ['Base, by method', 'Levels above 9', 'Text or formula', 'Library', 'Mentor', 'Tutor'],
    ['Spells developed', 'Simple spell', 'Difficult kind', 'Halvings', 'Other', 'Chance'],
  ])

  const rolls = $derived(
    (project?.rolls ?? []).map(({ day, chance, roll, success }) => [
      dayCell(campaign, day),
      `${chance}%`,
      roll ?? 'ruled',
      success ? 'Success' : 'Failure',
    ]),
  )
  const expenses = $derived(
    (project?.expenses ?? []).map(({ day, what, money, ppe }) => [dayCell(campaign, day), what, money, ppe]),
  )
</script>

<Masthead title={project?.goal.name ?? 'Spell research'} note="Research worksheet" />

{#if project}
  {const { goal, approach, hours, hoursPerDay, testCasts, testCastsNeeded } = $derived(project)}
  {const { days, gate } = $derived(
    outlookOf(campaign.rulings, projectInquiry(campaign, project), hoursPerDay),
  )}
  {const chance = $derived(chanceAtRoll(campaign, project))}
  {const needed = $derived(hoursNeeded(campaign, project))}
  <p class="boxed">
    <b>{characterOf(campaign, project.characterId).name}</b> · {METHODS[approach.method].name} · level {goal.level}
    ·
    {goal.cost}
    {unitIn(campaign)} · begun on {dayInText(campaign, project.startedOn)} · {projectStatus(
      campaign,
      project,
    )}
  </p>
  <div class="pair">
    <WorkingTable title="Chance on d100" worked={chance} total={percent(chance.value)} />
    <div>
      <WorkingTable title="Time to the first roll" worked={days} total={counted(days.value, 'day')} />
      {#if gate}<WorkingTable title="The gate" worked={gate} total={percent(gate.value)} />{/if}
    </div>
  </div>
  <h2>Progress <span class="aside">{hours} of {needed} hours; {FULL_TIME} make a study day</span></h2>
  <Gauges
    gauges={[
      { label: 'Study days', value: Math.floor(hours / FULL_TIME), full: Math.ceil(needed / FULL_TIME) },
      { label: 'Test casts', value: testCasts, full: testCastsNeeded },
    ]}
  />
{:else}
  <div class="form">
    {#each blankForm as fields, column (column)}
      <div>
        {#each fields as field (field)}<p class="field aside">{field}</p>{/each}
      </div>
    {/each}
  </div>
  <h2>Progress <span class="aside">{FULL_TIME} hours make a study day</span></h2>
  <Gauges gauges={[{ label: 'Study days' }, { label: 'Test casts', full: 10 }]} />
{/if}

<div class="pair">
  <Rows title="Rolls" columns={['Day', 'Chance', 'd100', 'Result']} rows={rolls} />
  <Rows title="Spent" columns={['Day', 'On what', 'Money', unitLabel(campaign)]} rows={expenses} />
</div>

<h2>The GM’s checklist</h2>
{#each CHECKLIST as { question, hint }, at (at)}
  {const answer = $derived(project?.checklist[at])}
  <div class="question">
    <Ticks total={1} used={answer?.checked ? 1 : 0} />
    <p><b>{question}</b> <span class="aside">{hint}</span></p>
    <p class="answer prose">{answer?.note}</p>
  </div>
{/each}

{#if project?.notes}
  <h2>Notes</h2>
  <p class="prose">{project.notes}</p>
{/if}

<style>
  .form {
    display: grid;
    grid-template-columns: 2fr 1fr 1fr;
    gap: 6mm;
  }
  .field {
    padding-top: 4.5mm;
    border-bottom: 0.3pt solid #888;
  }
  h2 .aside {
    margin-left: 2mm;
    font-family: var(--sans);
    font-weight: 400;
  }
  .question {
    display: grid;
    grid-template-columns: 5.5mm minmax(0, 1fr);
    padding-top: 1.2mm;
    border-bottom: 0.3pt solid #888;
    break-inside: avoid;
  }
  .answer {
    grid-column: 2;
    min-height: 5mm;
  }
</style>
