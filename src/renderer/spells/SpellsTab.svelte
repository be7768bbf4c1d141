<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { counted, mentions } from '@shared/words'
  import { inPlay } from '@shared/world/find'
  import { VList } from 'virtua/svelte'
  import { openDialog } from '../session/dialogs'
  import { onArrival } from '../session/navigation.svelte'
  import { session } from '../session/session.svelte'
  import SpellListTransfer from '../tables/SpellListTransfer.svelte'

  import Empty from '../ui/Empty.svelte'
  import TextField from '../ui/TextField.svelte'
  import Belongings from './Belongings.svelte'
  import { inOrder } from './in-order.svelte'
  import SpellDialog from './SpellDialog.svelte'
  import SpellText from './SpellText.svelte'
  import { summaryOf } from '../slots/spell-summary'

  let query = $state('')
  const { spells } = $derived(session.campaign)
  const party = $derived(inPlay(session.campaign))
  const sorted = inOrder(() => spells)
  const all = $derived(sorted() ?? [])
  const shown = $derived(
    all.filter(
      (spell) =>
        !query ||
        mentions([spell.name, spell.discipline, spell.kind, summaryOf(spell), spell.notes].join(' '), query),
    ),
  )

  onArrival((id) => (query = spells[id]?.name ?? ''))
</script>

<div class="view">
  <section class="stack" aria-label="Spells">
    <div class="row">
      <h2>Spells</h2>
      <TextField
        class="grow"
        label="Search the spells"
        unlabelled
        placeholder="Search {sorted() ? counted(all.length, 'spell') : 'the spells'}"
        bind:value={query}
      />
      <button onclick={() => openDialog(SpellDialog, {})}><Plus size={16} />New spell</button>
      <SpellListTransfer />
    </div>
    {#if !sorted()}
      <p class="soft">Sorting the spells…</p>
    {:else if all.length === 0}
      <Empty
        title="No spells yet"
        text="A cast needs only a level. List a spell here, or import a list, and it can go into spell books with its cost."
      />
    {:else if shown.length === 0}
      <p class="soft">No spell matches.</p>
    {:else}
      <div class="list">
        <VList data={shown} getKey={({ id }) => id}>
          {#snippet children(spell)}
            {const { id, name, level, cost, discipline, kind } = $derived(spell)}
            <button class="spell quiet" onclick={() => openDialog(SpellDialog, { spellId: id })}>
              <span class="level"><span class="unseen">Level</span> {level}</span>
              <span>
                <b>{name}</b>
                <span class="small soft">
                  {[discipline, kind, `${cost} P.P.E.`].filter(Boolean).join(' · ')}
                </span>
              </span>
              <span class="small known">
                {party
                  .filter(({ book }) => book[id])
                  .map((character) => character.name)
                  .join(', ')}
              </span>
              <span class="notes"><SpellText {spell} brief /></span>
            </button>
          {/snippet}
        </VList>
      </div>
    {/if}
  </section>
  <div class="card"><Belongings /></div>
</div>

<style>
  .view {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(14rem, 28%);
    gap: 1.25rem;
    height: 100%;
  }
  h2 {
    margin-inline-end: 0.5rem;
  }
  section :global(.field) {
    min-width: 11rem;
  }
  .list {
    flex: 1;
    min-height: 16rem;
  }
  .card {
    align-self: start;
    max-height: 100%;
    overflow: auto;
  }
  .spell {
    position: relative;
    display: grid;
    grid-template-columns: 1.75rem minmax(0, 1fr) fit-content(30%);
    gap: 0.1rem 0.5rem;
    width: 100%;
    padding: 0.4rem 0.5rem;
    border-bottom-color: var(--line);
    border-radius: 0;
    outline-offset: -2px;
    font-weight: 400;
    text-align: start;
  }
  .level {
    grid-row: span 2;
    color: var(--accent);
    font: 520 1.25rem var(--serif);
  }
  .notes {
    grid-column: 2 / -1;
  }
  .known {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
