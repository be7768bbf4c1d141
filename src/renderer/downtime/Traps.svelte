<!-- @component What a plan will bring: at once what needs no dice, and then the chances of what does. -->
<script lang="ts">
  import type { Chances } from '@shared/trials/downtime'
  import { marginText } from '@shared/trials/trial'
  import type { Trap } from '@shared/world/downtime/rule'
  import type { Plan } from '@shared/world/downtime/schema'
  import { LiveJob } from '../jobs/live-job.svelte'
  import { plain, session } from '../session/session.svelte'
  import { tryDowntime } from './jobs'
  import TrapList from './TrapList.svelte'

  /** `chancy` says that dice have a part in the plan. */
  let { traps, plan, chancy }: { traps: Trap[]; plan: Plan; chancy: boolean } = $props()

  /** The worst come first. More would push the forecast out of sight. */
  const MOST_SHOWN = 3

  const trial = new LiveJob(tryDowntime, () =>
    chancy ? { campaign: session.campaign, plan: plain(plan) } : null,
  )
  const answer = $derived(trial.failure || trial.current)
  /** What was owed may turn out to need no dice. */
  const hasDice = $derived(
    chancy && !(typeof answer === 'object' && answer.certain && answer.findings.length === 0),
  )
</script>

{#snippet groups(findings: Chances[])}
  {#each findings as { id, name, lines } (id)}
    <div class="stack tight" role="group" aria-label={name}>
      <h4>{name}</h4>
      <TrapList traps={lines} />
    </div>
  {/each}
{/snippet}

<div class="stack">
  {#if hasDice}
    <section
      class="stack tight"
      aria-label="Chances"
      aria-busy={typeof answer === 'object' ? !answer.finished : !answer}
    >
      <h3>Chances</h3>
      {#if typeof answer === 'object'}
        {const [worst, others] = $derived([
          answer.findings.slice(0, MOST_SHOWN),
          answer.findings.slice(MOST_SHOWN),
        ])}
        {@render groups(worst)}
        {#if worst.length === 0}<p class="soft">The dice add no stage to those in the forecast.</p>{/if}
        {#if others.length > 0}
          <details>
            <summary>{others.length} more</summary>
            {@render groups(others)}
          </details>
        {/if}
        <p class="small soft">
          Each roll is made as it falls due, and the plan goes on. {marginText(answer)}
        </p>
      {:else}
        <p class={answer ? 'warning' : 'soft'}>{answer ?? 'Rolling…'}</p>
      {/if}
    </section>
  {/if}
  <section class="stack tight" aria-label="Forecast">
    <h3>Forecast</h3>
    <TrapList {traps} />
    {#if hasDice}
      <p class="small soft">
        This list and the charts count no work that waits for a roll, and take other dice as middling.
      </p>
    {/if}
  </section>
</div>
