<!-- @component One entry of the log: consequences first, with its working and dice folded away. -->
<script lang="ts">
  import type { EntryText } from '@shared/engine/entry'
  import { rollText } from '@shared/engine/faces'
  import { logLines } from '@shared/journal/log'
  import { counted, mentions } from '@shared/words'
  import { entryLink, linkedSeq } from '@shared/world/adjust'
  import { goTo } from '../preferences/navigation.svelte'
  import Lines from '../ui/Lines.svelte'
  import EntryActions from './EntryActions.svelte'
  import EntryMenu from './EntryMenu.svelte'
  import Fold from './Fold.svelte'
  import SomeLines from './SomeLines.svelte'
  import StarButton from './StarButton.svelte'

  interface Props {
    entry: EntryText
    compact?: boolean
    /** Words being searched for. The fold opens if that is where they are. */
    sought?: string
  }
  let { entry: given, compact = false, sought = '' }: Props = $props()
  // A list that is made anew still holds the same entries, which need not be drawn again.
  const entry = $derived(given)

  const MOST_ROLLS = 60
  const { leading, routine } = $derived(logLines(entry))
  const { rolls } = $derived(entry)
  const Listed = $derived(compact ? SomeLines : Lines)
  const corrected = $derived(linkedSeq(entry.about))
  const foundInFold = $derived(
    sought !== '' && !mentions([entry.title, ...leading.map(({ text }) => text)].join('\n'), sought),
  )
  const working = $derived(entry.voided ? [] : routine)
</script>

<article class={[entry.kind, { voided: entry.voided }]}>
  <div class="head row single top tight">
    <p class="title prose grow">
      {entry.title}
      {#if entry.amended && !entry.voided}<span class="chip accent">amended</span>{/if}
    </p>
    <StarButton {entry} />
    <EntryMenu {entry} />
  </div>
  {#if entry.voided}<p class="warning">{entry.voided}</p>{:else}<Listed lines={leading} />{/if}
  <EntryActions {entry} />
  {#if corrected !== null}
    <button class="small" onclick={() => goTo('journal', entryLink(corrected))}>Show that entry</button>
  {/if}
  {#if working.length + rolls.length > 0}
    <Fold
      label={rolls.length === 0 ? 'Working' : working.length === 0 ? 'Dice' : 'Working and dice'}
      open={foundInFold}
    >
      <Listed lines={working} />
      {#each rolls.slice(0, MOST_ROLLS) as roll, index (index)}
        <p>
          <span class="die">{rollText(roll)}</span>
          {roll.label}{roll.typed ? ', from real dice' : ''}
        </p>
      {/each}
      {#if rolls.length > MOST_ROLLS}<p>and {counted(rolls.length - MOST_ROLLS, 'more roll')}</p>{/if}
    </Fold>
  {/if}
</article>

<style>
  article {
    min-width: 0;
  }
  .head > :global(button) {
    margin-block: -0.2rem;
    color: var(--ink-soft);
  }
  .title {
    font-weight: 620;
  }
  .note .title {
    font-style: italic;
    font-weight: 400;
  }
  .gameNight .title {
    color: var(--accent);
    font: 560 1.125rem var(--serif);
  }
  .voided .title {
    color: var(--ink-soft);
    text-decoration: line-through;
  }
  .die {
    padding: 0 0.3rem;
    border: 1px solid var(--line);
    border-radius: 4px;
    font-weight: 600;
  }
</style>
