<!-- @component A table of plain text, in which the first cell names its row. -->
<script lang="ts">
  let { head, rows, class: kind }: { head: string[]; rows: string[][]; class: string } = $props()
</script>

<table class={kind}>
  <thead>
    <tr>
      {#each head as heading, at (at)}<th>{heading}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each rows as [first, ...cells], index (index)}
      <tr>
        <th scope="row">{first}</th>{#each cells as cell, at (at)}<td>{cell}</td>{/each}
      </tr>
    {/each}
  </tbody>
</table>
