<!-- @component A dialog whose fields make up one command. It previews the command as they change, and submits it. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import { session } from '../session/session.svelte'
  import Consequences from './Consequences.svelte'
  import Dialog from './Dialog.svelte'

  type Props = Omit<ComponentProps<typeof Dialog>, 'onsubmit' | 'summary'> &
    ComponentProps<typeof Consequences> & { submit: string }

  let { command, onamend, ...dialog }: Props = $props()
</script>

<Dialog {...dialog} onsubmit={() => session.perform(command)}>
  {#snippet summary()}<Consequences {command} {onamend} />{/snippet}
</Dialog>
