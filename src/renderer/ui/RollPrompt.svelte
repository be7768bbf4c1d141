<script lang="ts">
  import { readFaces } from '@shared/engine/faces'
  import type { Waiting } from '@shared/engine/run'
  import { closerOfDialog } from './dialogs'
  import Dialog from './Dialog.svelte'
  import Lines from './Lines.svelte'
  import TextField from './TextField.svelte'
  import Outcomes from './Outcomes.svelte'
  import type { Answer } from '../session/rolling'

  let { waiting, answer }: { waiting: Waiting; answer: (answer: Answer) => void } = $props()
  const close = closerOfDialog()
  const { count, sides, label, summed } = $derived(waiting.request)
  const asked = $derived(
    count === 1
      ? 'what the die shows'
      : summed
        ? 'the dice, or their total before any bonus'
        : 'what the dice show',
  )

  let text = $state('')
  let refused = $state({ text: '', reason: '' })

  // Closed before answering, so that the next prompt opens over whatever this one did.
  function reply(given: Answer) {
    const tell = answer
    close()
    tell(given)
  }

  function submit(ruled?: boolean) {
    const faces = text.trim() === '' ? undefined : readFaces(text, count, sides, summed)
    if (typeof faces === 'string') refused = { text, reason: faces }
    else reply({ faces, typed: faces !== undefined, ruled })
    return false
  }
</script>

<Dialog
  title="Roll {count > 1 ? count : ''}d{sides}"
  size="small"
  submit={text.trim() ? 'Use this roll' : 'Roll for me'}
  onsubmit={() => submit()}
  oncancel={() => answer('cancel')}
>
  <div class="small">
    <b>{waiting.title}</b>
    <Lines lines={waiting.lines.slice(-4)} />
  </div>
  <TextField
    {label}
    bind:value={text}
    error={refused.text === text ? refused.reason : ''}
    hint="Type {asked}, or press Enter to roll."
  />
  <Outcomes roll={waiting.request} onrule={submit} />
  {#snippet actions()}
    <button type="button" onclick={() => reply('rollAll')}>Roll the rest</button>
  {/snippet}
</Dialog>
