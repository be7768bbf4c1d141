<script lang="ts">
  import { inPlay } from '@shared/world/find'
  import { startShowing } from '../journal/showing'
  import { attempt } from '../notices/notices.svelte'
  import { act, session } from '../session/session.svelte'
  import Slot from '../slots/Slot.svelte'
  import { isPlayerWindowOpen, togglePlayerWindow } from './sharing.svelte'

  const { campaign } = $derived(session)
  const { shown } = $derived(campaign)
  const NO_RESULT = ['note', 'setup', 'amendment', 'showing']
  const result = $derived(session.latest.find(({ kind, voided }) => !voided && !NO_RESULT.includes(kind)))
  const veiled = $derived(inPlay(campaign).filter((character) => !character.npc && character.secrets))
</script>

<div class="panel stack">
  <button class={{ primary: !isPlayerWindowOpen() }} onclick={() => attempt(togglePlayerWindow)}>
    {isPlayerWindowOpen() ? 'Close' : 'Open'} the player window
  </button>
  <Slot at="playerOptions" props={{}} />
  {#each veiled as { id, name } (id)}
    <div class="row">
      <p class="grow small">They see {name}’s numbers as they would be without a secret.</p>
      <button
        class="small"
        aria-label="Reveal {name}’s true numbers"
        onclick={() => act({ type: 'unveil', characterId: id })}
      >
        Reveal
      </button>
    </div>
  {/each}
  <div class="stack tight">
    <p class="eyebrow">On show</p>
    {#if shown}
      <b>{shown.title}</b>
      {#each shown.lines as line, at (at)}<p class="small">{line}</p>{/each}
      <button class="small" onclick={() => act({ type: 'clearRevealed' })}>Take it off</button>
    {:else}
      <p class="small soft">No result. Any journal entry can be shown from its menu.</p>
    {/if}
    {#if result}
      <button class="small" onclick={() => startShowing(result)}>Show “{result.title}”…</button>
    {/if}
  </div>
</div>

<style>
  .panel {
    width: 19rem;
    max-width: 100%;
  }
</style>
