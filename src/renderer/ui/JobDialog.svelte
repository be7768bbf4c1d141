<!-- @component Shown while years pass, many entries are run again, or a long file is read or written. -->
<script lang="ts">
  import type { UnderWay } from '../jobs/do-job.svelte'
  import Dialog from './Dialog.svelte'
  import ProgressBar from './ProgressBar.svelte'

  let { underWay }: { underWay: UnderWay } = $props()
</script>

<Dialog title={underWay.title} size="small" oncancel={underWay.cancel}>
  <ProgressBar done={underWay.done} />
  <!-- It takes the focus, so that a second Enter does not cancel the work. -->
  <p class="soft" tabindex="-1" data-first>Cancel leaves everything as it was.</p>
  {#snippet actions()}<button type="button" onclick={underWay.cancel}>Cancel</button>{/snippet}
</Dialog>

<style>
  p:focus-visible {
    outline: none;
  }
</style>
