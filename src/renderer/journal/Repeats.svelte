<!-- @component Entries in a row that did the same thing, as one summary that opens to each of them. -->
<script lang="ts">
  import { isStarred } from '@shared/rules/recap'
  import type { LogItem } from '@shared/journal/log'
  import { session } from '../session/session.svelte'
  import EntryActions from './EntryActions.svelte'
  import EntryCard from './EntryCard.svelte'
  import Fold from './Fold.svelte'
  import SomeLines from './SomeLines.svelte'
  import StarButton from './StarButton.svelte'

  let { entries, summary }: LogItem = $props()
</script>

<article>
  <div class="head row single top tight">
    <p class="prose grow"><b>{entries[0].title}</b> <span class="chip">{entries.length} times</span></p>
    <StarButton entry={entries.find(({ seq }) => isStarred(session.campaign, seq)) ?? entries[0]} />
  </div>
  <SomeLines lines={summary} />
  <EntryActions entry={entries[0]} />
  <Fold label="Each of the {entries.length}">
    {#each entries as entry (entry.seq)}<div><EntryCard {entry} compact /></div>{/each}
  </Fold>
</article>

<style>
  div:not(.head) {
    padding-block: 0.25rem;
  }
  .head {
    padding-inline-end: 1.875rem;
  }
</style>
