<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right'
  import { sameWord } from '@shared/words'
  import type { Completion } from '@shared/world/reading'
  import { startAmending } from '../journal/amending'
  import { attempt, messageOf } from '../notices/notices.svelte'
  import { preferences } from '../preferences/preferences.svelte'
  import { act } from '../session/session.svelte'
  import Consequences from '../ui/Consequences.svelte'
  import { readEntriesFor } from './entries.svelte'
  import type { Find, Shorthand } from './find'
  import { quick } from './state.svelte'

  interface Props {
    findsFor: (text: string) => Find[]
    shorthands: Record<string, Shorthand>
  }

  let { findsFor, shorthands }: Props = $props()

  const MOST_OPTIONS = 12
  const MOST_HISTORY = 50
  const PAUSE_MS = 150
  const SPELL_KEYS = [...'123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ']

  let input: HTMLInputElement
  let focused = $state(false)
  let highlighted = $state(-1)
  let recalled = -1
  let hasPaused = $state(false)

  const { command, needs, completions = [], spells = 0, characterIds } = $derived(quick.reading)
  const shorthand = $derived(quick.text.length === 1 ? shorthands[quick.text.toLowerCase()] : undefined)
  const keys = $derived(quick.picked ? SPELL_KEYS.slice(0, spells) : [])
  const options: (Completion | Find)[] = $derived.by(() => {
    const text = quick.text.trim()
    if (keys.length > MOST_OPTIONS) return completions.slice(0, spells)
    const further = completions.filter(({ line }) => !sameWord(line, text) || !command)
    const finds =
      text === '' || quick.overlong || command || shorthand || (characterIds && quick.picked)
        ? []
        : findsFor(text)
    // What is spelled out in full comes before what is only begun.
    const exact = finds.filter(({ label }) => !characterIds && sameWord(label, text))
    return [
      ...new Set([...exact, ...further.slice(0, MOST_OPTIONS - Math.min(finds.length, 4)), ...finds]),
    ].slice(0, MOST_OPTIONS)
  })
  /** What Enter takes with nothing chosen. It never guesses between lines, leaves one that lacks something, or acts on half a name. */
  const obvious = $derived.by(() => {
    const [first] = options
    if (!first || command || shorthand) return undefined
    if ('line' in first) return options.length === 1 ? first : undefined
    return (!needs && !first.command) || sameWord(first.label, quick.text.trim()) ? first : undefined
  })
  const chosen = $derived(options[highlighted] ?? (obvious && 'open' in obvious ? obvious : undefined))
  const offering = $derived(focused && options.length > 0)
  /** Enter or the rest of a word mostly follows a shorthand's key at once, and its preview and list would only flash. */
  const holdsBack = $derived(Boolean(shorthand) && !hasPaused)
  const listing = $derived(!holdsBack && offering)

  $effect(() => {
    hasPaused = false
    if (!shorthand) return
    const pause = setTimeout(() => (hasPaused = true), PAUSE_MS)
    return () => clearTimeout(pause)
  })

  $effect(() => void attempt(() => readEntriesFor(quick.text)))

  function write(text: string) {
    quick.text = text
    highlighted = recalled = -1
  }

  function leave() {
    write('')
    input.blur()
  }

  function accept(option: Completion | Find) {
    if ('line' in option) return write(option.line)
    leave()
    option.open()
  }

  async function submit() {
    if (shorthand && highlighted < 0) {
      const { run } = shorthand
      write('')
      return run()
    }
    if (!command && options.length === 0) await attempt(() => readEntriesFor(quick.text))
    const option = options[highlighted] ?? obvious
    if (option) return accept(option)
    if (!command) return
    const [line, given, picked] = [quick.text.trim(), command, quick.picked]
    if (picked) leave()
    else write('')
    if (await act(given))
      preferences.history = [line, ...preferences.history.filter((past) => past !== line)].slice(
        0,
        MOST_HISTORY,
      )
    else if (quick.text === '') write(line)
  }

  function step(by: number) {
    if (offering && recalled < 0)
      return (highlighted = (Math.max(highlighted, by > 0 ? -1 : 0) + by + options.length) % options.length)
    recalled = Math.max(-1, Math.min(preferences.history.length - 1, recalled - by))
    quick.text = preferences.history[recalled] ?? ''
  }

  function responseTo({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent) {
    if (ctrlKey || metaKey) return undefined
    // The browser's own insertion would lay the page out three times over.
    if (quick.text === '' && !altKey && shorthands[key]) return () => write(key)
    const dice = quick.diceWith(key)
    if (dice)
      return () => {
        quick.picked = false
        write(dice)
      }
    const keyed = keys.includes(key) && options[keys.indexOf(key)]
    const completion = key === 'Tab' && !shiftKey && offering ? options[Math.max(0, highlighted)] : undefined
    if (keyed) return () => accept(keyed)
    if (completion && 'line' in completion) return () => accept(completion)
    return { Enter: submit, Escape: leave, ArrowUp: () => step(-1), ArrowDown: () => step(1) }[key]
  }

  function onkeydown(event: KeyboardEvent) {
    const response = event.isComposing ? undefined : responseTo(event)
    if (!response) return
    event.preventDefault()
    response()
  }
</script>

{#snippet onEnter(does: string)}
  <p><kbd>Enter</kbd> {does}</p>
{/snippet}

<div class="quick">
  <div class="line">
    <ChevronRight size={18} />
    <input
      bind:this={input}
      bind:value={() => quick.text, write}
      id="quick-entry"
      type="text"
      role="combobox"
      aria-label="Quick entry"
      aria-autocomplete="list"
      aria-expanded={listing}
      aria-controls={listing ? 'quick-options' : undefined}
      aria-activedescendant={listing && highlighted >= 0 ? `quick-option-${highlighted}` : undefined}
      aria-describedby="quick-preview"
      autocomplete="off"
      spellcheck="false"
      placeholder="Who does what?"
      onfocus={() => (focused = true)}
      onblur={() => (focused = quick.picked = false)}
      {onkeydown}
    />
    {#if listing}
      <ul id="quick-options" class="bare floating" role="listbox" aria-label="Completions">
        {#each options as option, index (index)}
          <li
            id="quick-option-{index}"
            class="row single baseline"
            role="option"
            aria-selected={index === highlighted}
            {@attach (row) => void (index === highlighted && row.scrollIntoView({ block: 'nearest' }))}
            onmousedown={(event) => {
              event.preventDefault()
              accept(option)
            }}
          >
            {#if keys.length > 0}<kbd class={{ spare: !keys[index] }}>{keys[index]}</kbd>{/if}
            <span class="label grow clipped">{option.label}</span>
            <span class="small soft">{option.hint}</span>
          </li>
        {/each}
      </ul>
    {/if}
  </div>
  <div id="quick-preview">
    {#if holdsBack || !quick.text.trim()}
      <p class="soft small">
        {#if focused}<kbd>Esc</kbd> leave the line{:else}<kbd>/</kbd> type here{/if}
        <kbd>1</kbd>–<kbd>9</kbd> pick a character <kbd>?</kbd> keys and examples
      </p>
    {:else if chosen && 'command' in chosen && chosen.command}
      <Consequences command={chosen.command} />
    {:else if chosen}
      {@render onEnter(`${chosen.label} · ${chosen.hint}`)}
    {:else if shorthand}
      {#await shorthand.preview?.() ?? shorthand.does then preview}
        {#if typeof preview === 'string'}{@render onEnter(preview)}{:else}<Consequences
            command={preview}
          />{/if}
      {:catch error}
        <p class="soft">{messageOf(error)}</p>
      {/await}
    {:else if command}
      <Consequences {command} onamend={startAmending} />
    {:else}
      <p class="soft">
        {needs ??
          (options.length > 0
            ? 'Tab takes the first match; the arrow keys choose another.'
            : 'Nothing by that name. Press Esc, then ? for examples.')}
      </p>
    {/if}
  </div>
</div>

<style>
  .quick {
    display: grid;
    grid-template-columns: minmax(12rem, min(24rem, 36%)) minmax(0, 1fr);
    align-items: center;
    gap: 1rem;
    min-height: 3.25rem;
    padding: 0.25rem 0.875rem;
  }
  .line {
    position: relative;
    align-self: end;
    margin-bottom: 0.25rem;
  }
  .line > :global(svg) {
    position: absolute;
    z-index: 1;
    top: 0.55rem;
    left: 0.4rem;
    color: var(--accent);
  }
  #quick-entry {
    display: block;
    /* Typing then lays out nothing but the line. */
    contain: size layout;
    height: 2.25rem;
    padding-inline-start: 1.75rem;
    font-size: 1rem;
  }
  ul {
    position: absolute;
    z-index: 2;
    inset: auto 0 calc(100% + 0.6rem);
    max-height: 75vh;
    padding: 0.3rem;
    overflow: auto;
  }
  li {
    padding: 0.2rem 0.5rem;
    border-radius: var(--radius);
    cursor: pointer;
  }
  li:hover,
  li[aria-selected='true'] {
    background: var(--accent-wash);
  }
  li[aria-selected='true'] {
    outline: 1px solid var(--accent);
  }
  .label {
    font-weight: 600;
  }
  .spare {
    visibility: hidden;
  }
  #quick-preview {
    max-height: 30vh;
    overflow: auto;
  }
  p kbd:not(:first-child, :nth-child(3)) {
    margin-inline-start: 1rem;
  }
</style>
