<!-- @component Picks a spell, item or scroll, or none for a bare level. A long list is grouped by level, and searched by typing. -->
<script lang="ts">
  import { folded, mentions, sameWord } from '@shared/words'
  import TextField from '../ui/TextField.svelte'
  import type { Offer } from './sources'

  interface Props {
    sources: Offer[]
    long: boolean
    source: Offer | undefined
    onchoose: (source: Offer | undefined) => void
  }
  let { sources, long, source, onchoose }: Props = $props()

  let query = $state('')
  const found = $derived(sources.filter(({ name }) => mentions(name, query)))

  function search(typed: string) {
    query = typed
    const best =
      found.find(({ name }) => sameWord(name, typed)) ??
      found.find(({ name }) => folded(name).startsWith(folded(typed.trim()))) ??
      found[0]
    if (best && best !== source && typed.trim()) onchoose(best)
  }

  function choose(offer: Offer | undefined) {
    if (!offer) query = ''
    onchoose(offer)
  }
</script>

{#snippet choices(offers: (Offer | undefined)[])}
  <div class="choices">
    {#each offers as offer (offer)}
      <label class="tick lit">
        <input type="radio" name="source" checked={offer === source} onchange={() => choose(offer)} />
        <span>
          <b>{offer?.name ?? 'A bare level'}</b>
          <span class="small soft">{offer?.hint ?? 'any other spell'}</span>
        </span>
      </label>
    {/each}
  </div>
{/snippet}

{#if long}
  <TextField
    label="Find a spell"
    unlabelled
    placeholder="Type to find a spell"
    error={found.length === 0 ? 'No spell, item or scroll matches.' : ''}
    bind:value={() => query, search}
  />
{/if}
<div class={['sources', { long }]} role="radiogroup" aria-label="Spell, item or scroll">
  {#if long}
    {#each new Set(found.map(({ heading }) => heading)) as heading (heading)}
      <span class="eyebrow">{heading}</span>
      {@render choices(found.filter((offer) => offer.heading === heading))}
    {/each}
    <span class="eyebrow">Other</span>
    {@render choices([undefined])}
  {:else}
    {@render choices([...sources, undefined])}
  {/if}
</div>

<style>
  .sources {
    flex: none;
  }
  /* Its height is fixed, so that the targets stay where they are as the list narrows. */
  .long {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-content: start;
    align-items: baseline;
    gap: 0.25rem 0.6rem;
    height: clamp(7rem, 100vh - 37.5rem, 24rem);
    overflow: auto;
  }
  .long label {
    padding-block: 0.1rem;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10.5rem, 1fr));
    gap: 0.375rem;
  }
  label {
    padding-block: 0.3rem;
    border: 1px solid var(--line);
  }
  label:has(:checked) {
    border-color: var(--accent);
  }
  label > span {
    display: grid;
    min-width: 0;
    line-height: 1.2;
  }
</style>
