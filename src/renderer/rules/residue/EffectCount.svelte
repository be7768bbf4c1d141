<script lang="ts">
  import { effectsOf } from '@shared/rules/residue/holders'
  import { counted } from '@shared/words'
  import { session } from '../../session/session.svelte'
  import type { PartProps } from '../../slots/rule-views'

  let { holderId, before }: PartProps['holderNote'] = $props()
  const { length } = $derived(effectsOf(session.campaign, holderId))
</script>

{#if length > 0}{before && ' · '}{counted(length, 'effect')}{/if}
