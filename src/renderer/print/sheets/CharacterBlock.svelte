<!-- @component One character with tick boxes, or one group with a line of them for each member. -->
<script lang="ts">
  import type { Campaign } from '@shared/engine/state'
  import { GAME } from '@shared/game'
  import { gaugesOf, itemHint } from '@shared/views/gauges'
  import { spellList } from '@shared/players/view'
  import { figure } from '@shared/words'
  import type { BoardRow } from '@shared/world/board'
  import { ownedBy } from '@shared/world/find'
  import type { Character } from '@shared/world/state'
  import type { Printed } from '../../slots/printed'
  import Ticks from './Ticks.svelte'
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
  const book = $derived(levels(character))
  const gauges = $derived(
    row.members.flatMap((member) =>
      gaugesOf(GAME, campaign, member).map((gauge) => ({
        ...gauge,
        label: several
          ? `${member.name.replace(row.name, '').trim()} · ${gauge.track.label}`
          : gauge.track.label,
      })),
    ),
  )
  const added = $derived(parts.flatMap(({ partySheet }) => partySheet ?? []))

  /** A longer book is listed without its spells' effects. */
  const MOST_DESCRIBED = 12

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

  /** The book by level, which is how a GM looks a spell up in a long one. */
  function levels(character: Character) {
    const spells = spellList(GAME, campaign, character)
    return [...new Set(spells.map(({ level }) => level))].map((level) => ({
      level,
      names: spells
        .filter((spell) => spell.level === level)
        .map(({ name, cost, ready, does }) =>
          withFacts(name, [
            cost,
            ready && 'memorized',
            spells.length <= MOST_DESCRIBED && does.replaceAll(' · ', ', '),
          ]),
        ),
    }))
  }

  const lists = (character: Character): [string, string[]][] => [
    [
      'Items',
      ownedBy(campaign.items, character.id).map((item) =>
        withFacts(item.name, [itemHint(GAME, campaign, item), item.active && 'on', item.secret && 'secret']),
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
  <div class={{ pair: several }}>
    {#each gauges as { track, label, value, full, stage }, at (at)}
      {#if full === undefined}
        <Track {label} figures="{figure(value)} {stage?.name ?? ''}">
          <Ticks total={25} round />
        </Track>
      {:else}
        <Track {label} figures="{figure(value)}/{full}">
          <Ticks total={track.pool ? Math.max(value, full) : full} used={track.pool ? full - value : value} />
        </Track>
      {/if}
    {/each}
  </div>
  {#if book.length > 0}
    <Track label="Spells">
      <div class={['aside book', { short: book.every(({ names }) => names.length <= 2) }]}>
        {#each book as { level, names } (level)}<p><b>L{level}</b> {names.join(' · ')}</p>{/each}
      </div>
    </Track>
  {/if}
  {#each lists(character) as [label, names], at (at)}
    {#if names.length > 0}<Track {label}><p class="aside">{names.join(' · ')}</p></Track>{/if}
  {/each}
</article>

<style>
  article {
    padding: 2.6mm 0;
    border-bottom: 0.7pt solid #000;
    break-inside: avoid;
  }

  .book p {
    padding-left: 6mm;
    text-indent: -6mm;
  }

  .book.short {
    display: flex;
    flex-wrap: wrap;
    column-gap: 4mm;
  }

  .book:not(.short) b {
    display: inline-block;
    width: 5.3mm;
    text-indent: 0;
  }
</style>
