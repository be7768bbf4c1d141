<!-- @component The newest things that happened in play. -->
<script lang="ts">
  import { isBareTurn, isPlay } from '@shared/journal/log'
  import { session } from '../session/session.svelte'
  import EntryCard from './EntryCard.svelte'
  import { firstSeq, LatestLog } from './latest-log.svelte'
  import Repeats from './Repeats.svelte'

  const log = new LatestLog()
  const newest = $derived(session.latest.find((entry) => !isBareTurn(entry)))
</script>

<!-- Set-up shows only until the next entry, so that the GM sees that it took effect. A star shows on its own entry. -->
{#if newest && !isPlay(newest) && newest.command.type !== 'star'}
  <div class="setup">
    <p class="small soft">Set-up</p>
    <EntryCard entry={newest} compact />
  </div>
{/if}
<ol class="bare">
  {#each log.items as item (firstSeq(item))}
    <li>
      {#if item.entries.length > 1}
        <Repeats entries={item.entries} summary={item.summary} />
      {:else}
        <EntryCard entry={item.entries[0]} compact />
      {/if}
    </li>
  {:else}
    <li class="soft">What happens at the table shows up here.</li>
  {/each}
</ol>

<style>
  .setup {
    margin: 0.4rem -0.4rem 0;
    padding: 0.25rem 0.4rem 0.4rem;
    border: 1px dashed var(--edge);
    border-radius: var(--radius);
    font-size: 0.875rem;
  }
  li {
    contain: layout style;
    padding: 0.45rem 0;
    border-bottom: 1px solid var(--line);
    font-size: 0.875rem;
  }
  li + li {
    color: var(--ink-soft);
  }
</style>
