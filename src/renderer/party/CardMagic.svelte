<!-- @component The card's spells, items and scrolls. Each opens the cast with itself chosen. -->
<script lang="ts">
  import type { CardSource, MagicView } from '@shared/views/card'
  import { openLazyDialog } from '../ui/dialogs'
  import { openBook } from './actions'
  import CardLine from './CardLine.svelte'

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
    <CardLine {name} {detail} {unready} magic onclick={() => cast(from)} />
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
</style>
