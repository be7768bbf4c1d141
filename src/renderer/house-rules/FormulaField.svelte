<!-- @component A dice formula that is a setting. One that its command refuses stays as typed, with the reason. -->
<script lang="ts">
  import type { Command } from '@shared/engine/command'
  import { preview } from '@shared/engine/preview'
  import { GAME } from '@shared/game'
  import { orReason } from '../notices/notices.svelte'
  import { session } from '../session/session.svelte'
  import TextField from '../ui/TextField.svelte'

  let { label, value, make }: { label: string; value: string; make: (formula: string) => Command } = $props()

  const saved = $derived(value)
  let text = $derived(saved)
  const tried = $derived(text !== saved && orReason(() => preview(GAME, session.campaign, make(text))))
</script>

<TextField {label} unlabelled bind:value={text} error={typeof tried === 'string' ? tried : ''} save={make} />
