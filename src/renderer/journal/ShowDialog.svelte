<!-- @component The very words that the players will get for an entry, to read and edit before they get them. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Plus from '@lucide/svelte/icons/plus'
  import type { Entry } from '@shared/engine/entry'
  import { GAME } from '@shared/game'
  import { logLines, whyUntold } from '@shared/journal/log'
  import { revealing, toldBy } from '@shared/world/showing'
  import { untrack } from 'svelte'
  import { session } from '../session/session.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import TextField from '../ui/TextField.svelte'

  let { entry }: { entry: Entry } = $props()

  const told = untrack(() => toldBy(entry))
  const offered = [told.title, ...told.lines].filter(Boolean).join('\n')
  let text = $state(offered)

  const { leading, routine } = $derived(logLines(entry))
  const own = $derived(new Set([entry.title, ...[...leading, ...routine].map((line) => line.text)]))
  const has = (line: string) => `\n${text}\n`.includes(`\n${line}\n`)

  function add(line: string) {
    if (!has(line)) text = `${text.trimEnd()}\n${line}`.trimStart()
  }

  function show() {
    const [title = '', ...lines] = text.trim().split('\n')
    return session.perform(revealing(entry, text === offered ? told : { title, lines }))
  }
</script>

<Dialog title="Show to the players" submit="Show it" onsubmit={show}>
  {#if !offered}<p>{whyUntold(GAME, session.campaign, entry)} So this starts blank.</p>{/if}
  <div class="words">
    <TextField
      label="What the players will see"
      multiline
      placeholder="Write it here, or add lines from below"
      hint="Exactly this, with the first line as its heading."
      bind:value={text}
    />
  </div>
  <fieldset>
    <legend class="eyebrow">Add from your own entry</legend>
    {#each own as line, at (at)}
      <button
        type="button"
        class="quiet option"
        aria-label="Add: {line}"
        aria-disabled={has(line)}
        onclick={() => add(line)}
      >
        {#if has(line)}<Check size={15} />{:else}<Plus size={15} color="var(--accent)" />{/if}
        <span class="prose grow">{line}</span>
      </button>
    {/each}
  </fieldset>
</Dialog>

<style>
  .words :global(textarea) {
    min-height: 6rem;
    /* No word that the players will get may be scrolled out of sight within the box. */
    max-height: none;
    padding: 0.5rem 0.7rem;
    border-color: var(--accent);
    background: var(--accent-wash);
    font-size: 1.0625rem;
  }
  button[aria-disabled='true'] {
    color: var(--ink-soft);
    cursor: default;
  }
</style>
