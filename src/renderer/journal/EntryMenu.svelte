<script lang="ts">
  import type { EntryText } from '@shared/engine/entry'
  import { isOfDowntime } from '@shared/world/downtime/commands'
  import { openLazyDialog } from '../ui/dialogs'
  import { attempt } from '../notices/notices.svelte'
  import { session } from '../session/session.svelte'
  import { askingLine } from '../slots/actions'
  import Popover from '../ui/Popover.svelte'
  import { canAmend, canOverrule, startAmending, startOverruling } from './amending'
  import { startShowing } from './showing'

  let { entry }: { entry: EntryText } = $props()

  const addMoment = askingLine('Add a moment in your own words…', {
    title: 'A moment for the recap',
    submit: 'Add it',
    label: 'What happened, as the players may read it',
    make: (text) => ({ type: 'moment', text }),
  })

  const takeAllBack = async () => (await import('./take-back')).takeBack(entry.seq)

  function adjust() {
    const { seq, day, title, about } = entry
    const holderId = about.find((id) => session.campaign.characters[id])
    return openLazyDialog(import('../tracks/AdjustDialog.svelte'), {
      holderId,
      corrects: { seq, day, title },
    })
  }
</script>

<Popover menu class="quiet icon small dots" aria-label="Options for: {entry.title}">
  {#if canAmend(entry)}<button onclick={() => startAmending(entry)}>Amend or void…</button>{/if}
  {#if canAmend(entry) && isOfDowntime(entry)}<button onclick={() => attempt(takeAllBack)}>
      Take it all back
    </button>{/if}
  {#if canOverrule(entry)}<button onclick={() => startOverruling(entry)}>Overrule a roll…</button>{/if}
  {#if !entry.voided}<button onclick={() => startShowing(entry)}>Show to the players…</button>{/if}
  <button onclick={addMoment.run}>{addMoment.label}</button>
  <button onclick={adjust}>Adjust today for this…</button>
</Popover>
