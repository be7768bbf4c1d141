<script lang="ts">
  import { GAME } from '@shared/game'
  import type { previewSpells } from '@shared/views/spell-list/preview'
  import { counted } from '@shared/words'
  import type { SpellDetails } from '@shared/world/state'
  import { session } from '../session/session.svelte'
  import { allViews } from '../slots/rule-views'
  import { summaryOf } from '../slots/spell-summary'
  import Dialog from '../ui/Dialog.svelte'
  import Findings from './Findings.svelte'
  import RowGrid from './RowGrid.svelte'

  let { preview }: { preview: ReturnType<typeof previewSpells> } = $props()
  const { command, fresh, books, warnings } = $derived(preview)

  const HEADINGS = ['Name', 'Level', 'Cost', 'Discipline', 'Kind', 'Details', 'Notes']
  const TRACKS = ['2fr', '2.75rem', '3rem', '1.2fr', '1fr', '3fr', '2.5fr']
  const blank = GAME.blank<SpellDetails>('spells')

  /** What the rule sets keep of a spell, in a few words. */
  const detailsOf = (spell: SpellDetails) =>
    allViews()
      .flatMap(({ spellFields }) => spellFields ?? [])
      .filter(({ key }) => spell[key] !== blank[key])
      .flatMap((field) => {
        if (field.kind === 'check') return field.label
        const chosen = field.kind === 'choice' && field.options.find(([id]) => id === spell[field.key])
        return chosen ? `${field.label}: ${chosen[1].toLowerCase()}` : []
      })
      .concat(summaryOf(spell) || [])
      .join(' · ')
</script>

<Dialog
  title="Import spells"
  size="large"
  submit={fresh.length === 0 && books.length > 0
    ? 'Add to the books'
    : `Import ${counted(fresh.length, 'spell')}`}
  onsubmit={() => session.perform(command)}
>
  <Findings findings={warnings.map((text) => ({ text }))} />
  {#if books.length > 0}<p>Into books: {books.join(', ')}.</p>{/if}
  <div class="spells">
    <RowGrid
      label="Spells to import"
      rows={fresh.map((at) => ({ id: `${at}`, spell: command.spells[at] as SpellDetails }))}
      tracks={TRACKS}
    >
      {#snippet head()}
        {#each HEADINGS as heading (heading)}<div role="columnheader">{heading}</div>{/each}
      {/snippet}
      {#snippet cells({ spell })}
        {const { name, level, cost, discipline, kind, notes } = $derived(spell)}
        <div role="rowheader"><b>{name}</b></div>
        {#each [level, cost, discipline, kind, detailsOf(spell)] as value, index (index)}<div role="cell">
            {value}
          </div>{/each}
        <div role="cell" class="small soft">{notes.length > 120 ? `${notes.slice(0, 120)}…` : notes}</div>
      {/snippet}
    </RowGrid>
  </div>
</Dialog>

<style>
  .spells {
    --behind: var(--card);
    display: flex;
    flex-direction: column;
    max-height: 50vh;
  }
</style>
