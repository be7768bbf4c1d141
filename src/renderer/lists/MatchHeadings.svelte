<!-- @component How each heading of a list is read, for the GM to change. -->
<script lang="ts">
  import type { Matching, Placing } from '@shared/lists/meanings'
  import SelectField from '../ui/SelectField.svelte'

  interface Props extends Matching {
    onplace: (placing: Placing) => void
  }

  let { placings, places, takesPools, onplace }: Props = $props()

  const sorted = $derived(places.toSorted((one, other) => one.localeCompare(other)))

  function optionsFor([heading, readAs]: Placing): [string, string][] {
    const pool = heading.startsWith('Pool: ') ? heading : `Pool: ${heading}`
    const stat = heading.startsWith('Stat: ') ? heading : `Stat: ${heading}`
    const named = new Set([...sorted, readAs])
    return [
      ['', 'Kept in the notes'],
      ...(takesPools
        ? [[pool, 'A pool of its own'] as [string, string], [stat, 'A stat of its own'] as [string, string]]
        : []),
      ...[...named].flatMap((place): [string, string][] =>
        place && place !== pool && place !== stat ? [[place, place]] : [],
      ),
    ]
  }
</script>

<fieldset aria-label="What each heading holds">
  {#each placings as placing (placing[0])}
    {const [heading, readAs] = $derived(placing)}
    <SelectField
      label={heading}
      class={readAs ? undefined : 'unplaced'}
      value={readAs}
      options={optionsFor(placing)}
      oncommit={(place) => onplace([heading, place])}
    />
  {/each}
</fieldset>

<style>
  fieldset {
    display: grid;
    flex: 0 1 auto;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 0.3rem 0.6rem;
    align-items: end;
    min-height: 4rem;
    max-height: 11.5rem;
    padding: 0.2rem;
    overflow: auto;
  }
  fieldset :global(.unplaced select) {
    border-style: dashed;
    font-style: italic;
  }
</style>
