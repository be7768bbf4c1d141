<!-- @component What a command would do, before it is done. Put it in a dialog's `summary`. -->
<script lang="ts">
  import type { Command } from '@shared/engine/command'
  import { DoneAlready } from '@shared/refusal'
  import { LiveJob, lookingAhead } from '../jobs/live-job.svelte'
  import { previewCommand } from '../jobs/rules'
  import { plain, session } from '../session/session.svelte'
  import Outlook from './Outlook.svelte'

  interface Props {
    command: Command
    /** Opens the entry in which this was already done. */
    onamend?: (entry: { seq: number }) => unknown
  }
  let { command, onamend }: Props = $props()

  const preview = new LiveJob(previewCommand, () => ({ campaign: session.campaign, command: plain(command) }))
</script>

<div class="consequences" role="group" aria-label="Preview">
  {#if preview.error instanceof DoneAlready}
    {const { message, seq } = $derived(preview.error)}
    <p class="row">
      <span class="soft">{message}</span>
      {#if onamend}<button type="button" class="small" onclick={() => onamend({ seq })}>
          Amend that roll…
        </button>{/if}
    </p>
  {:else}
    <Outlook outlook={preview.current ?? (preview.failure || lookingAhead(preview))} />
  {/if}
</div>
