<!-- @component A character's book, as a checklist of the campaign's spells. -->
<script lang="ts">
  import { GAME } from '@shared/game'
  import { counted, mentions, sameWord } from '@shared/words'
  import { spellHint } from '@shared/world/cast/hint'
  import { byLevel } from '@shared/world/find'
  import type { BookEntry, Character, Spell } from '@shared/world/state'
  import { untrack } from 'svelte'
  import { openDialog } from '../ui/dialogs'
  import { act, session } from '../session/session.svelte'
  import Fields from '../slots/Fields.svelte'
  import { fieldsOf } from '../slots/forms'
  import SpellDialog from '../spells/SpellDialog.svelte'
  import SpellText from '../spells/SpellText.svelte'
  import CheckField from '../ui/CheckField.svelte'

  /** Of those that are not in the book. A search reaches the rest. */
  const MOST_OFFERED = 150

  let { character }: { character: Character } = $props()
  const { id: characterId, book } = $derived(character)
  const { spells } = $derived(session.campaign)
  const sorted = $derived(Object.values(spells).sort(byLevel))
  let query = $state('')

  const found = $derived.by(() => {
    const [, before = query, level, after = ''] = /^(.*?)\b(?:level|lvl|l) ?(\d+)\b(.*)$/i.exec(query) ?? []
    const isFound = (spell: Spell) =>
      (!level || spell.level === Number(level)) &&
      mentions(`${spell.name} ${spell.discipline} ${spell.kind}`, `${before} ${after}`)
    return query.trim() ? sorted.filter(isFound) : sorted
  })
  // The book comes first as it was at the last search, so that no row moves from under a tick.
  const { listed, more } = $derived.by(() => {
    const known = untrack(() => book)
    const others = found.filter(({ id }) => !known[id])
    return {
      listed: [...found.filter(({ id }) => known[id]), ...others.slice(0, MOST_OFFERED)],
      more: others.length - MOST_OFFERED,
    }
  })
  const lacking = $derived(query.trim() ? found.filter(({ id }) => !book[id]) : [])
  const meant = $derived(
    found.find(({ name }) => sameWord(name, query)) ?? (lacking.length === 1 ? lacking[0] : undefined),
  )

  const inscribe = (spellId: string, entry: Partial<BookEntry> | null) =>
    act({ type: 'inscribe', characterId, spellId, entry })

  function create() {
    openDialog(SpellDialog, { characterId, name: found.length === 0 ? query.trim() : '' })
    query = ''
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.isComposing) return
    event.preventDefault()
    if (found.length === 0) return create()
    if (!meant) return
    if (!book[meant.id]) void inscribe(meant.id, {})
    query = ''
  }
</script>

<section class="stack tight">
  <div class="row">
    <h3>Spell book</h3>
    <span class="small soft grow" role="status">{counted(Object.keys(book).length, 'spell')}</span>
    {#if lacking.length > 1}
      <button
        type="button"
        class="small"
        onclick={() => act({ type: 'inscribeAll', characterId, spellIds: lacking.map(({ id }) => id) })}
      >
        Tick these {lacking.length}
      </button>
    {:else if meant && !book[meant.id]}
      <span class="small soft"><kbd>Enter</kbd> ticks it</span>
    {/if}
    <button type="button" class="small" onclick={create}>New spell…</button>
  </div>
  {#if sorted.length > 0}
    <input
      type="text"
      aria-label="Search the spells"
      placeholder="Search by name, kind or “level 3”"
      autocomplete="off"
      spellcheck="false"
      bind:value={query}
      {onkeydown}
    />
  {/if}
  <ul class="bare lined" aria-label="Spells">
    {#each listed as spell (spell.id)}
      {const marks = $derived(book[spell.id])}
      <li class={{ known: marks }}>
        <div class="row">
          <CheckField
            class="grow"
            label={spell.name}
            hint={marks ? spellHint(GAME, session.campaign, character, spell) : `level ${spell.level}`}
            bind:checked={() => Boolean(marks), (ticked) => inscribe(spell.id, ticked ? {} : null)}
          />
          {#if marks}
            <Fields
              fields={fieldsOf('book', session.campaign, { character, spell })}
              values={marks}
              onchange={(change) => inscribe(spell.id, change)}
            />
          {/if}
        </div>
        <div class="text"><SpellText {spell} brief /></div>
      </li>
    {:else}
      <li class="soft">
        {query.trim()
          ? 'No spell is like that. Enter makes a new one.'
          : 'No spells yet. Casting a bare level needs none.'}
      </li>
    {/each}
    {#if more > 0}<li class="small soft">Search to reach the other {counted(more, 'spell')}.</li>{/if}
  </ul>
</section>

<style>
  ul {
    max-height: max(12rem, 100vh - 19rem);
    padding-inline: 0.2rem;
    overflow: auto;
    scrollbar-gutter: stable;
  }
  .known :global(label.grow > span) {
    font-weight: 650;
  }
  .known :global(label .small) {
    font-weight: normal;
  }
  .text {
    margin-inline-start: 1.45rem;
  }
</style>
