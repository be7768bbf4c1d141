<script lang="ts">
  import { recovery } from '@shared/rules/addiction/abstinence'
  import { isCompelled, needsRestraint, stageOf, STAGES } from '@shared/rules/addiction/stages'
  import { resistChance } from '@shared/rules/addiction/resist'
  import type { Character } from '@shared/world/state'
  import { orReason } from '../../notices/notices.svelte'
  import { session } from '../../session/session.svelte'
  import LineChart from '../../ui/LineChart.svelte'
  import Working from '../../ui/Working.svelte'

  let { character }: { character: Character } = $props()
  const { name, ap, apHistory } = $derived(character)
  const { next, zero } = $derived(recovery(character))
  const stage = $derived(stageOf(ap))
  const resisting = $derived(orReason(() => resistChance(session.campaign.rulings, character)))
  const marks = STAGES.flatMap(({ name: label, from }) => (isCompelled(from) ? { y: from, label } : []))
</script>

<div class="stack tight">
  {#if ap > 0}<p class="soft">{stage.effect}</p>{/if}
  <LineChart
    label="{name}’s AP by day, now {ap}"
    series={[{ name, points: [...apHistory, [session.campaign.day + 1, ap]] }]}
    {marks}
    height={120}
  />
  {#if ap > 0}
    <table class="ruled close">
      <tbody>
        <tr>
          <td>Clean days to the next point</td><td class="number"><Working title="Days" worked={next} /></td>
        </tr>
        <tr><td>Clean days to zero</td><td class="number"><Working title="Days" worked={zero} /></td></tr>
        {#if isCompelled(ap)}
          <tr>
            <td>Chance to resist</td><td class="number">
              {#if typeof resisting === 'string'}{resisting}{:else}<Working
                  title="Chance"
                  unit="%"
                  worked={resisting}
                />{/if}
            </td>
          </tr>
        {/if}
      </tbody>
    </table>
    {#if needsRestraint(character)}
      <p class="warning">No day counts until {name} is restrained.</p>
    {:else if character.usedMagicToday}
      <p class="soft">Today has had magic in it, and will not count.</p>
    {/if}
  {/if}
</div>
