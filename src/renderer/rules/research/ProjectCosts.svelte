<!-- @component A project's test casts and what has been spent on it. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { dayCell } from '@shared/engine/time'
  import { spentOn } from '@shared/rules/research/project'
  import type { Project } from '@shared/rules/research/schema'
  import { openDialog } from '../../ui/dialogs'
  import { act, session } from '../../session/session.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import ExpenseDialog from './ExpenseDialog.svelte'
  import { unitIn, unitLabel } from '../../spells/unit'

  let { project }: { project: Project } = $props()
  const projectId = $derived(project.id)
  const spent = $derived(spentOn(project))
</script>

<section class="stack tight" aria-label="Test casts">
  <h4>Test casts: {project.testCasts} of {project.testCastsNeeded} have worked</h4>
  <p class="small soft">
    About two for a simple spell within the caster’s {unitIn(session.campaign)}, several for a complex or high
    one, fewer after extra study. Each takes its toll, like any cast.
  </p>
  <div class="row bottom">
    <button onclick={() => act({ type: 'testCast', projectId, works: true })}>One works</button>
    <button onclick={() => act({ type: 'testCast', projectId, works: false })}>One fails</button>
    <NumberField
      class="narrow"
      label="Needed"
      value={project.testCastsNeeded}
      max={100}
      save={(testCastsNeeded) => ({ type: 'annotateProject', projectId, testCastsNeeded })}
    />
  </div>
</section>

<section class="stack tight" aria-label="Costs">
  <div class="row">
    <h4 class="grow">Costs</h4>
    <button class="small" onclick={() => openDialog(ExpenseDialog, { projectId })}>Add a cost…</button>
  </div>
  {#if project.expenses.length > 0}
    <table class="ruled close middle">
      <thead>
        <tr>
          <th>Day</th><th>For</th><th class="number">Money</th><th class="number">
            {unitLabel(session.campaign)}
          </th><td></td>
        </tr>
      </thead>
      <tbody>
        {#each project.expenses as { id, day, what, money, ppe } (id)}
          <tr>
            <td>{dayCell(session.campaign, day)}</td>
            <td class="what">{what}</td>
            <td class="number">{money.toLocaleString('en')}</td>
            <td class="number">{ppe.toLocaleString('en')}</td>
            <td>
              <IconButton
                icon={X}
                size={14}
                label="Strike out {what || 'this cost'}"
                onclick={() => act({ type: 'removeExpense', projectId, expenseId: id })}
              />
            </td>
          </tr>
        {/each}
        <tr>
          <th scope="row" colspan="2">In all</th>
          <td class="number"><b>{spent.money.toLocaleString('en')}</b></td>
          <td class="number"><b>{spent.ppe.toLocaleString('en')}</b></td>
          <td></td>
        </tr>
      </tbody>
    </table>
  {:else}
    <p class="small soft">No money or {unitIn(session.campaign)} has been spent yet.</p>
  {/if}
</section>

<style>
  .what {
    overflow-wrap: anywhere;
  }
</style>
