<!-- @component How far a long reading is, and the way to cancel it. It shows nothing for a short one. -->
<script lang="ts">
  import { tick } from 'svelte'
  import type { LiveJob } from '../jobs/live-job.svelte'
  import ProgressBar from '../ui/ProgressBar.svelte'

  let { reading }: { reading: Pick<LiveJob<never, unknown>, 'stage' | 'done' | 'cancel' | 'again'> } =
    $props()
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
  <div class="row single washed">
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
