<!-- @component One character on a GM's sheet, or one group with the pools of each member. -->
<script lang="ts">
  import type { Campaign } from '@shared/engine/state'
  import { GAME } from '@shared/game'
  import { gaugesInOrder, itemHint } from '@shared/views/gauges'
  import { linesOf, mergedLines, spellList } from '@shared/players/cards'
  import type { BoardRow } from '@shared/world/board'
  import { ownedBy } from '@shared/world/find'
  import type { Character } from '@shared/world/state'
  import type { Printed } from '../../slots/printed'
  import Gauges from './Gauges.svelte'
  import SpellTable from './SpellTable.svelte'
  import Track from './Track.svelte'

  interface Props {
    campaign: Campaign
    parts: Printed[]
    row: BoardRow
    /** A scene's sheet says where they are, and has room for the GM's notes on them. */
    inScene?: boolean
  }
  const { campaign, parts, row, inScene = false }: Props = $props()
  const character = $derived(row.members[0])
  const several = $derived(row.members.length > 1)
  /** A group's members are known by their numbers. */
  const knownAs = $derived(several ? character.knownAs.replace(/ \d+$/, '') : character.knownAs)
  /** One member of a group may have learned more than the others. */
  const book = $derived(
    spellList(GAME, campaign, {
      ...character,
      book: Object.assign({}, ...row.members.map(({ book }) => book)),
    }),
  )
  const gaugesOf = (member: Character) =>
    gaugesInOrder(GAME, campaign, member).map(({ track, value, full, stage }) => ({
      label: track.label,
      value,
      full,
      pool: track.pool,
      stageName: stage?.name,
    }))
  const added = $derived(parts.flatMap(({ partySheet }) => partySheet ?? []))

  type Parts = (string | false | null | undefined)[]
  const joined = (parts: Parts, glue = ' · ') => parts.filter(Boolean).join(glue)
  const withFacts = (name: string, facts: Parts) =>
    facts.some(Boolean) ? `${name} (${joined(facts, ', ')})` : name

  function about(character: Character): string {
    const { level, className, discipline, npc, placeId } = character
    return joined([
      npc && !inScene && 'NPC',
      `Level ${level}`,
      className,
      discipline !== className && discipline,
      ...added.map(({ fact }) => fact?.(campaign, character)),
      inScene ? knownAs && `known as ${knownAs}` : placeId && campaign.places[placeId]?.name,
    ])
  }

  const lists = (character: Character): [string, string[]][] => [
    ...linesOf(GAME, campaign, character),
    [
      'Items',
      ownedBy(campaign.items, character.id).map((item) =>
        withFacts(item.name, [
          several && character.name,
          itemHint(GAME, campaign, item),
          item.active && 'on',
          item.secret && 'secret',
        ]),
      ),
    ],
    ...added.flatMap((part) => Object.entries(part.lists?.(campaign, character) ?? {})),
  ]
</script>

<article>
  <header>
    <h3>{row.name}{several ? ` ×${row.members.length}` : ''}</h3>
    <p>{about(character)}</p>
  </header>
  {#if inScene && character.notes}<p class="prose">{character.notes}</p>{/if}
  <div class="beside">
    <div class="members">
      {#each row.members as member (member.id)}
        <div class="member">
          {#if several}<b>{member.name.replace(row.name, '').trim()}</b>{/if}
          <Gauges gauges={gaugesOf(member)} />
        </div>
      {/each}
    </div>
    <div>
      {#each mergedLines(row.members.flatMap(lists)) as [label, texts] (label)}
        <Track {label}><p class="aside">{texts.join(' · ')}</p></Track>
      {/each}
    </div>
  </div>
  {#if book.length > 0}<SpellTable spells={book} />{/if}
</article>

<style>
  article {
    padding: 2mm 0;
    border-bottom: 0.7pt solid #000;
    break-inside: avoid;
  }

  /* The next part's heading, or the page's foot, closes the last. */
  article:not(:has(+ :global(article))) {
    padding-bottom: 0;
    border: 0;
  }

  .members {
    display: flex;
    flex-wrap: wrap;
    column-gap: 7mm;
  }

  .member {
    display: flex;
    align-items: baseline;
    gap: 2mm;
  }

  .member b {
    min-width: 3mm;
    font-size: 11pt;
  }
</style>
