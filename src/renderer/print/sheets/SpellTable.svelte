<!-- @component A spell book, a line to each spell. One that says nothing of what they do is set in two columns. -->
<script lang="ts">
  import type { PlayerCard } from '@shared/players/cards'

  const { spells }: { spells: PlayerCard['spells'] } = $props()
  const priced = $derived(spells.some(({ cost }) => cost))
  const described = $derived(spells.some(({ does }) => does))
  const half = $derived(described ? spells.length : Math.ceil(spells.length / 2))
  const columns = $derived([spells.slice(0, half), spells.slice(half)].filter(({ length }) => length > 0))
</script>

<div class={{ pair: !described }}>
  {#each columns as column, at (at)}
    <table class="tight">
      <thead>
        <tr>
          <th>Spell</th>
          <th class="figure">Level</th>
          {#if priced}<th class="figure">Cost</th>{/if}
          {#if described}<th class="does">Does</th>{/if}
        </tr>
      </thead>
      <tbody>
        {#each column as { name, level, cost, ready, does }, index (index)}
          <tr>
            <th scope="row">
              {name}
              {#if ready}<span>(memorized)</span>{/if}
            </th>
            <td class="figure">{level}</td>
            {#if priced}<td class="figure">{cost}</td>{/if}
            {#if described}<td class="does">{does}</td>{/if}
          </tr>
        {/each}
      </tbody>
    </table>
  {/each}
</div>

<style>
  div {
    margin-top: 1.2mm;
    font-size: 8.5pt;
    line-height: 1.12;
  }

  div .tight :is(th, td) {
    padding-block: 0.3mm;
  }

  tbody th,
  .does {
    overflow-wrap: anywhere;
  }

  span {
    font-weight: 400;
  }

  .figure {
    width: 1%;
  }

  .tight .does {
    width: 46%;
    padding-left: 4mm;
  }
</style>
