<script lang="ts">
  import { similarLevel } from '@shared/rules/research/inquiry'
  import type { Project } from '@shared/rules/research/schema'
  import { characterOf } from '@shared/world/find'
  import { untrack } from 'svelte'
  import { plain, session } from '../../session/session.svelte'
  import Fields from '../../slots/Fields.svelte'
  import CommandDialog from '../../ui/CommandDialog.svelte'
  import { edits } from '../../ui/edits'
  import NumberField from '../../ui/NumberField.svelte'
  import ApproachFields from './ApproachFields.svelte'
  import { goalFields } from './goal-fields'

  let { project }: { project: Project } = $props()

  const before = untrack(() => plain(project))
  let { goal, approach, hoursPerDay, hours } = $state(plain(before))

  const { campaign } = $derived(session)
  const similarInBook = $derived(similarLevel(campaign, characterOf(campaign, before.characterId), goal.kind))

  // Only what was changed is sent, so that amending an earlier entry does not leave stale hours here.
  const changes = $derived({
    ...edits(before, {
      ...before,
      goal: { ...goal, name: goal.name.trim() || before.goal.name },
      hoursPerDay,
      hours,
    }),
    approach: { ...edits(before.approach, approach), similarFromBook: approach.similarFromBook },
  })
</script>

<CommandDialog
  title="Edit {before.goal.name}"
  size="large"
  submit="Save"
  command={{ type: 'editProject', projectId: before.id, ...changes }}
>
  <div class="fields">
    <Fields
      fields={goalFields(campaign, before.goal.name, true)}
      values={goal}
      onchange={(change) => Object.assign(goal, change)}
    />
  </div>
  <div class="fields">
    <NumberField label="Hours studied" bind:value={hours} />
    <ApproachFields bind:approach bind:hoursPerDay {similarInBook} />
  </div>
</CommandDialog>
