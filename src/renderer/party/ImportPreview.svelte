<!-- @component The characters as an import would leave them. A cell that changes also shows what it was. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { previewImport } from '@shared/views/party-list/preview'
  import { inBatches } from '../ui/batches.svelte'

  interface Props extends Pick<ReturnType<typeof previewImport>, 'columns' | 'rows'> {
    /** The list is being read again. */
    isStale: boolean
    onleave: (name: string) => void
  }

  let { columns, rows, isStale, onleave }: Props = $props()

  const drawn = inBatches(() => rows.length)

  const MOST_SHOWN = 160
  const cut = (text: string) =>
    (text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text).replaceAll('\n', ' · ')
  const isLong = (at: number) => columns[at]?.kind === 'spells' || columns[at]?.id === 'notes'
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section aria-label="Characters to import" aria-busy={isStale} tabindex="0">
  <table class="ruled">
    <thead>
      <tr>
        <td></td>
        {#each columns as { id, heading } (id)}<th scope="col">{heading}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(0, drawn()) as { id, isNew, cells } (id)}
        {const changes = $derived(cells.some(({ was }) => was !== undefined))}
        {const name = $derived(cells[0]?.text ?? '')}
        <tr>
          <td class="leave">
            <button
              type="button"
              class="small quiet icon"
              aria-label="Leave out {name}"
              title="Leave out"
              onclick={() => onleave(name)}
            >
              <X size={14} />
            </button>
          </td>
          <th scope="row">
            <span dir="auto">{name}</span>
            {#if !isNew}<span class={['chip', { accent: changes }]}>
                {changes ? 'updated' : 'no change'}
              </span>{/if}
          </th>
          {#each cells.slice(1) as { text, was }, at (at)}
            <td class={{ long: isLong(at + 1), changed: was !== undefined }}>
              {#if was && !isLong(at + 1)}<span class="soft">{cut(was)}&nbsp;→</span>{/if}
              {cut(text)}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    flex: 1;
    min-height: 8rem;
    overflow: auto;
  }
  section[aria-busy='true'] {
    opacity: 0.5;
  }
  thead :is(th, td) {
    z-index: 1;
    position: sticky;
    top: 0;
    background: var(--card);
  }
  .ruled thead th {
    vertical-align: bottom;
  }
  tbody th,
  td:not(.long) {
    overflow-wrap: normal;
  }
  tbody th,
  tbody th + td {
    min-width: 7.5rem;
  }
  .ruled .leave {
    width: 0;
    padding: 0.1rem 0;
  }
  .chip {
    font-weight: normal;
    white-space: nowrap;
  }
  .long {
    min-width: 13rem;
    font-size: var(--small);
  }
  .changed {
    background: var(--accent-wash);
  }
</style>
