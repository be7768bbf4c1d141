<!-- @component What a character works at during a downtime, and for how long each day. -->
<script lang="ts">
  import { FULL_TIME } from '@shared/rules/research/duration'
  import { projectsOf } from '@shared/rules/research/project'
  import type { PlanRow, RowChoices } from '@shared/world/downtime/schema'
  import { session } from '../../session/session.svelte'
  import type { PlanCells } from '../../slots/rule-views'
  import NumberField from '../../ui/NumberField.svelte'
  import SelectField from '../../ui/SelectField.svelte'

  let { row, name, onchange, save }: PlanCells = $props()
  const { characterId, activity = 'rest', projectId, hours = FULL_TIME } = $derived(row)

  /** An activity and its hours only make sense together. */
  const work = (change: RowChoices): PlanRow => ({ characterId, activity, projectId, hours, ...change })

  const activities: [string, string][] = $derived([
    ['rest', 'Rest'],
    ['study', 'Study'],
    ...projectsOf(session.campaign, characterId)
      .filter(({ stage }) => stage === 'studying')
      .map(({ id, goal }): [string, string] => [`project ${id}`, `Research ${goal.name}`]),
  ])

  function chosen(choice: string): RowChoices {
    const project = session.campaign.projects[choice.split(' ')[1] ?? '']
    if (project) return { activity: 'project', projectId: project.id, hours: project.hoursPerDay }
    return { activity: choice === 'study' ? 'study' : 'rest', projectId: undefined }
  }
</script>

<td>
  <SelectField
    label="{name}’s activity"
    unlabelled
    bind:value={
      () => (projectId ? `project ${projectId}` : activity), (choice) => onchange(work(chosen(choice)))
    }
    options={activities}
  />
</td>
<td>
  {#if activity !== 'rest'}
    <NumberField
      class="narrow"
      label="{name}’s hours a day"
      unlabelled
      bind:value={() => hours, (hours) => onchange(work({ hours }))}
      save={save && ((hours) => save(work({ hours })))}
      min={1}
      max={24}
    />
  {/if}
</td>
