<!-- @component A pack that is about to come in, in sentences. -->
<script lang="ts">
  import { rangeText, resultText } from '@shared/tables/rows'
  import type { previewPack } from '@shared/pack-file/preview'
  import { counted } from '@shared/words'
  import ResultText from '../../tables/ResultText.svelte'
  import { inBatches } from '../../paint/batches.svelte'

  let { command, sentences, warnings }: ReturnType<typeof previewPack> = $props()
  const { pack, tables = [], replacing } = $derived(command)
  const drawn = inBatches(() => tables.length)

  const MOST_ROWS = 12
</script>

<section class="stack" aria-label="Preview">
  <div>
    <h3>{pack.name}</h3>
    <p class="soft prose">{pack.about}</p>
  </div>
  {#if replacing}
    <p class="warning">
      This replaces the pack of that name, and its tables. Tracks that keep their names keep their numbers.
    </p>
  {/if}
  {#each warnings as text, at (at)}<p class="warning">{text}</p>{/each}
  <ul class="stack tight">
    {#each sentences as text, at (at)}<li>
        {text}
      </li>{/each}
  </ul>
  {#each tables.slice(0, drawn()) as { name, formula, rows }, at (at)}
    <table class="ruled small">
      <thead><tr><th class="number">{formula}</th><th>{name}</th></tr></thead>
      <tbody>
        {#each rows.slice(0, MOST_ROWS) as row (row.id)}
          <tr>
            <td class="number">{rangeText(row)}</td><td><ResultText text={resultText(row.cells)} /></td>
          </tr>
        {/each}
        {#if rows.length > MOST_ROWS}<tr>
            <td></td><td class="soft">and {counted(rows.length - MOST_ROWS, 'more row')}</td>
          </tr>{/if}
      </tbody>
    </table>
  {/each}
</section>

<style>
  ul {
    padding-inline-start: 1.1rem;
  }
  .number {
    width: 4rem;
    text-transform: none;
  }
</style>
