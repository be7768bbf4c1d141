<script lang="ts">
  import Dices from '@lucide/svelte/icons/dices'
  import { GAME } from '@shared/game'
  import { formulaValues } from '@shared/world/values'
  import { rangeText, rowChances } from '@shared/tables/rows'
  import { percent, signed } from '@shared/words'
  import { orReason } from '../../notices/notices.svelte'
  import { act, session } from '../../session/session.svelte'
  import NumberField from '../../ui/NumberField.svelte'
  import Popover from '../../ui/Popover.svelte'

  let { holderId }: { holderId: string } = $props()

  let modifier = $state(0)
  let growth = $state(0)

  const { tables, residues } = $derived(session.campaign)
  const inForce = $derived(Object.keys(residues[holderId]?.effects ?? {}))
  const chances = $derived(
    orReason(() =>
      tables.residue
        ? rowChances(tables.residue, formulaValues(GAME, session.campaign, { holderId }), modifier + growth)
        : [],
    ),
  )

  function roll(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault()
    if (event.currentTarget.checkValidity()) void act({ type: 'rollResidue', holderId, modifier })
  }
</script>

<section class="card stack tight" aria-label="Residual effects">
  <form class="row top" novalidate onsubmit={roll}>
    <button class="primary grow"><Dices size={17} />Roll residue</button>
    <span class="small soft" aria-hidden="true">Modifier</span>
    <NumberField class="narrow" label="Modifier" unlabelled bind:value={modifier} min={-1000} max={1000} />
  </form>
  {#if typeof chances === 'string'}
    <p class="warning">{chances}</p>
  {:else}
    {const most = $derived(Math.max(20, ...chances))}
    <table>
      <thead class="unseen"><tr><th>Total</th><th>Effect</th><th>Chance</th></tr></thead>
      <tbody>
        {#each tables.residue?.rows ?? [] as row, index (row.id)}
          {const chance = $derived(chances[index] ?? 0)}
          <tr class={{ soft: chance === 0 }}>
            <td class="range soft">{rangeText(row)}</td>
            <td>
              <Popover class="quiet">
                {#snippet trigger()}{row.cells[0]}{#if inForce.includes(row.id)}<span
                      class="mark"
                      role="img"
                      aria-label="(in force)"
                    >
                      ●
                    </span>{/if}{/snippet}
                <div class="stack">
                  <p>{row.cells.slice(1).join(' ')}</p>
                  <div>
                    <button
                      class="small"
                      onclick={() => act({ type: 'rollResidue', holderId, rowId: row.id })}
                    >
                      Choose it without rolling
                    </button>
                  </div>
                </div>
              </Popover>
            </td>
            <td class="chance" style:--share="{(chance / most) * 100}%">
              {chance ? percent(chance) : '–'}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
  <label class="small soft">
    Odds after <b>{signed(growth)}</b> more build-up and haze
    <input type="range" max="250" bind:value={growth} />
  </label>
</section>

<style>
  form > span {
    line-height: 2rem;
  }
  table {
    border-collapse: collapse;
    font-size: 0.875rem;
  }
  td {
    padding: 0;
  }
  .range {
    padding-inline-end: 0.25rem;
    font-size: var(--small);
    white-space: nowrap;
  }
  td > :global(button) {
    min-height: 1.5rem;
    padding: 0 0.25rem;
    font-weight: 400;
    text-align: start;
  }
  .mark {
    color: var(--accent);
    font-size: 0.6rem;
  }
  .chance {
    width: 4.25rem;
    padding-inline-end: 0.25rem;
    background: linear-gradient(to left, var(--accent-wash) var(--share), transparent 0) center / 100% 80%
      no-repeat;
    text-align: end;
  }
  input {
    display: block;
    width: 100%;
    height: 1.5rem;
    margin: 0;
  }
</style>
