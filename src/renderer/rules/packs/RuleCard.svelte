<!-- @component One rule, as a sentence with its parts to fill in. -->
<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up'
  import { isMove, isRoll } from '@shared/rules/packs/line-form'
  import { SIGNS_TEXT } from '@shared/rules/packs/sentences'
  import { EVENTS, isThreshold, OF_SPELLS, THRESHOLDS } from '@shared/rules/packs/when'
  import { nameKey } from '@shared/tables/coverage'
  import { newTrack, tableNamedIn } from '@shared/pack-editor/called-for'
  import { hasCondition, inWords, waitsForLowRoll, type RuleForm } from '@shared/pack-editor/rule-form'
  import { capitalized } from '@shared/words'
  import { wordOf } from '@shared/world/names'
  import CheckField from '../../ui/CheckField.svelte'
  import { focusLast } from '../../ui/focus'
  import IconButton from '../../ui/IconButton.svelte'
  import Add from './Add.svelte'
  import Blank from './Blank.svelte'
  import type { PackDraft } from './draft.svelte'
  import LineFields from './LineFields.svelte'
  import Remove from './Remove.svelte'

  interface Props {
    rule: RuleForm
    draft: PackDraft
    at: number
    /** The start of the ids of the lists of names. */
    lists: string
    previewed: boolean
    onfocusin: () => void
  }

  let { rule = $bindable(), draft, at, lists, previewed, onfocusin }: Props = $props()
  let card: HTMLElement

  const { rules } = $derived(draft.form)
  const watches = $derived(isThreshold(rule.event))
  // It stays while the pack has a blank or a mistake, so that the cards do not jump as the GM types.
  let lastTelling: ReturnType<PackDraft['tellingAt']>
  const telling = $derived.by(() => {
    lastTelling = draft.tellingAt(at) ?? lastTelling
    return lastTelling
  })
  const ofPlace = $derived.by(() => {
    const isClock = rule.event === 'dawn' || rule.event === 'round'
    const named = watches ? [rule.name] : isClock ? rule.comparisons.map(({ left }) => left) : []
    return draft.tracks.some(({ name, on }) => on === 'place' && named.map(wordOf).includes(wordOf(name)))
  })

  const signsFor = (of?: string) =>
    of === 'they' ? { '=': 'are', '!=': 'are not' } : of ? { '=': 'is', '!=': 'is not' } : SIGNS_TEXT

  function addComparison() {
    const [first] = EVENTS[rule.event].gives
    const left = rule.comparisons.length > 0 ? '' : first === 'spell' ? 'spell level' : (first ?? '')
    rule.comparisons.push({ left, sign: '>=', right: '' })
    void focusLast(card, left ? '[aria-label="Compared with"]' : '[aria-label="What is compared"]')
  }

  function addLine(key: 'do' | 'else') {
    rule[key].push({ kind: 'add', text: '', amount: '1' })
    void focusLast(card, `[data-lines=${key}] select`)
  }

  /** What a track's threshold most often does is roll, and it is most often the pack's own track. */
  function suggest() {
    if (!watches) return
    rule.name ||= draft.tracks[0]?.name ?? ''
    const [first] = rule.do
    if (first?.kind === 'add' && !first.text) first.kind = 'roll'
  }
</script>

