<script lang="ts">
  import Check from '@lucide/svelte/icons/check'
  import Dices from '@lucide/svelte/icons/dices'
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
      <Dices size={17} /><span class="roomy">Real dice</span>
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
    <span
      id="save-status"
      class={['row single tight small', failed ? 'warning' : 'soft']}
      data-status={status}
    >
      <Check size={14} />{status}
    </span>
    <LastFiled />
  </div>
</div>

<style>
  .bar {
    gap: 0.25rem 0.75rem;
    padding: 0.4rem 0.75rem 0.4rem 0.5rem;
  }
  .tools {
    gap: 0.125rem;
    margin-inline-start: auto;
  }
  #save-status {
    min-width: 3.75rem;
    margin-inline-start: 0.375rem;
  }
  #save-status:not([data-status='Saved']) :global(svg) {
    visibility: hidden;
  }
  /* Words that give way to their icons in a narrow window. */
  @media (width < 76rem) {
    .bar :global(.roomy) {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
