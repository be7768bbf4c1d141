<!-- @component The working of a derived number, term by term, each with its provenance. -->
<script lang="ts">
  import type { Worked } from '@shared/engine/working'
  import { figure, signed } from '@shared/words'
  import ProvenanceTag from './ProvenanceTag.svelte'

  let { title, worked, unit = '' }: { title: string; worked: Worked; unit?: string } = $props()
</script>

<table class="ruled close">
  <tbody>
    {#each worked.terms as { label, value, provenance }, index (index)}
      <tr>
        <td>{label}</td>
        <td class="number">
          {typeof value === 'string' ? value : index === 0 ? figure(value) : signed(value)}
        </td>
        <td class="number"><ProvenanceTag {provenance} /></td>
      </tr>
    {/each}
  </tbody>
  <tfoot>
    <tr>
      <th scope="row">{title}</th>
      <td class="number"><b>{figure(Number(worked.value.toFixed(2)))}{unit}</b></td>
      <td></td>
    </tr>
  </tfoot>
</table>

<style>
  tfoot :is(td, th) {
    border-bottom: 0;
    font-family: var(--serif);
    font-weight: 560;
  }
</style>
