<script lang="ts">
  import type { EntryText } from '@shared/engine/entry'
  import { clockText, dayInText, dayText } from '@shared/engine/time'
  import { nightAt, nightName, NO_NIGHT } from '@shared/journal/nights'
  import { sentence } from '@shared/words'
  import { linkedSeq } from '@shared/world/adjust'
  import type { Days } from '@shared/world/calendar/days'
  import { tick, untrack } from 'svelte'
  import { VList, type VListHandle } from 'virtua/svelte'
  import { SharedDraft } from '../ui/drafts.svelte'
  import { onArrival } from '../preferences/navigation.svelte'
  import { attempt, notify } from '../notices/notices.svelte'
  import { act, session } from '../session/session.svelte'
  import Empty from '../ui/Empty.svelte'
  import TextField from '../ui/TextField.svelte'
  import EntryCard from './EntryCard.svelte'
  import Filters from './Filters.svelte'
  import { JournalSearch } from './pages.svelte'
  import { JournalView } from './view.svelte'

  const READ_AHEAD_PX = 1500

  const note = new SharedDraft('note')
  let list = $state<VListHandle>()
  /** The days that were last jumped to, which are marked. */
  let sought = $state<Days | null>(null)

  const view = new JournalView()
  const search = new JournalSearch()
  const { asked, filter } = $derived(view)
  const dated = $derived(session.campaign.calendar.system.kind !== 'numbered')

  // Not the filter itself, which also changes as tonight grows.
  const question = $derived(JSON.stringify([asked, filter.days]))
  let answered = ''

  async function startAtNewest() {
    sought = null
    await search.start(filter, session.cursor)
    list?.scrollTo(0)
  }

  // A new question starts from the top. A change to the journal leaves the reader where they are.
  $effect(() => {
    const [now, before] = [filter, session.cursor]
    const reading = answered === question && untrack(() => sought !== null || list?.getScrollOffset())
    answered = question
    untrack(() => attempt(() => (reading ? search.refresh(now, before) : startAtNewest())))
  })

  onArrival((target) => {
    const newest = linkedSeq([target])
    view.showOnly(newest === null ? { characterId: target } : { newest, showSetUp: true })
  })

  async function jump(days: Days) {
    const index = await search.startAt(filter, session.cursor, days.last)
    const found = search.entries?.[index]
    if (!found) return
    sought = days
    await tick()
    list?.scrollToIndex(index)
    if (isSought(found)) return
    const [wanted, nearest] = [days.first, found.day].map((day) => dayInText(session.campaign, day))
    notify(sentence(`Nothing here is of ${wanted}, so this is ${nearest}`))
  }

  const isSought = ({ day }: EntryText) => sought !== null && sought.first <= day && day <= sought.last

  function onscroll(offset: number) {
    if (list && offset + list.getViewportSize() + READ_AHEAD_PX > list.getScrollSize())
      void attempt(() => search.older())
    if (offset < READ_AHEAD_PX) void attempt(() => search.newer(session.cursor))
  }

  async function addNote(event: Event) {
    event.preventDefault()
    const { text } = note
    if (text.trim() === '') return
    // The next note may be begun before this one is recorded.
    note.text = ''
    if (!(await act({ type: 'note', text, about: filter.about }))) note.text = text + note.text
  }

  function addOnEnter(event: KeyboardEvent) {
    const inNote = event.target instanceof HTMLTextAreaElement
    if (inNote && event.key === 'Enter' && !event.shiftKey && !event.isComposing) void addNote(event)
  }

  const markGameNight = () =>
    act({
      type: 'gameNight',
      name: new Date().toLocaleDateString(window.bridge.locale, { dateStyle: 'long' }),
    })
</script>

<div class="view">
  <Filters {view} onjump={(days) => attempt(() => jump(days))} />
  {#if asked.newest !== null || sought}
    <div class="row">
      <span class="soft">
        {sought
          ? `At ${dayInText(session.campaign, sought.first)}`
          : `From entry ${Number(asked.newest) + 1} back.`}
      </span>
      <button class="small" onclick={() => (sought ? attempt(startAtNewest) : (asked.newest = null))}>
        Return to the newest
      </button>
    </div>
  {/if}

  <section aria-label="Entries">
    {#if search.entries?.length}
      <VList
        bind:this={list}
        data={search.entries}
        shift={search.shifted}
        getKey={({ seq }) => seq}
        {onscroll}
      >
        {#snippet children(entry, index)}
          {const night = $derived(nightAt(view.nights, entry.seq))}
          {#if night !== nightAt(view.nights, search.entries?.[index - 1]?.seq ?? -1)}
            <h2 class="eyebrow">{night ? nightName(night, window.bridge.locale) : NO_NIGHT}</h2>
          {/if}
          <div class={['entry', { night: entry.kind === 'gameNight', sought: isSought(entry), dated }]}>
            <p class="small soft">{dayText(session.campaign, entry.day)}<br />{clockText(entry.time)}</p>
            <EntryCard {entry} sought={asked.text.trim()} />
          </div>
        {/snippet}
      </VList>
    {:else if search.entries && session.cursor}
      <Empty title="Nothing matches" text="Try fewer words, or widen the filters.">
        {#if filter.hideSetUp}<button onclick={() => (asked.showSetUp = true)}>Show set-up too</button>{/if}
      </Empty>
    {:else if search.entries}
      <Empty
        title="The journal is blank"
        text="Every cast, roll and passing hour is written here, and any of it can be undone or amended."
      />
    {/if}
  </section>

  <!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
  <form class="row bottom" onsubmit={addNote} onkeydown={addOnEnter}>
    <TextField
      class="grow"
      label="Note"
      unlabelled
      multiline
      placeholder="Write a note"
      bind:value={note.text}
    />
    <button disabled={note.text.trim() === ''}>Add note</button>
    <button type="button" onclick={markGameNight}>Mark a game night</button>
  </form>
</div>

<style>
  .view {
    gap: 0.6rem;
    height: 100%;
  }
  section {
    flex: 1;
    min-height: 14rem;
    border-block: 1px solid var(--line);
  }
  form :global(textarea) {
    min-height: 2rem;
    max-height: 8rem;
    padding-block: 0.3rem;
    resize: none;
  }
  .entry {
    display: grid;
    grid-template-columns: 4.5rem minmax(0, 1fr);
    gap: 0.75rem;
    padding: 0.5rem 0.25rem 0.5rem 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  .dated {
    grid-template-columns: 8.5rem minmax(0, 1fr);
  }
  .sought {
    box-shadow: inset 3px 0 var(--accent);
  }
  .sought > p {
    color: var(--accent);
    font-weight: 640;
  }
  h2 {
    padding: 0.35rem 0.5rem;
    background: var(--raised);
  }
  .night {
    border-bottom: 3px double var(--edge);
  }
</style>
