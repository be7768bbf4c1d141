<script lang="ts">
  import { PROVENANCE, type Worked } from '@shared/engine/working'
  import { figure, signed } from '@shared/words'

  const { title, worked, total }: { title: string; worked: Worked; total: string } = $props()
</script>

<section>
  <h2 class="part"><span>{title}</span> {total}</h2>
  <table class="tight">
    <tbody>
      {#each worked.terms as { label, value, provenance }, at (at)}
        <tr>
          <td>
            {label}
            {#if provenance !== 'source'}<span class="aside">({PROVENANCE[provenance].name})</span>{/if}
          </td>
          <td class="figure">
            {typeof value === 'string' ? value : at === 0 ? figure(value) : signed(value)}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>
