<!-- @component One thing that a rule does. -->
<script lang="ts">
  import { hasWho, isMove, isRoll, type LineForm, type LineKind } from '@shared/rules/packs/line-form'
  import { WHO_TEXT } from '@shared/rules/packs/sentences'
  import Blank from './Blank.svelte'

  interface Props {
    line: LineForm
    lists: string
    /** Its rule is about a place, so "them" would be unclear. */
    ofPlace: boolean
    /** Its rule's event can be about a spell. */
    ofSpell: boolean
  }

  let { line = $bindable(), lists, ofPlace, ofSpell }: Props = $props()

  const KINDS: Record<LineKind, { words: string; label: string; example: string; after?: string }> = {
    add: { words: 'add', label: 'Track', example: 'a track, such as Taint', after: 'to' },
    take: { words: 'take', label: 'Track', example: 'a track or a pool', after: 'from' },
    set: { words: 'set', label: 'Track', example: 'a track or a pool', after: 'to' },
    roll: { words: 'roll on', label: 'Table', example: 'a table' },
    'secretly roll': { words: 'secretly roll on', label: 'Table', example: 'a table' },
    wound: { words: 'wound', label: 'Damage', example: '1d6, or spell level', after: 'for' },
    heal: { words: 'heal', label: 'Healing', example: '1d6, or level', after: 'for' },
    is: { words: 'put a condition on', label: 'Condition', example: 'dazzled for 2 rounds', after: ':' },
    not: { words: 'end a condition on', label: 'Condition', example: 'dazzled', after: ':' },
    lose: { words: 'take the spell away until they rest', label: '', example: '' },
    note: { words: 'tell me', label: 'Note', example: 'something to remember' },
    line: { words: 'as in quick entry', label: 'Line', example: 'remind 1h It closes' },
  }
  const { label, example, after } = $derived(KINDS[line.kind])
  const kinds = $derived(
    Object.entries(KINDS).filter(([kind]) => kind !== 'lose' || ofSpell || line.kind === kind),
  )
  const list = $derived(
    isMove(line.kind) ? `${lists}-tracks` : isRoll(line.kind) ? `${lists}-tables` : undefined,
  )
  const whoCan = $derived(
    Object.entries(WHO_TEXT).filter(([who]) => who !== 'place' || label === 'Condition'),
  )

  function choose(kind: LineKind) {
    line.kind = kind
    if (line.who ? !whoCan.some(([who]) => who === line.who) : ofPlace) line.who = 'here'
  }
</script>

{#snippet amount()}
  <Blank label="Amount" bind:value={line.amount} />
{/snippet}

<select aria-label="What happens" bind:value={() => line.kind, choose}>
  {#each kinds as [kind, { words }] (kind)}<option value={kind}>{words}</option>{/each}
</select>
{#if hasWho(line.kind)}
  <select aria-label="Whom" bind:value={() => line.who ?? '', (who) => (line.who = who || undefined)}>
    <option value="">them</option>
    {#each whoCan as [who, words] (who)}<option value={who}>{words}</option>{/each}
  </select>
  {after}
{:else if after && line.kind !== 'set'}{@render amount()}{after}{/if}
{#if label}<Blank words {label} placeholder={example} {list} bind:value={line.text} />{/if}
{#if line.kind === 'set'}{after}{@render amount()}{/if}
