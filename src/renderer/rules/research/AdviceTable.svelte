<script lang="ts">
  import type { Advice } from '@shared/rules/research/advice'
  import { figure, percent } from '@shared/words'

  let { advice }: { advice: Advice[] } = $props()
  const timed = $derived(advice.some(({ daysSaved }) => daysSaved !== 0))
</script>

{#if advice.length > 0}
  <table class="ruled close" aria-label="What would help">
    <thead>
      <tr>
        <th>What would help</th>
        <th class="number">Adds</th>
        <th class="number">Chance</th>
        {#if timed}<th class="number">Days saved</th>{/if}
      </tr>
    </thead>
    <tbody>
      {#each advice as { help, gain, chance, daysSaved }, at (at)}
        <tr>
          <td>{help}</td>
          <td class="number"><b>{gain > 0 ? `+${percent(gain)}` : '–'}</b></td>
          <td class="number">{percent(chance)}</td>
          {#if timed}<td class="number">{daysSaved ? figure(daysSaved) : '–'}</td>{/if}
        </tr>
      {/each}
    </tbody>
  </table>
{:else}
  <p class="soft">No single further help would improve this.</p>
{/if}
