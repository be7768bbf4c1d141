<script lang="ts">
  import { GAMES, nearestGame } from '@shared/base/games/games'
  import { preview } from '@shared/engine/preview'
  import { GAME } from '@shared/game'
  import { orReason } from '../../notices/notices.svelte'
  import { session } from '../../session/session.svelte'
  import Dialog from '../../ui/Dialog.svelte'
  import Lines from '../../ui/Lines.svelte'
  import OneOf from '../../ui/OneOf.svelte'

  const { campaign } = session
  let game = $state(nearestGame(GAME, campaign).id)
  const command = $derived({ type: 'chooseGame', game } as const)
  const outlook = $derived(orReason(() => preview(GAME, campaign, command)))
</script>

<Dialog title="Choose a game" size="large" submit="Choose it" onsubmit={() => session.perform(command)}>
  <OneOf
    legend="A game is a bundle of house rules. You can change each afterwards."
    options={GAMES}
    bind:value={game}
  />
  <div class="changes stack tight" role="group" aria-label="What changes">
    <h3>What changes</h3>
    {#if typeof outlook === 'string'}
      <p class="soft">{outlook}</p>
    {:else}
      <Lines
        lines={[
          ...outlook.prospects,
          ...outlook.warnings.map((text) => ({ text, tone: 'warning' as const })),
        ]}
      />
    {/if}
  </div>
</Dialog>

<style>
  /* The choices stay put as the list grows. */
  .changes {
    min-height: 19rem;
  }
</style>
