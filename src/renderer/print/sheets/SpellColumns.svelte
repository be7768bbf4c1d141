<!-- @component A spell book in two columns, read down the first and then the second. -->
<script lang="ts">
  import type { Player } from '@shared/players/schema'

  const { spells }: { spells: Player['spells'] } = $props()
  /** A longer book would run over its page with a line more for each spell. */
  const MOST_DESCRIBED = 30
  const half = $derived(Math.ceil(spells.length / 2))
</script>

<div class="pair">
  {#each [spells.slice(0, half), spells.slice(half)].filter(({ length }) => length > 0) as column, at (at)}
    <table class="tight">
      <thead><tr><th>Spell</th><th class="figure">Level</th><th class="figure">Cost</th></tr></thead>
      <tbody>
        {#each column as { name, level, cost, ready, does }, index (index)}
          {const described = $derived(does !== '' && spells.length <= MOST_DESCRIBED)}
          <tr class={{ described }}>
            <td class="name">
              {name}
              {#if ready}<span class="aside">(memorized)</span>{/if}
            </td>
            <td class="figure">{level}</td>
            <td class="figure">{cost}</td>
          </tr>
          {#if described}<tr><td class="aside does" colspan="3">{does}</td></tr>{/if}
        {/each}
      </tbody>
    </table>
  {/each}
</div>

<style>
  div {
    margin-top: 2mm;
    font-size: 9pt;
  }

  .tight .figure {
    padding-left: 2.5mm;
  }

  .tight .described td {
    padding-bottom: 0;
    border: 0;
  }

  .tight .does {
    padding-top: 0;
  }

  .name {
    width: 100%;
    overflow-wrap: anywhere;
  }
</style>
