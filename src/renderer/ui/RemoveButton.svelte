<!-- @component Deletes what a dialog is editing. It does not ask, because it can be undone. -->
<script lang="ts">
  import type { Command } from '@shared/engine/command'
  import { preview } from '@shared/engine/preview'
  import { GAME } from '@shared/game'
  import { closerOfDialog } from './dialogs'
  import { orReason } from '../notices/notices.svelte'
  import { act, session } from '../session/session.svelte'

  let { command }: { command: Command } = $props()
  const close = closerOfDialog()
  const warnings = $derived(orReason(() => preview(GAME, session.campaign, command).warnings))

  function remove() {
    void act(command)
    close()
  }
</script>

<button type="button" class="quiet danger" onclick={remove}>Delete</button>
{#if typeof warnings !== 'string' && warnings.length > 0}<span class="small soft">
    <b>If you delete it:</b>
    {warnings.join(' ')}
  </span>{/if}

<style>
  span {
    flex: 100%;
    order: -1;
    max-height: 6.5rem;
    overflow-y: auto;
  }
</style>
