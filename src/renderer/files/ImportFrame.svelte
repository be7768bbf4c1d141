<!-- @component The dialog of any import. It takes dropped files, and lets nothing in before it has been previewed. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import type { LiveJob } from '../jobs/live-job.svelte'
  import Dialog from '../ui/Dialog.svelte'

  interface Props extends ComponentProps<typeof Dialog> {
    reading: Pick<LiveJob<never, unknown>, 'stage' | 'isReady'>
    onfiles: (files: File[]) => void
    onsubmit: () => unknown
  }

  let { reading, onfiles, onsubmit, ...dialog }: Props = $props()

  function drop(event: DragEvent) {
    if (!event.dataTransfer?.files.length) return
    event.preventDefault()
    onfiles([...event.dataTransfer.files])
  }
</script>

<svelte:window ondrop={drop} ondragover={(event) => event.preventDefault()} />

<Dialog
  {...dialog}
  waits={reading.stage !== 'done'}
  onsubmit={async () => (await reading.isReady()) && onsubmit()}
/>
