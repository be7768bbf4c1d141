<!-- @component What narrows the journal, the way to a day in it, and its exports. -->
<script lang="ts">
  import { dayInText } from '@shared/engine/time'
  import { GAME } from '@shared/game'
  import { nightName } from '@shared/journal/nights'
  import { placesOf } from '@shared/world/board'
  import type { Days } from '@shared/world/calendar/days'
  import { attempt } from '../notices/notices.svelte'
  import { session } from '../session/session.svelte'
  import CheckField from '../ui/CheckField.svelte'
  import { labelled, optionsOrNone } from '../ui/options'
  import Popover from '../ui/Popover.svelte'
  import SelectField from '../ui/SelectField.svelte'
  import TextField from '../ui/TextField.svelte'
  import { daysIn, type JournalView } from './view.svelte'

  let { view, onjump }: { view: JournalView; onjump: (days: Days) => void } = $props()

  const { asked } = $derived(view)
  const nights = $derived(
    view.nights.toReversed().map((night) => [night.from, nightName(night, window.bridge.locale)] as const),
  )
  const faultOf = (days: unknown) => (typeof days === 'string' ? days : '')

  let sought = $state('')
  let fault = $state('')

  const send = (reader: 'gm' | 'players', extension: 'md' | 'csv') =>
    attempt(async () => (await import('./export')).exportJournal(view, reader, extension))

  function jump(event: SubmitEvent) {
    event.preventDefault()
    const days = daysIn(sought.trim() || 'today')
    fault = faultOf(days)
    if (typeof days !== 'string') onjump(days)
  }
</script>

{#snippet exports(reader: 'gm' | 'players', name: string, holds: string)}
  <p class="holds small soft">{holds}</p>
  <button onclick={() => send(reader, 'md')}>{name} as Markdown</button>
  <button onclick={() => send(reader, 'csv')}>{name} as CSV</button>
{/snippet}

<div class="filters">
  <TextField label="Search the journal" unlabelled placeholder="Search the journal" bind:value={asked.text} />
  <SelectField
    label="Character"
    unlabelled
    bind:value={asked.characterId}
    options={optionsOrNone('Anyone', Object.values(session.campaign.characters))}
  />
  <SelectField
    label="Place"
    unlabelled
    bind:value={asked.placeId}
    options={optionsOrNone('Anywhere', placesOf(session.campaign))}
  />
  <SelectField
    label="Kind"
    unlabelled
    bind:value={asked.kind}
    options={[[null, 'Every kind'], ...labelled(GAME.shown(session.campaign, 'kinds', GAME.kinds))]}
  />
  <Popover menu class="drops">
    {#snippet trigger()}Export{/snippet}
    {@render exports('gm', 'The GM’s journal', 'These entries in full, with every secret')}
    <hr />
    {@render exports('players', 'The players’ journal', 'To hand out: only what they may know of them')}
  </Popover>

  <SelectField
    label="Game night"
    unlabelled
    bind:value={asked.nightFrom}
    options={[[null, 'Every game night'], ...nights]}
  />
  <TextField
    label="From date"
    unlabelled
    placeholder="From date"
    bind:value={asked.since}
    error={faultOf(view.since)}
  />
  <TextField
    label="To date"
    unlabelled
    placeholder="To date"
    bind:value={asked.until}
    error={faultOf(view.until)}
  />
  <form
    class="row single top tight"
    title="Such as {dayInText(session.campaign, session.campaign.day)}"
    onsubmit={jump}
  >
    <TextField
      class="grow"
      label="Jump to a day"
      unlabelled
      placeholder="Jump to a day"
      bind:value={() => sought, (text) => ([sought, fault] = [text, ''])}
      error={fault}
    />
    <button>Go</button>
  </form>
  <CheckField label="Show set-up" bind:checked={asked.showSetUp} />
</div>

<style>
  .filters {
    display: grid;
    grid-template-columns: minmax(0, 3fr) repeat(2, minmax(0, 2fr)) minmax(0, 2.4fr) auto;
    align-items: start;
    gap: 0.4rem 0.5rem;
  }
  .filters > :global(label) {
    min-height: 2rem;
  }
  .holds {
    padding: 0.2rem 0.75rem;
  }
</style>
