<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2'
  import Undo from '@lucide/svelte/icons/undo-2'
  import PlayerControls from '../player/PlayerControls.svelte'
  import LastFiled from '../backups/LastFiled.svelte'
  import { preferences } from '../preferences/preferences.svelte'
  import { session } from '../session/session.svelte'
  import { typing } from '../session/typing.svelte'
  import CampaignMenu from './CampaignMenu.svelte'
  import Clock from './Clock.svelte'

  const { saving } = session
  const { cursor, length } = $derived(session.ledger ?? { cursor: 0, length: 0 })
  const failed = $derived(saving.failure !== '' || typing.refused)
  const status = $derived(
    failed
      ? 'Not saved'
      : saving.unsaved.length > 0 || session.isBehind || typing.waiting
        ? 'Saving'
        : 'Saved',
  )
</script>

<div class="bar row">
  <CampaignMenu />
  <Clock />
  <div class="tools row">
    <PlayerControls />
    <button
      class="quiet"
      aria-pressed={preferences.realDice}
      title="Ask for every roll, to type in the players’ dice (d, Enter)"
      onclick={() => (preferences.realDice = !preferences.realDice)}
    >
      Real dice
    </button>
    <button
      class="quiet icon"
      aria-label="Undo"
      data-repeats
      title="Undo {session.latest[0]?.title ?? ''}"
      disabled={cursor === 0 && !typing.waiting}
      onclick={session.undo}
    >
      <Undo size={18} />
    </button>
    <button
      class="quiet icon"
      aria-label="Redo"
      data-repeats
      title="Redo"
      disabled={cursor === length}
      onclick={session.redo}
    >
      <Redo size={18} />
    </button>
    <div>
      <p id="save-status" class={['small', failed ? 'warning' : 'soft']} data-status={status}>{status}</p>
    </div>
    <LastFiled />
  </div>
</div>

<style>
  .bar {
    gap: 0.25rem 0.75rem;
    min-height: calc(var(--top-bar) - 1px);
    padding: 0.25rem 0.75rem 0.25rem 0.5rem;
  }
  .tools {
    gap: 0.125rem;
    margin-inline-start: auto;
  }
  /* It changes twice at every action. A flex item cannot be laid out by itself, so it is wrapped in one. */
  #save-status {
    contain: size layout;
    width: 4rem;
    height: 1.25rem;
    /* With a fixed area to paint, the browser need not work out its layers again. */
    background: var(--ground);
    line-height: 1.25rem;
    text-align: center;
    white-space: nowrap;
  }
</style>
