<script lang="ts">
  import { dayInText } from '@shared/engine/time'
  import { researchAdvice } from '@shared/rules/research/advice'
  import { learnLevel } from '@shared/rules/research/foreign'
  import { castingCost } from '@shared/rules/research/price'
  import { METHODS, type TypedStats } from '@shared/rules/research/inquiry'
  import { outlookOf } from '@shared/rules/research/outlook'
  import {
    answerTo,
    chooseResearcher,
    chooseSource,
    typeGoal,
    type Proposal,
  } from '@shared/rules/research/proposal'
  import { Method } from '@shared/rules/research/schema'
  import { researchWarnings } from '@shared/rules/research/warnings'
  import { byName, percent } from '@shared/words'
  import { inPlay } from '@shared/world/find'
  import { act, newId, session } from '../../session/session.svelte'
  import type { FieldList } from '../../slots/field'
  import Fields from '../../slots/Fields.svelte'
  import LineChart from '../../ui/LineChart.svelte'
  import Lines from '../../ui/Lines.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import { optionsOrNone } from '../../ui/options'
  import SelectField from '../../ui/SelectField.svelte'
  import Terms from '../../ui/Terms.svelte'
  import AdviceTable from './AdviceTable.svelte'
  import ApproachFields from './ApproachFields.svelte'
  import CalculatorForm from './CalculatorForm.svelte'
  import Figure from './Figure.svelte'
  import { goalFields } from './goal-fields'
  import MethodCard from './MethodCard.svelte'
  import { unitIn } from '../../spells/unit'

  let { draft = $bindable(), onstart }: { draft: Proposal; onstart: (projectId: string) => void } = $props()

  const STATS: FieldList<TypedStats> = [
    { kind: 'number', key: 'iq', label: 'I.Q.', max: 100 },
    { kind: 'number', key: 'me', label: 'M.E.', max: 100 },
    { kind: 'number', key: 'principles', label: 'Principles %', max: 200 },
    { kind: 'number', key: 'level', label: 'Caster level', min: 1, max: 100 },
    { kind: 'number', key: 'developed', label: 'Spells developed', max: 1000 },
  ]

  let form: CalculatorForm
  const { campaign } = $derived(session)
  const party = $derived(inPlay(campaign))
  const spells = $derived(optionsOrNone('An idea', Object.values(campaign.spells).sort(byName)))
  const { method } = $derived(draft.approach)
  const { character, source, stats, goal, similarInBook, inquiry } = $derived(
    answerTo(campaign, draft, method),
  )
  /** Only a character as they are can start a project. */
  const researcher = $derived(draft.stats ? undefined : character)
  const standing: FieldList<TypedStats> = $derived([
    { kind: 'check', key: 'foreign', label: 'Another discipline’s spell' },
    { kind: 'check', key: 'nonCaster', label: 'Non-caster' },
    stats.nonCaster && { kind: 'check', key: 'hasWorkedOut', label: 'Has succeeded before' },
  ])
  const outlook = $derived(outlookOf(campaign.rulings, inquiry, draft.hoursPerDay))
  const warnings = $derived(
    character ? researchWarnings(campaign, character, goal, draft.approach, source) : [],
  )
  const curve = $derived(outlook.successBy.map(({ day, chance }) => [day, chance] as const))

  /** Changing a character's number asks "what if", and leaves the character alone. */
  const type = (change: Partial<TypedStats>) => (draft.stats = { ...draft.stats, ...change })

  async function start(passesGate?: boolean) {
    if (!researcher || !form.isSound()) return
    const { approach, hoursPerDay } = draft
    const id = newId()
    const fields = {
      id,
      characterId: researcher.id,
      goal,
      sourceId: source?.id,
      approach,
      hoursPerDay,
      passesGate,
    }
    if (await act({ type: 'startProject', ...fields })) onstart(id)
  }
</script>

