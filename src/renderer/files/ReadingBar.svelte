<!-- @component How far a long reading is, and the way to cancel it. It shows nothing for a short one. -->
<script lang="ts">
  import { tick } from 'svelte'
  import ProgressBar from '../ui/ProgressBar.svelte'
  import type { JobName } from './jobs'
  import type { Reading } from './reading.svelte'

  let { reading }: { reading: Pick<Reading<JobName>, 'stage' | 'done' | 'cancel' | 'again'> } = $props()
  const isUnderWay = $derived(reading.stage === 'underWay')
  let button = $state<HTMLButtonElement>()

  // The focus would otherwise leave the dialog with the button.
  $effect.pre(() => {
    if (reading.stage !== 'done' || button !== document.activeElement) return
    const { form } = button
    void tick().then(() => form?.querySelector<HTMLElement>('button[type=submit]')?.focus())
  })
</script>

{#if reading.stage !== 'done'}
  <div class="row">
    <span role="status">{isUnderWay ? 'Reading…' : 'Reading was cancelled.'}</span>
    <div class="grow">
      {#if isUnderWay}<ProgressBar done={reading.done} />{/if}
    </div>
    <button
      bind:this={button}
      type="button"
      class="small"
      onclick={isUnderWay ? reading.cancel : reading.again}
    >
      {isUnderWay ? 'Cancel reading' : 'Read it again'}
    </button>
  </div>
{/if}

<style>
  .row {
    flex: none;
    flex-wrap: nowrap;
    align-self: start;
    width: 100%;
    padding: 0.35rem 0.35rem 0.35rem 0.6rem;
    border-radius: var(--radius);
    background: var(--accent-wash);
  }
</style>
