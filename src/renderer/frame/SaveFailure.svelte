<script lang="ts">
  import { counted } from '@shared/words'
  import { session } from '../session/session.svelte'
  import { invoke } from './actions.svelte'

  const { saving } = session
</script>

{#if saving.failure}
  <div class="strip trouble row" role="alert">
    <p class="grow">
      <b>{counted(saving.unsaved.length, 'change')} could not be saved.</b>
      {saving.failure} Everything, dice included, is kept while this window stays open. If one action is the cause,
      undo it and the rest is saved.
    </p>
    <button class="primary" onclick={() => saving.flush()}>Retry</button>
    <button onclick={() => invoke('export')}>Export…</button>
  </div>
{/if}
