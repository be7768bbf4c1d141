<!-- @component A spell's effect and its text. -->
<script lang="ts">
  import { effectSummary } from '@shared/base/effects/effect'
  import type { SpellDetails } from '@shared/world/state'

  interface Props {
    spell: SpellDetails
    /** In a list of spells, the text is cut to one line. */
    brief?: boolean
  }
  let { spell, brief = false }: Props = $props()

  /** A book's whole page of text would push the dialog's fields out of sight. */
  const MOST_UNSCROLLED = 200
  const summary = $derived(effectSummary(spell))
</script>

{#if brief && (summary || spell.notes)}
  <span class="brief small clipped">{summary} <span class="soft">{spell.notes}</span></span>
{:else if summary || spell.notes}
  <div class="whole">
    <p><b>{spell.name}</b> {summary}</p>
    {#if spell.notes.length > MOST_UNSCROLLED}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
      <p class="prose soft long" tabindex="0">{spell.notes}</p>
    {:else if spell.notes}<p class="prose soft">{spell.notes}</p>{/if}
  </div>
{/if}

<style>
  .brief {
    display: block;
    contain: inline-size;
  }
  .whole {
    padding-inline-start: 0.6rem;
    border-inline-start: 2px solid var(--accent);
    font-size: 0.875rem;
  }
  .long {
    max-height: 3lh;
    overflow: auto;
  }
  b {
    margin-inline-end: 0.25rem;
  }
</style>
