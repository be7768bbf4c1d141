<script lang="ts">
  import { residueModifier } from '@shared/rules/residue/modifier'
  import { signed } from '@shared/words'
  import { act, session } from '../../session/session.svelte'
  import Working from '../../ui/Working.svelte'

  let { holderId }: { holderId: string } = $props()
  const modifier = $derived(residueModifier(session.campaign, holderId))
</script>

<div class="row">
  <span class="grow">
    Residue <Working title="Modifier to the roll" worked={modifier}>{signed(modifier.value)}</Working>
  </span>
  <button class="small" onclick={() => act({ type: 'rollResidue', holderId })}> Roll residue </button>
</div>
