<!-- @component Why a plan has stopped, with the rolls that wait, so that the GM need not leave the planner. -->
<script lang="ts">
  import { GAME } from '@shared/game'
  import { dueList } from '@shared/views/due'
  import type { Downtime } from '@shared/world/downtime/schema'
  import { act, session } from '../session/session.svelte'
  import Lines from '../ui/Lines.svelte'

  let { downtime }: { downtime: Downtime } = $props()

  const ROLLS = GAME.ruleSets.flatMap((ruleSet): string[] => ruleSet.downtime?.brings ?? [])

  const rolls = $derived(
    dueList(GAME, session.campaign).flatMap(({ key, title, actions }) => {
      const choices = actions.flatMap((one) =>
        'command' in one && ROLLS.includes(one.command.type) ? one : [],
      )
      return choices.length > 0 ? { key, title, choices } : []
    }),
  )
  const last = $derived(session.latest.find(({ command }) => command.type !== 'replanDowntime'))
  const rolled = $derived(last && ROLLS.includes(last.command.type) ? last : undefined)
</script>

<section class="washed stack tight" aria-label="Stopped" aria-live="polite">
  <p>
    <b>The plan has stopped.</b>
    {#if last?.kind === 'time'}{downtime.stoppedFor.map((reason) => `${reason}.`).join(' ')}{/if}
  </p>
  {#each rolls as { key, title, choices } (key)}
    <div class="row">
      {#each choices as { label, command }, at (at)}
        <button type="button" class="small" onclick={() => act(command)}>{label}</button>
      {/each}
      {title}
    </div>
  {/each}
  {#if rolled}<div><b>{rolled.title}</b><Lines lines={rolled.lines} /></div>{/if}
</section>
