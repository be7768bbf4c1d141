<script lang="ts" module>
  /** Kept while the GM looks at other tabs. */
  let formula = $state('2d6')
</script>

<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import { meanText } from '@shared/dice/chart'
  import { MAX_EXPLOSIONS } from '@shared/dice/formula'
  import { chanceWithin, oddsOf } from '@shared/dice/odds'
  import { parseFormula } from '@shared/dice/parse'
  import { GAME } from '@shared/game'
  import { attempt } from '@shared/tables/attempt'
  import { checkFormula, namesShown } from '@shared/world/values'
  import { figure, percent } from '@shared/words'
  import { act, session } from '../session/session.svelte'
  import NumberField from '../ui/NumberField.svelte'
  import FormulaField from './FormulaField.svelte'
  import { rollHistory } from './history.svelte'
  import OddsChart from './OddsChart.svelte'
  import { subjectFor, valuesFor } from './subject.svelte'
  import SubjectFields from './SubjectFields.svelte'

  const COMMON = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100', 'd66', '2d6', '3d6', '4dF']
  const NOTATION = {
    '4d6kh3': 'keep the highest three; also kl, dh, dl',
    '3d6!': `explode on 6, at most ${MAX_EXPLOSIONS} times a die`,
    '2d6r<3': 'reroll 1 and 2; ro rerolls once',
    d100oe: 'open-ended: 96–100 adds a roll, 01–05 takes one away',
    '6d10cs>=8': 'count the dice that reach 8',
    '(1d4)d6 x 10': 'also + − / and brackets',
    'ceil(d10/2)': 'round up; also floor, round, min, max',
    'd100 + level': `also ${namesShown(GAME, session.campaign)
      .filter((name) => name !== 'level')
      .join(', ')}`,
  }

  const history = rollHistory()
  let target = $state<number | null>(null)

  const refusal = $derived(
    formula.trim() ? attempt(() => checkFormula(GAME, session.campaign, formula)).refusal : undefined,
  )
  const values = $derived(JSON.stringify({ ...valuesFor(formula), mod: 0 }))
  const odds = $derived(
    refusal || !formula.trim() ? undefined : attempt(() => oddsOf(parseFormula(formula), JSON.parse(values))),
  )

  function roll(text: string) {
    formula = text
    if (!refusal) void act({ type: 'rollDice', formula, ...subjectFor(formula) })
  }

  function submit(event: SubmitEvent) {
    event.preventDefault()
    roll(formula)
  }
</script>

{#snippet stat(name: string, value: string)}
  <div>
    <dt class="eyebrow">{name}</dt>
    <dd>{value}</dd>
  </div>
{/snippet}

<h2>Dice tray</h2>
<form class="row top" novalidate onsubmit={submit}>
  <div class="formula">
    <FormulaField label="Formula" placeholder="4d6kh3 + 2" bind:value={formula} {refusal} />
  </div>
  <button class="primary"><Dices size={17} />Roll</button>
  <div class="row single bottom"><SubjectFields {formula} /></div>
</form>
<div class="row tight" role="group" aria-label="Roll common dice">
  {#each COMMON as dice (dice)}<button class="small" onclick={() => roll(dice)}>{dice}</button>{/each}
</div>

<div class="sides">
  <section class="stack" aria-label="Odds">
    {#if odds?.value}
      <div class="row bottom">
        <dl class="row grow">
          {@render stat('Lowest', figure(odds.value.min))}
          {@render stat('Mean', meanText(odds.value))}
          {@render stat('Highest', figure(odds.value.max))}
          {#if target !== null}
            {@render stat(`${figure(target)}+`, percent(chanceWithin(odds.value, target, null)))}
          {/if}
        </dl>
        <NumberField class="narrow" label="At least" optional min={-1_000_000} bind:value={target} />
      </div>
      <OddsChart odds={odds.value} {formula} from={target} />
      {#if /!|[\d%]oe/i.test(formula)}
        <p class="small soft">
          Each die {formula.includes('!') ? 'explodes' : 'rolls on'} at most {MAX_EXPLOSIONS} times, in the roll
          and in these odds.
        </p>
      {/if}
    {:else}
      <p class="soft">{odds?.refusal.message ?? 'The exact odds show here as you type.'}</p>
    {/if}
    <ul class="bare small soft notation">
      {#each Object.entries(NOTATION) as [example, meaning] (example)}<li>
          <code>{example}</code>
          {meaning}
        </li>{/each}
    </ul>
  </section>

  <section class="history" aria-labelledby="dice-history">
    <h3 id="dice-history" class="eyebrow">History</h3>
    <ol class="bare">
      {#each history() as { seq, title, lines, rolls } (seq)}
        <li>
          <button class="quiet option tall" title="Roll again" onclick={() => roll(rolls[0]?.label ?? '')}>
            <b>{title}</b>
            {#if lines[0]}<span class="small soft">{lines[0].text}</span>{/if}
          </button>
        </li>
      {:else}
        <li class="small soft">Your rolls are listed here, and kept in the journal.</li>
      {/each}
    </ol>
  </section>
</div>

<style>
  .formula {
    flex: 1 1 9rem;
  }
  form > button {
    margin-top: 1.25rem;
  }
  .sides {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr) clamp(9rem, 28%, 15rem);
    gap: 1rem;
    margin-top: 0.3rem;
  }
  dl {
    gap: 0 1rem;
  }
  dd {
    font: 560 1.1875rem var(--serif);
  }
  .notation {
    line-height: 1.6;
  }
  .history {
    height: 0;
    min-height: 100%;
    padding-inline-start: 0.75rem;
    overflow: auto;
    border-inline-start: 1px solid var(--line);
  }
  .history li:first-child b {
    color: var(--accent);
    font-size: 1.1875rem;
  }
</style>
