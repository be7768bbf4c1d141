<script lang="ts">
  import { GAMES, type GameId } from '@shared/base/games/games'
  import type { Command } from '@shared/engine/command'
  import { GAME } from '@shared/game'
  import { untrack } from 'svelte'
  import { createCampaign } from '../session/campaigns'
  import { goTo } from '../preferences/navigation.svelte'
  import { act, session } from '../session/session.svelte'
  import { allViews } from '../slots/rule-views'
  import Slot from '../slots/Slot.svelte'
  import Choice from '../ui/Choice.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import OneOf from '../ui/OneOf.svelte'
  import TextField from '../ui/TextField.svelte'

  let { renaming }: { renaming: boolean } = $props()
  let name = $state(untrack(() => (renaming ? session.campaign.name : '')))
  let game = $state<GameId>('other')

  /** What the campaign starts with, by the choice that asked for it. */
  const chosen: Record<string, Command | undefined> = {}
  const choose = (key: string, command: Command | undefined) => void (chosen[key] = command)

  async function submit() {
    if (renaming) return session.perform({ type: 'rename', name })
    if (game !== 'other') choose('game', { type: 'chooseGame', game })
    await createCampaign(name)
    // The board is on the screen and takes keys now. Queued all at once, these come before any line that is typed.
    for (const command of Object.values(chosen)) if (command) void act(command)
    goTo('party')
  }
</script>

<Dialog
  title={renaming ? 'Rename the campaign' : 'New campaign'}
  size={renaming ? 'small' : 'large'}
  submit={renaming ? 'Rename' : 'Create'}
  onsubmit={submit}
>
  <TextField label="Name" bind:value={name} required />
  {#if !renaming}
    <OneOf legend="Which game do you play?" options={GAMES} bind:value={game} />
    <fieldset>
      <legend class="soft">
        What does magic cost here? You can change this under House rules, and write your own.
      </legend>
      <div class="tiles" style:--least="15rem">
        {#each GAME.ruleSets.filter((ruleSet) => ruleSet.switch) as { id, name, switch: about } (id)}
          <Choice
            {name}
            about={about?.covers ?? ''}
            checked
            onchange={(on) => choose(id, on ? undefined : { type: 'setRuleSet', ruleSet: id, on })}
          />
        {/each}
        <Slot at="newCampaign" props={{ choose }} from={allViews()} />
      </div>
    </fieldset>
  {/if}
</Dialog>
