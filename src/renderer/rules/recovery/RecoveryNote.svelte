<!-- @component What a night's sleep restores, or for a campaign with no rule, the offer of the standard one. -->
<script lang="ts">
  import { GAME } from '@shared/game'
  import { nightText, recoverables, ruleTexts } from '@shared/base/recovery/rule'
  import { STANDARD_RECOVERY } from '@shared/base/recovery/state'
  import { inPlay } from '@shared/world/find'
  import { act, session } from '../../session/session.svelte'

  let { onchosen }: { onchosen?: () => void } = $props()

  const { campaign } = $derived(session)
  const party = $derived(inPlay(campaign))
  const pools = $derived(recoverables(GAME, campaign).filter((pool) => party.some(pool.heldBy)))

  async function choose() {
    if (await act({ type: 'setRecovery', rule: STANDARD_RECOVERY })) onchosen?.()
  }
</script>

{#if pools.length > 0 && campaign.recovery}
  <p class="small soft">{nightText(campaign.recovery, pools)} The rule is in House rules.</p>
{:else if pools.length > 0}
  <details class="small">
    <summary>Let a rule do this</summary>
    <div class="stack tight">
      <p class="soft">
        {ruleTexts(STANDARD_RECOVERY, pools).join(' ')} You can change the figures in House rules.
      </p>
      <div><button type="button" class="small" onclick={choose}>Use this recovery rule</button></div>
    </div>
  </details>
{/if}
