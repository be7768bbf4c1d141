<!-- @component What the character does on each day of a routine, in order. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import X from '@lucide/svelte/icons/x'
  import { numberFor, type Activity, type StepDraft } from '@shared/trials/activities'
  import { MOST_TRIED } from '@shared/trials/routine'
  import IconButton from '../ui/IconButton.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import { optionsOf } from '../ui/options'
  import SelectField from '../ui/SelectField.svelte'
  import { draft, newStep } from './draft.svelte'

  let { activities, activityOf }: { activities: Activity[]; activityOf(step: StepDraft): Activity } = $props()
</script>

{#each draft.steps as step, index (step)}
  {const activity = $derived(activityOf(step))}
  <div class="step card" role="group" aria-label="Step {index + 1}">
    <SelectField
      class="what"
      label="Does"
      unlabelled
      options={optionsOf(activities)}
      bind:value={() => activity.id, (id) => (step.activityId = id)}
    />
    <IconButton
      icon={X}
      size={16}
      class="quiet"
      label="Remove step {index + 1}"
      onclick={() => draft.steps.splice(index, 1)}
    />
    <div class="numbers">
      <NumberField label="Times a day" min={1} max={MOST_TRIED.times} bind:value={step.times} />
      {#each activity.asks as asked (asked.key)}
        <NumberField
          label={asked.label}
          min={asked.min}
          max={asked.max}
          optional={asked.standard === null}
          bind:value={() => numberFor(asked, step), (value) => (step.numbers[asked.key] = value)}
        />
      {/each}
    </div>
  </div>
{/each}
{#if draft.steps.length < MOST_TRIED.steps}
  <div>
    <button type="button" class="small" onclick={() => draft.steps.push(newStep(1))}>
      <Plus size={15} />Add a step
    </button>
  </div>
{/if}

<style>
  .step {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0.35rem;
    padding: 0.5rem;
    background: var(--page);
  }
  .numbers {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.5rem;
  }
</style>
