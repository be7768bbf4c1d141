<!-- @component The records as an import would leave them. A cell that changes also shows what it was. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x'
  import type { Preview } from '@shared/lists/preview'
  import { counted } from '@shared/words'
  import { inBatches } from '../paint/batches.svelte'
  import IconButton from '../ui/IconButton.svelte'

  interface Props {
    label: string
    preview: Preview
    /** The list is being read again. */
    isStale: boolean
    onleave: (name: string) => void
  }

  let { label, preview, isStale, onleave }: Props = $props()
  const { columns, rows, count } = $derived(preview)

  /** A table lays all of its rows out again for each that is added, so a long one grows on request. */
  const PAGE = 100
  let most = $state(PAGE)
  const drawn = inBatches(() => Math.min(most, rows.length))

  const MOST_SHOWN = 160
  const cut = (text: string) =>
    (text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text).replaceAll('\n', ' · ')
  const isLong = (at: number) => columns[at]?.kind === 'spells' || columns[at]?.id === 'notes'
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
<section aria-label={label} aria-busy={isStale} tabindex="0">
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
            <IconButton icon={X} label="Leave out {name}" title="Leave out" onclick={() => onleave(name)} />
          </td>
          <th scope="row">
            <span dir="auto">{name}</span>
            {#if !isNew}<span class={['chip', { accent: changes }]}>
                {changes ? 'updated' : 'no change'}
              </span>{/if}
          </th>
          {#each cells.slice(1) as { text, was }, at (at)}
            <td
              class={{
                long: isLong(at + 1),
                wide: columns[at + 1]?.id === 'className',
                changed: was !== undefined,
              }}
            >
              {#if was && !isLong(at + 1)}<span class="soft">{cut(was)}&nbsp;→</span>{/if}
              {cut(text)}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
  {#if count > most}
    <p class="row soft">
      And {counted(count - most, 'more row')} to import.
      {#if rows.length > most}
        <button type="button" class="small" onclick={() => (most += PAGE)}>Show more</button>
      {/if}
    </p>
  {/if}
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
  .wide {
    min-width: 7.5rem;
  }
  .ruled .leave {
    width: 0;
    padding: 0.1rem 0;
  }
  p {
    padding: 0.5rem;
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