{#snippet mistake(filled: unknown, path: (string | number)[], track = '', table = '')}
  {const text = $derived(draft.mistakeAt('rules', at, ...path))}
  {#if text && filled}
    <p class="remark small warning">
      <span role="alert">{text}</span>
      {#if track && !draft.language.isName(wordOf(track))}
        <button type="button" class="small" onclick={() => draft.form.tracks.push(newTrack(track))}>
          Make {track} a track
        </button>
      {:else if table && text.startsWith(`“${table}” is not a table`)}
        <button type="button" class="small" onclick={() => (draft.form.rows[nameKey(table)] = '')}>
          Make {table} a table
        </button>
      {/if}
    </p>
  {/if}
{/snippet}

{#snippet lines(key: 'do' | 'else', lead: string)}
  {#each rule[key] as line, index (line)}
    <div class="sentence" data-lines={key}>
      <span class="lead">{index === 0 ? lead : 'and'}</span>
      <LineFields
        bind:line={() => line, (changed) => (rule[key][index] = changed)}
        {lists}
        {ofPlace}
        ofSpell={OF_SPELLS.includes(rule.event)}
      />
      {#if rule.do.length + rule.else.length > 1}<Remove
          what="this step"
          onclick={() => rule[key].splice(index, 1)}
        />{/if}
      {#if index === rule[key].length - 1}
        <Add what="and" onclick={() => addLine(key)} />
      {/if}
    </div>
    {@render mistake(
      (line.text.trim() || line.kind === 'lose') && (line.amount.trim() || !isMove(line.kind)),
      [key, index],
      isMove(line.kind) ? line.text.trim() : '',
      isRoll(line.kind) ? tableNamedIn(line.text) : '',
    )}
  {/each}
{/snippet}

<div
  bind:this={card}
  class={['card stack tight', { previewed }]}
  role="group"
  aria-label="Rule {at + 1}"
  {onfocusin}
>
  <div class="sentence">
    <span class="lead">When</span>
    <select aria-label="When" bind:value={() => rule.event, (event) => ((rule.event = event), suggest())}>
      {#each Object.entries(EVENTS) as [event, { words }] (event)}
        <option value={event}>{words}</option>
      {/each}
    </select>
    {#if watches || rule.event === 'button'}
      {watches ? ':' : 'called'}
      <Blank
        words
        label={watches ? 'Which track' : 'Button'}
        placeholder={watches ? 'a track' : 'its name'}
        list={watches ? `${lists}-tracks` : undefined}
        bind:value={rule.name}
      />
    {/if}
    {#if isThreshold(rule.event)}
      {THRESHOLDS[rule.event]}
      <Blank inputmode="numeric" label={capitalized(THRESHOLDS[rule.event])} bind:value={rule.value} />
    {/if}
    {#if !hasCondition(rule)}
      <Add what="only if" onclick={addComparison} />
    {/if}
    <span class="grow"></span>
    {#if at > 0}
      <IconButton
        icon={ArrowUp}
        class="quiet small soft"
        label="Move up"
        title="Move up"
        onclick={() => rules.splice(at - 1, 0, ...rules.splice(at, 1))}
      />
    {/if}
    <Remove what="this rule" onclick={() => rules.splice(at, 1)} />
  </div>
  {@render mistake(
    rule.name.trim() && (rule.event === 'button' || rule.value.trim()),
    ['when'],
    watches ? rule.name.trim() : '',
  )}
  {#if rule.event === 'button'}
    <p class="remark small soft">
      It goes in each character’s menu. Write “amount” for a number that it asks you for.
    </p>
  {/if}

  {#if rule.written !== null}
    <div class="sentence">
      <span class="lead">if</span>
      <Blank words label="If" bind:value={rule.written} optional />
      <Remove what="the condition" onclick={() => (rule.written = null)} />
    </div>
  {/if}
  {#each rule.comparisons as comparison, index (comparison)}
    <div class="sentence">
      {#if index === 0}
        <span class="lead">if</span>
      {:else}
        <span class="lead">
          <select aria-label="And or or" bind:value={rule.join}>
            <option>and</option><option>or</option>
          </select>
        </span>
      {/if}
      <Blank
        words
        label="What is compared"
        placeholder="1d20, or a track"
        list="{lists}-names"
        bind:value={comparison.left}
      />
      {const of = $derived(inWords(comparison.left))}
      <select
        aria-label="Comparison"
        bind:value={
          () => (of && comparison.sign !== '!=' ? '=' : comparison.sign), (sign) => (comparison.sign = sign)
        }
      >
        {#each Object.entries(signsFor(of)) as [sign, words] (sign)}<option value={sign}>
            {words}
          </option>{/each}
      </select>
      <Blank
        label="Compared with"
        words={Boolean(of)}
        placeholder={of === 'they' ? 'stunned, or concentrating' : undefined}
        bind:value={comparison.right}
      />
      <Remove what="this comparison" onclick={() => rule.comparisons.splice(index, 1)} />
      {#if index === rule.comparisons.length - 1}
        <Add what="and / or" onclick={addComparison} />
      {/if}
    </div>
  {/each}
  {@render mistake(
    rule.comparisons.every(({ left, right }) => left.trim() && right.trim()),
    ['if'],
  )}

  {#if waitsForLowRoll(rule)}
    <p class="remark small warning">
      A casting check that low is nearly always a miss, which is no cast.
      <button type="button" class="small" onclick={() => (rule.event = 'miss')}>
        Make it “a cast misses”
      </button>
    </p>
  {/if}

  {@render lines('do', 'then')}
  {#if hasCondition(rule)}{@render lines('else', 'otherwise')}{/if}
  {#if rule.do.length === 0 || (hasCondition(rule) && rule.else.length === 0)}
    {const key = $derived(rule.do.length === 0 ? 'do' : 'else')}
    <div class="sentence">
      <span class="lead"></span>
      <Add what={key === 'do' ? 'then' : 'otherwise'} onclick={() => addLine(key)} />
    </div>
  {/if}
  {#if telling}
    <div class="remark telling row small">
      <p class="soft">{telling.text}</p>
      {#if telling.canOpen}
        <CheckField
          label="Tell them anyway"
          bind:checked={() => Boolean(rule.open), (open) => (rule.open = open)}
        />
      {/if}
    </div>
  {/if}
</div>

<style>
  .remark button {
    color: var(--ink);
  }
  .telling {
    justify-content: space-between;
  }
  .card {
    padding: 0.55rem 0.5rem;
    /* A pack may have a hundred. */
    content-visibility: auto;
    contain-intrinsic-size: auto 7rem;
  }
  .previewed {
    border-color: var(--edge);
  }
</style>
