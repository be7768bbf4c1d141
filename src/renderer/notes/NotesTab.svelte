<script lang="ts">
  import { scenesWithNote } from '@shared/rules/stage/state'
  import PinIcon from '@lucide/svelte/icons/pin'
  import Plus from '@lucide/svelte/icons/plus'
  import { byName, mentions } from '@shared/words'
  import type { NoteCard } from '@shared/world/state'
  import { tick } from 'svelte'
  import { openPrintPack } from '../print/open'
  import { onArrival } from '../preferences/navigation.svelte'
  import { isPinned } from '../ui/pins'
  import { act, session } from '../session/session.svelte'
  import Empty from '../ui/Empty.svelte'
  import PinButton from '../ui/PinButton.svelte'
  import TextField from '../ui/TextField.svelte'
  import { addNoteCard } from './add'
  import NoteFields from './NoteFields.svelte'

  let query = $state('')
  let chosenId = $state<string>()
  let detail = $state<HTMLElement>()

  const { campaign } = $derived(session)
  const notes = $derived(Object.values(campaign.notes).sort(byName))
  const found = $derived(notes.filter(({ name, text }) => mentions(`${name}\n${text}`, query)))
  const chosen = $derived(campaign.notes[chosenId ?? ''] ?? found[0])

  /** The line that a search has found, or else the first. */
  const excerpt = ({ text }: NoteCard) => {
    const lines = text.split('\n').filter((line) => /[\p{L}\p{N}]/u.test(line))
    const line = lines.find((one) => mentions(one, query)) ?? lines[0] ?? ''
    return line.replace(/^[\s#>*-]+|\*\*|\[\[|\]\]/g, '').slice(0, 120)
  }

  function show(id: string) {
    query = ''
    chosenId = id
  }
  onArrival(show)

  async function add() {
    const id = await addNoteCard()
    if (!id) return
    show(id)
    await tick()
    detail?.querySelector('input')?.select()
  }
</script>

{#if notes.length === 0}
  <Empty
    title="What have you prepared?"
    text="Write a note card for a room, a clue or a villain’s plan. Pin it beside the party or put it in a scene, and roll its dice and tables with a click."
  >
    <button class="primary" onclick={add}><Plus size={16} />New note card</button>
  </Empty>
{:else}
  <div class="indexed">
    <div class="index stack tight">
      <div class="row">
        <h2 class="eyebrow grow">Note cards</h2>
        <button class="small quiet" aria-label="New note card" onclick={add}><Plus size={15} />New</button>
      </div>
      <TextField
        label="Search the note cards"
        unlabelled
        placeholder="Search"
        bind:value={() => query, (typed) => ([query, chosenId] = [typed, undefined])}
      />
      <ul class="bare" aria-label="Note cards">
        {#each found as note (note.id)}
          <li>
            <button class="quiet option" aria-pressed={note === chosen} onclick={() => (chosenId = note.id)}>
              <span class="grow">{note.name} <span class="small soft clipped">{excerpt(note)}</span></span>
              {#if isPinned({ kind: 'note', id: note.id })}<PinIcon size={13} aria-label="pinned" />{/if}
            </button>
          </li>
        {:else}
          <li class="small soft">No card mentions that.</li>
        {/each}
      </ul>
    </div>
    {#if chosen}
      {const scenes = $derived(scenesWithNote(campaign, chosen.id).map(({ name }) => name))}
      <!-- Typing must not hand the fields to another card, as a new title or a search would. -->
      <div class="view" bind:this={detail} onfocusin={() => (chosenId = chosen.id)}>
        <div class="row">
          <p class="grow small soft">{scenes.length > 0 ? `Comes on with: ${scenes.join(', ')}` : ''}</p>
          <PinButton pin={{ kind: 'note', id: chosen.id }} name={chosen.name} />
          <button class="small" onclick={() => openPrintPack('note', chosen.id)}>Print…</button>
          <button
            class="small quiet danger"
            onclick={() => act({ type: 'removeNoteCard', noteId: chosen.id })}
          >
            Delete
          </button>
        </div>
        {#key chosen.id}<NoteFields note={chosen} />{/key}
      </div>
    {/if}
  </div>
{/if}

<style>
  .indexed {
    grid-template-rows: minmax(0, 1fr);
  }
  li.small {
    padding-inline-start: 0.55rem;
  }
  .view {
    gap: 0.25rem;
    padding-top: 0.75rem;
    overflow: auto;
  }
</style>
