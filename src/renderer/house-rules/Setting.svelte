<!-- @component One house rule: its reason, its control, and a way back to the standard value. -->
<script lang="ts">
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw'
  import type { Provenance } from '@shared/engine/working'
  import type { Snippet } from 'svelte'
  import IconButton from '../ui/IconButton.svelte'
  import ProvenanceTag from '../ui/ProvenanceTag.svelte'

  interface Props {
    title: string
    why: string
    provenance: Provenance
    standard: string
    reset: () => unknown
    children: Snippet
  }

  let { title, why, provenance, standard, reset, children }: Props = $props()
</script>

<div class="setting" role="group" aria-label={title}>
  <div>
    <b>{title}</b>
    <ProvenanceTag {provenance} />
    <p class="small soft">{why}</p>
  </div>
  {@render children()}
  {#if provenance === 'gm'}
    <IconButton icon={RotateCcw} class="quiet" label="Reset" title="Reset to: {standard}" onclick={reset} />
  {/if}
</div>

<style>
  .setting {
    display: grid;
    grid-template-columns: minmax(0, 1fr) min(19rem, 40%) 2rem;
    align-items: center;
    gap: 0.25rem 0.75rem;
    padding: 0.5rem 0;
    border-bottom: 1px solid var(--line);
  }
</style>
