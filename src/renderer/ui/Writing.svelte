<!-- @component Fields for writing in, beside what they make. The field of class "long" takes the spare height. -->
<script lang="ts">
  import type { Snippet } from 'svelte'

  let { children, preview }: { children: Snippet; preview: Snippet } = $props()
</script>

<div class="writing tiles" style:--least="18rem">
  <div class="stack">{@render children()}</div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <section class="card stack tight" aria-label="As it reads" tabindex="0">{@render preview()}</section>
</div>

<style>
  .writing {
    flex: 1;
    grid-auto-rows: minmax(18rem, 1fr);
    gap: 1rem;
    min-height: 0;
  }
  .writing :global(.long),
  .writing :global(.long textarea) {
    flex: 1;
    max-height: none;
    field-sizing: fixed;
    resize: none;
  }
  section {
    overflow: auto;
  }
</style>
