<script lang="ts">
  import { valueOf, type Track } from '@shared/engine/tracks'
  import { GAME } from '@shared/game'
  import { isOnBoard } from '@shared/views/gauges'
  import { figure, fromTo } from '@shared/words'
  import { placesOf } from '@shared/world/board'
  import { alwaysOnItems, type FullRow } from '@shared/world/downtime/plan'
  import { isCharted, type Course } from '@shared/world/downtime/rule'
  import { characterOf } from '@shared/world/find'
  import { session } from '../session/session.svelte'
  import { viewsInForce, type PlanCells } from '../slots/rule-views'
  import CheckField from '../ui/CheckField.svelte'
  import { optionsOrNone } from '../ui/options'
  import SelectField from '../ui/SelectField.svelte'

  interface Props extends Pick<PlanCells, 'onchange' | 'save'> {
    rows: FullRow[]
    courses: Course[]
  }

  let { rows, courses, onchange, save }: Props = $props()

  /** Each row lists every place, so hundreds at once would stall the screen. */
  const PAGE = 25
  let most = $state(PAGE)

  const { campaign } = $derived(session)
  const places = $derived(optionsOrNone('Nowhere', placesOf(campaign)))
  const tracks = GAME.inForce(session.campaign).flatMap(({ tracks = [] }) =>
    tracks.filter(isOnBoard).filter(isCharted),
  )
  const loading = Promise.all(
    viewsInForce(session.campaign)
      .flatMap(({ planner }) => planner ?? [])
      .map(async ({ headings, last = false, cells }) => ({ headings, last, Cells: (await cells()).default })),
  )

  function outcome(track: Track, characterId: string): string {
    const to = courses.find(({ character }) => character.id === characterId)?.values[track.id]?.at(-1)
    if (to === undefined) return ''
    const from = valueOf(campaign, track, characterOf(campaign, characterId))
    return from === to ? figure(to) : fromTo(from, to)
  }
</script>

{#await loading then parts}
  {const leading = parts.filter(({ last }) => !last)}
  {const trailing = parts.filter(({ last }) => last)}
  <table class="ruled close middle" aria-label="Plan">
    <thead>
      <tr>
        <th>Who</th>
        {#each leading.flatMap(({ headings }) => headings) as heading, at (at)}<th>{heading}</th>{/each}
        <th>Place</th>
        <th>Items on</th>
        {#each trailing.flatMap(({ headings }) => headings) as heading, at (at)}<th>{heading}</th>{/each}
        {#each tracks as { id, label } (id)}<th class="number">{label}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each rows.slice(0, most) as row (row.characterId)}
        {const { id, name } = $derived(characterOf(campaign, row.characterId))}
        <tr>
          <th scope="row">{name}</th>
          {#each leading as { Cells } (Cells)}<Cells {row} {name} {onchange} {save} />{/each}
          <td>
            <SelectField
              label="{name}’s place"
              unlabelled
              bind:value={() => row.placeId, (placeId) => onchange({ characterId: id, placeId })}
              options={places}
            />
          </td>
          <td>
            {#each alwaysOnItems(campaign, id) as item (item.id)}
              <CheckField
                label={item.name}
                bind:checked={
                  () => row.itemIds.includes(item.id),
                  (on) =>
                    onchange({
                      characterId: id,
                      itemIds: on ? [...row.itemIds, item.id] : row.itemIds.filter((one) => one !== item.id),
                    })
                }
              />
            {/each}
          </td>
          {#each trailing as { Cells } (Cells)}<Cells {row} {name} {onchange} {save} />{/each}
          {#each tracks as track (track.id)}<td class="number">{outcome(track, id)}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </table>
{/await}
{#if rows.length > most}
  <div><button type="button" class="small" onclick={() => (most += PAGE)}>More characters</button></div>
{/if}

<style>
  tbody th {
    max-width: 8rem;
  }
  tbody :global(select) {
    min-width: min(7rem, 13vw);
  }
</style>
