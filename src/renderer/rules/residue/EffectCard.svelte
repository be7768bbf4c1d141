<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye'
  import EyeOff from '@lucide/svelte/icons/eye-off'
  import X from '@lucide/svelte/icons/x'
  import { GAME } from '@shared/game'
  import { effectDetail, PARTICULARS } from '@shared/rules/residue/effects'
  import { effectName, effectText, reachedBy, type EffectInForce } from '@shared/rules/residue/holders'
  import { listed } from '@shared/words'
  import { castingOf } from '@shared/world/find'
  import { openDialog } from '../../ui/dialogs'
  import AmountDialog from '../../ui/AmountDialog.svelte'
  import { act, session } from '../../session/session.svelte'
  import IconButton from '../../ui/IconButton.svelte'
  import EffectDialog from './EffectDialog.svelte'
  import StrayDialog from './StrayDialog.svelte'

  let { effect }: { effect: EffectInForce } = $props()
  const { campaign } = $derived(session)
  const { key, holderId, revealed } = $derived(effect)
  const name = $derived(effectName(campaign, effect))
  const casters = $derived(reachedBy(campaign, holderId).filter(({ casting }) => casting !== 'none'))
  const unskilled = $derived(
    casters.filter(({ principles }) => principles === null).map((caster) => caster.name),
  )

  function draw(characterId: string) {
    openDialog(AmountDialog, {
      title: 'Draw on the haze',
      submit: 'Draw',
      label: 'Hours',
      max: 168,
      make: (hours) => ({ type: 'drawHaze', characterId, holderId, hours }),
    })
  }
</script>

<article class="stack tight" aria-label={name}>
  <div class="row">
    <h4 class="grow">{name}</h4>
    <IconButton
      icon={revealed ? Eye : EyeOff}
      aria-pressed={revealed}
      label="Show {name} to the players"
      title={revealed ? 'The players see this' : 'Hidden from the players'}
      onclick={() => act({ type: 'setEffect', holderId, key, revealed: !revealed })}
    />
    <IconButton
      icon={X}
      label="Clear {name}"
      title="Clear"
      onclick={() => act({ type: 'cleanse', holderId, effects: [key] })}
    />
  </div>
  <p class="soft">{effectText(campaign, effect)}</p>
  {#if key === 'lawBreaking' && unskilled.length > 0}<p class="warning">
      No Principles of Magic, so the GM rules: {listed(unskilled)}.
    </p>{/if}
  {#if PARTICULARS[key] || key === 'haze'}
    <div class="row">
      {#if effectDetail(effect)}<b>{effectDetail(effect)}</b>{/if}
      {#if PARTICULARS[key]}<button class="small" onclick={() => openDialog(EffectDialog, { holderId, key })}>
          Details…
        </button>{/if}
      {#if key === 'randomSpell'}<button
          class="small"
          onclick={() => act({ type: 'releaseRandomSpell', holderId })}
        >
          Set it off
        </button>
        <button
          class="small"
          onclick={() =>
            openDialog(StrayDialog, { title: name, command: { type: 'releaseRandomSpell', holderId } })}
        >
          Aim…
        </button>{/if}
      {#each casters.filter((caster) => key === 'haze' && castingOf(GAME, campaign, caster)?.id === 'ppe') as caster (caster.id)}
        <button class="small" onclick={() => draw(caster.id)}>{caster.name} draws…</button>
      {/each}
    </div>
  {/if}
</article>

<style>
  article {
    gap: 0.15rem;
    padding-inline-start: 0.75rem;
    border-inline-start: 2px solid var(--accent);
    font-size: 0.875rem;
  }
  h4 {
    font-size: 1rem;
  }
</style>