<div class="methods tiles" style:--least="9.5rem" role="radiogroup" aria-label="Method">
  {#each Method.options as method (method)}
    {const { inquiry } = $derived(answerTo(campaign, draft, method))}
    <MethodCard
      {method}
      level={inquiry.level}
      outlook={outlookOf(campaign.rulings, inquiry, draft.hoursPerDay)}
      bind:chosen={draft.approach.method}
    />
  {/each}
</div>

<div class="columns">
  <CalculatorForm class="stack" aria-label="Research calculator" bind:this={form}>
    <div class="compact fields">
      <SelectField
        class="wide"
        label="Researcher"
        bind:value={() => researcher?.id ?? null, (id) => (id ? chooseResearcher(draft, id) : type({}))}
        options={optionsOrNone('Typed stats', party)}
        hint={character && !researcher ? `Otherwise as ${character.name}` : undefined}
      />
      <Fields fields={STATS} values={stats} onchange={type} />
      {#if !researcher}
        <div class="wide"><Fields fields={standing} values={stats} onchange={type} /></div>
        {#if stats.foreign || stats.nonCaster}
          <NumberField
            label="Its spells known"
            bind:value={() => stats.known, (known) => type({ known })}
            max={1000}
          />
        {/if}
      {/if}
    </div>
    <div class="compact fields">
      <SelectField
        class="wide"
        label="Start from"
        bind:value={() => source?.id ?? null, (id) => chooseSource(draft, id)}
        options={spells}
      />
      <Fields
        fields={goalFields(campaign, goal.name, character !== undefined)}
        values={{ ...goal, name: source ? goal.name : '', ...draft.goal, ...draft.goalByMethod[method] }}
        onchange={(change) => typeGoal(draft, change)}
      />
    </div>
    <div class="compact fields">
      <ApproachFields bind:approach={draft.approach} bind:hoursPerDay={draft.hoursPerDay} {similarInBook} />
    </div>
  </CalculatorForm>

  <section class="card stack" aria-label="Outlook">
    <div class="row">
      <p class="grow soft">{METHODS[method].meaning}</p>
      <div class="row">
        {#if researcher && outlook.gate}
          <button onclick={() => start(true)}>Start, waiving the gate</button>
        {/if}
        <button class="primary" disabled={!researcher} onclick={() => start()}>Start project</button>
      </div>
    </div>
    {#if !researcher}<p class="small soft">Choose a researcher to make this a project.</p>{/if}
    {#if warnings.length > 0}
      <div><Lines lines={warnings.map((text) => ({ text, tone: 'warning' }))} /></div>
    {/if}
    <dl class="row">
      {#if outlook.gate}
        <Figure title="Gate" worked={outlook.gate} unit="%" />
        <Figure title="Learned as level" worked={learnLevel(inquiry.level, inquiry.stranger)} />
      {/if}
      <Figure title="Overall" worked={outlook.overall} unit="%" />
      {#if outlook.expectedDays}<Figure title="Expected days" worked={outlook.expectedDays} />{/if}
      <Figure
        title="Cost to cast"
        worked={castingCost(goal.cost, inquiry.stranger)}
        unit=" {unitIn(session.campaign)}"
      />
    </dl>
    <Terms title="Chance of each roll" worked={outlook.chance} unit="%" />
    <AdviceTable advice={researchAdvice(campaign.rulings, inquiry, draft.hoursPerDay)} />
    {#if outlook.retries}
      <figure>
        <figcaption class="eyebrow">Success by date{outlook.gate ? ', gate included' : ''}</figcaption>
        <LineChart
          label="Success by date: {curve
            .map(([day, chance]) => `${percent(chance)} by ${dayInText(campaign, campaign.day + day)}`)
            .join(', ')}"
          series={[
            {
              name: 'Success',
              points: [[0, 0] as const, ...curve].map(([day, chance]) => [campaign.day + day, chance]),
            },
          ]}
          leastTop={100}
          height={150}
          yUnit="%"
        />
      </figure>
    {/if}
  </section>
</div>

<style>
  .fields + .fields {
    padding-top: 0.5rem;
    border-top: 1px solid var(--line);
  }
  section p.grow {
    min-width: 10rem;
  }
  /* The four answers stay in view while the fields scroll under them. */
  @container main (width > 44rem) {
    .methods {
      position: sticky;
      top: 0;
      z-index: 1;
      margin-block: -0.35rem;
      padding-block: 0.35rem;
      background: var(--page);
    }
    .columns :global(:is(input, select, button)) {
      scroll-margin-top: 9.75rem;
    }
  }
</style>
