<script lang="ts">
  const { title, note }: { title: string; note: string } = $props()
</script>

<header>
  <h1>{title}</h1>
  <p>{note}</p>
</header>

<style>
  header {
    margin-bottom: 3mm;
    padding-bottom: 1.5mm;
    border-bottom: 2.6pt double #000;
    break-inside: avoid;
  }

  p {
    font-size: 10.5pt;
    overflow-wrap: anywhere;
  }
</style>
