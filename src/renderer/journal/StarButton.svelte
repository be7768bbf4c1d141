<!-- @component Stars an entry for the players' recap. -->
<script lang="ts">
  import type { EntryText } from '@shared/engine/entry'
  import { isStarred } from '@shared/rules/recap'
  import { session } from '../session/session.svelte'
  import { canStar, toggleStar } from './starring'

  let { entry }: { entry: EntryText } = $props()
  const starred = $derived(isStarred(session.campaign, entry.seq))
</script>

{#if canStar(entry)}
  <button
    class="quiet icon small"
    aria-pressed={starred}
    aria-label="Star for the recap: {entry.title}"
    title={starred ? 'Take the star off' : 'Star for the recap'}
    onclick={() => toggleStar(entry)}
  ></button>
{/if}

<style>
  button.icon.small {
    margin-block: -0.2rem;
    margin-inline-end: -0.25rem;
    border-color: transparent;
    color: var(--edge);
  }
  button.icon.small[aria-pressed='true'] {
    background: none;
    color: var(--accent);
  }
  /* An outline until it is pressed. It is a shape and no icon, as the log has one on every entry. */
  button::before {
    --star: 50% 2%, 65% 34%, 100% 38%, 74% 62%, 81% 97%, 50% 80%, 19% 97%, 26% 62%, 0 38%, 35% 34%, 50% 2%;
    --hollow:
      50% 23%, 59% 43%, 81% 45%, 65% 60%, 69% 81%, 50% 70%, 31% 81%, 35% 60%, 19% 45%, 41% 43%, 50% 23%;
    content: '';
    border: 7px solid;
    clip-path: polygon(evenodd, var(--star), var(--hollow));
  }
  button[aria-pressed='true']::before {
    clip-path: polygon(var(--star));
  }
</style>
