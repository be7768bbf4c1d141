<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus'
  import { effectSummary } from '@shared/base/effects/effect'
  import { counted, mentions } from '@shared/words'
  import { byLevel, inPlay } from '@shared/world/find'
  import { VList } from 'virtua/svelte'
  import { openDialog } from '../ui/dialogs'
  import { onArrival } from '../preferences/navigation.svelte'
  import { session } from '../session/session.svelte'
  import { exportList, importList } from '../lists/transfer'
  import { actionsAt } from '../slots/rule-views'
  import Popover from '../ui/Popover.svelte'
  import Empty from '../ui/Empty.svelte'
  import TextField from '../ui/TextField.svelte'
  import Belongings from './Belongings.svelte'
  import SpellDialog from './SpellDialog.svelte'
  import SpellText from './SpellText.svelte'
  import { unitIn } from './unit'

  let query = $state('')
  const { spells } = $derived(session.campaign)
  const party = $derived(inPlay(session.campaign))
  const all = $derived(Object.values(spells).sort(byLevel))
  const shown = $derived(
    all.filter(
      (spell) =>
        !query ||
        mentions(
          [spell.name, spell.discipline, spell.kind, effectSummary(spell), spell.notes].join(' '),
          query,
        ),
    ),
  )
  const offered = $derived(actionsAt('spells', session.campaign, null).flat())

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
        placeholder="Search {counted(all.length, 'spell')}"
        bind:value={query}
      />
      <button onclick={() => openDialog(SpellDialog, {})}><Plus size={16} />New spell</button>
      {#each offered as { label, run } (label)}<button onclick={run}>{label}</button>{/each}
      <button onclick={() => importList('spells')}>Import spells…</button>
      <Popover menu>
        {#snippet trigger()}Export spells{/snippet}
        <button onclick={() => exportList('spells', 'csv')}>CSV…</button>
        <button onclick={() => exportList('spells', 'xlsx')}>Excel workbook…</button>
      </Popover>
    </div>
    {#if all.length === 0}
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
            <button class="spell quiet option tall" onclick={() => openDialog(SpellDialog, { spellId: id })}>
              <span class="level"><span class="unseen">Level</span> {level}</span>
              <span>
                <b>{name}</b>
                <span class="small soft">
                  {[discipline, kind, `${cost} ${unitIn(session.campaign)}`].filter(Boolean).join(' · ')}
                </span>
              </span>
              <span class="small clipped">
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
  button.spell.option {
    position: relative;
    grid-template-columns: 2.15rem minmax(0, 1fr) fit-content(30%);
    border-bottom-color: var(--line);
    border-radius: 0;
  }
  .level {
    grid-row: span 2;
    color: var(--accent);
    font: 520 1.25rem var(--serif);
  }
  .notes {
    grid-column: 2 / -1;
  }
</style>
