<!-- @component The campaign's recovery rule, on the House rules tab. -->
<script lang="ts">
  import type { Command } from '@shared/engine/command'
  import { isSame } from '@shared/engine/patches'
  import type { Campaign } from '@shared/engine/state'
  import { GAME } from '@shared/game'
  import { pointsIn, ratesOf, recoverables, ruleTexts } from '@shared/base/recovery/rule'
  import { STANDARD_RECOVERY, type Rates, type RecoveryRule } from '@shared/base/recovery/state'
  import { capitalized, mentions } from '@shared/words'
  import Setting from '../../house-rules/Setting.svelte'
  import { act, session } from '../../session/session.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import SelectField from '../../ui/SelectField.svelte'

  const TITLE = 'Recovery rule'
  const WHY = 'What rest, meditation, Night and downtime give back. The sources leave this to your game.'
  const NIGHT = 'Hours in a night’s sleep'
  const WAYS = [
    ['rule', 'One rule, by pool'],
    ['entered', 'None: I enter what they regain'],
  ] as const

  let { query }: { query: string } = $props()

  const { campaign } = $derived(session)
  const rule = $derived(campaign.recovery)
  const pools = $derived(recoverables(GAME, campaign))
  const isFound = $derived(
    mentions([TITLE, WHY, NIGHT, 'meditate heal', ...pools.map(({ name }) => name)].join(' '), query),
  )

  const set = (rule: RecoveryRule | null): Command => ({ type: 'setRecovery', rule })

  function changing({ recovery }: Campaign, id: string, change: Partial<Rates>): Command {
    const was = recovery ?? STANDARD_RECOVERY
    return set({ ...was, pools: { ...was.pools, [id]: { ...ratesOf(was, { id }), ...change } } })
  }
</script>

{#if isFound}
  <Setting
    title={TITLE}
    why={rule ? WHY : `${WHY} The standard rule: ${ruleTexts(STANDARD_RECOVERY, pools).join(' ')}`}
    provenance={isSame(rule, STANDARD_RECOVERY) ? 'default' : 'gm'}
    standard="the standard rule"
    reset={() => act(set(STANDARD_RECOVERY))}
  >
    <SelectField
      label={TITLE}
      unlabelled
      value={rule ? 'rule' : 'entered'}
      options={WAYS}
      oncommit={(way) => act(set(way === 'rule' ? STANDARD_RECOVERY : null))}
    />
  </Setting>
{/if}
{#if isFound && rule}
  <table class="ruled middle" aria-label="Recovery by pool">
    <thead>
      <tr>
        <th>Pool</th><th class="rate">An hour of rest</th><th class="rate">An hour of meditation</th>
        <th class="night">A night’s sleep</th>
      </tr>
    </thead>
    <tbody>
      {#each pools as pool (pool.id)}
        {const { id } = $derived(pool)}
        {const name = $derived(capitalized(pool.name))}
        {const rates = $derived(ratesOf(rule, pool))}
        {const byHours = $derived(pointsIn(rates, 'rest', rule.sleepHours * 60))}
        <tr>
          <th scope="row">{name}</th>
          {#each ['rest', 'meditation'] as const as by (by)}
            <td>
              <NumberField
                label="{name} in an hour of {by}"
                unlabelled
                value={rates[by]}
                save={(points, before) => changing(before, id, { [by]: points })}
              />
            </td>
          {/each}
          <td>
            <div class="sleep">
              <SelectField
                label="{name} in a night’s sleep"
                unlabelled
                value={typeof rates.sleep === 'number' ? 'set' : rates.sleep}
                options={[
                  ['hours', `As its hours of rest: ${byHours || 'none'}`],
                  ['all', 'All of it'],
                  ['set', 'A set amount'],
                ]}
                oncommit={(way) => act(changing(campaign, id, { sleep: way === 'set' ? byHours : way }))}
              />
              {#if typeof rates.sleep === 'number'}
                <NumberField
                  label="{name} a night"
                  unlabelled
                  value={rates.sleep}
                  save={(sleep, before) => changing(before, id, { sleep })}
                />
              {/if}
            </div>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
  <Setting
    title={NIGHT}
    why="Every night counts as this long, whatever the clock says when it begins."
    provenance={rule.sleepHours === STANDARD_RECOVERY.sleepHours ? 'default' : 'gm'}
    standard="{STANDARD_RECOVERY.sleepHours} hours"
    reset={() => act(set({ ...rule, sleepHours: STANDARD_RECOVERY.sleepHours }))}
  >
    <NumberField
      label={NIGHT}
      unlabelled
      value={rule.sleepHours}
      min={1}
      max={24}
      save={(sleepHours, { recovery }) => set({ ...(recovery ?? STANDARD_RECOVERY), sleepHours })}
    />
  </Setting>
{/if}

<style>
  .ruled th:first-child {
    padding-inline-start: 0;
  }
  .rate {
    width: min(11.5rem, 20%);
  }
  /* It lines up with the controls of the other house rules. */
  .ruled .night {
    width: min(22.35rem, 45%);
  }
  .sleep {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-columns: 5.5rem;
    grid-auto-flow: column;
    gap: 0.5rem;
    margin-inline-end: 2.15rem;
  }
</style>
