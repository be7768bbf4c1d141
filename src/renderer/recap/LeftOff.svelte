<!-- @component What the GM needs back in mind on reopening. It waits for nothing, and goes at the first action. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import { GAME } from '@shared/game'
  import { leftOff } from '@shared/views/left-off'
  import { session } from '../session/session.svelte'
  import IconButton from '../ui/IconButton.svelte'

  let { ondismiss }: { ondismiss: () => void } = $props()

  let whole = $state(false)
  const { due, running, close } = $derived(leftOff(GAME, session.campaign))
  // Due is listed in full just above.
  const lists = $derived(
    [
      { heading: 'Due next', lines: due.slice(0, 1), most: 1 },
      { heading: 'Running', lines: running, most: 3 },
      { heading: 'Close to a threshold', lines: close, most: 3 },
    ].filter(({ lines }) => lines.length > 0),
  )
  const more = $derived(lists.reduce((sum, { lines, most }) => sum + Math.max(0, lines.length - most), 0))
</script>

{#if lists.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <section aria-labelledby="left-off-heading" tabindex="0">
    <div class="row">
      <h2 id="left-off-heading" class="grow">Where we left off</h2>
      <IconButton icon={X} label="Put away where we left off" title="Put away" onclick={ondismiss} />
    </div>
    {#each lists as { heading, lines, most } (heading)}
      <h3 class="eyebrow">{heading}</h3>
      <ul class="bare" aria-label={heading}>
        {#each whole ? lines : lines.slice(0, most) as line, at (at)}<li>{line}</li>{/each}
      </ul>
    {/each}
    {#if more > 0}
      <button class="small" aria-expanded={whole} onclick={() => (whole = !whole)}>
        {whole ? 'Fewer' : `${more} more`}
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    flex: 0 1 auto;
    min-height: 6rem;
    border-top: 1px solid var(--line);
    background: var(--accent-wash);
    font-size: 0.875rem;
  }
  h2 {
    font-size: 1.0625rem;
  }
  h3,
  section > button {
    margin-top: 0.4rem;
  }
  li {
    padding-inline-start: 0.75rem;
    text-indent: -0.75rem;
  }
</style>
