<!-- @component The card's spells, items and scrolls. Each opens the cast with itself chosen. -->
<script lang="ts">
  import type { CardSource, MagicView } from '@shared/views/card'
  import { openLazyDialog } from '../ui/dialogs'
  import { openBook } from './actions'

  let { magic, casterId, name }: { magic: MagicView; casterId: string; name: string } = $props()

  const cast = (from?: CardSource['from']) =>
    openLazyDialog(import('../cast/CastDialog.svelte'), { characterId: casterId, from })
</script>

<div role="group" aria-label="Magic">
  <div class="row tight">
    <button class="small cast" aria-label="{magic.verb}: {name}" onclick={() => cast()}>
      {magic.verb}{magic.total ? ` any of ${magic.total}` : ''}…
    </button>
    <button class="small quiet soft" onclick={() => openBook(casterId)}>Spells and items…</button>
  </div>
  {#each magic.sources as { name, detail, unready, from }, at (at)}
    <button
      class={['quiet source', { unready }]}
      title={unready ? `${name}: not ready` : name}
      onclick={() => cast(from)}
    >
      <span class="clipped">{name}</span>
      <span class="cost">{detail}</span>
    </button>
  {/each}
</div>

<style>
  [role='group'] {
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }
  .row {
    justify-content: space-between;
    margin-bottom: 0.15rem;
  }
  .row > button {
    padding-inline: 0.4rem;
  }
  .cast {
    border-color: var(--magic);
    color: var(--magic);
  }
  .source {
    display: flex;
    width: 100%;
    min-height: 1.5rem;
    padding: 0 0.4rem;
    outline-offset: -2px;
  }
  /* A line of dots leads from the name to the cost. */
  .source::before {
    content: '';
    flex: 1 0 0.25rem;
    order: 1;
    height: 0.6rem;
    border-bottom: 1px dotted var(--edge);
  }
  .cost {
    flex: none;
    order: 2;
    color: var(--magic);
    font-size: var(--small);
  }
  .unready,
  .unready .cost {
    color: var(--ink-soft);
    font-style: italic;
    font-weight: 450;
  }
</style>
