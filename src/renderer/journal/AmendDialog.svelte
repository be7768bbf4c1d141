<script lang="ts">
  import { rewound, VOIDED, type Correction } from '@shared/engine/amend'
  import type { Command } from '@shared/engine/command'
  import type { Entry, Roll } from '@shared/engine/entry'
  import { isSame } from '@shared/engine/patches'
  import { GAME } from '@shared/game'
  import { Refusal } from '@shared/refusal'
  import { attempt } from '@shared/tables/attempt'
  import { untrack } from 'svelte'
  import { LiveJob, lookingAhead } from '../jobs/live-job.svelte'
  import { outcomeOf } from '../jobs/rolled'
  import { amendEntry } from '../jobs/rules'
  import { doChange, withDice } from '../session/rolling'
  import { plain, session } from '../session/session.svelte'
  import CheckField from '../ui/CheckField.svelte'
  import Dialog from '../ui/Dialog.svelte'
  import CorrectionFields from './CorrectionFields.svelte'
  import Differences from './Differences.svelte'
  import RollFields from './RollFields.svelte'
  import SomeLines from './SomeLines.svelte'

  interface Props {
    /** From the entry to amend up to the newest. */
    history: Entry[]
    /** Offers only the rolls that are passed or failed. */
    overruling: boolean
  }
  let { history, overruling }: Props = $props()

  const { ledger, campaign } = session
  const [target] = untrack(() => history)
  let command = $state(plain(target?.command ?? { type: '' }))
  const before = untrack(() => attempt(() => rewound(GAME, campaign, history)).value) ?? campaign
  let rolls = $state<Roll[]>(plain(target?.rolls.filter(({ bulk }) => !bulk) ?? []))
  const wasVoided = target?.voided === VOIDED
  let voiding = $state(wasVoided)

  /** Dice that are kept in bulk are too many to offer, and stay as they fell. */
  function withBulk(edited: Roll[]): Roll[] {
    let next = 0
    return target?.rolls.map((roll) => (roll.bulk ? roll : (edited[next++] as Roll))) ?? []
  }

  const correction: Correction = $derived({
    command: voiding ? null : plain(command as Command),
    rolls: withBulk(plain(rolls)),
  })
  const unchanged = $derived(
    target?.voided
      ? wasVoided && voiding
      : isSame(correction, { command: target?.command, rolls: target?.rolls }),
  )
  const amendment = $derived({ campaign, history, correction, asking: true })
  const preview = new LiveJob(amendEntry, () => amendment)
  let outcome = $derived(preview.failure || (preview.current && outcomeOf(campaign, preview.current)))
  const waiting = $derived(typeof outcome === 'object' && outcome.status === 'waiting')

  const verb = $derived(overruling ? 'Overrule' : 'Amend')

  async function submit() {
    if (typeof outcome === 'string') throw new Refusal(outcome)
    if (unchanged) throw new Refusal('Change something first.')
    const result =
      outcome ??
      (await doChange(amendEntry, amendment).then((rolled) => rolled && outcomeOf(campaign, rolled)))
    if (!result) return false
    if (result.status === 'waiting') {
      // The dialog stays open, so that what the new dice change is seen before it is kept.
      outcome = (await withDice(amendEntry, amendment)) ?? result
      return false
    }
    return session.transact(async (now) => {
      if (now !== ledger)
        throw new Refusal('The campaign has changed since this dialog opened. Close it and amend again.')
      return result
    })
  }
</script>

<Dialog
  title={overruling ? 'Overrule a roll' : 'Amend'}
  size="large"
  submit={waiting
    ? 'Roll what is needed'
    : voiding === wasVoided
      ? verb
      : voiding
        ? 'Void it'
        : 'Bring it back'}
  onsubmit={submit}
>
  <h3>{target?.title}</h3>
  {#if overruling}
    <div class="soft"><SomeLines lines={target?.lines ?? []} /></div>
  {:else if !voiding}
    <CorrectionFields bind:command {before} />
  {/if}
  {#if !voiding}<RollFields bind:rolls checksOnly={overruling} />{/if}
  {#if !overruling}<CheckField
      label="Void it"
      hint="as if it had never happened"
      bind:checked={voiding}
    />{/if}
  <section class="stack tight" aria-label="What will differ" aria-busy={!outcome}>
    <h4 class="eyebrow">What will differ</h4>
    {#if wasVoided && voiding}
      <p class="soft">This entry is void. Untick the box to bring it back.</p>
    {:else if !outcome}
      <p class="soft">{lookingAhead(preview)}</p>
    {:else if typeof outcome === 'string'}
      <p class="warning">{outcome}</p>
    {:else if outcome.status === 'waiting'}
      <p>“{outcome.title}” now needs a roll that it never made: {outcome.request.label}.</p>
    {:else}
      <Differences done={outcome} {history} />
    {/if}
  </section>
</Dialog>

<style>
  section {
    padding-top: 0.75rem;
    border-top: 1px solid var(--line);
  }
</style>
