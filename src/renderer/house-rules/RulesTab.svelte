<script lang="ts" module>
  /** Kept while the GM looks at other tabs. */
  let isWhole = $state(false)
</script>

<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import { isOn } from '@shared/engine/board-game'
  import type { RuleSet } from '@shared/engine/rule-set'
  import { GAME } from '@shared/game'
  import { mentions } from '@shared/words'
  import { onArrival } from '../preferences/navigation.svelte'
  import { act, session } from '../session/session.svelte'
  import { allViews } from '../slots/rule-views'
  import Slot from '../slots/Slot.svelte'
  import { openTryIt } from '../trial/open'
  import Choice from '../ui/Choice.svelte'
  import TextField from '../ui/TextField.svelte'
  import RulingRow from './RulingRow.svelte'

  let query = $state('')
  const inUse = $derived(GAME.settingsIn(session.campaign))
  const found = ({ settings = {} }: RuleSet) =>
    Object.entries(settings).filter(
      ([key, { title, why, common }]) =>
        key in inUse && (query ? mentions(`${title} ${why}`, query) : isWhole || common),
    )

  onArrival((key) => (query = GAME.settings[key]?.title ?? ''))
</script>

<div class="view">
  <div class="row heading">
    <h2>House rules</h2>
    <TextField
      class="grow"
      label="Search the house rules"
      unlabelled
      placeholder="Search"
      bind:value={query}
    />
    <button onclick={() => openTryIt()}><Dices size={17} />Try it…</button>
  </div>
  <div class="tiles" style:--least="12rem" role="group" aria-label="Rule sets">
    {#each GAME.ruleSets.filter((ruleSet) => ruleSet.switch) as ruleSet (ruleSet.id)}
      <Choice
        name={ruleSet.name}
        about={ruleSet.switch?.covers ?? ''}
        checked={isOn(session.campaign, ruleSet)}
        onchange={(on) => act({ type: 'setRuleSet', ruleSet: ruleSet.id, on })}
      />
    {/each}
  </div>
  <Slot at="switches" props={{ query }} />
  <p class="small soft">
    A rule set or pack that is off keeps its data. Below, a ruling settles a passage that can be read in two
    ways, and a default fills a silence in the source.
  </p>
  {#if !query}
    <div class="row">
      <button aria-expanded={isWhole} class="drops" onclick={() => (isWhole = !isWhole)}>More</button>
      <span class="small soft">Recovery, time, saves and every rare ruling. The search finds them too.</span>
    </div>
  {/if}
  {#each GAME.ruleSets.filter((one) => isOn(session.campaign, one)) as ruleSet (ruleSet.id)}
    <section aria-label={ruleSet.name}>
      <h3>{ruleSet.name}</h3>
      {#each found(ruleSet) as [key, ruling] (key)}<RulingRow {key} {ruling} />{/each}
      {#if query || isWhole}<Slot
          at="settings"
          props={{ query }}
          from={allViews().filter((views) => views.ruleSet === ruleSet)}
        />{/if}
    </section>
  {/each}
</div>

<style>
  .heading {
    column-gap: 1.25rem;
  }
  section:not(:has(:global([role='group']))) {
    display: none;
  }
  section h3 {
    margin-top: 0.5rem;
    padding-bottom: 0.3rem;
    border-bottom: 3px double var(--line);
    font-size: 1.1875rem;
  }
</style>
