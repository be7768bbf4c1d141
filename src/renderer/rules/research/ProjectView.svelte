<script lang="ts">
  import { dayInText, dayText } from '@shared/engine/time'
  import { sourceOf } from '@shared/rules/research/goal'
  import { METHODS } from '@shared/rules/research/inquiry'
  import {
    hoursNeeded,
    isLocked,
    isRollDue,
    isUnderWay,
    projectStatus,
    rollDay,
  } from '@shared/rules/research/project'
  import { chanceAtRoll, projectChance } from '@shared/rules/research/chance'
  import { CHECKLIST } from '@shared/rules/research/checklist'
  import type { Project } from '@shared/rules/research/schema'
  import { characterOf } from '@shared/world/find'
  import { openPrintPack } from '../../print/open'
  import { openDialog, openLazyDialog } from '../../ui/dialogs'
  import { act, session } from '../../session/session.svelte'
  import CheckField from '../../ui/CheckField.svelte'
  import TextField from '../../ui/TextField.svelte'
  import Figure from './Figure.svelte'
  import Overrule from './Overrule.svelte'
  import ProjectCosts from './ProjectCosts.svelte'
  import ProjectDialog from './ProjectDialog.svelte'
  import { unitIn } from '../../spells/unit'

  let { project }: { project: Project } = $props()

  const { campaign } = $derived(session)
  const { id: projectId, characterId, goal, stage, paused } = $derived(project)
  const student = $derived(characterOf(campaign, characterId))
  const source = $derived(sourceOf(campaign, project))
  const original = $derived(source?.id === project.spellId ? undefined : source)
  const underWay = $derived(isUnderWay(project))
  const due = $derived(isRollDue(campaign, project))
  const locked = $derived(isLocked(student, project))
  const needed = $derived(hoursNeeded(campaign, project))
  const day = $derived(rollDay(campaign, project))

  const roll = (succeeds?: boolean) => act({ type: 'researchRoll', projectId, succeeds })
  const answer = (index: number, given: { checked: boolean }) =>
    act({ type: 'annotateProject', projectId, answer: { index, ...given } })
</script>

<article class="stack" aria-label={goal.name}>
  <div class="card stack">
    <div>
      <div class="row">
        <h3 class="grow">{goal.name}</h3>
        <span class={['chip', locked ? 'warning' : 'accent']}>{projectStatus(campaign, project)}</span>
      </div>
      <p class="soft">
        {student.name} · {METHODS[project.approach.method].name}{original ? `, from ${original.name}` : ''} · level
        {goal.level} · {goal.cost}
        {unitIn(session.campaign)}
        {#if goal.discipline}· {goal.discipline}{/if} · begun on {dayInText(campaign, project.startedOn)}
      </p>
    </div>
    {#if underWay}
      <div class="row bottom">
        <dl class="row">
          {#if stage === 'studying'}<Figure
              title="Chance now"
              worked={projectChance(campaign, project)}
              unit="%"
            />{/if}
          <Figure title="At the roll" worked={chanceAtRoll(campaign, project)} unit="%" />
        </dl>
        <label class="grow hours">
          {project.hours} of {needed} hours, at {project.hoursPerDay} a day{day !== null && !due
            ? `; the roll is on ${dayInText(campaign, day)}`
            : ''}
          <progress value={project.hours} max={needed}></progress>
        </label>
      </div>
    {/if}
    {#if project.rolls.length > 0}
      <ol class="bare small soft" aria-label="Rolls">
        {#each project.rolls as { day, roll, chance, success }, index (index)}
          <li>
            {dayText(campaign, day)}: {roll ?? 'the GM’s ruling'} against {chance}%, {success
              ? 'success'
              : 'failure'}
          </li>
        {/each}
      </ol>
    {/if}
    <div class="row">
      {#if underWay}
        <button class={{ primary: due }} onclick={() => roll()}>{due ? 'Roll' : 'Roll early'}</button>
        {#if stage === 'studying'}
          <button onclick={() => act({ type: 'pauseProject', projectId, paused: !paused })}>
            {paused ? 'Resume' : 'Pause'}
          </button>
        {/if}
      {:else if stage === 'failed'}
        <button class={{ primary: !locked }} onclick={() => act({ type: 'retryProject', projectId })}>
          {locked ? 'Try again despite the lock' : 'Try again'}
        </button>
        {#if locked}<button onclick={() => openLazyDialog(import('./AdvanceDialog.svelte'), { characterId })}>
            XP and level…
          </button>{/if}
      {/if}
      {#if stage !== 'learned'}<button onclick={() => openDialog(ProjectDialog, { project })}>
          Edit…
        </button>{/if}
      {#if underWay}<Overrule onrule={roll} />{/if}
      <span class="grow"></span>
      <button class="quiet" onclick={() => openPrintPack('research', projectId)}> Print… </button>
      <button class="quiet danger" onclick={() => act({ type: 'removeProject', projectId })}>
        {underWay ? 'Abandon' : 'Delete'}
      </button>
    </div>
  </div>

  <div class="tiles apart" style:--least="16.5rem">
    <section class="stack tight" aria-label="The GM’s checklist">
      <h4>The GM’s checklist</h4>
      {#each CHECKLIST as { question, hint }, index (question)}
        {const { checked, note } = $derived(project.checklist[index] ?? { checked: false, note: '' })}
        <div>
          <CheckField
            label={question}
            bind:checked={() => checked, (checked) => answer(index, { checked })}
          />
          <div class="answer stack tight">
            <p class="small soft">{hint}</p>
            <TextField
              label="Note: {question}"
              unlabelled
              placeholder="Note"
              value={note}
              save={(note) => ({ type: 'annotateProject', projectId, answer: { index, note } })}
            />
          </div>
        </div>
      {/each}
    </section>
    <div class="stack">
      <ProjectCosts {project} />
      <TextField
        label="Notes"
        multiline
        value={project.notes}
        save={(notes) => ({ type: 'annotateProject', projectId, notes })}
      />
    </div>
  </div>
</article>

<style>
  .hours {
    min-width: 12rem;
  }
  .answer {
    margin-inline-start: 1.45rem;
  }
</style>
