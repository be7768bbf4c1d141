<!-- @component The campaign's tables, favourites first, narrowed by a search and a tag. -->
<script lang="ts">
  import { GAME } from '@shared/game'
  import { tablesShown } from '@shared/world/tables/shown'
  import Star from '@lucide/svelte/icons/star'
  import { searchTables } from '@shared/tables/search'
  import { byName } from '@shared/words'
  import { session } from '../session/session.svelte'
  import LongList from '../ui/LongList.svelte'
  import SelectField from '../ui/SelectField.svelte'
  import TextField from '../ui/TextField.svelte'

  interface Props {
    search: string
    shownId: string | undefined
    onshow: (tableId: string) => void
  }

  let { search = $bindable(), shownId, onshow }: Props = $props()
  let wanted = $state('')

  const all = $derived(
    tablesShown(GAME, session.campaign).sort(
      (one, other) => +other.favourite - +one.favourite || byName(one, other),
    ),
  )
  const tags = $derived([...new Set(all.flatMap((table) => table.tags))].sort())
  const tag = $derived(tags.includes(wanted) ? wanted : '')
  const found = $derived(
    searchTables(
      all.filter((table) => !tag || table.tags.includes(tag)),
      search,
    ),
  )
</script>

{#if all.length > 0}<TextField
    label="Search tables"
    unlabelled
    placeholder="Search tables"
    bind:value={search}
  />{/if}
{#if tags.length > 1}
  <SelectField
    label="Tag"
    unlabelled
    bind:value={() => tag, (chosen) => (wanted = chosen)}
    options={['', ...tags].map((name) => [name, name || 'All tags'] as const)}
  />
{/if}
{#if found.length === 0 && all.length > 0}<p class="small soft">No table has those words.</p>{/if}
<LongList label="Tables" items={found} keyOf={({ id }) => id}>
  {#snippet line({ id, name, formula, favourite })}
    <button class="quiet option" aria-current={id === shownId || undefined} onclick={() => onshow(id)}>
      <span class="grow">{name}</span>
      {#if favourite}<Star size={12} fill="currentColor" role="img" aria-label="Favourite" />{/if}
      <span class="small soft clipped die">{formula.split(/[ +]/)[0]?.replace(/^1d/, 'd')}</span>
    </button>
  {/snippet}
</LongList>

<style>
  button[aria-current] {
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 640;
  }
  .die {
    max-width: 3.5rem;
  }
</style>
